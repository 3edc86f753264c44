"""Lines of styled, clickable text, measured in terminal cells.

Nothing here reads markup, so whatever a player types stays text.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text

PLAIN = Style.null()

_MEASURER = Console(
    width=80, height=24, color_system=None, markup=False, emoji=False, highlight=False
)


class Span(NamedTuple):
    text: str
    style: Style = PLAIN
    action: str = ""  # what a click on it does


Line = list[Span]


def gap(width: int, style: Style = PLAIN) -> Span:
    return Span(" " * width, style)


def width_of(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def action_at(line: Line, x: int) -> str:
    for span in line:
        x -= cell_len(span.text)
        if x < 0:
            return span.action
    return ""


def cut(text: str, width: int) -> str:
    """The text, shortened only if it has to be."""
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def cut_name(name: str, width: int) -> str:
    """Keeps a number at the end, which may be all that tells two players apart."""
    stem = name.rstrip("0123456789")
    number = name[len(stem) :]
    if cell_len(name) > width >= len(number) + 2:
        return cut(stem, width - len(number)) + number
    return cut(name, width)


def cut_line(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept, room = [], width - 1
    for span in line:
        cells = min(room, cell_len(span.text))
        kept.append(span._replace(text=set_cell_size(span.text, cells)))
        room -= cells
    return [*kept, Span("…")]


def left(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text


def middle(text: str, width: int) -> str:
    return left(" " * ((width - cell_len(text)) // 2) + text, width)


def padded(line: Line, width: int, style: Style = PLAIN) -> Line:
    return [*line, gap(width - width_of(line), style)]


def centred(line: Line, width: int) -> Line:
    return [gap((width - width_of(line)) // 2), *line]


def indented(lines: Iterable[Line], by: int) -> list[Line]:
    return [[gap(by), *line] for line in lines]


def wrapped(text: str, width: int, style: Style = PLAIN) -> list[Line]:
    return [[Span(part, style)] for part in _wrap(text, max(width, 2))]


def flowed(items: Iterable[Line], width: int, between: int = 2) -> list[Line]:
    """Items in a row, going on to the next line when they run out of room."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + between + width_of(item) <= width:
            lines[-1] += [gap(between), *item]
        else:
            lines.append(list(item))
    return lines


def beside(first: list[Line], width: int, second: list[Line]) -> list[Line]:
    nothing: Line = []
    return [padded(a, width) + b for a, b in zip_longest(first, second, fillvalue=nothing)]


def blank(count: int) -> list[Line]:
    return [[] for _ in range(count)]


def as_text(lines: Iterable[Line]) -> Text:
    rows = (Text.assemble(*((span.text, span.style) for span in line)) for line in lines)
    return Text("\n").join(rows)


def rendered(renderable: RenderableType, width: int) -> list[Line]:
    rows = _MEASURER.render_lines(renderable, _MEASURER.options.update_width(width), pad=False)
    return [[Span(text, style or PLAIN) for text, style, _control in row] for row in rows]


@lru_cache(maxsize=256)
def _wrap(text: str, width: int) -> tuple[str, ...]:
    if cell_len(text) <= width:
        return (text,) if text else ()
    # Rich breaks at no-break spaces too, which would strand French punctuation.
    rows = Text(text.replace("\xa0", "\ue000")).wrap(_MEASURER, width)
    return tuple(row.plain.rstrip().replace("\ue000", "\xa0") for row in rows)
