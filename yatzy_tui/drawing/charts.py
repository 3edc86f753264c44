"""Bar charts in block characters."""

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
    """Columns that stand on 0, with the scale on the left."""
    room = width - 6
    bars = squeezed(values, room)
    top = max(max(bars), 1)
    thick = max(1, min(3, room // len(bars) - 1))
    space = " " * (room // len(bars) > 1)
    lines = []
    for row in reversed(range(height)):
        levels = (max(0, min(8, round(bar / top * height * 8) - row * 8)) for bar in bars)
        scale = f"{top:.0f}" if row == height - 1 else "0" if row == 0 else ""
        columns = "".join(_EIGHTHS[level] * thick + space for level in levels)
        lines.append([Span(f"{scale:>4} │", palette.quiet), Span(columns, style)])
    return lines
