"""What can go wrong with the record: with its file, with one game, or with a player."""

import errno
import sqlite3
from enum import Enum, auto
from pathlib import Path


class Cause(Enum):
    """Why a file can't be read or written."""

    DISK_FULL = auto()
    UNWRITABLE = auto()
    BUSY = auto()
    DAMAGED = auto()
    NOT_A_RECORD = auto()
    NEWER = auto()
    UNEXPECTED = auto()  # SQLite refused a statement, but the file shows no damage

    @property
    def is_in_the_file(self) -> bool:
        """Whether the file must be left alone, as opposed to tried again."""
        return self in (Cause.DAMAGED, Cause.NOT_A_RECORD, Cause.NEWER)


class RecordFault(Exception):
    """The file at `path` can't be used. `detail` has the system's own words."""

    def __init__(self, cause: Cause, path: Path, detail: str = "") -> None:
        super().__init__(cause, path, detail)
        self.cause, self.path, self.detail = cause, path, detail


class DamagedGame(Exception):
    """One game doesn't replay. The rest of the record may be fine."""

    def __init__(self, game_id: int, path: Path) -> None:
        super().__init__(game_id, path)
        self.game_id, self.path = game_id, path


class NoSuchGame(Exception):
    """The record has no game with this id."""

    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id


class Obstacle(Enum):
    """Why a player can't be found, renamed or merged."""

    UNKNOWN = auto()
    EXISTS = auto()
    SAME_PLAYER = auto()
    PLAYED_TOGETHER = auto()
    PERSON_AND_BOT = auto()
    TWO_LEVELS = auto()


class PlayerFault(Exception):
    """A request about the player `name`, and perhaps an `other`, is refused."""

    def __init__(self, obstacle: Obstacle, name: str, other: str = "") -> None:
        super().__init__(obstacle, name, other)
        self.obstacle, self.name, self.other = obstacle, name, other


# Damage can also make SQLite quote bytes that aren't text, or ask for too much memory.
FILE_ERRORS = (OSError, sqlite3.Error, UnicodeDecodeError, MemoryError)

_SQLITE_CAUSES = {
    sqlite3.SQLITE_CORRUPT: Cause.DAMAGED,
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
    """Return the fault that one of `FILE_ERRORS` stands for."""
    if isinstance(error, OSError):
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        return RecordFault(
            Cause.DISK_FULL if full else Cause.UNWRITABLE, path, error.strerror or ""
        )
    if isinstance(error, UnicodeDecodeError):
        return RecordFault(Cause.DAMAGED, path)
    code = getattr(error, "sqlite_errorcode", 0)
    if not code and isinstance(error, sqlite3.OperationalError):  # stored text that isn't UTF-8
        return RecordFault(Cause.DAMAGED, path)
    if code == sqlite3.SQLITE_IOERR_SHMSIZE:  # no room for the write-ahead log's index
        return RecordFault(Cause.DISK_FULL, path)
    detail = str(error) or type(error).__name__
    return RecordFault(_SQLITE_CAUSES.get(code & 0xFF, Cause.UNEXPECTED), path, detail)
