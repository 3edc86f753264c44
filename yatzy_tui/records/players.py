"""The people in the record."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from sqlite3 import Connection

from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_name
from yatzy_tui.table.colours import COLOURS
from yatzy_tui.table.players import Player, clean_name, is_control, name_key


class Obstacle(Enum):
    UNKNOWN = auto()
    EXISTS = auto()
    SAME_PLAYER = auto()
    PLAYED_TOGETHER = auto()
    PERSON_AND_BOT = auto()
    TWO_LEVELS = auto()


class PlayerFault(Exception):
    def __init__(self, obstacle: Obstacle, name: str, other: str = "") -> None:
        super().__init__(obstacle, name, other)
        self.obstacle, self.name, self.other = obstacle, name, other


def add_players(connection: Connection, players: Iterable[Player]) -> None:
    """Those who are in the record already, by any spelling, stay as they are.

    A newcomer gets the next id that stands for their colour, and so keeps it.
    """
    connection.executemany(
        "INSERT OR IGNORE INTO players (id, name, key)"
        " SELECT last + 1 + ((?1 - last) % ?2 + ?2) % ?2, ?3, ?4"
        " FROM (SELECT coalesce(max(id), 0) AS last FROM players)",
        [
            (player.colour, COLOURS, player.name, name_key(player.name))
            for player in sorted(players, key=lambda player: player.colour)
        ],
    )


def add_name(connection: Connection, name: str) -> None:
    """A newcomer who has no colour yet gets the next."""
    query = "INSERT OR IGNORE INTO players (name, key) VALUES (?, ?)"
    connection.execute(query, [name, name_key(name)])


def find_player(connection: Connection, name: str) -> tuple[int, str]:
    # Bytes that aren't text can come from the command line, and SQLite refuses them.
    key = "" if any(map(is_control, name)) else name_key(name)
    row = connection.execute("SELECT id, name FROM players WHERE key = ?", [key]).fetchone()
    if row is None:
        raise PlayerFault(Obstacle.UNKNOWN, name)
    return row[0], row[1]


def known_names(database: Database, bots: bool = True) -> list[str]:
    """Those who played most recently first."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT name FROM players CROSS JOIN seats ON player = id"
            " AND game = (SELECT max(game) FROM seats WHERE player = id)"
            " WHERE ? OR bot IS NULL ORDER BY game DESC, id",
            [bots],
        )
        names = []
        for (name,) in rows:
            with suppress(*UNREADABLE):  # the history reports that player's games
                names.append(decode_name(name))
        return names


def young_players(database: Database) -> set[str]:
    """The `name_key` of everyone who was a young player in their latest game."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT key FROM players WHERE id IN (SELECT player FROM seats WHERE young) AND"
            " (SELECT young FROM seats JOIN games ON games.id = game WHERE player = players.id"
            " ORDER BY started DESC, game DESC LIMIT 1)"
        )
        return {key for (key,) in rows}


def known_spellings(database: Database, players: tuple[Player, ...]) -> tuple[Player, ...]:
    spelling = {name_key(name): name for name in known_names(database)}
    return tuple(
        replace(player, name=known) if (known := spelling.get(name_key(player.name))) else player
        for player in players
    )


def rename(database: Database, old: str, typed: str) -> str:
    new = clean_name(typed)
    with database.writing() as connection:
        player, old = find_player(connection, old)
        query = "SELECT name FROM players WHERE key = ? AND id != ?"
        if other := connection.execute(query, [name_key(new), player]).fetchone():
            raise PlayerFault(Obstacle.EXISTS, old, other[0])
        connection.execute(
            "UPDATE players SET (name, key) = (?, ?) WHERE id = ?", [new, name_key(new), player]
        )
    return new


def check_merge(database: Database, name: str, into: str) -> None:
    """Raises the `PlayerFault` that `merge` would, and changes nothing."""
    with database.reading() as connection:
        _mergeable(connection, name, into)


def merge(database: Database, mistyped: str, into: str) -> str:
    with database.writing() as connection:
        gone, kept, into = _mergeable(connection, mistyped, into)
        connection.execute("UPDATE seats SET player = ? WHERE player = ?", [kept, gone])
        connection.execute("DELETE FROM players WHERE id = ?", [gone])
    return into


def _mergeable(connection: Connection, name: str, into: str) -> tuple[int, int, str]:
    """Both players' ids, and the name that stays."""
    (gone, name), (kept, into) = find_player(connection, name), find_player(connection, into)
    if gone == kept:
        raise PlayerFault(Obstacle.SAME_PLAYER, name)
    own, theirs = _levels(connection, gone), _levels(connection, kept)
    if own and theirs and own.isdisjoint(theirs):
        if None in own:
            raise PlayerFault(Obstacle.PERSON_AND_BOT, name, into)
        if None in theirs:
            raise PlayerFault(Obstacle.PERSON_AND_BOT, into, name)
        raise PlayerFault(Obstacle.TWO_LEVELS, name, into)
    together = " INTERSECT ".join(["SELECT game FROM seats WHERE player = ?"] * 2)
    if connection.execute(together, [gone, kept]).fetchone():
        raise PlayerFault(Obstacle.PLAYED_TOGETHER, name, into)
    return gone, kept, into


def _levels(connection: Connection, player: int) -> set[str | None]:
    """The levels that have played under this name, and None if a person has."""
    query = "SELECT DISTINCT bot FROM seats WHERE player = ?"
    return {level for (level,) in connection.execute(query, [player])}
