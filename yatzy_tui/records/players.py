"""The record's players: a row for each person, and for each computer of a level and number.

A computer's row has no name. Each of its seats has the one that it played under, in the language
of that day.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from sqlite3 import Connection
from typing import Any

from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_name, sound_head_start
from yatzy_tui.records.faults import Obstacle, PlayerFault, RecordFault
from yatzy_tui.table.players import (
    COLOURS,
    Animal,
    BotName,
    Chosen,
    Help,
    Level,
    Player,
    PlayerKey,
    clean_name,
    is_control,
    name_key,
)

_LATEST_NAME = """coalesce(name,
    (SELECT bot_name FROM seats WHERE player = players.id ORDER BY game DESC LIMIT 1))"""


def decode_player(row: Iterable[Any]) -> Player:
    """Return the player of a stored name, colour, animal, help, level, number and head start."""
    name, colour, animal, kind, bot, number, head_start = row
    name, colour, head_start = decode_name(name), int(colour) % COLOURS, int(head_start)
    if bot is None:
        return Player(name, colour, Animal(animal), Help(kind), head_start=head_start)
    return Player(name, colour, bot=Level(bot), number=int(number), head_start=head_start)


def read_players(connection: Connection) -> dict[int, Player]:
    """Return everyone by id, the longest known first. A damaged row is left out."""
    players = {}
    query = (
        f"SELECT id, {_LATEST_NAME}, colour, animal, help, bot, number,"
        # No game depends on a player's own head start, so a damaged one is simply forgotten.
        f" coalesce({sound_head_start('players')}, 0) FROM players ORDER BY id"
    )
    for player_id, *row in connection.execute(query):
        with suppress(*UNREADABLE):  # the history reports that player's games
            players[player_id] = decode_player(row)
    return players


def known_players(database: Database) -> dict[PlayerKey, Player]:
    """Return everyone, the longest known first. If the record can't be read, nobody is known."""
    with suppress(RecordFault), database.reading() as connection:
        return {player.key: player for player in read_players(connection).values()}
    return {}


def known_names(database: Database, bots: bool = True) -> list[str]:
    """Return the players' names, beginning with those who played most recently."""
    with database.reading() as connection:
        players = read_players(connection)
        ids = connection.execute(
            "SELECT id FROM players"
            " ORDER BY (SELECT max(game) FROM seats WHERE player = id) DESC, id"
        )
        found = (players[player_id] for (player_id,) in ids if player_id in players)
        return [player.name for player in found if bots or not player.bot]


def enrol(connection: Connection, player: Player) -> int:
    """Return a player's id, adding a newcomer. What they chose in the set-up becomes their own."""
    own: dict[str, object] = {
        "colour": player.colour,
        "animal": None,
        "help": player.help,
        "head_start": player.head_start,
    }
    if player.bot:
        own |= {"bot": player.bot, "number": player.number}
        is_them = "bot = :bot AND number = :number"
    else:
        animal = player.animal or Animal.FOX
        own |= {"name": player.name, "key": name_key(player.name), "animal": animal}
        is_them = "key = :key"
    marks = ", ".join(f":{column}" for column in own)
    connection.execute(f"INSERT OR IGNORE INTO players ({', '.join(own)}) VALUES ({marks})", own)
    for column in "colour", "animal", "help", "head_start":
        if Chosen[column.upper()] in player.chosen:
            connection.execute(f"UPDATE players SET {column} = :{column} WHERE {is_them}", own)
    return int(connection.execute(f"SELECT id FROM players WHERE {is_them}", own).fetchone()[0])


def listed_players(connection: Connection, bot_name: BotName | None = None) -> dict[int, Player]:
    """Return everyone by id, each under a name that nobody else in the list has.

    A computer has the name that `bot_name` gives if it has played under that, or else its latest.
    """
    players, played_as = read_players(connection), _computers_names(connection)
    taken = {name_key(player.name) for player in players.values() if not player.bot}
    for player_id, player in players.items():
        if player.bot:
            usual = bot_name(player.bot, player.number) if bot_name else player.name
            names = sorted(played_as[player_id], key=lambda name: name_key(name) != name_key(usual))
            spare = (f"{usual} ({n})" for n in count(2))
            name = next(n for n in chain(names, [usual], spare) if name_key(n) not in taken)
            players[player_id] = replace(player, name=name)
            taken.add(name_key(name))
    return players


