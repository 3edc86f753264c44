"""Bar charts in block characters."""

import math
from collections.abc import Sequence
from itertools import pairwise

from rich.style import Style

from yatzy_tui.drawing.lines import Line, Span
from yatzy_tui.drawing.palette import Palette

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
    values: Sequence[float], width: int, height: int, style: Style, palette: Palette
) -> list[Line]:
    """Columns with the scale on the left. It starts just under the lowest, to show the changes."""
    room = width - 6
    bars = squeezed(values, room)
    top = math.ceil(max(bars))
    low = max(0, math.floor(min(bars) - (top - min(bars)) / 4) - 1)
    thick = max(1, min(3, room // len(bars) - 1))
    space = " " * (room // len(bars) > 1)
    lines = []
    for row in reversed(range(height)):
        levels = (
            max(0, min(8, round((bar - low) / max(1, top - low) * height * 8) - row * 8))
            for bar in bars
        )
        scale = {0: low, height - 1: top}.get(row, "")
        columns = "".join(_EIGHTHS[level] * thick + space for level in levels)
        lines.append([Span(f"{scale:>4} │", palette.quiet), Span(columns, style)])
    return lines
