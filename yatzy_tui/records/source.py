"""A file to import from: a private copy of it in today's format, with its games checked."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from yatzy_tui.records import schema
from yatzy_tui.records.damage import passes
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import (
    FILE_ERRORS,
    Cause,
    DamagedGame,
    NoSuchGame,
    RecordFault,
    fault_from,
)
from yatzy_tui.records.history import Summary, summaries
from yatzy_tui.records.rescue import TABLES, columns_of, rebuild
from yatzy_tui.records.saved_game import SavedGame

Report = Callable[[float], None]

_PARTS = ("", "-wal", "-journal")
_TRIES = 20
_GAMES_PER_REPORT = 100


class Source(NamedTuple):
    database: Database
    games: set[int]  # those that replay
    lost: int
    is_damaged: bool


@contextmanager
def opened_source(path: Path, report: Report) -> Iterator[Source]:
    """SQLite never sees the file itself: even to read it, it would make files beside it."""
    with TemporaryDirectory(prefix="yatzy-tui-") as folder:
        copy = Path(folder, "copy.db")
        _copy(path, copy)
        try:
            source = _checked(copy, report)
        except FILE_ERRORS as error:
            raise fault_from(error, copy) from None
        except RecordFault as fault:
            if fault.cause.is_in_the_file:
                raise RecordFault(fault.cause, path) from None
            raise
        with source.database:
            yield source


def replays(database: Database, game_id: int) -> bool:
    try:
        SavedGame.load(database, game_id)
    except (DamagedGame, NoSuchGame):
        return False
    return True


def _copy(path: Path, copy: Path) -> None:
    """With its log. A game may be running there, so try until nothing changed meanwhile."""
    real = path.resolve()
    for _try in range(_TRIES):
        before = _signatures(real)
        for part in _PARTS:
            target = Path(f"{copy}{part}")
            target.unlink(missing_ok=True)
            try:
                shutil.copyfile(f"{real}{part}", target)
            except OSError as error:
                if not (part and isinstance(error, FileNotFoundError)):
                    raise fault_from(error, Path(error.filename2 or f"{path}{part}")) from None
        if _signatures(real) == before:
            return
    raise RecordFault(Cause.BUSY, path)


def _signatures(path: Path) -> dict[str, tuple[int, int]]:
    found = {}
    for part in _PARTS:
        with suppress(OSError):
            stat = Path(f"{path}{part}").stat()
            found[part] = stat.st_size, stat.st_mtime_ns
    return found


def _checked(copy: Path, report: Report) -> Source:
    is_sound = _settle(copy)
    with copy.open("rb") as file:
        header = file.read(100)
    if int.from_bytes(header[68:72]) != schema.APPLICATION_ID:
        raise RecordFault(Cause.NOT_A_RECORD, copy)
    if int.from_bytes(header[60:64]) > schema.VERSION:
        raise RecordFault(Cause.NEWER, copy)
    if is_sound:
        try:
            return _replayed(copy, report)
        except RecordFault as fault:
            if fault.cause is not Cause.DAMAGED:
                raise
    rebuilt = copy.with_name("rebuilt.db")
    traces = rebuild(copy, rebuilt, lambda share: report(share / 2))
    source = _replayed(rebuilt, lambda share: report((1 + share) / 2))
    return source._replace(lost=traces - len(source.games), is_damaged=True)


def _settle(copy: Path) -> bool:
    """Move the log into the file. Returns whether the file is sound."""
    try:
        with closing(sqlite3.connect(copy)) as connection:
            # So that a bad schema doesn't keep the latest moves in the log.
            connection.execute("PRAGMA writable_schema = ON")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        with closing(sqlite3.connect(copy)) as connection:
            return passes(connection, "integrity_check(1)")
    except FILE_ERRORS as error:
        if not fault_from(error, copy).cause.is_in_the_file:
            raise
        return False


def _replayed(path: Path, report: Report) -> Source:
    with Database(path) as database:
        _require_todays_columns(database)
        listed, games = summaries(database), set()
        for done, game in enumerate(listed, 1):
            if isinstance(game, Summary) and replays(database, game.id):
                games.add(game.id)
            if done % _GAMES_PER_REPORT == 0:
                report(done / len(listed))
    return Source(database, games, len(listed) - len(games), len(games) < len(listed))


def _require_todays_columns(database: Database) -> None:
    """Damage to a column's name leaves a schema that SQLite finds nothing wrong with."""
    with database.reading() as connection, closing(sqlite3.connect(":memory:")) as new:
        schema.upgrade(new)
        if any(columns_of(connection, table) != columns_of(new, table) for table in TABLES):
            raise RecordFault(Cause.DAMAGED, database.path)
