"""A game's rows in the database, and the queries that find a game."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Connection

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import (
    MOVE_COLUMNS,
    UNREADABLE,
    MoveRow,
    decode_move,
    decode_rules,
    decode_undone,
    digits,
    encode_move,
    encode_rules,
    encode_undone,
    sound_head_start,
)
from yatzy_tui.records.faults import NoSuchGame
from yatzy_tui.records.players import decode_player, enrol, find_player
from yatzy_tui.table.players import Player, told_apart
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table, Undone

_LARGEST_ID = 2**63 - 1


def insert_game(connection: Connection, setup: Setup) -> int:
    """Store a game's set-up without any moves, and return its id."""
    rules_id = insert_rules(connection, encode_rules(setup.rules))
    game_id = connection.execute(
        "INSERT INTO games (rule_set, seed, strict, real_dice, started, played)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [rules_id, setup.seed, setup.strict, setup.real_dice, _now(), _now()],
    ).lastrowid
    assert game_id is not None
    insert_seats(connection, game_id, setup, first=0)
    return game_id


def insert_rules(connection: Connection, definition: str) -> int:
    """Return the id of these encoded rules, adding them if they are new."""
    connection.execute("INSERT OR IGNORE INTO rule_sets (definition) VALUES (?)", [definition])
    query = "SELECT id FROM rule_sets WHERE definition = ?"
    return int(connection.execute(query, [definition]).fetchone()[0])


def insert_seats(connection: Connection, game_id: int, setup: Setup, first: int) -> None:
    """Store the seats from `first` on."""
    for seat, player in enumerate(setup.players[first:], first):
        own = player.colour, player.animal, player.help, player.head_start
        connection.execute(
            "INSERT INTO seats (game, seat, player, colour, animal, help, head_start, bot_name)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [game_id, seat, enrol(connection, player), *own, player.name if player.bot else None],
        )


def write_moves(
    connection: Connection, game_id: int, table: Table, first: int, seats: Iterable[int]
) -> str:
    """Store the moves from `first` on, and the sums of the `seats` that they touch.

    Return the game's new stamp, by which another window knows that it has fallen behind.
    """
    connection.execute("DELETE FROM moves WHERE game = ? AND number >= ?", [game_id, first])
    connection.executemany(
        f"INSERT INTO moves (game, number, {MOVE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(game_id, n, *encode_move(move)) for n, move in enumerate(table.moves[first:], first)],
    )
    connection.executemany(
        "UPDATE seats SET (boxes, total, bonus, yatzys, rolled_1, rolled_2, rolled_3, rolled_4,"
        " rolled_5, rolled_6, used_tips, away, given_up)"
        " = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL) WHERE game = ? AND seat = ?",
        [
            (*_sums(table, seat), seat in table.tipped, seat in table.game.away, game_id, seat)
            for seat in seats
        ],
    )
    game, stamp = table.game, os.urandom(8).hex()
    top_total = game.cards[game.winners[0]].total if game.is_over else None
    connection.execute(
        "UPDATE games SET (played, stamp, held, top_total, ended_early, undone)"
        " = (:now, :stamp, :held, :top, :early, :undone),"
        # A later correction doesn't move the end.
        " ended = CASE WHEN :top IS NOT NULL THEN coalesce(ended, :now) END WHERE id = :id",
        {
            "now": _now(),
            "stamp": stamp,
            "held": digits(sorted(table.held)),
            "top": top_total,
            "early": game.ended_early,
            "undone": encode_undone(table.undone),
            "id": game_id,
        },
    )
    return stamp


def write_retracted(connection: Connection, game_id: int, moves: Undone) -> None:
    """Remember moves that have left the log, so that an import knows an older copy by them."""
    query = "UPDATE games SET retracted = retracted || ? WHERE id = ?"
    connection.execute(query, [encode_undone([moves]) + "\n", game_id])