def find_player(
    connection: Connection, name: str, bot_name: BotName | None = None
) -> tuple[int, str]:
    """Return the id and the stored spelling of whoever has this name, or has played under it."""
    # Bytes that aren't text can come from the command line, and SQLite refuses them.
    key = "" if any(map(is_control, name)) else name_key(name)
    if person := connection.execute("SELECT id, name FROM players WHERE key = ?", [key]).fetchone():
        return person[0], person[1]
    players, played_as = listed_players(connection, bot_name), _computers_names(connection)
    names = [(player_id, player.name) for player_id, player in players.items()]
    for player_id, player in players.items():
        if player.bot:
            usual = [bot_name(player.bot, player.number)] if bot_name else []
            names += [(player_id, each) for each in played_as[player_id] + usual]
    for player_id, each in names:
        if name_key(each) == key:
            return player_id, each
    raise PlayerFault(Obstacle.UNKNOWN, name)


def _computers_names(connection: Connection) -> dict[int, list[str]]:
    """Return the names that each computer has played under, the latest first."""
    names = defaultdict(list)
    for player_id, name in connection.execute(
        "SELECT player, bot_name FROM seats"
        " WHERE player IN (SELECT id FROM players WHERE bot IS NOT NULL)"
        " GROUP BY player, bot_name ORDER BY max(game) DESC"
    ):
        with suppress(*UNREADABLE):
            names[player_id].append(decode_name(name))
    return names


def rename(database: Database, old: str, typed: str) -> str:
    """Change a player's name in every game, and return the new name as it is shown."""
    new = clean_name(typed)
    with database.writing() as connection:
        player, old = find_player(connection, old)
        try:
            namesake, spelling = find_player(connection, new)
        except PlayerFault:
            namesake, spelling = player, new
        if namesake != player:
            raise PlayerFault(Obstacle.EXISTS, old, spelling)
        connection.execute(
            "UPDATE players SET (name, key) = (?, ?) WHERE id = ? AND bot IS NULL",
            [new, name_key(new), player],
        )
        _rename_computer(connection, player, new)
    return new


def check_merge(database: Database, name: str, into: str) -> None:
    """Raise the `PlayerFault` that `merge` would, and change nothing."""
    with database.reading() as connection:
        _mergeable(connection, name, into)


def merge(database: Database, mistyped: str, into: str) -> str:
    """Give one player's games to another, and return the name that stays."""
    with database.writing() as connection:
        gone, kept, into = _mergeable(connection, mistyped, into)
        _rename_computer(connection, gone, into)
        connection.execute("UPDATE seats SET player = ? WHERE player = ?", [kept, gone])
        connection.execute("DELETE FROM players WHERE id = ?", [gone])
    return into


def _rename_computer(connection: Connection, player: int, name: str) -> None:
    query = "UPDATE seats SET bot_name = ? WHERE player = ? AND bot_name IS NOT NULL"
    connection.execute(query, [name, player])


def _mergeable(connection: Connection, name: str, into: str) -> tuple[int, int, str]:
    """Return both players' ids and the name that stays, or raise `PlayerFault`."""
    (gone, name), (kept, into) = find_player(connection, name), find_player(connection, into)
    if gone == kept:
        raise PlayerFault(Obstacle.SAME_PLAYER, name)
    levels = dict(
        connection.execute("SELECT id, bot FROM players WHERE id IN (?, ?)", [gone, kept])
    )
    if levels[gone] != levels[kept]:
        if levels[gone] is None:
            raise PlayerFault(Obstacle.PERSON_AND_BOT, name, into)
        if levels[kept] is None:
            raise PlayerFault(Obstacle.PERSON_AND_BOT, into, name)
        raise PlayerFault(Obstacle.TWO_LEVELS, name, into)
    together = " INTERSECT ".join(["SELECT game FROM seats WHERE player = ?"] * 2)
    if connection.execute(together, [gone, kept]).fetchone():
        raise PlayerFault(Obstacle.PLAYED_TOGETHER, name, into)
    return gone, kept, into
