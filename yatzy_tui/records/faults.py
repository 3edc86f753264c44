"""What can go wrong with the record."""

import errno
import sqlite3
from enum import Enum, auto
from pathlib import Path


class Cause(Enum):
    DISK_FULL = auto()
    UNWRITABLE = auto()
    BUSY = auto()
    DAMAGED = auto()
    NOT_A_RECORD = auto()
    NEWER = auto()

    @property
    def is_in_the_file(self) -> bool:
        """Whether the file must be left alone, as opposed to tried again."""
        return self in (Cause.DAMAGED, Cause.NOT_A_RECORD, Cause.NEWER)


class RecordFault(Exception):
    def __init__(self, cause: Cause, path: Path, detail: str = "") -> None:
        super().__init__(cause, path, detail)
        self.cause, self.path, self.detail = cause, path, detail


class DamagedGame(Exception):
    """One game doesn't replay. The rest of the record may be fine."""

    def __init__(self, game_id: int, path: Path) -> None:
        super().__init__(game_id, path)
        self.game_id, self.path = game_id, path


class NoSuchGame(Exception):
    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id


# Damage can also make SQLite quote bytes that aren't text, or ask for too much memory.
FILE_ERRORS = (OSError, sqlite3.Error, UnicodeDecodeError, MemoryError)

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: Cause.DISK_FULL,
    sqlite3.SQLITE_BUSY: Cause.BUSY,
    sqlite3.SQLITE_LOCKED: Cause.BUSY,
    sqlite3.SQLITE_PROTOCOL: Cause.BUSY,
    sqlite3.SQLITE_NOTADB: Cause.NOT_A_RECORD,
    sqlite3.SQLITE_READONLY: Cause.UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: Cause.UNWRITABLE,
    sqlite3.SQLITE_PERM: Cause.UNWRITABLE,
    sqlite3.SQLITE_IOERR: Cause.UNWRITABLE,
}


def fault_from(error: Exception, path: Path) -> RecordFault:
    if isinstance(error, OSError):
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        return RecordFault(
            Cause.DISK_FULL if full else Cause.UNWRITABLE, path, error.strerror or ""
        )
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_IOERR_SHMSIZE:  # no room for the write-ahead log's index
        return RecordFault(Cause.DISK_FULL, path)
    return RecordFault(_SQLITE_CAUSES.get(code & 0xFF, Cause.DAMAGED), path, str(error))
