"""The SQLite file: opening it safely, and transactions that fail as a `RecordFault`."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from yatzy_tui.config.folders import data_folder
from yatzy_tui.records import schema
from yatzy_tui.records.faults import Cause, RecordFault, fault_from

_MAGIC = b"SQLite format 3\0"
# Checking every page of a larger file would slow the start. There, damage shows when it is read.
_CHECKED_UP_TO = 2_000_000
_PATIENCE_MS = 2000


class Database:
    """Opened on first use, and again after any fault, so it recovers by itself."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "games.db"
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._patient = True
        self._condemned: tuple[object, RecordFault] | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._watched(), self._connect() as connection:
            # After one wait in vain, keys shouldn't wait again until the lock is gone.
            connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS * self._patient}")
            connection.execute("BEGIN IMMEDIATE")
            self._refuse_newer(schema.version_of(connection))
            self._patient = True
            yield connection

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view. Reading creates no file, and works where writing doesn't."""
        with self._watched(), self._reader() as connection, connection:
            connection.execute("BEGIN")
            self._refuse_newer(schema.version_of(connection))
            yield connection

    @contextmanager
    def _watched(self) -> Iterator[None]:
        if self._condemned and self._condemned[0] == self._signature():
            raise self._condemned[1].with_traceback(None)
        try:
            yield
        except (OSError, sqlite3.Error, RecordFault) as error:
            fault = error if isinstance(error, RecordFault) else fault_from(error, self.path)
            self.close()
            self._patient = fault.cause is not Cause.BUSY
            if fault.cause.is_in_the_file:
                self._condemned = self._signature(), fault
            raise fault from None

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
        copy = sqlite3.connect(":memory:", isolation_level=None)
        if self._signature():
            # `immutable` needs no side files, but would miss moves that are still in the log.
            log = self.path.with_name(self.path.name + "-wal")
            mode = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
            with closing(sqlite3.connect(f"{self.path.as_uri()}?{mode}", uri=True)) as file:
                file.backup(copy)
        self._check(copy)
        schema.upgrade(copy)
        return copy

    def _connect(self) -> sqlite3.Connection:
        signature = self._signature()
        if self._connection and signature and signature[0] == self._inode:
            return self._connection
        self.close()  # the file was moved or deleted under us
        if signature:
            self._check_header()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        timeout = _PATIENCE_MS * self._patient / 1000
        connection = sqlite3.connect(self.path, timeout=timeout, isolation_level=None)
        try:
            self._prepare(connection, size=signature[1] if signature else 0)
        except BaseException:
            connection.close()
            raise
        self._connection, self._inode = connection, self.path.stat().st_ino
        return connection

    def _prepare(self, connection: sqlite3.Connection, size: int) -> None:
        self._check(connection)
        if (
            size <= _CHECKED_UP_TO
            and connection.execute("PRAGMA quick_check").fetchone()[0] != "ok"
        ):
            raise RecordFault(Cause.DAMAGED, self.path)
        # A write-ahead log makes a move cost one sync, and lets other windows read meanwhile.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        if schema.version_of(connection) < schema.VERSION:
            schema.upgrade(connection)

    def _check_header(self) -> None:
        """SQLite would take a very short file for an empty database, and tidy a newer one's log."""
        with self.path.open("rb") as file:
            header = file.read(100)
        if header and not header.startswith(_MAGIC):
            raise RecordFault(Cause.NOT_A_RECORD, self.path)
        if int.from_bytes(header[68:72]) == schema.APPLICATION_ID:
            self._refuse_newer(int.from_bytes(header[60:64]))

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

    def _signature(self) -> tuple[int, int, int] | None:
        try:
            stat = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return stat.st_ino, stat.st_size, stat.st_mtime_ns
