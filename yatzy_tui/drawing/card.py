"""The score card. Only the columns in view are drawn, so its cost doesn't grow with the players."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rich.cells import cell_len
from rich.style import Style

from yatzy_tui.drawing.card_layout import CardLayout, Row, row_label
from yatzy_tui.drawing.lines import Line, Span, cut_name, gap, left, padded, right, width_of
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.engine import Card, Game
from yatzy_tui.engine.boxes import Box
from yatzy_tui.table.players import Player
from yatzy_tui.text.boxes import box_name

_FREE = "·"
CORRECTED_MARK = "*"


@dataclass
class CardPicture:
    game: Game
    players: tuple[Player, ...]
    layout: CardLayout
    palette: Palette
    scrolled: int = 0
    keys: Mapping[str, str] = field(default_factory=dict)  # by the id of a binding
    corrected: frozenset[tuple[int, str]] = frozenset()  # seat and box
    pointer: str | None = None
    advised: str | None = None
    options: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        game = self.game
        self._current = None if game.is_over else game.current
        self._seats = self.layout.seats_in_view(self.scrolled, self._current)
        self._figures_end = (self.layout.column_width + self.layout.figure_width + 1) // 2
        self._colours = {s: self.palette.player(self.players[s].colour) for s in self._seats}

    def lines(self, height: int) -> list[Line]:
        spare = (Row.SPACE,) * (height - len(self.layout.rows))
        rows = (self._row(row) for row in self.layout.rows + spare)
        return [padded(row, self.layout.width) for row in rows]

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
        label = left("   " + row_label(row, self.game.rules), self.layout.label_width)
        return [Span(label, style), *(self._sum_cell(row, seat) for seat in self._seats)]

    def _filler(self, character: str) -> Line:
        style, layout = self.palette.ruled, self.layout
        cells = (Span(character * layout.column_width, self._in(s, style)) for s in self._seats)
        return [Span(" " + character * (layout.label_width - 1), style), *cells]

    def _box_row(self, box: Box) -> Line:
        palette, at = self.palette, self.game.rules.index(box.id)
        written = self._current is not None and self.game.card.points[at] is not None
        letter = " " if written or self._current is None else self.keys.get(f"box_{at + 1}", " ")[0]
        mark = TIP_MARK if box.id == self.advised else " "
        name = left(mark + box_name(box.id), self.layout.label_width - 2)
        if box.id == self.pointer:
            line = [Span(f"▶{letter}{name}", palette.chip(self._colours[self.game.current]))]
        else:
            on_offer = box.id in self.options
            line = [
                Span(f" {letter}", palette.heading if on_offer else palette.quiet),
                Span(name, palette.quiet if written else pen(palette.ink)),
            ]
            if box.id == self.advised:
                line[1] = Span(name, palette.heading)
        line += (self._box_cell(box.id, self.game.cards[s].points[at], s) for s in self._seats)
        return [Span(text, style, own or f"click_box({box.id!r})") for text, style, own in line]

    def _box_cell(self, box: str, written: int | None, seat: int) -> Span:
        palette = self.palette
        if written is not None:
            is_corrected = (seat, box) in self.corrected
            style = palette.quiet if seat in self.game.away else pen(palette.ink)
            mark, style = (CORRECTED_MARK, palette.heading) if is_corrected else (" ", style)
            cell = self._cell(f"{written}{mark}", seat, style)
            return cell._replace(action=f"click_cell({seat}, {box!r})")
        if seat == self._current and box == self.pointer and not self.options:
            return self._cell("? ", seat, palette.strong)._replace(
                style=palette.chip(self._colours[seat])
            )
        if seat != self._current or box not in self.options:
            return self._cell(f"{_FREE} ", seat, palette.ruled)
        points, colour = self.options[box], self._colours[seat]
        cell = self._cell(f"({points})", seat, pen(colour, bold=True) if points else palette.quiet)
        return cell._replace(style=palette.chip(colour)) if box == self.pointer else cell

    def _sum_cell(self, row: Row, seat: int) -> Span:
        card, palette = self.game.cards[seat], self.palette
        if row is Row.TOTAL:
            return self._cell(f"{card.total} ", seat, pen(self._colours[seat], bold=True))
        if row is Row.SAVED_ROLLS:
            return self._cell(f"{self.game.saved_rolls_of(seat)} ", seat, palette.quiet)
        earned = (row is Row.BONUS and card.bonus) or (row is Row.EXTRA and card.extra)
        return self._cell(
            f"{_figure(row, card)} ", seat, palette.heading if earned else palette.quiet
        )

    def _cell(self, text: str, seat: int, style: Style) -> Span:
        figures = left(right(text, self._figures_end), self.layout.column_width)
        return Span(figures, self._in(seat, style))

    def _in(self, seat: int, style: Style) -> Style:
        """The style, with the wash of the current player's column."""
        if seat != self._current:
            return style
        return pen(self.palette.ink, self.palette.tint(self._colours[seat])) + style

    def _names_row(self, row: Row) -> Line:
        """Names too long for their columns take turns between two rows."""
        layout = self.layout
        stride = 2 if Row.MORE_NAMES in layout.rows else 1
        line = self._scrollers() if row is Row.NAMES else []
        for column in range(row is Row.MORE_NAMES, len(self._seats), stride):
            seat = self._seats[column]
            end = layout.label_width + (column + 1) * layout.column_width
            # A long name spreads to both sides, as far as the card's edge allows.
            spread = min((stride - 1) * layout.column_width // 2, layout.width - end)
            room = min(end + spread - width_of(line), stride * layout.column_width)
            name = cut_name(self.players[seat].name, room - 1)
            if seat in self.game.away:
                name = f"({cut_name(self.players[seat].name, room - 3)})"
            colour = self._colours[seat]
            style = self.palette.chip(colour) if seat == self._current else pen(colour, bold=True)
            if seat in self.game.away and seat != self._current:
                style = self.palette.quiet
            # Over the figures if it is short, and never touching the name before it.
            text = left(right(f" {name}", self._figures_end - 1), layout.column_width)
            end += min(spread, (cell_len(text) - layout.column_width) // 2)
            line += [gap(end - width_of(line) - cell_len(text)), Span(text, style)]
        return line

    def _scrollers(self) -> Line:
        hidden = len(self.players) - len(self._seats)
        if not hidden:
            return []
        before = self.layout.clamp(self.scrolled)
        lit, unlit = self.palette.heading, self.palette.ruled
        return [
            Span(f" ◀ {before} ", lit if before else unlit, "scroll_players(-1)"),
            Span(f" {hidden - before} ▶", lit if hidden - before else unlit, "scroll_players(1)"),
        ]


def _figure(row: Row, card: Card) -> int | str:
    if row is Row.SUM:
        return card.upper_sum
    if row is Row.EXTRA:
        return card.extra or _FREE
    if row is Row.TO_BONUS:
        return card.to_bonus or "–"
    return _FREE if card.to_bonus else card.bonus
