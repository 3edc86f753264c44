"""A table that commits each move before anyone sees it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import NoReturn

from yatzy_tui.engine import Move
from yatzy_tui.records import games
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, RecordFault
from yatzy_tui.records.players import known_spellings
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table


class OtherWindow(Exception):
    """Another window moved first. This table has caught up, and its own move wasn't made.

    If `forked`, both had moves that the other lacked, so this one goes on as a game of its own.
    """

    def __init__(self, forked: bool = False) -> None:
        super().__init__(forked)
        self.forked = forked


class SavedTable(Table):
    """While `fault` is set, play goes on and the missed moves wait for the next `sync`."""

    def __init__(self, database: Database, setup: Setup, moves: Iterable[Move] = ()) -> None:
        super().__init__(setup, moves)
        self.database = database
        self.game_id: int | None = None
        self.fault: RecordFault | None = None
        self._stamp: str | None = None
        self._stored_moves = 0  # how many of our moves the file has
        self._stored_held = self.held
        self._turns = {0}  # those that the table has been at since the last save

    @classmethod
    def begin(cls, database: Database, setup: Setup) -> "SavedTable":
        with suppress(RecordFault):
            setup = replace(setup, players=known_spellings(database, setup.players))
        table = cls(database, setup)
        table._save()
        return table

    @classmethod
    def load(cls, database: Database, game_id: int) -> "SavedTable":
        with database.reading() as connection:
            return cls._read(database, connection, game_id)

    @classmethod
    def _read(cls, database: Database, connection: Connection, game_id: int) -> "SavedTable":
        try:
            setup = games.read_setup(connection, game_id)
            table = cls(database, setup, games.read_moves(connection, game_id))
            table.held = games.read_held(connection, game_id) & set(range(len(table.game.dice)))
            table.tipped = games.read_tipped(connection, game_id)
            if games.count_boxes(connection, game_id) != table.game.turn:
                raise ValueError("the last moves are missing")
        except UNREADABLE:
            raise DamagedGame(game_id, database.path) from None
        table.is_settled = table.game.is_over
        table._saved_as(game_id, games.read_stamp(connection, game_id, setup.seed))
        return table

    def sync(self) -> None:
        """Save what was missed, or catch up with another window. Raises `OtherWindow`."""
        if self.fault:
            self._save()
            return
        if self.game_id is None or self._stamp is None:
            return
        # No move is at stake here, and the next one will report any fault.
        with suppress(RecordFault, DamagedGame):
            with self.database.reading() as connection:
                stamp = games.read_stamp(connection, self.game_id, self.setup.seed)
                if stamp not in (None, self._stamp):
                    self._catch_up(self._read(self.database, connection, self.game_id))
            if self.held != self._stored_held:
                with self.database.writing() as connection:
                    games.write_held(connection, self.game_id, self._stamp, self.held)
                self._stored_held = self.held

    def is_stored_in(self, connection: Connection) -> bool:
        """Whether the file has exactly this table's moves."""
        stamp = games.read_stamp(connection, self.game_id, self.setup.seed)
        return stamp == self._stamp and not self.fault

    def is_deleted(self) -> bool:
        with suppress(RecordFault), self.database.reading() as connection:
            return games.read_stamp(connection, self.game_id, self.setup.seed) is None
        return False

    def refresh_names(self) -> None:
        if self.game_id is not None:
            with suppress(RecordFault, NoSuchGame), self.database.reading() as connection:
                self.setup = games.read_setup(connection, self.game_id)
            held = self.held
            self._replay(self.moves)
            self.held = held

    def _changed(self, unchanged: int) -> None:
        self._stored_moves = min(self._stored_moves, unchanged)
        self._turns.add(self.game.turn)
        self._save()

    def _save(self) -> None:
        try:
            with self.database.writing() as connection:
                stamp = games.read_stamp(connection, self.game_id, self.setup.seed)
                forked = stamp not in (None, self._stamp) and self._must_fork(connection)
                if self.game_id is None or stamp is None or forked:
                    game_id = games.insert_game(connection, self.setup)
                    first, turns = 0, range(self.game.turn + 1)
                else:
                    game_id = self.game_id
                    first, turns = self._stored_moves, range(min(self._turns), max(self._turns) + 1)
                seats = {turn % len(self.game.players) for turn in turns}
                stamp = games.write_moves(connection, game_id, self, first, seats)
        except RecordFault as fault:
            self.fault = fault
            return
        self._saved_as(game_id, stamp)
        if forked:
            raise OtherWindow(forked=True)

    def _must_fork(self, connection: Connection) -> bool:
        """Another window has saved since we did. Catch up, unless that would lose moves."""
        assert self.game_id is not None
        try:
            theirs = self._read(self.database, connection, self.game_id)
        except DamagedGame:
            return True
        if self.fault and theirs.moves[: len(self.moves)] != self.moves:
            return True
        return self._catch_up(theirs)

    def _catch_up(self, theirs: "SavedTable") -> NoReturn:
        self.setup = theirs.setup
        self._replay(theirs.moves)
        self.held, self.tipped = theirs.held, theirs.tipped
        self._saved_as(theirs.game_id, theirs._stamp)
        raise OtherWindow

    def _saved_as(self, game_id: int | None, stamp: str | None) -> None:
        self.game_id, self._stamp, self.fault = game_id, stamp, None
        self._stored_moves, self._stored_held = len(self.moves), self.held
        self._turns = {self.game.turn}


def latest_unfinished(database: Database) -> tuple[SavedTable | None, list[DamagedGame]]:
    """The game to go on with, and any later ones that don't replay."""
    with database.reading() as connection:
        query = "SELECT id FROM games WHERE top_total IS NULL ORDER BY played DESC, id DESC"
        damaged: list[DamagedGame] = []
        for (game_id,) in connection.execute(query):
            try:
                return SavedTable._read(database, connection, game_id), damaged
            except DamagedGame as error:
                damaged.append(error)
    return None, damaged


def latest_setup(database: Database) -> Setup | None:
    with database.reading() as connection, suppress(*UNREADABLE):
        (game_id,) = connection.execute("SELECT max(id) FROM games").fetchone()
        if game_id is not None and (setup := games.read_setup(connection, game_id)).players:
            return setup
    return None


def latest_finished_id(database: Database) -> int | None:
    with database.reading() as connection:
        query = "SELECT id FROM games WHERE top_total IS NOT NULL ORDER BY played DESC, id DESC"
        return next((int(game_id) for (game_id,) in connection.execute(query + " LIMIT 1")), None)
