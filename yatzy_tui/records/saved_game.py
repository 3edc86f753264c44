"""A table, and its copy in the database."""

from contextlib import suppress
from enum import Enum, auto
from itertools import zip_longest
from sqlite3 import Connection
from typing import Self

from yatzy_tui.records import games
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, RecordFault
from yatzy_tui.table.table import Table


class Clash(Enum):
    """What came of another window having saved the same game first."""

    CAUGHT_UP = auto()  # the table is now that window's, and this one's last move wasn't made
    FORKED = auto()  # each had moves that the other lacked, so this is now a game of its own


class SavedGame:
    """While `fault` is set, play goes on, and the next `save` that works stores what was missed."""

    def __init__(self, database: Database, table: Table) -> None:
        self.database, self.table = database, table
        self.id: int | None = None
        self.fault: RecordFault | None = None
        # What the file holds, so that a save writes only the difference.
        self._stamp: str | None = None
        self._moves, self._game = list(table.moves), table.game
        self._held, self._tipped = table.held, set(table.tipped)

    @classmethod
    def load(cls, database: Database, game_id: int) -> Self:
        with database.reading() as connection:
            return cls._read(database, connection, game_id)

    def save(self) -> Clash | None:
        """Commit any change to the log."""
        unchanged, seats = self._moves_in_common(), self._changed_seats()
        is_stored = unchanged == len(self._moves) == len(self.table.moves) and not seats
        if is_stored and self.id is not None and not self.fault:
            return None
        clash = None
        try:
            with self.database.writing() as connection:
                game_id, stamp = self.id, self._stamp_in(connection)
                if stamp not in (None, self._stamp):
                    if self._caught_up(connection):
                        return Clash.CAUGHT_UP
                    clash = Clash.FORKED
                if game_id is None or stamp is None or clash:
                    game_id = games.insert_game(connection, self.table.setup)
                    unchanged, seats = 0, set(range(len(self.table.game.players)))
                elif (seated := len(self._game.players)) < len(self.table.game.players):
                    games.insert_seats(connection, game_id, self.table.setup, seated)
                stamp = games.write_moves(connection, game_id, self.table, unchanged, seats)
        except RecordFault as fault:
            self.fault = fault
            return None
        self._now_stored(game_id, stamp)
        return clash

    def sync(self) -> Clash | None:
        """Between moves: save what was missed, or catch up with another window."""
        if self.fault or self.id is None or self._stamp is None:
            return self.save()
        # No move is at stake here, and the next one will report any fault.
        with suppress(RecordFault):
            with self.database.reading() as connection:
                is_behind = self._stamp_in(connection) not in (None, self._stamp)
                if is_behind and self._caught_up(connection):
                    return Clash.CAUGHT_UP
            if self.table.held != self._held:
                with self.database.writing() as connection:
                    games.write_held(connection, self.id, self._stamp, self.table.held)
                self._held = self.table.held
        return None

    def is_stored_in(self, connection: Connection) -> bool:
        """Whether the file has exactly this table's moves."""
        return self._stamp_in(connection) == self._stamp and not self.fault

    def is_deleted(self) -> bool:
        with suppress(RecordFault), self.database.reading() as connection:
            return self._stamp_in(connection) is None
        return False

    def refresh_names(self) -> None:
        if self.id is not None:
            with suppress(RecordFault, NoSuchGame), self.database.reading() as connection:
                stored = games.read_setup(connection, self.id).players
                players = self.table.setup.players  # may have a latecomer who isn't stored yet
                self.table.rename_players((*stored, *players[len(stored) :])[: len(players)])
                if not self.fault:
                    self._now_stored(self.id, self._stamp)

    @classmethod
    def _read(cls, database: Database, connection: Connection, game_id: int) -> Self:
        try:
            setup = games.read_setup(connection, game_id)
            table = Table(setup, games.read_moves(connection, game_id))
            table.held = games.read_held(connection, game_id) & set(range(len(table.game.dice)))
            table.tipped = games.read_tipped(connection, game_id)
            table.undone = games.read_undone(connection, game_id)
            table.check_undone()
            if games.count_boxes(connection, game_id) != table.game.turn:
                raise ValueError("the last moves are missing")
        except UNREADABLE:
            raise DamagedGame(game_id, database.path) from None
        table.is_settled = table.game.is_over
        saved = cls(database, table)
        saved._now_stored(game_id, games.read_stamp(connection, game_id, setup.seed))
        return saved

    def _now_stored(self, game_id: int | None, stamp: str | None) -> None:
        table = self.table
        self.id, self._stamp, self.fault = game_id, stamp, None
        self._moves, self._game = list(table.moves), table.game
        self._held, self._tipped = table.held, set(table.tipped)

    def _stamp_in(self, connection: Connection) -> str | None:
        return games.read_stamp(connection, self.id, self.table.setup.seed)

    def _moves_in_common(self) -> int:
        # A log changes only at its end, so the search starts there.
        count = min(len(self._moves), len(self.table.moves))
        while count and self._moves[count - 1] is not self.table.moves[count - 1]:
            count -= 1
        return count

    def _changed_seats(self) -> set[int]:
        before, now = self._game, self.table.game
        seats = self.table.tipped ^ self._tipped
        if now is not before:
            seats |= {before.current, now.current, *before.away ^ now.away}
            pairs = enumerate(zip_longest(now.cards, before.cards))
            seats |= {seat for seat, (card, stored) in pairs if card is not stored}
        return seats

    def _caught_up(self, connection: Connection) -> bool:
        """Take over the other window's game, unless that would lose unsaved moves."""
        assert self.id is not None
        try:
            theirs = self._read(self.database, connection, self.id)
        except DamagedGame:
            return False
        if self.fault and theirs.table.moves[: len(self.table.moves)] != self.table.moves:
            return False
        theirs.table.is_settled = self.table.is_settled
        self.table = theirs.table
        self._now_stored(theirs.id, theirs._stamp)
        return True
