"""The rows of an SQLite file, read page by page.

SQLite reaches a row through the schema and a tree of pages, so one bad page can hide every row
below it. This needs neither. The layout is that of SQLite's documented file format.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

_USUAL_PAGE_SIZE = 4096
_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_CONSTANTS = {0: None, 8: 0, 9: 1}
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FLOAT = 7
_GARBLED = (ValueError, IndexError, struct.error)

Value = int | float | str | None


class Row(NamedTuple):
    rowid: int | None  # None in an index, and in a table without rowids
    values: list[Value]


class Pages:
    def __init__(self, content: bytes) -> None:
        self._content = content
        stated = int.from_bytes(content[16:18])
        stated = 2**16 if stated == 1 else stated
        self._size = stated if stated >= 512 and stated.bit_count() == 1 else _USUAL_PAGE_SIZE
        self.count = -(-len(content) // self._size)
        self.are_cut_short = len(content) < int.from_bytes(content[28:32]) * self._size
        self._free = self._free_pages()

    def rows(self, number: int) -> Iterator[Row]:
        """Those that can be read on a page. A free page has none: its rows were deleted."""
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
        return self._content[(number - 1) * self._size : number * self._size]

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
        size, at = _varint(page, at + 4 * (page[0] == _INDEX_BRANCH))
        rowid, at = _varint(page, at) if page[0] == _TABLE_LEAF else (None, at)
        most = self._size - 35 if page[0] == _TABLE_LEAF else (self._size - 12) * 64 // 255 - 23
        if size <= most:
            return Row(rowid, _values(page[at : at + size]))
        # A long row goes on in a chain of further pages.
        least = (self._size - 12) * 32 // 255 - 23
        here = least + (size - least) % (self._size - 4)
        here = here if here <= most else least
        payload, seen = page[at : at + here], {0}
        following = int.from_bytes(page[at + here : at + here + 4])
        while len(payload) < size and following not in seen:
            seen.add(following)
            more = self._page(following)
            payload, following = payload + more[4:], int.from_bytes(more[:4])
        return Row(rowid, _values(payload[:size]))


def _values(payload: bytes) -> list[Value]:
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
            values.append(payload[start : start + size].decode())
        else:
            raise ValueError("the record stores no blobs")
        start += size
    if start != len(payload) or not values:
        raise ValueError("the values don't fill the row")
    return values


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """A number of seven bits a byte, and where it ends. The record has none of nine bytes."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | content[end] & 0x7F
        if content[end] < 0x80:
            return number, end + 1
    raise ValueError("too long a number")
