"""Bar charts in block characters."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.style import Style

from yatzy_tui.drawing.lines import Line, Span
from yatzy_tui.render.palette import Palette

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def squeezed(values: Sequence[float], most: int) -> list[float]:
    """At most this many values, each the average of a stretch of the originals."""
    count = min(most, len(values))
    edges = [len(values) * step // count for step in range(count + 1)]
    return [sum(values[a:b]) / (b - a) for a, b in pairwise(edges)]


def sparkline(values: Sequence[float], width: int) -> str:
    bars = squeezed(values, width)
    low, spread = min(bars), max(bars) - min(bars)
    return "".join(_EIGHTHS[1 + round(7 * (bar - low) / spread) if spread else 4] for bar in bars)


def column_chart(
    values: Sequence[float],
    width: int,
    height: int,
    style: Style,
    palette: Palette,
    thickest: int = 3,
) -> list[Line]:
    """Columns with the scale on the left. It starts just under the lowest, to show the changes."""
    room = width - 6
    bars = squeezed(values, room)
    top = math.ceil(max(bars))
    spread = max(bars) - min(bars)
    low = max(0, math.floor(min(bars) - spread / 4) - 1) if spread else 0
    thick = max(1, min(thickest, room // len(bars) - 1))
    space = " " * (room // len(bars) > 1)
    rows = columns([(bar - low) / max(1, top - low) for bar in bars], height, thick, space)
    scale = {height - 1: low, 0: top}
    return [
        [Span(f"{scale.get(y, ''):>4} │", palette.quiet), Span(row, style)]
        for y, row in enumerate(rows)
    ]


def columns(shares: Sequence[float], height: int, thick: int, space: str) -> list[str]:
    """The rows, from the top, of columns that reach these shares of the height."""
    return [
        "".join(
            _EIGHTHS[max(0, min(8, round(share * height * 8) - row * 8))] * thick + space
            for share in shares
        )
        for row in reversed(range(height))
    ]


def progress_bar(share: float, width: int, palette: Palette) -> Line:
    length = width - 5
    done = round(share * length)
    return [
        Span("━" * done, palette.heading),
        Span("─" * (length - done), palette.ruled),
        Span(f"{share:5.0%}", palette.quiet),
    ]


def line_chart(
    series: Sequence[tuple[Span, Sequence[float]]], step: int, height: int, palette: Palette
) -> list[Line]:
    """A stepped line for each series, in the style of the label at its end. The first is on top."""
    low = math.floor(min(min(values) for _label, values in series))
    top = max(low + 1, math.ceil(max(max(values) for _label, values in series)))
    count = len(series[0][1])

    def row_of(value: float) -> int:
        return round((top - value) / (top - low) * (height - 1))

    cells = {(x, row_of(0)): Span("·", palette.ruled) for x in range((count - 1) * step + 1)}
    labels: list[Line] = [[] for _ in range(height)]
    for rank, (label, values) in reversed(list(enumerate(series))):
        rows = list(map(row_of, values))
        # Each line turns in a column of its own, so that the verticals don't hide each other.
        for x, y, glyph in _stepped(rows, step, turn=rank % max(1, step - 1) + 1):
            cells[x, y] = Span(glyph, label.style)
    y = -1
    for rank, (label, values) in enumerate(sorted(series, key=lambda each: -each[1][-1])):
        # Labels keep their order, and each leaves a line for every one below it.
        y = max(0, min(max(y + 1, row_of(values[-1])), height - len(series) + rank))
        labels[y] += [Span(" "), label]

    scale = {height - 1: str(low), 0: str(top), row_of(0): "0"}
    lines = [
        [
            Span(f"{scale.get(y, ''):>4} │", palette.quiet),
            *(cells.get((x, y), Span(" ")) for x in range((count - 1) * step + 1)),
            *labels[y],
        ]
        for y in range(height)
    ]
    every = 1 if step > 2 else 5
    numbers = "".join(f"{n:>{step * every}}" for n in range(every, count, every))
    return [*lines, [Span(" " * 7 + numbers, palette.quiet)]]


def _stepped(rows: Sequence[int], step: int, turn: int) -> Iterator[tuple[int, int, str]]:
    yield 0, rows[0], "─"
    for at, (before, after) in enumerate(pairwise(rows)):
        for x in range(1, step + 1):
            yield at * step + x, before if x < turn else after, "─"
        if before != after:
            x = at * step + turn
            yield from ((x, y, "│") for y in range(min(before, after), max(before, after)))
            yield x, before, "╮" if after > before else "╯"
            yield x, after, "╰" if after > before else "╭"
