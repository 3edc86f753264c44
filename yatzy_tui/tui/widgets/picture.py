"""Pictures made of half blocks, and the base of the widgets that show them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from rich.segment import Segment
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

Piece = tuple[str, str]  # text and its style, as `Content.assemble` takes them
Line = tuple[Piece, ...]


def half_blocks(pixels: Sequence[str], paints: Mapping[str, str]) -> list[Line]:
    """Draw rows of pixels, two to a line. A letter that `paints` has no colour for stays clear."""
    lines = []
    for upper, lower in zip(pixels[::2], pixels[1::2], strict=True):
        cells = (_cell(paints.get(a), paints.get(b)) for a, b in zip(upper, lower, strict=True))
        runs = groupby(cells)
        lines.append(tuple((text * len(list(run)), style) for (text, style), run in runs))
    return lines


def enlarged(pixels: Sequence[str], scale: int) -> list[str]:
    """Return rows of pixels at so many times their size."""
    return ["".join(pixel * scale for pixel in row) for row in pixels for _copy in range(scale)]


def _cell(upper: str | None, lower: str | None) -> Piece:
    if upper == lower:  # a painted background has no seams, unlike a full block
        return " ", f"on {upper}" if upper else ""
    if upper and lower:
        return "▄", f"{lower} on {upper}"
    return ("▀", upper) if upper else ("▄", lower or "")


def as_content(lines: Iterable[Iterable[Piece]]) -> Content:
    """Return lines of pieces as something that any widget can render."""
    return Content("\n").join(Content.assemble(*line) for line in lines)


class Picture(Widget):
    """Shows the lines that `draw` returns, centred, and standing on the widget's lower edge.

    A picture has many small pieces, and the same lines come again and again. So it uses Textual's
    line API and keeps its strips, which is several times quicker than rendering a `Content`.
    """

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._strips: list[Strip] | None = None

    def draw(self) -> Sequence[Line]:
        """Return the picture, for the widget's present size."""
        raise NotImplementedError

    def halfway_up(self, lines: Sequence[Line]) -> list[Line]:
        """Return a picture with as much air below it as there will be above."""
        return [*lines, *[()] * ((self.size.height - len(lines)) // 2)]

    def render_lines(self, crop: Region) -> list[Strip]:
        self._strips = None  # they are made again only if Textual asks for a line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self._strips is None:
            (width, height), behind, theme = self.size, self.visual_style, self.app.theme
            lines = [*[()] * height, *self.draw()][-height:]
            self._strips = [_strip(line, width, behind, theme) for line in lines]
        return self._strips[y]


@lru_cache(maxsize=256)
def _strip(line: Line, width: int, behind: Style, theme: str) -> Strip:
    """Return a line in the middle of a width. The `theme` is what its variables stand for."""
    segments = (Segment(text, (behind + Style.parse(style)).rich_style) for text, style in line)
    picture = Strip(segments)
    margin = Strip.blank(max(0, width - picture.cell_length) // 2, behind.rich_style)
    return Strip.join([margin, picture]).adjust_cell_length(width, behind.rich_style).simplify()
