"""The score card. Only the columns in view are drawn, so its cost doesn't grow with the players."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rich.cells import cell_len, chop_cells
from rich.style import Style

from yatzy_tui.drawing.box_pictures import box_picture
from yatzy_tui.drawing.card_layout import MARK_AND_KEY, CardLayout, Row, row_label
from yatzy_tui.drawing.effects import Effect
from yatzy_tui.drawing.lines import Line, Span, cut_name, left, padded, right, width_of
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.engine import Card, Game
from yatzy_tui.engine.boxes import Box
from yatzy_tui.table.players import Player
from yatzy_tui.text.boxes import box_name

_FREE = "·"
CORRECTED_MARK = "*"
LEADER_MARK = "♛"


@dataclass
class CardPicture:
    game: Game
    players: tuple[Player, ...]
    layout: CardLayout
    palette: Palette
    scrolled: int = 0
    first_row: int = 0
    keys: Mapping[str, str] = field(default_factory=dict)  # by the id of a binding
    corrected: frozenset[tuple[int, str]] = frozenset()  # seat and box
    pointer: str | None = None
    advised: str | None = None
    options: dict[str, int] = field(default_factory=dict)
    effect: Effect | None = None  # one that is about a box just written

    def __post_init__(self) -> None:
        game = self.game
        self._current = None if game.is_over else game.current
        self._is_young = self._current is not None and self.players[game.current].young
        self._seats = self.layout.seats_in_view(self.scrolled, self._current)
        self._figures_end = (self.layout.column_width + self.layout.figure_width + 1) // 2
        self._colours = {s: self.palette.player(self.players[s].colour) for s in self._seats}

    def lines(self, height: int) -> list[Line]:
        rows = self.layout.rows_in_view(self.first_row, height)
        lines = [self._row(row) for row in rows + (Row.SPACE,) * (height - len(rows))]
        if hidden := self.layout.hidden_rows(height):
            label = left(lines[-1][0].text.rstrip(), self.layout.label_width - 6)
            lines[-1][:1] = [Span(label, self.palette.strong), *self._row_scrollers(hidden)]
        return [padded(line, self.layout.width) for line in lines]

    def _row(self, row: Box | Row) -> Line:
        if isinstance(row, Box):
            return self._box_row(row)
        if row is Row.RULE:
            return self._filler("─")
        if row is Row.SPACE:
            return self._filler(" ")
        if row in (Row.NAMES, Row.MORE_NAMES):
            return self._names_row(row)
        style = self.palette.strong if row is Row.TOTAL else self.palette.quiet
        label = " " * (MARK_AND_KEY + self.layout.picture_width) + row_label(row, self.game.rules)
        cells = (self._sum_cell(row, seat) for seat in self._seats)
        return [Span(left(label, self.layout.label_width), style), *cells]

    def _filler(self, character: str) -> Line:
        style, layout = self.palette.ruled, self.layout
        cells = (Span(character * layout.column_width, self._in(s, style)) for s in self._seats)
        return [Span(" " + character * (layout.label_width - 1), style), *cells]

    def _box_row(self, box: Box) -> Line:
        at = self.game.rules.index(box.id)
        cells = (self._box_cell(box.id, self.game.cards[s].points[at], s) for s in self._seats)
        action = f"click_box({box.id!r})"
        return [
            Span(text, style, own or action) for text, style, own in (*self._label(box, at), *cells)
        ]

    def _label(self, box: Box, at: int) -> Line:
        palette, layout = self.palette, self.layout
        is_written = self._current is not None and self.game.card.points[at] is not None
        key = " " if is_written or self._current is None else self.keys.get(f"box_{at + 1}", " ")[0]
        key_style, style = palette.quiet, palette.quiet if is_written else pen(palette.ink)
        if box.id == self.pointer:
            key_style = style = palette.chip(self._colours[self.game.current])
        elif box.id == self.advised:
            key_style = style = palette.heading
        elif box.id in self.options and not self._is_young:
            key_style = palette.heading
        marks = (
            ("▶" if box.id == self.pointer else " ")
            + key
            + (TIP_MARK if box.id == self.advised else " ")
        )

        room, name = layout.label_width - MARK_AND_KEY, box_name(box.id)
        picture: Line = []
        if layout.picture_width:
            picture = box_picture(box, self.game.rules, palette)
            before = [Span(" " * (layout.picture_width - width_of(picture))), *picture]
            return [
                *before,
                Span(marks, key_style),
                Span(left(name, room - layout.picture_width), style),
            ]
        if self._is_young and not is_written:
            picture = box_picture(box, self.game.rules, palette, room)
            name = f" {name}" if width_of(picture) + cell_len(name) < room else ""
        return [Span(marks, key_style), *picture, Span(left(name, room - width_of(picture)), style)]

    def _box_cell(self, box: str, written: int | None, seat: int) -> Span:
        palette, colour = self.palette, self._colours[seat]
        if written is not None:
            return self._written_cell(box, written, seat)
        if seat == self._current and box == self.pointer:
            text = f"({self.options[box]})" if box in self.options else "? "
            return self._cell(text, seat, palette.strong)._replace(style=palette.chip(colour))
        if seat != self._current or box not in self.options:
            return self._cell(f"{_FREE} ", seat, palette.ruled)
        is_lit = self.options[box] > 0 and not self._is_young
        return self._cell(
            f"({self.options[box]})", seat, pen(colour, bold=True) if is_lit else palette.quiet
        )

    def _written_cell(self, box: str, points: int, seat: int) -> Span:
        palette = self.palette
        mark, style = " ", palette.quiet if seat in self.game.away else pen(palette.ink)
        if (seat, box) in self.corrected:
            mark, style = CORRECTED_MARK, palette.heading
        cell = self._cell(f"{points}{mark}", seat, style)
        if self.effect and self.effect.flashes(seat, box):
            cell = cell._replace(style=palette.chip(self._colours[seat]))
        return cell._replace(action=f"click_cell({seat}, {box!r})")

    def _sum_cell(self, row: Row, seat: int) -> Span:
        card, palette, effect = self.game.cards[seat], self.palette, self.effect
        if row is Row.TOTAL:
            total = card.total - (effect.still_to_count(seat) if effect else 0)
            leads = card.total == self._leading_total and seat not in self.game.away
            text = f"{total}{LEADER_MARK if leads else ' '}"
            return self._cell(text, seat, pen(self._colours[seat], bold=True))
        if row is Row.SAVED_ROLLS:
            return self._cell(f"{self.game.saved_rolls_of(seat)} ", seat, palette.quiet)
        earned = (row is Row.BONUS and card.bonus) or (row is Row.EXTRA and card.extra)
        cell = self._cell(
            f"{_figure(row, card)} ", seat, palette.heading if earned else palette.quiet
        )
        is_flashing = row is Row.BONUS and effect and effect.flashes_bonus(seat)
        return cell._replace(style=palette.chip(palette.gold)) if is_flashing else cell

    @cached_property
    def _leading_total(self) -> int | None:
        """None while everyone is level."""
        away = self.game.away
        totals = [card.total for seat, card in enumerate(self.game.cards) if seat not in away]
        return max(totals) if min(totals) < max(totals) else None

    def _cell(self, text: str, seat: int, style: Style) -> Span:
        figures = left(right(text, self._figures_end), self.layout.column_width)
        return Span(figures, self._in(seat, style))

    def _in(self, seat: int, style: Style) -> Style:
        """The style, with the wash of the current player's column."""
        if seat != self._current:
            return style
        return pen(self.palette.ink, self.palette.tint(self._colours[seat])) + style

    def _names_row(self, row: Row) -> Line:
        layout, palette = self.layout, self.palette
        line = padded(self._player_scrollers() if row is Row.NAMES else [], layout.label_width)
        for seat in self._seats:
            name, style = self.players[seat].name, pen(self._colours[seat], bold=True)
            if seat in self.game.away:
                name, style = f"({name})", palette.quiet
            parts = _heading(name, layout.column_width - 1, Row.MORE_NAMES in layout.rows)
            # Over the figures if it is short, and never touching the name before it.
            text = right(f" {parts[row is Row.MORE_NAMES]}", self._figures_end - 1)
            style = palette.chip(self._colours[seat]) if seat == self._current else style
            line.append(Span(left(text, layout.column_width), style))
        return line

    def _player_scrollers(self) -> Line:
        hidden = len(self.players) - len(self._seats)
        before = self.layout.clamp(self.scrolled)
        scrollers = [
            self._scroller(f" ◀ {before} ", before, "scroll_players(-1)"),
            self._scroller(f" {hidden - before} ▶", hidden - before, "scroll_players(1)"),
        ]
        return scrollers if hidden else []

    def _row_scrollers(self, hidden: int) -> Line:
        return [
            self._scroller(" ▲ ", self.first_row, "scroll_rows(-1)"),
            self._scroller(" ▼ ", hidden - self.first_row, "scroll_rows(1)"),
        ]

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


def _figure(row: Row, card: Card) -> int | str:
    if row is Row.SUM:
        return card.upper_sum
    if row is Row.EXTRA:
        return card.extra or _FREE
    if row is Row.TO_BONUS:
        return card.to_bonus() or "–"
    return _FREE if card.to_bonus() else card.bonus
