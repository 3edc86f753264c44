"""The game that the history points at, beside the list."""

from contextlib import suppress
from pathlib import Path

from textual import work
from textual.reactive import var
from textual.worker import get_current_worker

from yatzy_tui.drawing.game_preview import game_preview
from yatzy_tui.drawing.lines import Line
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.table import Table
from yatzy_tui.text.records import RECORD_TROUBLES
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas


class GamePreview(Canvas):
    table: var[Table | None] = var(None, init=False)

    def __init__(self, record: Path) -> None:
        super().__init__(self._paint, "preview")
        self._record = record

    @work(thread=True, exclusive=True)
    def show(self, game_id: int | None) -> None:
        table = None
        if game_id is not None:
            # Opening the game says what is wrong with it.
            with suppress(*RECORD_TROUBLES), Database(self._record) as database:
                table = SavedGame.load(database, game_id).table
        if not get_current_worker().is_cancelled:
            self.call_later(setattr, self, "table", table)

    def watch_table(self) -> None:
        self.redraw()

    def press(self, action: str) -> None:
        """The card's cells act only in a game that is open."""

    def _paint(self, width: int, height: int) -> list[Line]:
        palette = palette_of(self.app.theme)
        return game_preview(self.table, palette, width, height) if self.table else []
