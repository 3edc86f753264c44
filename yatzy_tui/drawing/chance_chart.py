"""Everyone's chance of winning through a game, as bands that fill the chart between them."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from heapq import nlargest
from itertools import accumulate, groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style

from yatzy_tui.coach.review import GameReview
from yatzy_tui.drawing.lines import Line, Span, cut_line, cut_name, flowed, width_of
from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import marked, percents

TURNING_MARK = "★"
_PRESENT_MARK = "▲"
_MOST_BANDS = 6
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_FILLS = "█·+=o/"  # where the background isn't ours to paint


class _Band(NamedTuple):
    name: str
    colour: int | None  # None for the rest of a crowd


class ChanceChart:
    """For one player it is the total to expect. A click on it asks to `go_to` that step."""

    def __init__(self, review: GameReview) -> None:
        self._review = review
        self._drawn: tuple[object, list[Line]] = None, []

    @property
    def title(self) -> str:
        return _("Chance of winning") if self._review.is_contest else _("The total to expect")

    def lines(self, palette: Palette, width: int, height: int, at: int | None = None) -> list[Line]:
        """The bands, and below them the rounds. `at` is the present step."""
        if self._drawn[0] != (key := (palette, width, height)):
            self._drawn = key, self._areas(palette, width, height - 1)
        rows = [list(row) for row in self._drawn[1]]
        if at is not None and len(rows) > 1:
            x = self._column(at, width)
            for row in rows:
                row[x] = Span("│", pen(palette.ink, palette.table, bold=True), row[x].action)
        return [*rows, self._axis(palette, width, at)]

    def legend(self, palette: Palette, width: int, at: int | None = None) -> list[Line]:
        """In the order of the bands, from the top, with their figures at a step."""
        if not self._review.is_contest:
            total = self._totals[-1 if at is None else at]
            figures = [str(round(total))]
        else:
            is_exact = self._review.chances[at or 0].is_exact
            figures = [marked(each, is_exact) for each in percents(self._shares(at or 0))]
        for longest in 14, 8, 5, 3:
            items = [
                [
                    Span(self._fill(band, palette), pen(self._colour(band, palette))),
                    Span(
                        f" {cut_name(name, longest)}", pen(self._colour(band, palette), bold=True)
                    ),
                    Span(f" {figures[band]}" * (at is not None), palette.strong),
                ]
                for band, (name, _colour) in enumerate(self._bands)
            ]
            if sum(width_of(item) + 2 for item in items) <= 2 * width - longest:
                break
        return [cut_line(line, width) for line in flowed(items, width)]

    @cached_property
    def _seats(self) -> list[int]:
        """Those with a band of their own: of too many, whoever came nearest to winning."""
        count = len(self._review.players)
        if count <= _MOST_BANDS:
            return list(range(count))
        peaks = [max(own) for own in zip(*self._review.by_round, strict=True)]
        return sorted(nlargest(_MOST_BANDS - 1, range(count), peaks.__getitem__))

    @property
    def _bands(self) -> list[_Band]:
        players = [self._review.players[seat].player for seat in self._seats]
        others = [_Band(_("Others"), None)] * (len(players) < len(self._review.players))
        return [*(_Band(player.name, player.colour) for player in players), *others]

    @cached_property
    def _totals(self) -> list[float]:
        player = self._review.players[0]
        totals = [player.expected]
        for _seat, game, choice, _held in player.steps:
            totals.append(game.card.total + choice.better.expected if choice else totals[-1])
        return [*totals[1:], player.total]

    def _shares(self, at: int) -> list[float]:
        """Of the chart's height, from the top."""
        if not self._review.is_contest:
            low, high = min(self._totals), max(self._totals)
            return [0.15 + 0.85 * (self._totals[at] - low) / max(1, high - low)]
        chances = self._review.chances[at].by_seat
        shares = [chances[seat] for seat in self._seats]
        return shares + [max(0, sum(chances) - sum(shares))] * (len(shares) < len(chances))

    def _areas(self, palette: Palette, width: int, height: int) -> list[Line]:
        """A span for each cell."""
        bands = range(len(self._bands))
        colours = [*(self._colour(band, palette) for band in bands), palette.paper]
        rows: list[Line] = [[] for _row in range(height)]
        owners: list[list[int | None]] = [[] for _row in range(height)]
        for x in range(width):
            at = self._step(x, width)
            action = f"go_to({min(at, len(self._review.steps) - 1)})"
            # The top of each band in eighths of a line, counted from the foot.
            tops = [round(8 * height * top) for top in accumulate(reversed(self._shares(at)))]
            for y in range(height):
                foot = 8 * (height - 1 - y)
                under, middle, over = (bisect_right(tops, foot + up) for up in (0, 4, 7))
                lower, most, upper = (len(bands) - 1 - each for each in (under, middle, over))
                if palette.paints and not palette.is_named and lower != upper:
                    glyph, style = _EIGHTHS[tops[under] - foot], pen(colours[lower], colours[upper])
                elif palette.paints and not palette.is_named:
                    glyph, style = " ", pen(colours[most], colours[most])
                else:
                    glyph, style = " " if most < 0 else _FILLS[most], pen(colours[most])
                rows[y].append(Span(glyph, style, action))
                owners[y].append(lower if lower == upper else None)
        for band in bands if self._review.is_contest else ():
            style = palette.chip(colours[band]) if palette.paints else pen(colours[band], bold=True)
            _write_name(rows, owners, band, self._bands[band].name, style)
        return rows

    def _axis(self, palette: Palette, width: int, at: int | None) -> Line:
        cells, free_from = [Span(" ", action=cell.action) for cell in self._drawn[1][0]], 0
        turning = self._review.turning_point
        marks = {self._column(turning.step, width): TURNING_MARK} if turning else {}
        marks |= {} if at is None else {self._column(at, width): _PRESENT_MARK}
        for round, step in self._round_starts:
            x, number = self._column(step, width), str(round)
            places = range(x, x + len(number))
            if x >= free_from and places[-1] < width:
                free_from = places[-1] + 2
                for place, digit in zip(places, number, strict=True):
                    if marks.keys().isdisjoint(places):
                        cells[place] = Span(digit, palette.quiet, cells[place].action)
        for x, mark in marks.items():
            is_turning = turning is not None and mark == TURNING_MARK
            action = f"go_to({turning.step})" if turning and is_turning else ""
            cells[x] = Span(mark, palette.heading if is_turning else palette.strong, action)
        return cells

    @cached_property
    def _round_starts(self) -> list[tuple[int, int]]:
        starts: dict[int, int] = {}
        for at, step in enumerate(self._review.steps):
            starts.setdefault(step.game.card.written + 1, at)
        return list(starts.items())

    def _step(self, column: int, width: int) -> int:
        """The last column is the result."""
        return round(column * len(self._review.steps) / (width - 1))

    def _column(self, step: int, width: int) -> int:
        return round(step * (width - 1) / len(self._review.steps))

    def _colour(self, band: int, palette: Palette) -> str:
        colour = self._bands[band].colour
        return palette.faint if colour is None else palette.player(colour)

    def _fill(self, band: int, palette: Palette) -> str:
        return "█" if palette.paints and not palette.is_named else _FILLS[band]


def _write_name(
    rows: list[Line], owners: Sequence[Sequence[int | None]], band: int, name: str, style: Style
) -> None:
    """In the longest stretch of the band, if that has room."""
    stretches = [(0, 0, 0)]
    for y, row in enumerate(owners):
        for owner, cells in groupby(enumerate(row), lambda cell: cell[1]):
            places = [x for x, _owner in cells]
            stretches += [(len(places), -y, places[0])] * (owner == band)
    length, up, first = max(stretches)
    label = f" {cut_name(name, 14)} "
    # Each cell stays one character, so that the present step can be drawn over any of them.
    if length >= len(label) and all(cell_len(letter) == 1 for letter in label):
        for x, letter in enumerate(label, first + (length - len(label)) // 2):
            rows[-up][x] = Span(letter, style, rows[-up][x].action)
