"""A chance of winning as a bar with its figure on it, so that it needs only one line."""

from itertools import groupby
from typing import NamedTuple

from yatzy_tui.drawing.lines import Line, Span, right
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.solver.answers import Chances
from yatzy_tui.text.numbers import marked, percents

_EIGHTHS = " ▏▎▍▌▋▊▉█"


class Reading(NamedTuple):
    chance: float = 0
    figure: str = ""  # none while it is being worked out


def readings(chances: Chances) -> list[Reading]:
    return [
        Reading(chance, marked(figure, chances.is_exact))
        for chance, figure in zip(chances.by_seat, percents(chances.by_seat), strict=True)
    ]


def meter(reading: Reading, colour: str, palette: Palette, width: int) -> Line:
    figure = reading.figure if len(reading.figure) <= width else "".join(reading.figure.split())
    eighths = round(8 * width * reading.chance)
    track = palette.raised if palette.paints else None

    def cell(at: int, character: str) -> Span:
        filled = max(0, min(eighths - 8 * at, 8))
        if at >= width - len(figure):
            on_track = pen(palette.ink, track, bold=True)
            return Span(character, palette.chip(colour) if filled >= 4 else on_track)
        if filled or track:
            return Span(_EIGHTHS[filled], pen(colour, track))
        return Span("─", palette.ruled)

    cells = (cell(at, character) for at, character in enumerate(right(figure, width)))
    runs = groupby(cells, lambda span: span.style)
    return [Span("".join(span.text for span in run), style) for style, run in runs]
