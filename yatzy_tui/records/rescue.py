"""A new database from whatever rows are left in a damaged one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from yatzy_tui.records import schema
from yatzy_tui.records.pages import Pages, Row

TABLES = ("rule_sets", "players", "games", "seats", "moves")

_PAGES_PER_REPORT = 100


def columns_of(connection: sqlite3.Connection, table: str) -> list[str]:
    return [row[1] for row in connection.execute(f"PRAGMA main.table_info({table})")]


def rebuild(damaged: Path, new: Path, report: Callable[[float], None]) -> int:
    """Returns how many games have left a trace, whole or not."""
    pages, traces, last_id = Pages(damaged.read_bytes()), set(), 0
    with closing(sqlite3.connect(new, isolation_level=None)) as connection:
        schema.upgrade(connection)
        columns = {table: columns_of(connection, table) for table in TABLES}
        connection.execute("BEGIN")
        for number in range(2, pages.count + 1):  # the first has only the schema
            if number % _PAGES_PER_REPORT == 0:
                report(number / pages.count)
            for row in pages.rows(number):
                match row:
                    case Row(int(), ["games", int(sequence)]):
                        last_id = sequence
                    case Row(None, [int(), int(game), int()]):  # the index of seats by player
                        traces.add(game)
                    case _ if table := _table_of(row):
                        _insert(connection, table, columns[table], row)
        # What the upgrade to format 4 would have done.
        connection.execute(
            "UPDATE games SET ended = played WHERE top_total IS NOT NULL AND ended IS NULL"
        )
        connection.execute("COMMIT")
        query = "SELECT id FROM games UNION SELECT game FROM seats UNION SELECT game FROM moves"
        traces.update(game for (game,) in connection.execute(query))
    cut_off = max(0, last_id - max(traces, default=0)) if pages.are_cut_short else 0
    return len(traces) + cut_off


def _table_of(row: Row) -> str | None:
    """A page doesn't name its table, but each table's rows begin in their own way."""
    match row:
        case Row(int(), [None, str()]):
            return "rule_sets"
        case Row(int(), [None, str(), str()]):
            return "players"
        case Row(int(), [None, int(), str(), int(), str(), str(), *_]):
            return "games"
        case Row(None, [int(), int(), int(), int(), str(), *_]):
            return "seats"
        case Row(None, [int(), int(), str() | None, str() | None, str() | None, *_]):
            return "moves"
    return None


def _insert(connection: sqlite3.Connection, table: str, columns: list[str], row: Row) -> None:
    # Formats add columns only at the end, so an older row is just shorter.
    values = row.values if row.rowid is None else [row.rowid, *row.values[1:]]
    if len(values) <= len(columns):
        names, marks = ", ".join(columns[: len(values)]), ", ".join("?" * len(values))
        connection.execute(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})", values)
