"""What stands around the card's boxes: the names, the columns' headings and everyone's totals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from rich.cells import cell_len, chop_cells
from rich.style import Style

from yatzy_tui.drawing.card_layout import MARK_AND_KEY, CardLayout, Row, row_label
from yatzy_tui.drawing.column_headings import column_heading
from yatzy_tui.drawing.effects import Effect
from yatzy_tui.drawing.lines import (
    PLAIN,
    Line,
    Span,
    cut_name,
    flowed,
    gap,
    left,
    middle,
    padded,
    right,
    width_of,
)
from yatzy_tui.drawing.meters import Reading, meter
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.engine import Game
from yatzy_tui.table.players import Player

LEADER_MARK = "♛"
_NARROWEST_PLACE, _WIDEST_PLACE = 8, 26  # for a name and a total, over a chance


class Lane(NamedTuple):
    """One column of one player."""

    seat: int
    column: int


@dataclass
class CardFrame:
    game: Game
    players: tuple[Player, ...]
    layout: CardLayout
    palette: Palette
    scrolled: int = 0
    first_row: int = 0
    first_column: int = 0
    keys: Mapping[str, str] = field(default_factory=dict)  # by the id of a binding
    effect: Effect | None = None  # one that is about a box just written
    chances: Sequence[Reading] = ()  # by seat, as far as they are known

    def __post_init__(self) -> None:
        game, layout = self.game, self.layout
        self.current = None if game.is_over else game.current
        self.has_columns = len(game.rules.columns) > 1
        # One player's columns may fill the card, and then the others must be able to show.
        sticks = not self.has_columns or layout.columns > 1
        self.seats = layout.seats_in_view(self.scrolled, self.current if sticks else None)
        columns = range(self.first_column, self.first_column + layout.lanes)
        self.lanes = [Lane(seat, column) for seat in self.seats for column in columns]
        self._figures_end = min(
            layout.column_width, (layout.column_width + layout.figure_width + 1) // 2
        )

    def colour(self, seat: int) -> str:
        return self.palette.player(self.players[seat].colour)

    def cell(self, text: str, seat: int, style: Style) -> Span:
        width = self.layout.column_width
        text = text if len(text) <= width else text.strip("() ")
        return Span(left(right(text, self._figures_end), width), self.washed(seat, style))

    def washed(self, seat: int, style: Style) -> Style:
        """The style, with the wash of the current player's column."""
        if seat != self.current:
            return style
        return pen(self.palette.ink, self.palette.tint(self.colour(seat))) + style

    def total(self, seat: int) -> str:
        card, effect = self.game.cards[seat], self.effect
        leads = card.total == self._leading_total and seat not in self.game.away
        counted = card.total - (effect.still_to_count(seat) if effect else 0)
        return f"{counted}{LEADER_MARK if leads else ' '}"

    def names_row(self, row: Row) -> Line:
        layout, width = self.layout, self.layout.column_width * self.layout.lanes
        line = padded(self._player_scrollers() if row is Row.NAMES else [], layout.label_width)
        for seat in self.seats:
            name = self._name(seat)
            part = _heading(name.text, width - 1, Row.MORE_NAMES in layout.rows)[
                row is Row.MORE_NAMES
            ]
            # Over the figures if it is short, and never touching the name before it.
            text = (
                middle(part, width)
                if self.has_columns
                else right(f" {part}", self._figures_end - 1)
            )
            line.append(Span(left(text, width), name.style))
        return line

    def columns_row(self) -> Line:
        layout, rules = self.layout, self.game.rules
        line: Line = []
        if Row.NAMES not in layout.rows:
            name = self._name(self.seats[0])
            line = [
                Span(
                    f" {cut_name(name.text, layout.label_width - 9)} ",
                    name.style,
                    "scroll_players(1)",
                )
            ]
        if beyond := len(rules.columns) - layout.lanes:
            line = [
                *padded(line, layout.label_width - 6),
                self._scroller(" ◀ ", self.first_column, "scroll_columns(-1)"),
                self._scroller(" ▶ ", beyond - self.first_column, "scroll_columns(1)"),
            ]
        headings = (
            Span(
                middle(
                    column_heading(rules, column, layout.column_width - 1),
                    layout.column_width,
                ),
                self.washed(seat, self.palette.heading),
            )
            for seat, column in self.lanes
        )
        return [*padded(line, layout.label_width), *headings]

    def chances_row(self) -> Line:
        line = self._chances_label()
        for seat in self.seats:
            line += [*self._meter(seat, self.layout.column_width), gap(1, self.washed(seat, PLAIN))]
        return line

    def everyone_row(self, row: Row, width: int) -> Line:
        """The totals, from the player in view on. Those that don't fit are counted."""
        if Row.CHANCES in self.layout.rows:
            return self._everyone_in_places(row, width)
        count, rows = len(self.players), 1 + (Row.MORE_TOTALS in self.layout.rows)
        first = self.seats[0] if count > 4 * rows else 0
        seats = list(islice(chain(range(first, count), range(first)), width // 3))
        for name_width in 12, 8, 5, 3, 1:
            lines = flowed(
                (self._total_of(seat, name_width) for seat in seats), width - 1, between=1
            )
            if len(lines) <= rows:
                break
        if len(lines) > rows or len(seats) < count:
            lines = flowed((self._total_of(seat, 5) for seat in seats), width - 6, between=1)[:rows]
            shown = sum(bool(span.action) for line in lines for span in line)
            lines[-1].append(Span(f" +{count - shown}", self.palette.quiet))
        at = 0 if row is Row.EVERYONE else 1
        return [Span(" "), *lines[at]] if at < len(lines) else []

    def row_scrollers(self, hidden: int) -> Line:
        return [
            self._scroller(" ▲ ", self.first_row, "scroll_rows(-1)"),
            self._scroller(" ▼ ", hidden - self.first_row, "scroll_rows(1)"),
        ]

    def _everyone_in_places(self, row: Row, width: int) -> Line:
        """The totals evenly spaced, or the chances under them."""
        count, label = len(self.players), self._chances_label()
        if count * (_NARROWEST_PLACE + 2) > width - width_of(label):
            label = [gap(1)]
        room, shown = width - width_of(label), count
        if count * _NARROWEST_PLACE > room:
            room -= len(f"+{count}")
            shown = room // _NARROWEST_PLACE
        first, place = self.seats[0] * (shown < count), min(room // shown, _WIDEST_PLACE)
        line = label if row is Row.CHANCES else [gap(width_of(label))]
        for seat in (each % count for each in range(first, first + shown)):
            name_width = max(1, place - len(self.total(seat)) - 2)
            is_total = row is Row.EVERYONE
            own = self._total_of(seat, name_width) if is_total else self._meter(seat, place)
            line += padded(own, place)
        if shown < count and row is Row.EVERYONE:
            line.append(Span(f"+{count - shown}", self.palette.quiet))
        return line

    def _chances_label(self) -> Line:
        label, width = row_label(Row.CHANCES, self.game.rules), self.layout.label_width
        indent = min(MARK_AND_KEY + self.layout.picture_width, width - cell_len(label) - 1)
        return [Span(left(" " * indent + label, width), self.palette.quiet)]

    def _meter(self, seat: int, width: int) -> Line:
        """It leaves one cell of the width, to stand apart from the next."""
        if seat in self.game.away:
            return [gap(width - 1)]
        reading = self.chances[seat] if seat < len(self.chances) else Reading()
        return meter(reading, self.colour(seat), self.palette, width - 1)

    def _total_of(self, seat: int, name_width: int) -> Line:
        name = (
            cut_name(self.players[seat].name, name_width)
            if name_width > 3
            else self.players[seat].name[:name_width]
        )
        style = self.palette.quiet if seat in self.game.away else pen(self.colour(seat), bold=True)
        action = f"scroll_players({seat - self.seats[0]})"
        return [Span(name, style, action), Span(f" {self.total(seat)}", self.palette.strong)]

    def _name(self, seat: int) -> Span:
        name, style = self.players[seat].name, pen(self.colour(seat), bold=True)
        if seat in self.game.away:
            name, style = f"({name})", self.palette.quiet
        return Span(name, self.palette.chip(self.colour(seat)) if seat == self.current else style)

    @cached_property
    def _leading_total(self) -> int | None:
        """None while everyone is level."""
        away = self.game.away
        totals = [card.total for seat, card in enumerate(self.game.cards) if seat not in away]
        return max(totals) if min(totals) < max(totals) else None

    def _player_scrollers(self) -> Line:
        hidden = len(self.players) - len(self.seats)
        before = self.layout.clamp(self.scrolled)
        scrollers = [
            self._scroller(f" ◀ {before} ", before, "scroll_players(-1)"),
            self._scroller(f" {hidden - before} ▶", hidden - before, "scroll_players(1)"),
        ]
        return scrollers if hidden else []

    def _scroller(self, text: str, beyond: int, action: str) -> Span:
        return Span(text, self.palette.heading if beyond > 0 else self.palette.quiet, action)


def _heading(name: str, width: int, has_two_rows: bool) -> tuple[str, str]:
    """A long name goes on in a second row, inside its own column."""
    if cell_len(name) <= width or not has_two_rows:
        return cut_name(name, width), ""
    first, space, rest = name.partition(" ")
    if not space or cell_len(first) > width:
        first = chop_cells(name, width)[0]
        rest = name[len(first) :].strip()
    return first, cut_name(rest, width)
