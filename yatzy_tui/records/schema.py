"""The database's format. docs/storage.md describes it.

A released step never changes: a new format is a new step, which takes the one before to it.
"""

import sqlite3
from contextlib import closing

APPLICATION_ID = int.from_bytes(b"YATZ")
TABLES = ("rule_sets", "players", "games", "seats", "moves")

_STEPS = (
    """
    CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        definition TEXT NOT NULL UNIQUE
    );
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE
    );
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        seed TEXT NOT NULL,
        strict INTEGER NOT NULL,
        started TEXT NOT NULL,
        played TEXT NOT NULL,
        stamp TEXT NOT NULL DEFAULT '',
        held TEXT NOT NULL DEFAULT '',
        top_total INTEGER
    );
    CREATE INDEX unfinished_games ON games (played) WHERE top_total IS NULL;
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        colour INTEGER NOT NULL,
        boxes TEXT NOT NULL DEFAULT '{}',
        total INTEGER NOT NULL DEFAULT 0,
        bonus INTEGER NOT NULL DEFAULT 0,
        yatzys INTEGER NOT NULL DEFAULT 0,
        rolled_1 INTEGER NOT NULL DEFAULT 0,
        rolled_2 INTEGER NOT NULL DEFAULT 0,
        rolled_3 INTEGER NOT NULL DEFAULT 0,
        rolled_4 INTEGER NOT NULL DEFAULT 0,
        rolled_5 INTEGER NOT NULL DEFAULT 0,
        rolled_6 INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_of_player ON seats (player);
    CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        dice TEXT,
        held TEXT,
        box TEXT,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID
    """,
    # Also marks files that may hold jokers, saved rolls and house rules, unknown to format 1.
    "ALTER TABLE games ADD COLUMN real_dice INTEGER NOT NULL DEFAULT 0",
    """
    ALTER TABLE seats ADD COLUMN bot TEXT;
    ALTER TABLE seats ADD COLUMN always_tips INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN used_tips INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN given_up REAL
    """,
    """
    ALTER TABLE games ADD COLUMN ended TEXT;
    UPDATE games SET ended = played WHERE top_total IS NOT NULL;
    CREATE INDEX games_by_start ON games (started);
    ALTER TABLE games ADD COLUMN undone TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE seats ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN young INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE moves ADD COLUMN kind TEXT;
    ALTER TABLE moves ADD COLUMN seat INTEGER;
    ALTER TABLE moves ADD COLUMN points INTEGER;
    ALTER TABLE moves ADD COLUMN count INTEGER
    """,
    """
    ALTER TABLE games ADD COLUMN retracted TEXT NOT NULL DEFAULT '';

    -- A computer had a row for each name that it played under, and its number ended the name.
    CREATE TEMP TABLE computer_seats AS
    SELECT game, seat, player, bot, name, row_number() OVER (
        PARTITION BY game, bot
        ORDER BY CASE WHEN stem LIKE '% ' THEN 0 + substr(name, length(stem)) ELSE 1 END, key
    ) AS number
    FROM seats JOIN (SELECT *, rtrim(name, '0123456789') AS stem FROM players) ON id = player
    WHERE bot IS NOT NULL;

    CREATE TABLE new_players (
        id INTEGER PRIMARY KEY,
        name TEXT,
        key TEXT UNIQUE,
        colour INTEGER NOT NULL,
        animal TEXT,
        help TEXT NOT NULL DEFAULT 'alone',
        bot TEXT,
        number INTEGER,
        UNIQUE (bot, number)
    );
    -- A player's colour was their id less one, and their help was that of their latest game.
    INSERT INTO new_players (id, name, key, colour, animal, help)
    SELECT id, name, key, (id - 1) % 8, json_extract(
        '["fox","bear","frog","owl","lion","penguin","pig","rabbit","cat","dog","panda","mouse"]',
        '$[' || ((row_number() OVER (ORDER BY id) - 1) % 12) || ']'
    ), coalesce((
        SELECT CASE WHEN young THEN 'child' WHEN always_tips THEN 'tips' END
        FROM seats JOIN games ON games.id = game WHERE player = players.id AND bot IS NULL
        ORDER BY started DESC, game DESC LIMIT 1
    ), 'alone')
    FROM players WHERE id IN (SELECT player FROM seats WHERE bot IS NULL)
        OR id NOT IN (SELECT player FROM computer_seats);
    -- A computer keeps its oldest id. If someone else has that, the second statement adds it.
    INSERT OR IGNORE INTO new_players (id, colour, bot, number)
    SELECT min(player), (min(player) - 1) % 8, bot, number FROM computer_seats GROUP BY bot, number;
    INSERT OR IGNORE INTO new_players (colour, bot, number)
    SELECT (min(player) - 1) % 8, bot, number FROM computer_seats GROUP BY bot, number;

    CREATE TABLE new_seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        colour INTEGER NOT NULL,
        boxes TEXT NOT NULL DEFAULT '{}',
        total INTEGER NOT NULL DEFAULT 0,
        bonus INTEGER NOT NULL DEFAULT 0,
        yatzys INTEGER NOT NULL DEFAULT 0,
        rolled_1 INTEGER NOT NULL DEFAULT 0,
        rolled_2 INTEGER NOT NULL DEFAULT 0,
        rolled_3 INTEGER NOT NULL DEFAULT 0,
        rolled_4 INTEGER NOT NULL DEFAULT 0,
        rolled_5 INTEGER NOT NULL DEFAULT 0,
        rolled_6 INTEGER NOT NULL DEFAULT 0,
        used_tips INTEGER NOT NULL DEFAULT 0,
        given_up REAL,
        away INTEGER NOT NULL DEFAULT 0,
        help TEXT NOT NULL DEFAULT 'alone',
        animal TEXT,
        bot_name TEXT,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    -- A seat whose player is lost points at nobody, since a computer may have been given that id.
    INSERT INTO new_seats
    SELECT game, seat,
        coalesce(own.id, (SELECT id FROM players WHERE id = seats.player), 0), seats.colour % 8,
        boxes, total, bonus, yatzys, rolled_1, rolled_2, rolled_3, rolled_4, rolled_5, rolled_6,
        used_tips, given_up, away,
        CASE WHEN young THEN 'child' WHEN always_tips THEN 'tips' ELSE 'alone' END,
        NULL, computer.name
    FROM seats LEFT JOIN computer_seats AS computer USING (game, seat)
    LEFT JOIN new_players AS own ON own.bot = computer.bot AND own.number = computer.number;

    DROP TABLE computer_seats;
    DROP TABLE seats;
    DROP TABLE players;
    ALTER TABLE new_players RENAME TO players;
    ALTER TABLE new_seats RENAME TO seats;
    CREATE INDEX seats_of_player ON seats (player)
    """,
    """
    ALTER TABLE players ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0
    """,
    # Also marks files whose logs may call a last round, unknown to format 6.
    "ALTER TABLE games ADD COLUMN ended_early INTEGER NOT NULL DEFAULT 0",
    # Also marks files that may hold a further Yatzy without its dice, or rules with `extra_yatzy`,
    # `first_roll` or `names`. Format 7 would take those games for damaged.
    """
    ALTER TABLE games ADD COLUMN on_paper INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN undated INTEGER NOT NULL DEFAULT 0
    """,
)
VERSION = len(_STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def version_in_header(header: bytes) -> int | None:
    """Return the format that a file's first 100 bytes state, or None if it isn't a record."""
    is_ours = int.from_bytes(header[68:72]) == APPLICATION_ID
    return int.from_bytes(header[60:64]) if is_ours else None


def upgrade(connection: sqlite3.Connection, to: int = VERSION) -> None:
    """Create or migrate the tables, wholly or not at all. Foreign keys must still be off."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read under the lock: another window may have just done this.
        version = version_of(connection)
        for step in _STEPS[version:to]:
            for statement in step.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {max(version, to)}")


def columns_of(connection: sqlite3.Connection, table: str) -> list[str]:
    return [row[1] for row in connection.execute(f"PRAGMA main.table_info({table})")]


def has_todays_columns(connection: sqlite3.Connection) -> bool:
    """Whether the columns have their right names. SQLite's own checks can't know those."""
    with closing(sqlite3.connect(":memory:")) as new:
        upgrade(new)
        return all(columns_of(connection, table) == columns_of(new, table) for table in TABLES)
