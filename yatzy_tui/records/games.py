"""A game's rows in the database."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from sqlite3 import Connection

from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.encoding import (
    MOVE_COLUMNS,
    decode_move,
    decode_rules,
    decode_undone,
    digits,
    encode_move,
    encode_rules,
    encode_undone,
)
from yatzy_tui.records.faults import NoSuchGame
from yatzy_tui.records.players import add_players
from yatzy_tui.table.log import Entry
from yatzy_tui.table.players import Level, Player, clean_name, name_key
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table, Undone

_LARGEST_ID = 2**63 - 1


def insert_game(connection: Connection, setup: Setup) -> int:
    definition = encode_rules(setup.rules)
    connection.execute("INSERT OR IGNORE INTO rule_sets (definition) VALUES (?)", [definition])
    game_id = connection.execute(
        "INSERT INTO games (rule_set, seed, strict, real_dice, started, played)"
        " SELECT id, ?, ?, ?, ?, ? FROM rule_sets WHERE definition = ?",
        [setup.seed, setup.strict, setup.real_dice, _now(), _now(), definition],
    ).lastrowid
    assert game_id is not None
    insert_seats(connection, game_id, setup, first=0)
    return game_id


def insert_seats(connection: Connection, game_id: int, setup: Setup, first: int) -> None:
    players = setup.players[first:]
    add_players(connection, players)
    connection.executemany(
        "INSERT INTO seats (game, seat, player, colour, bot, always_tips, young)"
        " SELECT ?, ?, id, ?, ?, ?, ? FROM players WHERE key = ?",
        [
            (game_id, seat, p.colour, p.bot, p.always_tips, p.young, name_key(p.name))
            for seat, p in enumerate(players, first)
        ],
    )


def write_moves(
    connection: Connection, game_id: int, table: Table, first: int, seats: Iterable[int]
) -> str:
    """Store the moves from `first` on, and the sums of the `seats` that they touch.

    Returns the game's new stamp, by which another window knows that it has fallen behind.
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
        "UPDATE games SET (played, stamp, held, top_total, undone)"
        " = (:now, :stamp, :held, :top, :undone),"
        # A later correction doesn't move the end.
        " ended = CASE WHEN :top IS NOT NULL THEN coalesce(ended, :now) END WHERE id = :id",
        {
            "now": _now(),
            "stamp": stamp,
            "held": digits(sorted(table.held)),
            "top": top_total,
            "undone": encode_undone(table.undone),
            "id": game_id,
        },
    )
    return stamp


def write_held(connection: Connection, game_id: int, stamp: str, held: frozenset[int]) -> None:
    connection.execute(
        "UPDATE games SET held = ? WHERE id = ? AND stamp = ?",
        [digits(sorted(held)), game_id, stamp],
    )


def read_stamp(connection: Connection, game_id: int | None, seed: str) -> str | None:
    """None if the game isn't there. The seed tells it from a namesake in a replaced file."""
    query = "SELECT stamp FROM games WHERE id = ? AND seed = ?"
    row = connection.execute(query, [game_id, seed]).fetchone()
    return row[0] if row else None


def read_setup(connection: Connection, game_id: int) -> Setup:
    row = connection.execute(
        "SELECT definition, seed, strict, real_dice FROM games"
        " LEFT JOIN rule_sets ON rule_sets.id = rule_set WHERE games.id = ?",
        [max(0, min(game_id, _LARGEST_ID))],
    ).fetchone()
    if row is None:
        raise NoSuchGame(game_id)
    definition, seed, strict, real_dice = row
    seats = connection.execute(
        "SELECT name, colour, bot, always_tips, young FROM seats"
        " LEFT JOIN players ON players.id = player WHERE game = ? ORDER BY seat",
        [game_id],
    )
    players = tuple(
        Player(clean_name(name), int(colour), Level(bot) if bot else None, bool(tips), bool(young))
        for name, colour, bot, tips, young in seats
    )
    return Setup(decode_rules(definition), players, seed, bool(strict), bool(real_dice))


def read_moves(connection: Connection, game_id: int) -> list[Entry]:
    query = f"SELECT number, {MOVE_COLUMNS} FROM moves WHERE game = ? ORDER BY number"
    # Bytes that aren't text spoil only this game. SQLite's own error would mark the whole file.
    connection.text_factory = bytes.decode
    try:
        rows = connection.execute(query, [game_id]).fetchall()
    finally:
        connection.text_factory = str
    if rows and rows[-1][0] != len(rows) - 1:
        raise ValueError("a move is missing")
    return [decode_move(row[1:]) for row in rows]


def read_held(connection: Connection, game_id: int) -> frozenset[int]:
    (held,) = connection.execute("SELECT held FROM games WHERE id = ?", [game_id]).fetchone()
    return frozenset(map(int, held))


def read_undone(connection: Connection, game_id: int) -> list[Undone]:
    (stored,) = connection.execute("SELECT undone FROM games WHERE id = ?", [game_id]).fetchone()
    return decode_undone(stored)


def read_away(connection: Connection, game_id: int) -> set[int]:
    query = "SELECT seat FROM seats WHERE game = ? AND away"
    return {seat for (seat,) in connection.execute(query, [game_id])}


def read_tipped(connection: Connection, game_id: int) -> set[int]:
    query = "SELECT seat FROM seats WHERE game = ? AND used_tips"
    return {seat for (seat,) in connection.execute(query, [game_id])}


def count_boxes(connection: Connection, game_id: int) -> int:
    rows = connection.execute("SELECT boxes FROM seats WHERE game = ?", [game_id])
    return sum(len(json.loads(boxes)) for (boxes,) in rows)


def _sums(table: Table, seat: int) -> tuple[object, ...]:
    """What the history and the statistics need, so that they never replay a game."""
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
