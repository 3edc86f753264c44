"""Damage that one run has seen, remembered for the next in a note beside the database."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from yatzy_tui.files import drafted


class DamageNote:
    """Names the file that was damaged. A file that has changed since gets a full check."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._path = database.with_name(database.name + "-damaged")

    def exists(self) -> bool:
        return self._path.exists()

    def write(self, certain: bool = True) -> None:
        """If the damage isn't `certain`, the note only asks for a full check."""
        with suppress(OSError), drafted(self._path) as draft:
            draft.write_bytes(self._identity() if certain else b"")

    def applies(self, connection: sqlite3.Connection) -> bool:
        """Whether the file is still damaged. Once a sound one is in its place, the note goes."""
        try:
            noted = self._path.read_bytes()
        except FileNotFoundError:
            return False
        if noted == self._identity():
            return True
        if not passes(connection, "integrity_check(1)"):
            self.write()
            return True
        with suppress(OSError):
            self._path.unlink()
        return False

    def _identity(self) -> bytes:
        stat = self._database.stat()
        return f"{stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}\n".encode()


def passes(connection: sqlite3.Connection, check: str) -> bool:
    """Run one of SQLite's checks, which report some damage and raise on the rest."""
    try:
        return bool(connection.execute(f"PRAGMA {check}").fetchall() == [("ok",)])
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        return False
