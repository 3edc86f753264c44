"""The SQLite file: opening it safely, transactions, the mark of damage, and backups."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Self
from weakref import WeakKeyDictionary

from yatzy_tui.config import data_folder
from yatzy_tui.records import schema
from yatzy_tui.records.faults import FILE_ERRORS, Cause, RecordFault, fault_from

_MAGIC = b"SQLite format 3\0"
# Checking every page of a larger file would slow the start. There, damage shows when it is read.
_CHECKED_UP_TO = 2_000_000
_TROUBLES = (*FILE_ERRORS, RecordFault)
_SIDE_FILES = ("-wal", "-shm", "-journal", "-damaged")


class _Connection(sqlite3.Connection):
    """A connection that is in `_open_files` for as long as it is open."""

    def close(self) -> None:
        super().close()
        with _opening:
            _open_files.pop(self, None)


# The device and inode of each database file that this process has open, in any thread.
_open_files: WeakKeyDictionary[_Connection, tuple[int, int]] = WeakKeyDictionary()
_opening = threading.Lock()


class Database:
    """The record's file, whose every error is raised as a `RecordFault`.

    It is opened on first use and again after any fault, so it recovers by itself. Each thread
    needs its own. `patience` is how many seconds it waits for another program's lock.
    """

    def __init__(self, path: Path | None = None, patience: float = 2.0) -> None:
        self.path = path or data_folder() / "games.db"
        self.patience = patience
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._was_locked = False
        self._indexes_checked = False
        self._damage_mark = _DamageMark(self.path)
        self._found_sound: object = None  # the file's signature when it last passed a full check
        # A file's signature and its fault. It isn't opened again until it changes.
        self._unusable: tuple[object, RecordFault] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._indexes_checked = None, False

    def checkpoint(self) -> None:
        """Move the write-ahead log into the file, so that a copy of the file alone is complete.

        It waits for nobody: what another window is still reading stays until the next call.
        With nothing to move, or before the first use, it writes nothing.
        """
        with suppress(*FILE_ERRORS):
            if self._connection and not self._damage_mark.exists():
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Run one transaction, which is committed and synced unless the block raises."""
        with self._watched():
            connection = self._connect()
            connection.execute(f"PRAGMA busy_timeout = {round(1000 * self._wait())}")
            damaged = self._is_damaged(connection)
        if damaged:  # raised outside `_watched`, so that the sound parts can still be read
            raise RecordFault(Cause.DAMAGED, self.path)
        with self._watched(), connection:
            connection.execute("BEGIN IMMEDIATE")
            self._refuse_newer(schema.version_of(connection))
            self._was_locked = False
            yield connection

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Give one consistent view. Reading creates no file, and works where writing doesn't."""
        with self._watched(), self._reader() as connection, connection:
            connection.execute("BEGIN")
            self._refuse_newer(schema.version_of(connection))
            yield connection

    def _wait(self) -> float:
        """Return the seconds to wait for a lock: none after a wait in vain, until a write works."""
        return 0 if self._was_locked else self.patience

    def _is_damaged(self, connection: sqlite3.Connection) -> bool:
        if self._damage_mark.applies(connection):
            return True
        if not self._indexes_checked:
            # A new game finds its rules and players by index, so it would inherit a damaged row.
            checks = "integrity_check(rule_sets)", "integrity_check(players)"
            self._indexes_checked = all(passes(connection, check) for check in checks)
        return not self._indexes_checked

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Turn every error into a `RecordFault`, and remember those that are in the file."""
        if self._unusable and self._unusable[0] == self._signature():
            raise self._unusable[1].with_traceback(None)
        try:
            yield
        except _TROUBLES as error:
            fault = error if isinstance(error, RecordFault) else fault_from(error, self.path)
            if self._connection and fault.cause in (Cause.DAMAGED, Cause.UNEXPECTED):
                fault = self._examined(self._connection, fault)
            self.close()
            self._was_locked = fault.cause is Cause.BUSY
            if fault.cause.is_in_the_file and self._found_sound != self._signature():
                self._unusable = self._signature(), fault
            raise fault from None

    def _examined(self, connection: sqlite3.Connection, fault: RecordFault) -> RecordFault:
        """Look for damage behind a fault. Only a failed integrity check marks the file."""
        with suppress(*FILE_ERRORS):
            if self._found_sound != self._signature() and not passes(connection):
                self._damage_mark.write()
                return RecordFault(Cause.DAMAGED, self.path)
            self._found_sound = self._signature()
            if not schema.has_todays_columns(connection):
                return RecordFault(Cause.DAMAGED, self.path)
        return fault

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        connection = None
        if self._signature():
            try:
                connection = self._connect()
            except (OSError, sqlite3.Error) as error:
                if fault_from(error, self.path).cause not in (Cause.DISK_FULL, Cause.UNWRITABLE):
                    raise
        if connection:
            yield connection
        else:
            with closing(self._copy_in_memory()) as copy:
                yield copy

    def _copy_in_memory(self) -> sqlite3.Connection:
        """Return the record in today's format, for when its file is missing or read-only."""
        copy = sqlite3.connect(":memory:", isolation_level=None)
        if self._signature():
            # `immutable` needs no side files, but would miss moves that are still in the log.
            log = self.path.with_name(self.path.name + "-wal")
            mode = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
            with closing(self._open(mode)) as file:
                file.backup(copy)
        self._check(copy)
        schema.upgrade(copy)
        return copy

    def _connect(self) -> sqlite3.Connection:
        signature = self._signature()
        if self._connection and signature and signature[0] == self._inode:
            return self._connection
        self.close()  # the file was moved or deleted under us
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._open()
        try:
            self._prepare(connection, size=signature[1] if signature else 0)
        except BaseException:
            connection.close()
            raise
        self._connection, self._inode = connection, self.path.stat().st_ino
        return connection

    def _open(self, mode: str = "") -> sqlite3.Connection:
        with _opening:
            # On POSIX, closing a file drops every lock that the process has on it, SQLite's too.
            if self._signature() and self._file_id() not in _open_files.values():
                self._check_header()
            connection = sqlite3.connect(
                f"{self.path.as_uri()}?{mode}" if mode else self.path,
                timeout=self._wait(),
                isolation_level=None,
                factory=_Connection,
                uri=bool(mode),
            )
            _open_files[connection] = self._file_id()
        return connection

    def _prepare(self, connection: sqlite3.Connection, size: int) -> None:
        self._check(connection)
        is_old = schema.version_of(connection) < schema.VERSION
        # An upgrade rewrites whole tables, which a damaged file must be spared.
        check = "integrity_check(1)" if is_old else "quick_check"
        if (is_old or size <= _CHECKED_UP_TO) and not passes(connection, check):
            raise RecordFault(Cause.DAMAGED, self.path)
        # A write-ahead log makes a move cost one sync, and lets other windows read meanwhile.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS, an ordinary sync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        if is_old:
            schema.upgrade(connection)
        connection.execute("PRAGMA foreign_keys = ON")

    def _check_header(self) -> None:
        """Refuse a file before SQLite can change it.

        It would take a very short file for an empty database, and checkpoint a newer release's.
        """
        with self.path.open("rb") as file:
            header = file.read(100)
        if header and not header.startswith(_MAGIC):
            raise RecordFault(Cause.NOT_A_RECORD, self.path)
        self._refuse_newer(schema.version_in_header(header) or 0)

    def _check(self, connection: sqlite3.Connection) -> None:
        # One statement, so that another window can't create the tables halfway through.
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != schema.APPLICATION_ID and (application or tables):
            raise RecordFault(Cause.NOT_A_RECORD, self.path)
        self._refuse_newer(version)

    def _refuse_newer(self, version: int) -> None:
        if version > schema.VERSION:
            raise RecordFault(Cause.NEWER, self.path)

    def _file_id(self) -> tuple[int, int]:
        stat = self.path.stat()
        return stat.st_dev, stat.st_ino

    def _signature(self) -> tuple[int, int, int] | None:
        """Return figures that change when the file does, or None if there is no file."""
        try:
            stat = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return stat.st_ino, stat.st_size, stat.st_mtime_ns


