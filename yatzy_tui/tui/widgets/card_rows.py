"""What stands in each row of the card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rich.cells import cell_len

from yatzy_tui.engine import Card, Game, RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Cell
from yatzy_tui.render.palette import TIP_MARK
from yatzy_tui.table.players import Player
from yatzy_tui.table.replay import Turn
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.card import CORRECTED, FREE, Row, column_marks, plain_column_mark, row_label
from yatzy_tui.tui.widgets import animal
from yatzy_tui.tui.widgets.card_layout import (
    KEY_WIDTH,
    CardLayout,
    Rows,
    cut,
    cut_names,
)
from yatzy_tui.tui.widgets.paint import Colour, ink, lit

_FRACTION_WIDTH = 7  # of a lane that can hold `45/63`
_WIDEST_OTHER = 8
_CROWD = 16


class Part(NamedTuple):
    """Text, the card's component class for it, and a player's colours to lay over that."""

    text: str
    kind: str = "points"
    colours: str = ""


@dataclass
class CardRows:
    """The card at one moment. Only the sheets in view are drawn, so a crowd costs what four do."""

    game: Game
    players: Sequence[Player]
    layout: CardLayout
    seats: Sequence[int]  # in view, from left to right
    columns: range  # in view, of each sheet
    offers: Mapping[str, int | None]  # the cells that may be written, with their points if known
    keys: Mapping[str, str]  # by the id of an action
    pointer: str | None = None
    advised: str | None = None
    corrected: frozenset[tuple[int, str]] = frozenset()  # each is a seat and a cell
    chances: Sequence[str] = ()  # by seat
    last_turn: Turn | None = None  # stands out, until the next roll
    landing: float = 0  # how much of the last turn's points the total has still to count

    def __post_init__(self) -> None:
        self._current = None if self.game.is_over else self.game.current

    def parts(self, rows: Rows, y: int) -> list[Part]:
        """Return one of the rows that are in view, from the card's left edge on."""
        row, margin = rows[y], Part(" " * self.layout.margin)
        if row is Row.OTHERS:
            return [margin, *self._others()]
        parts = [margin, *self._label(row)]
        gap = Part(("─" if row is Row.RULE else " ") * self.layout.gap, "rule")
        is_below_names = y >= self.layout.head.index(Row.NAMES)
        for seat in self.seats:
            sheet = (
                self._animal(seat, y - rows.index(row))
                if row is Row.ANIMALS
                else self._sheet(row, seat)
            )
            if seat == self._current and is_below_names:
                sheet = [_washed(part, self._colour(seat)) for part in sheet]
            parts += [gap, *sheet]
        return parts

    def _label(self, row: Box | Row) -> list[Part]:
        width = self.layout.label_width
        if isinstance(row, Box):
            return self._box_label(row)
        if row is Row.RULE:
            return [Part(" " + "─" * (width - 1), "rule")]
        if row is Row.NAMES and len(self.seats) < len(self.players):
            return [Part(_left(" ‹  ›", width), "quiet")]
        label = row_label(row, self.layout.lane_width >= _FRACTION_WIDTH)
        text = _left(" " * KEY_WIDTH + cut(label, width - KEY_WIDTH), width)
        return [Part(text, "total" if row is Row.TOTAL else "quiet")]

    def _box_label(self, box: Box) -> list[Part]:
        rules, room = self.game.rules, self.layout.label_width - KEY_WIDTH
        cells = rules.cells_of(box.id)
        is_open = any(cell.id in self.offers for cell in cells)
        is_free = None in self.game.card.points[cells[0].row :: len(rules.boxes)]
        key = self.keys.get(f"box_{cells[0].row + 1}", " ")[0] if is_free else " "
        mark = TIP_MARK if self._is_in(box, self.advised) else " "
        name = _left(cut(box_name(box.id, rules), room), room)
        if self._is_in(box, self.pointer):
            return [Part(f" {key}{mark}{name}", colours=lit(self._colour(self.game.current)))]
        is_plain = is_open if self.offers else is_free or self._current is None
        return [
            Part(f" {key}", "quiet"),
            Part(mark, "total"),
            Part(name, "points" if is_plain else "quiet"),
        ]

    def _sheet(self, row: Box | Row, seat: int) -> list[Part]:
        width = self.layout.sheet_width
        card, rules = self.game.cards[seat], self.game.rules
        match row:
            case Box():
                return [self._cell(rules.cells_of(row.id)[at], seat) for at in self.columns]
            case Row.NAMES:
                return [self._name(seat)]
            case Row.COLUMNS:
                room = self.layout.lane_width - 1
                return [self._figure(_heading(rules, at, room), "quiet") for at in self.columns]
            case Row.BONUS:
                return [self._bonus(card, column) for column in self.columns]
            case Row.COLUMN_SUMS:
                return [self._figure(str(card.total_in(at)), "quiet") for at in self.columns]
            case Row.EXTRA | Row.EXTRA_WITHOUT_JOKERS:
                return [self._added(card.extra, "won")]
            case Row.HEAD_START:
                return [self._added(card.head_start, "quiet")]
            case Row.SAVED_ROLLS:
                return [self._across(str(self.game.saved_rolls_of(seat)), "quiet")]
            case Row.TOTAL:
                return [self._across(str(self._total(seat)), "total", self._ink(seat))]
            case Row.CHANCES:
                is_known = seat < len(self.chances) and seat not in self.game.away
                chance = "".join(self.chances[seat].split()) if is_known else ""
                return [self._across(chance, "quiet")]
        return [Part(("─" if row is Row.RULE else " ") * width, "rule")]

    def _animal(self, seat: int, line: int) -> list[Part]:
        spare = self.layout.sheet_width - animal.WIDTH
        pieces = animal.animal_lines(self.players[seat])[line]
        picture = (Part(text, colours=colours) for text, colours in pieces)
        return [Part(" " * (spare // 2)), *picture, Part(" " * (spare - spare // 2))]

    @cached_property
    def _headings(self) -> dict[int, str]:
        """Each name as it fits over its sheet. In a crowd, only those in view need to differ."""
        seats = self.seats if len(self.players) > _CROWD else range(len(self.players))
        names = cut_names([self.players[seat].name for seat in seats], self.layout.sheet_width - 1)
        return dict(zip(seats, names, strict=True))

    def _name(self, seat: int) -> Part:
        width = self.layout.sheet_width
        name = self._headings[seat]
        if width <= _FRACTION_WIDTH:  # over the figures
            text = _right(f"{name} ", width)
        else:
            text = _left(" " * ((width - cell_len(name)) // 2) + name, width)
        is_current = seat == self._current
        return Part(text, "quiet", lit(self._colour(seat)) if is_current else self._ink(seat))

    def _cell(self, cell: Cell, seat: int) -> Part:
        points = self.game.cards[seat].points[self.game.rules.index(cell.id)]
        if points is not None:
            return self._written(cell, seat, points)
        if seat != self._current or cell.id not in self.offers:
            return self._figure(FREE, "rule")
        offer, colour = self.offers[cell.id], self._colour(seat)
        if cell.id == self.pointer:
            text = "_" if offer is None else f"{offer:+}" if offer else "0"
            return self._figure(text, colours=lit(colour))
        if offer:
            return self._figure(f"{offer:+}", colours=ink(colour))
        return self._figure(FREE, "quiet")

    def _written(self, cell: Cell, seat: int, points: int) -> Part:
        mark = CORRECTED if (seat, cell.id) in self.corrected else " "
        turn, colours = self.last_turn, ""
        if turn and (turn.seat, turn.box) == (seat, cell.id):
            colour: Colour = "gold" if turn.yatzy else self._colour(seat)
            colours = lit(colour) if self.landing else ink(colour)
        kind = "quiet" if seat in self.game.away or not points else "points"
        return self._figure(str(points), kind, colours, mark)

    def _bonus(self, card: Card, column: int) -> Part:
        needed, turn = card.to_bonus_in(column), self.last_turn
        if bonus := card.bonus_in(column):
            is_new = self.landing and turn and turn.card_after is card and turn.reaches_bonus
            return self._figure(f"+{bonus}", "won", lit("gold") if is_new else "")
        if needed is None or self.game.ended_early:
            return self._figure("–", "rule")
        if self.layout.lane_width < _FRACTION_WIDTH:
            return self._figure(str(needed), "quiet")
        return self._figure(f"{card.upper_sum_in(column)}/{card.rules.bonus_at}", "quiet")

    def _added(self, points: int, look: str) -> Part:
        """Return points that count for the total without being in any box."""
        return self._across(f"+{points}", look) if points else self._across(FREE, "rule")

    def _total(self, seat: int) -> int:
        turn, total = self.last_turn, self.game.cards[seat].total
        if turn and turn.seat == seat:
            return total - int((total - turn.card_before.total) * self.landing)
        return total

    def _others(self) -> list[Part]:
        """Return as many as fit of the totals that are out of view, and a count of the rest."""
        count, room = len(self.players), self.layout.width - KEY_WIDTH
        after = (each % count for each in range(self.seats[-1], self.seats[-1] + min(count, room)))
        seats = [seat for seat in after if seat not in self.seats]
        parts, left_out = [Part(" " * KEY_WIDTH)], count - len(self.seats)
        names = cut_names([self.players[seat].name for seat in seats], _WIDEST_OTHER)
        for seat, name in zip(seats, names, strict=True):
            total = f" {self._total(seat)}  "
            room -= cell_len(name + total)
            if room < (len(f"+{left_out}") if left_out > 1 else -2):
                return [*parts, Part(f"+{left_out}", "quiet")]
            parts += [Part(name, "quiet", self._ink(seat)), Part(total, "quiet")]
            left_out -= 1
        return parts

    def _figure(self, text: str, kind: str = "points", colours: str = "", mark: str = " ") -> Part:
        return Part(_placed(text, self.layout.lane_width, mark), kind, colours)

    def _across(self, text: str, kind: str, colours: str = "") -> Part:
        """Return one figure for a whole sheet."""
        width = self.layout.sheet_width
        return Part(
            _placed(text, width) if len(self.columns) == 1 else text.center(width), kind, colours
        )

    def _is_in(self, box: Box, cell: str | None) -> bool:
        return cell is not None and self.game.rules.box(cell) == box

    def _colour(self, seat: int) -> int:
        return self.players[seat].colour

    def _ink(self, seat: int) -> str:
        return "strike $text-muted" if seat in self.game.away else ink(self._colour(seat))


def _washed(part: Part, colour: int) -> Part:
    """Return a part with a hint of a colour behind it, unless it is lit already."""
    is_lit = " on " in part.colours
    return part if is_lit else part._replace(colours=f"{part.colours} on $wash-{colour}")


def _heading(rules: RuleSet, at: int, width: int) -> str:
    """Return the marks for a column's order and multiplier, and as much of its name as fits."""
    column = rules.columns[at]
    marks = column_marks(column)
    room = width - cell_len(f"{marks} ".lstrip())
    name = cut(column.name, room) if room >= min(4, cell_len(column.name)) else ""
    return cut(f"{marks} {name}".strip(), width + 1) or plain_column_mark(rules)


def _placed(text: str, width: int, mark: str = " ") -> str:
    """Return a figure whose last digit lines up with the others', just right of the middle."""
    after = max(0, min((width - 3) // 2, width - cell_len(text)))
    text = text if cell_len(text) <= width else text.lstrip("+")
    return _right(text + mark.ljust(after) if after else (mark + text).strip(), width)


def _left(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text
