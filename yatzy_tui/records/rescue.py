"""Builds a new database from whatever rows are left in a damaged one.

SQLite reaches a row through the schema and a tree of pages, so one bad page can hide every row
below it. This reads each page by itself, following SQLite's documented file format.
"""

import sqlite3
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from yatzy_tui.records import schema

_PAGES_PER_REPORT = 100
_ENCODINGS = {2: "utf-16-le", 3: "utf-16-be"}
_USUAL_PAGE_SIZE = 4096
_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_CONSTANTS = {0: None, 8: 0, 9: 1}
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FLOAT = 7
_GARBLED = (ValueError, IndexError, struct.error)

Value = int | float | str | None


class Row(NamedTuple):
    """A row as it lies on a page."""

    rowid: int | None  # None in an index, and in a table without rowids
    values: list[Value]


class Pages:
    """The bytes of an SQLite file, read as numbered pages."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        stated = int.from_bytes(content[16:18])
        stated = 2**16 if stated == 1 else stated
        self._size = stated if stated >= 512 and stated.bit_count() == 1 else _USUAL_PAGE_SIZE
        self._usable = self._size - content[20]  # the rest of each page is reserved for extensions
        self._encoding = _ENCODINGS.get(int.from_bytes(content[56:60]), "utf-8")
        self.version = int.from_bytes(content[60:64])
        self.count = -(-len(content) // self._size)
        self.are_cut_short = len(content) < int.from_bytes(content[28:32]) * self._size
        self._free = self._free_pages()

    def rows(self, number: int) -> Iterator[Row]:
        """Yield the rows that can be read on a page. Those of a free page were deleted."""
        page = self._page(number)
        if number in self._free or page[0] not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH):
            return
        first = 12 if page[0] == _INDEX_BRANCH else 8
        last = min(first + 2 * int.from_bytes(page[3:5]), len(page))
        for pointer in range(first, last, 2):
            try:
                yield self._row(page, int.from_bytes(page[pointer : pointer + 2]))
            except _GARBLED:
                continue

    def _page(self, number: int) -> bytes:
        start = (number - 1) * self._size
        return self._content[start : start + self._usable]

    def _free_pages(self) -> set[int]:
        free: set[int] = set()
        trunk = int.from_bytes(self._content[32:36])
        with suppress(struct.error):
            while trunk and trunk not in free:
                free.add(trunk)
                page = self._page(trunk)
                trunk, count = struct.unpack_from(">II", page)
                free.update(struct.unpack_from(f">{count}I", page, 8))
        return free

    def _row(self, page: bytes, at: int) -> Row:
        if page[0] == _INDEX_BRANCH:
            at += 4  # past the number of the page below
        size, at = _varint(page, at)
        rowid, at = _varint(page, at) if page[0] == _TABLE_LEAF else (None, at)
        most = self._usable - 35 if page[0] == _TABLE_LEAF else (self._usable - 12) * 64 // 255 - 23
        if size <= most:
            return Row(rowid, _values(page[at : at + size], self._encoding))
        # A long row goes on in a chain of further pages.
        least = (self._usable - 12) * 32 // 255 - 23
        here = least + (size - least) % (self._usable - 4)
        here = here if here <= most else least
        payload, seen = page[at : at + here], {0}
        following = int.from_bytes(page[at + here : at + here + 4])
        while len(payload) < size and following not in seen:
            seen.add(following)
            more = self._page(following)
            payload, following = payload + more[4:], int.from_bytes(more[:4])
        return Row(rowid, _values(payload[:size], self._encoding))


def _values(payload: bytes, encoding: str) -> list[Value]:
    header_end, at = _varint(payload, 0)
    start = header_end
    values: list[Value] = []
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            size = 0
            values.append(_CONSTANTS[kind])
        elif kind in _INTEGER_SIZES:
            size = _INTEGER_SIZES[kind]
            values.append(int.from_bytes(payload[start : start + size], signed=True))
        elif kind == _FLOAT:
            size = 8
            values.append(struct.unpack(">d", payload[start : start + size])[0])
        elif kind >= 13 and kind % 2:
            size = (kind - 13) // 2
            values.append(payload[start : start + size].decode(encoding))
        else:
            raise ValueError("the record stores no blobs")
        start += size
    if start != len(payload) or not values:
        raise ValueError("the values don't fill the row")
    return values


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """Return a number stored in seven bits a byte, and where it ends. None of ours needs nine."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | content[end] & 0x7F
        if content[end] < 0x80:
            return number, end + 1
    raise ValueError("too long a number")


def rebuild(damaged: Path, new: Path, report: Callable[[float], None]) -> int:
    """Write the rows to `new` in their own format, and return how many games left a trace."""
    pages, traces, last_id = Pages(damaged.read_bytes()), set(), 0
    with closing(sqlite3.connect(new, isolation_level=None)) as connection:
        schema.upgrade(connection, to=max(pages.version, 1))
        columns = {table: schema.columns_of(connection, table) for table in schema.TABLES}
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
        connection.execute("COMMIT")
        query = "SELECT id FROM games UNION SELECT game FROM seats UNION SELECT game FROM moves"
        traces.update(game for (game,) in connection.execute(query))
    cut_off = max(0, last_id - max(traces, default=0)) if pages.are_cut_short else 0
    return len(traces) + cut_off


def _table_of(row: Row) -> str | None:
    """Tell a row's table by the types that it begins with, since a page doesn't name it."""
    match row:
        case Row(int(), [None, str()]):
            return "rule_sets"
        case Row(int(), [None, str(), str(), *_] | [None, None, None, int(), *_]):
            return "players"
        case Row(int(), [None, int(), str(), int(), str(), str(), *_]):
            return "games"
        case Row(None, [int(), int(), int(), int(), str(), *_]):
            return "seats"
        case Row(None, [int(), int(), str() | None, str() | None, str() | None, *_]):
            return "moves"
    return None


def _insert(connection: sqlite3.Connection, table: str, columns: list[str], row: Row) -> None:
    # A row that was written before a column was added to its table is just shorter.
    values = row.values if row.rowid is None else [row.rowid, *row.values[1:]]
    if len(values) <= len(columns):
        names, marks = ", ".join(columns[: len(values)]), ", ".join("?" * len(values))
        connection.execute(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})", values)
