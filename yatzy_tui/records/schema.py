"""The database's format. docs/storage.md describes it.

A released step never changes: a new format is a new step, which takes the one before to it.
"""

import sqlite3

APPLICATION_ID = int.from_bytes(b"YATZ")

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
)
VERSION = len(_STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def upgrade(connection: sqlite3.Connection) -> None:
    """Create or migrate the tables, wholly or not at all."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read under the lock: another window may have just done this.
        version = version_of(connection)
        for step in _STEPS[version:]:
            for statement in step.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {max(version, VERSION)}")