def write_held(connection: Connection, game_id: int, stamp: str, held: frozenset[int]) -> None:
    connection.execute(
        "UPDATE games SET held = ? WHERE id = ? AND stamp = ?",
        [digits(sorted(held)), game_id, stamp],
    )


def read_stamp(connection: Connection, game_id: int | None, seed: str) -> str | None:
    """Return the stamp, or None if the game is gone. In a replaced file, the seed differs."""
    query = "SELECT stamp FROM games WHERE id = ? AND seed = ?"
    row = connection.execute(query, [game_id, seed]).fetchone()
    return row[0] if row else None


def read_setup(connection: Connection, game_id: int) -> Setup:
    row = connection.execute(
        "SELECT definition, seed, strict, real_dice, on_paper FROM games"
        " LEFT JOIN rule_sets ON rule_sets.id = rule_set WHERE games.id = ?",
        [max(0, min(game_id, _LARGEST_ID))],
    ).fetchone()
    if row is None:
        raise NoSuchGame(game_id)
    definition, seed, strict, real_dice, on_paper = row
    players = _read_seats(connection, game_id)
    rules = decode_rules(definition)
    return Setup(rules, players, seed, bool(strict), bool(real_dice), bool(on_paper))


def _read_seats(connection: Connection, game_id: int) -> tuple[Player, ...]:
    rows = connection.execute(
        "SELECT id, bot IS NULL AND seats.animal IS NULL, coalesce(name, bot_name), seats.colour,"
        " coalesce(seats.animal, players.animal), seats.help, bot, number,"
        f" {sound_head_start('seats')} FROM seats"
        " LEFT JOIN players ON id = player WHERE game = ? ORDER BY seat",
        [game_id],
    ).fetchall()
    players = tuple(decode_player(row[2:]) for row in rows)
    if any(row[1] for row in rows):  # a game from before the animals shows its players' own
        return told_apart(players, seniority=[row[0] for row in rows])
    return players


def read_names(connection: Connection, game_id: int) -> list[str]:
    """Return each seat's name as it is now. A seat has its player's id, so it follows a rename."""
    return [player.name for player in _read_seats(connection, game_id)]


def read_move_rows(connection: Connection, game_id: int) -> list[MoveRow]:
    """Return each move's number, followed by its `MOVE_COLUMNS`."""
    query = f"SELECT number, {MOVE_COLUMNS} FROM moves WHERE game = ? ORDER BY number"
    # Bytes that aren't text then raise a ValueError, which spoils this game and not the file.
    connection.text_factory = bytes.decode
    try:
        return connection.execute(query, [game_id]).fetchall()
    finally:
        connection.text_factory = str


def read_table(connection: Connection, game_id: int) -> Table:
    """Replay a stored game. Raises one of `UNREADABLE` if it is damaged."""
    setup, rows = read_setup(connection, game_id), read_move_rows(connection, game_id)
    if rows and rows[-1][0] != len(rows) - 1:
        raise ValueError("a move is missing")
    table = Table(setup, [decode_move(row[1:]) for row in rows])
    query = "SELECT held, undone FROM games WHERE id = ?"
    held, undone = connection.execute(query, [game_id]).fetchone()
    query = "SELECT seat, used_tips, boxes FROM seats WHERE game = ?"
    seats = connection.execute(query, [game_id]).fetchall()
    if sum(len(json.loads(boxes)) for _seat, _tips, boxes in seats) != table.game.turn:
        raise ValueError("the last moves are missing")
    table.held = frozenset(map(int, held)) & set(range(len(table.game.dice)))
    table.tipped = {seat for seat, used_tips, _boxes in seats if used_tips}
    table.undone = decode_undone(undone)
    table.check_undone()
    table.is_settled = table.game.is_over
    return table


def delete_game(database: Database, game_id: int) -> None:
    """Delete a game, and the players who are in no other."""
    with database.writing() as connection:
        connection.execute("DELETE FROM games WHERE id = ?", [game_id])
        connection.execute("DELETE FROM players WHERE id NOT IN (SELECT player FROM seats)")


