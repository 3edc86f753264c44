"""A game's whole card at rest, with every player in view: for the `show` command and for pages."""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.style import Style
from rich.table import Table as RichTable
from rich.text import Text

from yatzy_tui.engine import Card
from yatzy_tui.engine.boxes import Box
from yatzy_tui.render.figures import GAP, player_name, ruled_table
from yatzy_tui.render.palette import PRINTED
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.card import (
    CORRECTED,
    FREE,
    Row,
    column_headings,
    column_legend,
    row_label,
    sections,
)
from yatzy_tui.text.language import _

_LONGEST_LABEL, _LONGEST_NAME = 20, 12  # cells, beyond which a printed one is wrapped
_RULED_SECTIONS = box.Box("    \n    \n────\n    \n────\n    \n    \n    \n")


class Look(StrEnum):
    """How a figure stands out. The pages' stylesheet has a class for each."""

    POINTS = auto()
    QUIET = auto()
    WON = auto()
    TOTAL = auto()


class Figure(NamedTuple):
    """What stands in one place on the card."""

    text: str
    look: Look = Look.POINTS


class Line(NamedTuple):
    """A row of the card. Each seat has a figure for each column, or one for them all."""

    label: str
    seats: list[list[Figure]]


class WholeCard:
    """The figures of a game's card, in sections from top to bottom."""

    def __init__(self, table: Table) -> None:
        self.table, self.game, self.rules = table, table.game, table.game.rules
        has_columns = len(self.rules.columns) > 1
        self.headings = column_headings(self.rules) if has_columns else []
        foot = [Row.COLUMN_SUMS, Row.TOTAL] if has_columns else [Row.TOTAL]
        if self.rules.saves_rolls and not self.game.is_over:
            foot.append(Row.SAVED_ROLLS)
        body = sections(self.rules, head_start=any(card.head_start for card in self.game.cards))
        self.sections = [list(map(self._line, rows)) for rows in (*body, foot) if rows]

    @property
    def legend(self) -> list[str]:
        """What the marks on the card mean."""
        corrected = [f"{CORRECTED} " + _("(corrected)")] if self.table.corrected else []
        return column_legend(self.rules) + corrected

    def absence(self, seat: int) -> str:
        """Return the words under the name of a player who has gone, and nothing for the others."""
        if seat not in self.game.away:
            return ""
        return _("(left)") if self.game.is_over else _("Away")

    def _line(self, row: Box | Row) -> Line:
        label = box_name(row.id, self.rules) if isinstance(row, Box) else row_label(row, True)
        return Line(label, [self._figures(row, seat) for seat in range(len(self.game.cards))])

    def _figures(self, row: Box | Row, seat: int) -> list[Figure]:
        card, columns = self.game.cards[seat], range(len(self.rules.columns))
        match row:
            case Box():
                return [self._cell(seat, cell.id) for cell in self.rules.cells_of(row.id)]
            case Row.BONUS:
                return [self._bonus(card, column) for column in columns]
            case Row.COLUMN_SUMS:
                return [Figure(str(card.total_in(column)), Look.QUIET) for column in columns]
            case Row.EXTRA | Row.EXTRA_WITHOUT_JOKERS:
                return [_added(card.extra, Look.WON)]
            case Row.HEAD_START:
                return [_added(card.head_start, Look.QUIET)]
            case Row.SAVED_ROLLS:
                return [Figure(str(self.game.saved_rolls_of(seat)), Look.QUIET)]
        return [Figure(str(card.total), Look.TOTAL)]

    def _cell(self, seat: int, cell_id: str) -> Figure:
        points = self.game.cards[seat].points[self.rules.index(cell_id)]
        if points is None:
            return Figure(FREE, Look.QUIET)
        text = f"{CORRECTED}{points}" if (seat, cell_id) in self.table.corrected else str(points)
        if not points:
            return Figure(text, Look.QUIET)
        is_yatzy = self.rules.cell(cell_id).row == self.rules.yatzy
        return Figure(text, Look.WON if is_yatzy else Look.POINTS)

    def _bonus(self, card: Card, column: int) -> Figure:
        if bonus := card.bonus_in(column):
            return Figure(f"+{bonus}", Look.WON)
        if self.game.is_over or card.to_bonus_in(column) is None:
            return Figure("–", Look.QUIET)
        return Figure(f"{card.upper_sum_in(column)}/{self.rules.bonus_at}", Look.QUIET)


def _added(points: int, look: Look) -> Figure:
    return Figure(f"+{points}", look) if points else Figure(FREE, Look.QUIET)


def even_parts(count: int, most: int) -> list[range]:
    """Split `range(count)` into as few parts of at most this size as will do, of even lengths."""
    parts = math.ceil(count / max(1, most))
    ends = [math.ceil(count * part / parts) for part in range(parts + 1)]
    return list(map(range, ends, ends[1:]))


class PrintedCard:
    """The card as Rich prints it: in several tables, if one would be too wide."""

    def __init__(self, table: Table) -> None:
        self._card = card = WholeCard(table)
        lines = [line for section in card.sections for line in section]
        figures = (figure.text for line in lines for seat in line.seats for figure in seat)
        self._label_width = min(max(cell_len(line.label) for line in lines), _LONGEST_LABEL)
        self._lane_width = max(map(cell_len, (*figures, *card.headings))) + 1
        notes = map(card.absence, range(len(card.game.players)))
        self._name_width = min(max(map(cell_len, (*card.game.players, *notes))), _LONGEST_NAME)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        card, room = self._card, options.max_width - self._label_width
        columns = len(card.rules.columns)
        sheet_width = GAP + max(self._name_width, columns * self._lane_width)
        for seats in even_parts(len(card.game.players), room // sheet_width):
            for lanes in even_parts(columns, (room - GAP) // self._lane_width):
                yield Text()
                yield self._table(seats, lanes)
        if card.legend:
            yield Text()
            yield Text("   ".join(card.legend), PRINTED.quiet)

    def _table(self, seats: range, lanes: range) -> RichTable:
        table = ruled_table(PRINTED)
        table.box, table.header_style = _RULED_SECTIONS, Style()
        table.add_column(max_width=self._label_width, overflow="fold")
        for seat in seats:
            width = max(self._name_width, len(lanes) * self._lane_width)
            heading = Text("\n").join(self._heading(seat, lanes))
            table.add_column(heading, justify="right", width=width, overflow="fold")
        for section in self._card.sections:
            for line in section:
                sheets = (self._sheet(line.seats[seat], lanes) for seat in seats)
                table.add_row(Text(line.label), *sheets)
            table.add_section()
        return table

    def _heading(self, seat: int, lanes: range) -> Iterator[Text]:
        card, player = self._card, self._card.table.setup.players[seat]
        yield player_name(player.name, player.colour, PRINTED)
        if absence := card.absence(seat):
            yield Text.styled(absence, PRINTED.quiet)
        if card.headings:
            yield self._sheet([Figure(each, Look.QUIET) for each in card.headings], lanes)

    def _sheet(self, figures: Sequence[Figure], lanes: range) -> Text:
        styles = {Look.QUIET: PRINTED.quiet, Look.WON: PRINTED.heading, Look.TOTAL: PRINTED.strong}
        shown = figures[lanes.start : lanes.stop] if len(figures) > 1 else figures
        return Text.assemble(
            *((text.rjust(self._lane_width), styles.get(look, "")) for text, look in shown)
        )
