"""Real faults for the record to meet."""

import sqlite3
from contextlib import closing, contextmanager

from yatzy_tui.records.database import Database


def sql(statement, *values):
    with closing(sqlite3.connect(Database().path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@contextmanager
def full_disk(monkeypatch):
    """SQLite itself reports a full disk, when a file may grow no further."""
    connect = Database._connect

    def cramped(database):
        connection = connect(database)
        connection.execute("PRAGMA max_page_count = 1")
        for table in "games", "seats":
            connection.execute(
                f"CREATE TEMP TRIGGER IF NOT EXISTS swell_{table} BEFORE UPDATE ON {table}"
                " BEGIN INSERT INTO rule_sets (definition) VALUES (zeroblob(1000000)); END"
            )
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(Database, "_connect", cramped)
        yield


def break_a_move(game_id):
    sql("UPDATE moves SET dice = '99999' WHERE game = ? AND number = 0", game_id)
