"""A screen as an SVG picture.

Textual's own export leaves the block characters to the reader's font, which puts seams through
the dice. Here they are rectangles, and each letter has its own cell.
"""

from collections.abc import Iterable, Iterator
from html import escape

from rich.cells import cell_len
from rich.segment import Segment

WIDTH, HEIGHT, MARGIN = 10, 20, 12
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def picture(lines: Iterable[Iterable[Segment]], columns: int, rows: int, behind: str) -> str:
    shapes = [shape for row, line in enumerate(lines) for shape in _line(line, row, behind)]
    width, height = columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" font-size="16" text-anchor="middle" '
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
            f'<rect width="{width}" height="{height}" rx="10" fill="{behind}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges">',
            *shapes,
            "</g></svg>\n",
        ]
    )


def _line(line: Iterable[Segment], row: int, behind: str) -> Iterator[str]:
    column = 0
    for text, style, _control in line:
        ink = style.color.get_truecolor().hex if style and style.color else behind
        paper = style.bgcolor.get_truecolor().hex if style and style.bgcolor else behind
        if style and style.reverse:
            ink, paper = paper, ink
        if paper != behind:
            yield _rectangle(column, row, cell_len(text), 1, paper)
        if style and style.underline:
            yield _rectangle(column, row + 0.92, cell_len(text), 0.08, ink)
        letters = []
        for character in text:
            if character in f"{_EIGHTHS}▀":
                yield from _block(character, column, row, ink)
            else:
                x = (column + cell_len(character) / 2) * WIDTH
                letters.append(f'<tspan x="{x:g}">{escape(character)}</tspan>')
            column += cell_len(character)
        if letters:
            weight = ' font-weight="bold"' if style and style.bold else ""
            yield f'<text y="{row * HEIGHT + 15}" fill="{ink}"{weight}>{"".join(letters)}</text>'


def _block(character: str, column: int, row: int, ink: str) -> Iterator[str]:
    if character == "▀":
        yield _rectangle(column, row, 1, 0.5, ink)
    elif height := _EIGHTHS.index(character) / 8:
        yield _rectangle(column, row + 1 - height, 1, height, ink)


def _rectangle(x: float, y: float, width: float, height: float, fill: str) -> str:
    return (
        f'<rect x="{x * WIDTH:g}" y="{y * HEIGHT:g}" width="{width * WIDTH:g}" '
        f'height="{height * HEIGHT:g}" fill="{fill}"/>'
    )
