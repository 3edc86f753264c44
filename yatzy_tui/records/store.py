"""Keeps the games that are open in this window saved, and in step with other windows."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import zip_longest
from sqlite3 import Connection
from typing import NamedTuple, Self

from yatzy_tui.records import games
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, RecordFault
from yatzy_tui.records.players import known_players
from yatzy_tui.table.log import Seating
from yatzy_tui.table.players import Chosen, Help, Player, Usher, clean_name, name_key
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table, Undone

_QUIET_SYNCS = 3  # without a move, after which the table counts as idle
_UNJUDGED = -1.0  # NULL would mean that the game still waits for its review


class Clash(Enum):
    """What came of another window having saved the same game first."""

    CAUGHT_UP = auto()  # the table is now that window's, and this one's last move wasn't made
    FORKED = auto()  # each had moves that the other lacked, so this is now a game of its own


class Synced(NamedTuple):
    """What other windows have done to the game on the table."""

    clash: Clash | None
    renamed: dict[str, str]  # each new name, by the old


class SavedGame:
    """A table, and its copy in the database.

    While `fault` is set, play goes on, and the next `save` that works stores what was missed.
    """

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
        """Replay a stored game. Raises `NoSuchGame` or `DamagedGame`."""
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
                    self._follow_names(connection)
                if game_id is None or stamp is None or clash:
                    game_id = games.insert_game(connection, self.table.setup)
                    unchanged, seats = 0, set(range(len(self.table.game.players)))
                else:
                    seated = len(self._game.players)
                    games.insert_seats(connection, game_id, self.table.setup, first=seated)
                    if dropped := self._moves[unchanged:]:
                        games.write_retracted(connection, game_id, Undone(unchanged, dropped))
                stamp = games.write_moves(connection, game_id, self.table, unchanged, seats)
        except RecordFault as fault:
            self.fault = fault
            return None
        self._now_stored(game_id, stamp)
        return clash

    def sync(self) -> Clash | None:
        """Save what was missed, or catch up with another window. Call it between moves."""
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

    def refresh_names(self) -> dict[str, str]:
        """Give the players the names that the record has now. Return each new name by the old."""
        with suppress(RecordFault), self.database.reading() as connection:
            return self._follow_names(connection)
        return {}

    def _follow_names(self, connection: Connection) -> dict[str, str]:
        if self._stamp_in(connection) is None:
            return {}
        assert self.id is not None
        try:
            # Later seats may be another window's latecomers, or ours that aren't stored yet.
            names = games.read_names(connection, self.id)[: len(self._game.players)]
        except UNREADABLE:
            return {}
        players = self.table.setup.players
        renamed = {p.name: name for p, name in zip(players, names, strict=False) if p.name != name}
        if not renamed or (followed := _with_names(players, renamed)) == players:
            return {}
        is_stored = self._moves == self.table.moves
        self.table.rename_players(followed)
        if is_stored:  # or else the next save would take the replayed cards for changed ones
            self._game = self.table.game
        return renamed

    @classmethod
    def _read(cls, database: Database, connection: Connection, game_id: int) -> Self:
        try:
            table = games.read_table(connection, game_id)
        except UNREADABLE:
            raise DamagedGame(game_id, database.path) from None
        saved = cls(database, table)
        saved._now_stored(game_id, games.read_stamp(connection, game_id, table.setup.seed))
        return saved

    def _now_stored(self, game_id: int | None, stamp: str | None) -> None:
        table = self.table
        self.id, self._stamp, self.fault = game_id, stamp, None
        self._moves, self._game = list(table.moves), table.game
        self._held, self._tipped = table.held, set(table.tipped)

    def _stamp_in(self, connection: Connection) -> str | None:
        return games.read_stamp(connection, self.id, self.table.setup.seed)

    def _moves_in_common(self) -> int:
        """Return how many moves, from the first, the file has as the table has them."""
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


class Store:
    """Keeps the game on the table saved, and any earlier ones whose saving failed."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.current: SavedGame | None = None
        self._unsaved: list[SavedGame] = []
        self._quiet = 0
        self._renamed: dict[str, str] = {}  # by other windows, and not yet reported by `sync`

    @property
    def fault(self) -> RecordFault | None:
        """Why the game on the table isn't saved."""
        return self.current.fault if self.current else None

    @property
    def moves_at_risk(self) -> RecordFault | None:
        """Why leaving now would lose moves, of any game."""
        return next((each.fault for each in self._open if each.fault and each.table.moves), None)

    def begin(self, setup: Setup, recall: bool = True) -> None:
        """Put a new game on the table. It is stored by the next `save`.

        With `recall`, known players get their own colours, animals and head starts, and a child
        is a child again. A set-up screen has settled all that, and passes False.
        """
        players = _with_names(setup.players, self._notice_renames())
        if recall:
            players = self._recalled(players)
        self.put_on_table(SavedGame(self.database, Table(replace(setup, players=players))))

    def add_latecomer(self, typed: str) -> Seating:
        """Seat a person at the game on the table, as the record knows them."""
        assert self.current is not None
        self._notice_renames()
        table = self.current.table
        (player,) = self._recalled([Player(clean_name(typed))], table.setup.players)
        return table.add_player(player)

    def put_on_table(self, game: SavedGame | None) -> None:
        self._unsaved = [other for other in self._open if other.fault and other is not game]
        self.current = game

    def find(self, game_id: int) -> SavedGame:
        """Return the open game with this id, which may be ahead of the file, or else load it."""
        found = next((game for game in self._open if game.id == game_id), None)
        return found or SavedGame.load(self.database, game_id)

    def is_open(self, game_id: int) -> bool:
        return any(game.id == game_id for game in self._open)

    def save(self) -> Clash | None:
        self._quiet = 0
        if self.current is None:
            return None
        clash = self.current.save()
        if self.current.table.game.is_over:
            self.database.checkpoint()
        return clash

    def sync(self, catch_up: bool = True) -> Synced:
        """Retry failed saves and follow renames. With `catch_up`, take other windows' moves too."""
        self._notice_renames()
        for game in self._unsaved:
            game.save()
        self._unsaved = [game for game in self._unsaved if game.fault]
        self._quiet += 1
        if self._quiet >= _QUIET_SYNCS:
            self.database.checkpoint()
        clash = self.current.sync() if self.current and (catch_up or self.fault) else None
        renamed, self._renamed = self._renamed, {}
        return Synced(clash, renamed)

    def refresh_names(self) -> dict[str, str]:
        """Give every open game the record's names, and return those that changed on the table."""
        for game in self._unsaved:
            game.refresh_names()
        return self.current.refresh_names() if self.current else {}

    def _notice_renames(self) -> dict[str, str]:
        renamed = self.refresh_names()
        self._renamed |= renamed
        return renamed

    def _recalled(
        self, players: Sequence[Player], seated: Sequence[Player] = ()
    ) -> tuple[Player, ...]:
        known, recalled = known_players(self.database), []
        for player in players:
            own = known.get(player.key)
            if own and Chosen.HEAD_START not in player.chosen:
                player = replace(player, head_start=own.head_start)
            if own and not player.bot:
                # Tips mark a game as played with help, so only a set-up turns them on.
                is_child = own.is_child and Chosen.HELP not in player.chosen
                player = replace(
                    player, name=own.name, help=Help.CHILD if is_child else player.help
                )
            recalled.append(player)
        return Usher(known, seated).admit(recalled)

    @property
    def _open(self) -> list[SavedGame]:
        return [self.current, *self._unsaved] if self.current else self._unsaved


