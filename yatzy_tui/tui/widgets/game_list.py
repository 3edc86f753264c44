"""The history's list of games. It reads them a page at a time, so a long record costs nothing."""

from typing import ClassVar

from yatzy_tui.drawing.history import game_entry, game_row
from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame, RecordFault
from yatzy_tui.records.results import Summary, summaries
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui import bindings
from yatzy_tui.tui.widgets.line_list import LineList

_PAGE = 200


class GameList(LineList):
    BINDINGS: ClassVar = [*bindings.HISTORY]

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._games: list[Summary | DamagedGame] = []
        self._has_more, self._id_width = False, 1
        self._rules_names: set[str] = set()

    @property
    def game_id(self) -> int | None:
        return None if self.highlighted is None else self._id_at(self.highlighted)

    def reload(self) -> None:
        """Raises `RecordFault`."""
        self._read(max(_PAGE, len(self._games)), kept=0)

    def draw_row(self, row: int, pointed_at: bool, palette: Palette, width: int) -> list[Line]:
        number = f"{self._id_at(row):>{self._id_width}}"
        game = self._games[row]
        if self.row_height > 1:
            return game_entry(game, number, pointed_at, palette, width)
        return [game_row(game, number, self._rules_names, pointed_at, palette, width)]

    async def row_clicked(self, action: str, was_pointed_at: bool) -> None:
        if was_pointed_at:
            self.action_select()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value / self.row_height + _PAGE / 2 > len(self._games):
            self.call_later(self._read_more, _PAGE)

    def action_last(self) -> None:
        self._read_more(None)
        super().action_last()

    def _read_more(self, count: int | None) -> None:
        try:
            if self._has_more:
                self._read(count, kept=len(self._games))
        except RecordFault:  # what was read so far stays
            self._has_more = False

    def _read(self, count: int | None, kept: int) -> None:
        games = summaries(self._database, count, kept)
        self._games[kept:], self._has_more = games, len(games) == count
        self._rules_names |= {rules_name(game.rules) for game in games if isinstance(game, Summary)}
        self._id_width = len(str(max(map(self._id_at, range(len(self._games))), default=0)))
        self.show_rows(len(self._games), kept)

    def _id_at(self, row: int) -> int:
        game = self._games[row]
        return game.id if isinstance(game, Summary) else game.game_id
