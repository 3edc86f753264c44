"""A copy of the record in one file."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from yatzy_tui.records.damage import passes
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import Cause, RecordFault, fault_from

_SIDE_FILES = ("-wal", "-shm", "-journal", "-damaged")


def side_files(path: Path) -> list[Path]:
    return [Path(f"{os.path.realpath(path)}{ending}") for ending in _SIDE_FILES]


def is_part_of(database: Database, path: Path) -> bool:
    """Whether the path is the record or a file that belongs to it, by whatever name."""
    for own in database.path, *side_files(database.path):
        with suppress(OSError):
            if os.path.realpath(own) == os.path.realpath(path) or own.samefile(path):
                return True
    return False


def back_up(database: Database, draft: Path, name: Path) -> int:
    """Copy one moment of the record to `draft`, which faults call `name`. Returns its games."""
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