class _DamageMark:
    """A file beside the database, which tells later runs that it failed an integrity check."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._path = database.with_name(database.name + "-damaged")

    def exists(self) -> bool:
        return self._path.exists()

    def write(self) -> None:
        # A mark that is cut short matches no file, and so only asks for another check.
        with suppress(OSError):
            self._path.write_bytes(self._content())

    def applies(self, connection: sqlite3.Connection) -> bool:
        """Whether the database is still damaged. If it has changed, it is checked again."""
        try:
            if self._path.read_bytes() == self._content():
                return True
        except FileNotFoundError:
            return False
        if not passes(connection):
            self.write()
            return True
        with suppress(OSError):
            self._path.unlink()
        return False

    def _content(self) -> bytes:
        # Earlier releases left a mark after any SQL error. Theirs lack "checked", and never match.
        stat = self._database.stat()
        figures = f"{stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
        return f"checked {figures}\n".encode()


def passes(connection: sqlite3.Connection, check: str = "integrity_check(1)") -> bool:
    """Run one of SQLite's checks, which report some damage and raise on the rest."""
    try:
        return bool(connection.execute(f"PRAGMA main.{check}").fetchall() == [("ok",)])
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        return False


def side_files(path: Path) -> list[Path]:
    """Return the files that SQLite and the game may keep beside a database."""
    return [Path(f"{os.path.realpath(path)}{ending}") for ending in _SIDE_FILES]


def is_part_of(database: Database, path: Path) -> bool:
    """Whether the path is the record or a file that belongs to it, by whatever name."""
    for own in database.path, *side_files(database.path):
        with suppress(OSError):
            if os.path.realpath(own) == os.path.realpath(path) or own.samefile(path):
                return True
    return False


def back_up(database: Database, draft: Path, name: Path) -> int:
    """Copy the record to `draft`, and return how many games it has. A fault names `name`."""
    with database.reading() as connection:
        (games,) = connection.execute("SELECT count(*) FROM games").fetchone()
        try:
            with closing(sqlite3.connect(draft)) as copy:
                connection.backup(copy)
                # Without a write-ahead log, it can be read where nothing can be written.
                copy.execute("PRAGMA journal_mode = DELETE")
                is_sound = passes(copy, "quick_check")
        except sqlite3.Error as error:
            fault = fault_from(error, name)
            if fault.cause.is_in_the_file:
                raise
            raise fault from None
    if not is_sound:
        raise RecordFault(Cause.DAMAGED, database.path)
    return int(games)
