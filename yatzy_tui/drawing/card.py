"""The score card. Only the columns in view are drawn, so its cost doesn't grow with the players."""

from dataclasses import dataclass, field

from rich.cells import cell_len

from yatzy_tui.drawing.box_pictures import box_picture
from yatzy_tui.drawing.card_frame import CardFrame, Lane
from yatzy_tui.drawing.card_layout import MARK_AND_KEY, Row, row_label
from yatzy_tui.drawing.lines import Line, Span, cut, left, padded, width_of
from yatzy_tui.drawing.palette import TIP_MARK, pen
from yatzy_tui.engine import Card
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Cell
from yatzy_tui.text.boxes import box_name

_FREE = "·"
_CORRECTED_MARK = "*"
_SCROLLERS = 6  # cells


@dataclass
class CardPicture(CardFrame):
    corrected: frozenset[tuple[int, str]] = frozenset()  # seat and cell
    pointer: str | None = None
    advised: str | None = None
    options: dict[str, int] = field(default_factory=dict)
    open_cells: frozenset[str] = frozenset()  # to mark before there are dice, if only some are

    def lines(self, height: int) -> list[Line]:
        layout = self.layout
        rows = layout.rows_in_view(self.first_row, height)
        space = self._filler(" ")
        lines = [space if row is Row.SPACE else self._row(row) for row in rows]
        lines += [space] * (height - len(rows))
        if Row.EVERYONE in rows:  # the current player's wash ends above the totals
            end = rows.index(Row.EVERYONE) + layout.foot + (Row.MORE_TOTALS in rows)
            lines[end:] = [[] for _line in lines[end:]]
        if (hidden := layout.hidden_rows(height)) and Row.EVERYONE in rows:
            room, foot = layout.width - _SCROLLERS, (Row.EVERYONE, Row.CHANCES)[: layout.foot]
            lines[-layout.foot :] = [self.everyone_row(row, room) for row in foot]
            lines[-1] = [*padded(lines[-1], room), *self.row_scrollers(hidden)]
        elif hidden:
            room, (label, *totals) = layout.label_width - _SCROLLERS, lines[-layout.foot]
            label = Span(left(cut(label.text.rstrip(), room), room), self.palette.strong)
            lines[-layout.foot] = [label, *self.row_scrollers(hidden), *totals]
        return [padded(line, layout.width) for line in lines]

    @property
    def _is_young(self) -> bool:
        return self.current is not None and self.players[self.current].young

    def _row(self, row: Box | Row) -> Line:
        if isinstance(row, Box):
            return self._box_row(row)
        if row is Row.RULE:
            return self._filler("─")
        if row in (Row.NAMES, Row.MORE_NAMES):
            return self.names_row(row)
        if row is Row.COLUMNS:
            return self.columns_row()
        if row in (Row.EVERYONE, Row.MORE_TOTALS) or (row is Row.CHANCES and self.has_columns):
            return self.everyone_row(row, self.layout.width)
        if row is Row.CHANCES:
            return self.chances_row()
        style = self.palette.strong if row is Row.TOTAL else self.palette.quiet
        label = " " * (MARK_AND_KEY + self.layout.picture_width) + row_label(row, self.game.rules)
        cells = (self._sum_cell(row, lane) for lane in self.lanes)
        return [Span(left(label, self.layout.label_width), style), *cells]

    def _filler(self, character: str) -> Line:
        style, layout = self.palette.ruled, self.layout
        cells = (
            Span(character * layout.column_width, self.washed(s, style)) for s, _ in self.lanes
        )
        return [Span(" " + character * (layout.label_width - 1), style), *cells]

    def _box_row(self, box: Box) -> Line:
        cells = self.game.rules.cells_of(box.id)
        in_row = f"click_row({cells[0].row})"
        label = (Span(text, style, in_row) for text, style, _action in self._label(box, cells))
        return [*label, *(self._box_cell(cells[column], seat) for seat, column in self.lanes)]

    def _label(self, box: Box, cells: tuple[Cell, ...]) -> Line:
        palette, layout, rules, row = self.palette, self.layout, self.game.rules, cells[0].row
        ids = [cell.id for cell in cells]
        is_playing = self.current in self.seats
        is_written = is_playing and None not in self.game.card.points[row :: len(rules.boxes)]
        key = self.keys.get(f"box_{row + 1}", " ")[0] if is_playing and not is_written else " "
        key_style, style = palette.quiet, palette.quiet if is_written else pen(palette.ink)
        if self.pointer in ids:
            key_style = style = palette.chip(self.colour(self.game.current))
        elif self.advised in ids:
            key_style = style = palette.heading
        elif not self._is_young and not self.options.keys().isdisjoint(ids):
            key_style = palette.heading
        tip = TIP_MARK if self.advised in ids else " "
        marks = Span(("▶" if self.pointer in ids else " ") + key + tip, key_style)

        room = layout.label_width - MARK_AND_KEY - layout.picture_width
        name = cut(box_name(box.id, rules), room)
        picture: Line = []
        if layout.picture_width:
            picture = box_picture(box, rules, palette, layout.picture_width - 1)
            before = Span(" " * (layout.picture_width - width_of(picture)))
            return [before, *picture, marks, Span(left(name, room), style)]
        if self._is_young and not is_written:
            picture = box_picture(box, rules, palette, room)
            name = f" {name}" if width_of(picture) + cell_len(name) < room else ""
        return [marks, *picture, Span(left(name, room - width_of(picture)), style)]

    def _box_cell(self, cell: Cell, seat: int) -> Span:
        palette, colour = self.palette, self.colour(seat)
        written = self.game.cards[seat].points[cell.column * len(self.game.rules.boxes) + cell.row]
        if written is not None:
            return self._written_cell(cell.id, written, seat)
        is_own, points = seat == self.current, self.options.get(cell.id)
        if is_own and cell.id == self.pointer:
            span = self.cell("? " if points is None else f"({points})", seat, palette.strong)
            span = span._replace(style=palette.chip(colour))
        elif is_own and points is not None:
            is_lit = points != 0 and not self._is_young
            span = self.cell(
                f"({points})", seat, pen(colour, bold=True) if is_lit else palette.quiet
            )
        elif is_own and cell.id in self.open_cells:
            span = self.cell("( )", seat, palette.quiet)
        else:
            span = self.cell(f"{_FREE} ", seat, palette.ruled)
        return span._replace(action=f"click_box({cell.id!r})")

    def _written_cell(self, cell: str, points: int, seat: int) -> Span:
        palette = self.palette
        mark, style = " ", palette.quiet if seat in self.game.away else pen(palette.ink)
        if (seat, cell) in self.corrected:
            mark, style = _CORRECTED_MARK, palette.heading
        span = self.cell(f"{points}{mark}", seat, style)
        if self.effect and self.effect.flashes(seat, cell):
            span = span._replace(style=palette.chip(self.colour(seat)))
        return span._replace(action=f"click_cell({seat}, {cell!r})")

    def _sum_cell(self, row: Row, lane: Lane) -> Span:
        seat, column = lane
        card, palette, effect = self.game.cards[seat], self.palette, self.effect
        if row is Row.TOTAL:
            total = f"{card.total_in(column)} " if self.has_columns else self.total(seat)
            return self.cell(total, seat, pen(self.colour(seat), bold=True))
        if row in (Row.SAVED_ROLLS, Row.EXTRA):  # the player's, so only in their last lane
            figure = card.extra if row is Row.EXTRA else self.game.saved_rolls_of(seat)
            text = f"{figure if figure or row is Row.SAVED_ROLLS else _FREE} "
            style = palette.heading if row is Row.EXTRA and figure else palette.quiet
            return self.cell(text * (column == self.lanes[-1].column), seat, style)
        is_earned = row is Row.BONUS and card.bonus_in(column)
        span = self.cell(
            f"{_figure(row, card, column)} ", seat, palette.heading if is_earned else palette.quiet
        )
        is_flashing = is_earned and effect and effect.flashes_bonus(seat, column)
        return span._replace(style=palette.chip(palette.gold)) if is_flashing else span


def _figure(row: Row, card: Card, column: int) -> int | str:
    if row is Row.SUM:
        return card.upper_sum_in(column)
    if row is Row.TO_BONUS:
        return card.to_bonus_in(column) or "–"
    return _FREE if card.to_bonus_in(column) else card.bonus_in(column)
