"""The game on the table, and any earlier ones that still wait to be saved."""

from contextlib import suppress

from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.saved_table import OtherWindow, SavedTable
from yatzy_tui.table.table import Table


class OpenGames:
    def __init__(self) -> None:
        self.table: Table | None = None
        self._waiting: list[SavedTable] = []

    def put_on_table(self, table: Table | None) -> None:
        self._waiting = [
            other for other in self._saved_tables() if other.fault and other is not table
        ]
        self.table = table

    def in_play(self, game_id: int) -> SavedTable | None:
        return next((table for table in self._saved_tables() if table.game_id == game_id), None)

    def sync(self, catch_up: bool = True) -> None:
        """Raises `OtherWindow` about the game on the table."""
        for table in self._waiting:
            with suppress(OtherWindow):
                table.sync()
        self._waiting = [table for table in self._waiting if table.fault]
        if isinstance(self.table, SavedTable) and (catch_up or self.table.fault):
            self.table.sync()

    def unsaved(self) -> RecordFault | None:
        """After a last try: why moves would be lost by quitting now."""
        with suppress(OtherWindow):
            self.sync()
        return next(
            (table.fault for table in self._saved_tables() if table.fault and table.moves), None
        )

    def _saved_tables(self) -> list[SavedTable]:
        return [table for table in (self.table, *self._waiting) if isinstance(table, SavedTable)]