def _with_names(players: tuple[Player, ...], renamed: dict[str, str]) -> tuple[Player, ...]:
    """Return the players under their new names, unless two of them would then share one."""
    followed = tuple(replace(p, name=renamed[p.name]) if p.name in renamed else p for p in players)
    return followed if len({name_key(p.name) for p in followed}) == len(players) else players


def latest_unfinished(
    database: Database, or_unrolled: bool = False
) -> tuple[SavedGame | None, list[DamagedGame]]:
    """Return the game to go on with, and any later ones that don't replay.

    A game left before its first roll counts only with `or_unrolled`, and then after the others.
    """
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id, EXISTS (SELECT 1 FROM moves WHERE game = id) AS begun FROM games"
            " WHERE top_total IS NULL AND (begun OR ?) ORDER BY begun DESC, played DESC, id DESC",
            [or_unrolled],
        ).fetchall()
    damaged: list[DamagedGame] = []
    for game_id, _begun in rows:
        try:
            return SavedGame.load(database, game_id), damaged
        except DamagedGame as error:
            damaged.append(error)
        except NoSuchGame:
            continue  # deleted in another window meanwhile
    return None, damaged


def note_given_up(game: SavedGame, by_seat: Sequence[float | None]) -> None:
    """Store the points that each seat gave up, so that the statistics needn't review again."""
    with suppress(RecordFault), game.database.writing() as connection:
        if game.is_stored_in(connection):
            connection.executemany(
                "UPDATE seats SET given_up = ? WHERE game = ? AND seat = ?",
                [
                    (_UNJUDGED if points is None else points, game.id, seat)
                    for seat, points in enumerate(by_seat)
                ],
            )
