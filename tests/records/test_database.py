import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.playing import play_on, saved_game
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import count_games


def games_in_a_copy(database, folder):
    with Database(shutil.copy(database.path, folder / "copy.db")) as copy:
        return count_games(copy)


def test_after_a_checkpoint_the_file_alone_has_the_games(tmp_path):
    with Database() as database:
        play_on(saved_game(database=database))
        assert games_in_a_copy(database, tmp_path) == 0
        database.checkpoint()
        assert games_in_a_copy(database, tmp_path) == 1
        written = database.path.stat().st_mtime_ns
        database.checkpoint()
        assert database.path.stat().st_mtime_ns == written


def test_a_checkpoint_that_a_reader_holds_up_is_finished_by_the_next(tmp_path):
    with Database(patience=3600) as database, closing(sqlite3.connect(":memory:")) as other:
        play_on(saved_game(database=database), 1)
        other.execute("ATTACH ? AS record", [str(database.path)])
        other.execute("BEGIN")
        other.execute("SELECT * FROM games").fetchall()
        play_on(saved_game(database=database), 1)
        database.checkpoint()
        other.rollback()
        database.checkpoint()
        assert games_in_a_copy(database, tmp_path) == 2


def test_a_checkpoint_creates_no_file(home):
    Database().checkpoint()
    assert not home.exists()


def test_patience_and_full_syncs_are_set_and_leaving_closes():
    with Database(patience=0.05) as database, database.writing() as connection:
        names = "busy_timeout", "fullfsync", "checkpoint_fullfsync"
        assert [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == [50, 1, 1]
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        connection.execute("SELECT 1")


def test_a_second_database_in_a_thread_keeps_the_locks_of_the_first():
    def count():
        with Database() as second:
            return count_games(second)

    with Database() as database, ThreadPoolExecutor() as worker:
        play_on(saved_game(database=database), 1)
        assert worker.submit(count).result() == 1
        # A program that finds no lock takes itself for the last user, and deletes the log.
        visit = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute(sys.argv[2])"
        subprocess.run(
            [sys.executable, "-c", visit, database.path, "SELECT 1 FROM games"], check=True
        )
        assert database.path.with_name("games.db-wal").exists()