def latest_setup(database: Database) -> Setup | None:
    """Return the set-up of the game begun last, without those who are away from it."""
    with database.reading() as connection, suppress(NoSuchGame, *UNREADABLE):
        query = "SELECT id FROM games WHERE NOT on_paper ORDER BY started DESC, id DESC LIMIT 1"
        (game_id,) = connection.execute(query).fetchone() or [None]
        if game_id is not None and (setup := read_setup(connection, game_id)).players:
            query = "SELECT seat FROM seats WHERE game = ? AND away"
            away = {seat for (seat,) in connection.execute(query, [game_id])}
            present = (player for seat, player in enumerate(setup.players) if seat not in away)
            return replace(setup, players=tuple(present))
    return None


def latest_finished_id(database: Database) -> int | None:
    """Return the game that ended last. One from paper counts only if there is no other."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id FROM games WHERE top_total IS NOT NULL"
            " ORDER BY on_paper, ended DESC, id DESC LIMIT 1"
        )
        return next((int(game_id) for (game_id,) in rows), None)


def recent_games(database: Database, names: Sequence[str], most: int) -> list[int]:
    """Return the ids of the finished games that any of these played here, the latest first."""
    with database.reading() as connection:
        players = [find_player(connection, name)[0] for name in names]
        rows = connection.execute(
            "SELECT id FROM games WHERE top_total IS NOT NULL AND NOT on_paper AND id IN"
            " (SELECT game FROM seats WHERE player IN (SELECT value FROM json_each(?)))"
            " ORDER BY ended DESC, id DESC LIMIT ?",
            [str(players), most],
        )
        return [game_id for (game_id,) in rows]


def latest_people(database: Database) -> list[str]:
    """Return the people of the latest finished game that had any."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT name FROM seats JOIN players ON players.id = player WHERE bot IS NULL"
            " AND game = (SELECT id FROM games WHERE top_total IS NOT NULL AND EXISTS"
            " (SELECT 1 FROM seats WHERE game = games.id AND bot_name IS NULL)"
            " ORDER BY ended DESC, id DESC LIMIT 1) ORDER BY seat"
        )
        return [name for (name,) in rows if isinstance(name, str)]


def unreviewed_games(
    database: Database, unless: Callable[[RuleSet], bool] = lambda _rules: False
) -> list[int]:
    """Return the finished games that the coach hasn't reviewed, newest first."""
    with database.reading() as connection:
        readable = {}
        for rules_id, definition in connection.execute("SELECT id, definition FROM rule_sets"):
            with suppress(*UNREADABLE):
                readable[rules_id] = decode_rules(definition)
        rows = connection.execute(
            "SELECT DISTINCT game, rule_set FROM seats JOIN games ON games.id = game"
            " WHERE given_up IS NULL AND top_total IS NOT NULL AND NOT on_paper ORDER BY game DESC"
        ).fetchall()
    played = {rules_id for _game, rules_id in rows} & readable.keys()
    wanted = {rules_id for rules_id in played if not unless(readable[rules_id])}
    return [game_id for game_id, rules_id in rows if rules_id in wanted]


def _sums(table: Table, seat: int) -> tuple[object, ...]:
    """Return the figures that the history and the statistics read, in place of a replay."""
    card, turns = table.game.cards[seat], table.turns_of(seat)
    rolls = [roll for turn in turns for roll in turn.rolls]
    rolls += table.rolls if seat == table.game.current else ()
    rolled = Counter(
        face
        for roll in rolls
        if not table.setup.real_dice
        for die, face in enumerate(roll.dice)
        if die not in roll.held
    )
    yatzys = sum(turn.yatzy for turn in turns)
    boxes = json.dumps(card.boxes, separators=(",", ":"))
    return boxes, card.total, card.bonus, yatzys, *(rolled[face] for face in FACES)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
