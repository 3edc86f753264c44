"""Dice, from five cells wide to twenty-four."""

from collections.abc import Container, Sequence
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

from yatzy_tui.config import has_quarter_blocks
from yatzy_tui.drawing.lines import Line, Span, gap
from yatzy_tui.render.palette import Palette, pen

BLANK = 0  # the face of a die that hasn't been rolled

_Pixel = tuple[int, int]
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"

# (column, row) on a grid of three by three
_PIPS = {
    BLANK: (),
    1: ((1, 1),),
    2: ((2, 0), (0, 2)),
    3: ((2, 0), (1, 1), (0, 2)),
    4: ((0, 0), (2, 0), (0, 2), (2, 2)),
    5: ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)),
    6: ((0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)),
}


class DieSize(NamedTuple):
    width: int
    height: int
    space: int
    pip: int = 0  # its side in cell widths; 0 draws each pip as one character
    margin: int = 0

    def row_width(self, count: int) -> int:
        return count * (self.width + self.space) - self.space


TINY = DieSize(5, 3, space=1)
SMALL = DieSize(7, 5, space=1)
_LARGE = (
    DieSize(24, 12, space=2, pip=4, margin=4),
    DieSize(18, 9, space=2, pip=4, margin=2),
    DieSize(12, 6, space=1, pip=2, margin=2),
)


def large_sizes() -> tuple[DieSize, ...]:
    """The largest first. Their round corners take quarter blocks."""
    return _LARGE if has_quarter_blocks() else ()


def dice_row(faces: Sequence[int], palette: Palette, marked: Container[int] = ()) -> list[Line]:
    """Small dice side by side, with those at the `marked` positions drawn as held."""
    drawn = [die(face, SMALL, palette, at in marked) for at, face in enumerate(faces)]
    return in_a_row(drawn, SMALL.space)


def in_a_row(pictures: Sequence[Sequence[Line]], space: int) -> list[Line]:
    return [
        [span for part in parts for span in (gap(space), *part)][1:]
        for parts in zip(*pictures, strict=True)
    ]


@cache
def die(
    face: int,
    size: DieSize,
    palette: Palette,
    held: bool = False,
    colour: str | None = None,
    dimmed: bool = False,
) -> tuple[Line, ...]:
    body, pip = (palette.held_die, palette.held_pip) if held else (palette.die, palette.pip)
    if colour:
        body, pip = colour, palette.paper
    if face == BLANK or dimmed:
        body, pip = palette.raised, palette.faint
    if dimmed and not palette.paints:
        plain = die(face, size, palette, held)
        return tuple([Span(span.text, palette.quiet) for span in line] for line in plain)
    if size is TINY:
        return _tiny_die(face, palette, held, body, pip)
    if size.pip:
        return _large_die(face, size, palette, held, body, pip)
    rows = [
        " ".join("●" if (column, row) in _PIPS[face] else " " for column in range(3))
        for row in range(3)
    ]
    return tile(rows, palette, body, pip, heavy=held)


def tile(
    rows: Sequence[str], palette: Palette, body: str, ink: str, heavy: bool = False
) -> tuple[Line, ...]:
    """A small die with anything on its face."""
    inside = SMALL.width - 2
    if palette.paints:
        face = [[Span(f" {row} ", pen(ink, body, bold=True))] for row in rows]
        return [Span("▄" * SMALL.width, pen(body))], *face, [Span("▀" * SMALL.width, pen(body))]
    top, side, bottom = ("┏━┓", "┃", "┗━┛") if heavy else ("╭─╮", "│", "╰─╯")
    outline = (
        top[0] + top[1] * inside + top[2],
        *(side + row + side for row in rows),
        bottom[0] + bottom[1] * inside + bottom[2],
    )
    return tuple([Span(row, pen(body, bold=heavy))] for row in outline)


def _tiny_die(face: int, palette: Palette, held: bool, body: str, pip: str) -> tuple[Line, ...]:
    side = " " if palette.paints else "┃" if held else "│"
    style = pen(pip, body, bold=True) if palette.paints else pen(body, bold=held)
    rows = ("".join("●" if (x, y) in _PIPS[face] else " " for x in range(3)) for y in range(3))
    return tuple([Span(side + row + side, style)] for row in rows)


def _large_die(
    face: int, size: DieSize, palette: Palette, held: bool, body: str, pip: str
) -> tuple[Line, ...]:
    side = _rounded_square(0, 0, size.width)
    step = (size.width - 2 * size.margin - size.pip) // 2
    pips: set[_Pixel] = set()
    for column, row in _PIPS[face]:
        pips |= _rounded_square(size.margin + column * step, size.margin + row * step, size.pip)

    if palette.paints:
        pixels = dict.fromkeys(side, body) | dict.fromkeys(pips, pip)
    elif held:
        pixels = dict.fromkeys(side - pips, body)
    else:
        pixels = dict.fromkeys(side - _rounded_square(1, 1, size.width - 2) | pips, body)
    return tuple(_pixel_row(pixels, size.width, row) for row in range(size.height))


def _rounded_square(x: int, y: int, side: int) -> set[_Pixel]:
    """Given in cell widths. A pixel is a quarter of a cell, so twice as high as it is wide."""
    across, down = range(2 * x, 2 * (x + side)), range(y, y + side)
    corners = product((across[0], across[-1]), (down[0], down[-1])) if side > 2 else ()
    return set(product(across, down)).difference(corners)


def _pixel_row(pixels: dict[_Pixel, str], width: int, row: int) -> Line:
    cells = (
        tuple(pixels.get((2 * x + right, 2 * row + down)) for down in (0, 1) for right in (0, 1))
        for x in range(width)
    )
    return [_quarters(cell, len(list(run))) for cell, run in groupby(cells)]


def _quarters(cell: tuple[str | None, ...], count: int) -> Span:
    ink = next(filter(None, cell), None)
    if ink is None:
        return gap(count)
    # A painted background fills its cell in every font; a full block may leave seams.
    behind = next((colour for colour in cell if colour != ink), ink)
    glyph = QUARTERS[sum(1 << at for at, colour in enumerate(cell) if colour == ink)]
    return Span(glyph * count, pen(ink, None if behind == "default" else behind))
