import sqlite3
import sys
from contextlib import closing

import pytest

from tests.faults import break_a_move, full_disk, sql
from tests.playing import play_on, saved_game
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import Cause, DamagedGame, RecordFault
from yatzy_tui.records.games import delete_game
from yatzy_tui.records.results import count_games
from yatzy_tui.records.store import Clash, SavedGame, latest_unfinished
from yatzy_tui.table.table import Table
from yatzy_tui.text.records import trouble


def make(saved, move, *arguments):
    move(saved.table, *arguments)
    return saved.save()


def stored(game_id):
    return SavedGame.load(Database(), game_id)


def test_a_full_disk_loses_no_move(monkeypatch):
    saved = play_on(saved_game(), 3)
    with full_disk(monkeypatch):
        make(saved, Table.take_back)
        play_on(saved, 4)
        assert saved.fault.cause is Cause.DISK_FULL
        assert f"The disk is full, so {saved.database.path}" in trouble(saved.fault)
        assert stored(1).table.game.turn == 3
    saved.sync()
    assert saved.fault is None
    assert stored(1).table.moves == saved.table.moves


def test_a_folder_that_cannot_be_written_loses_no_move(home):
    home.write_text("a file, where the folder should be")
    saved = play_on(saved_game(), 3)
    assert saved.fault.cause is Cause.UNWRITABLE
    assert str(home) in trouble(saved.fault)
    home.unlink()
    saved.sync()
    assert stored(saved.id).table.moves == saved.table.moves


def test_a_lock_held_by_another_program_loses_no_move():
    saved = saved_game(database=Database(patience=0.001))
    with closing(sqlite3.connect(saved.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        play_on(saved, 2)
        assert saved.fault.cause is Cause.BUSY
    saved.sync()
    assert stored(1).table.moves == saved.table.moves


def overwrite(data):
    return lambda path: path.write_bytes(data)


def scramble_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + b"\xff" * 4096)


def make_foreign(path):
    path.unlink()
    sql("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (overwrite(b"Dear diary" * 99), Cause.NOT_A_RECORD),
        (overwrite(b"x"), Cause.NOT_A_RECORD),
        (make_foreign, Cause.NOT_A_RECORD),
        (lambda path: path.write_bytes(path.read_bytes()[:10000]), Cause.DAMAGED),
        (scramble_a_page, Cause.DAMAGED),
        (lambda path: sql("PRAGMA user_version = 999"), Cause.NEWER),
    ],
    ids=["text", "one byte", "another program's", "cut short", "scrambled", "newer"],
)
def test_a_file_that_cannot_be_used_is_left_alone_and_play_goes_on(spoil, cause, home):
    play_on(saved_game(), 3).database.close()
    path = Database().path
    spoil(path)
    before = path.read_bytes()

    saved = play_on(saved_game())
    saved.sync()
    with pytest.raises(RecordFault):
        count_games(Database())
    assert saved.fault.cause is cause
    assert str(path) in trouble(saved.fault)
    assert (path.read_bytes(), list(home.iterdir())) == (before, [path])

    path.rename(home / "kept.db")
    saved.sync()
    assert stored(saved.id).table.game.is_over


@pytest.mark.skipif(sys.platform == "win32", reason="relies on SQLite refusing a POSIX symlink")
def test_a_record_in_a_folder_that_cannot_be_written_can_still_be_read(home):
    play_on(saved_game(), 3).database.close()
    # Unlike permissions, this stops root too.
    (home / "games.db-wal").symlink_to(home / "nowhere" / "log")
    saved = stored(1)
    make(saved, Table.roll)
    assert (saved.table.game.turn, saved.fault.cause) == (3, Cause.UNWRITABLE)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: break_a_move(2),
        lambda: sql("DELETE FROM moves WHERE game = 2 AND number = 1"),
        lambda: sql("UPDATE moves SET box = 'nonsense' WHERE game = 2 AND box IS NOT NULL"),
        lambda: sql("DELETE FROM moves WHERE game = 2 AND number > 3"),
        lambda: sql("UPDATE moves SET box = CAST(x'ff' AS TEXT) WHERE game = 2 AND number = 1"),
        lambda: sql("DELETE FROM seats WHERE game = 2"),
        lambda: sql("UPDATE games SET rule_set = 7 WHERE id = 2"),
    ],
)
def test_a_game_that_does_not_replay_is_reported_and_the_others_open(spoil):
    play_on(saved_game(), 3)
    play_on(saved_game(), 3)
    spoil()
    with pytest.raises(DamagedGame):
        stored(2)
    saved, (damaged,) = latest_unfinished(Database())
    assert saved.id == 1
    assert f"Game 2 in {saved.database.path}" in trouble(damaged)


def test_two_windows_on_different_games_are_both_saved():
    one, other = saved_game(seed="1"), saved_game("Cléo", seed="2")
    for _ in range(5):
        play_on(one, 1)
        play_on(other, 1)
    assert (stored(1).table.moves, stored(2).table.moves) == (one.table.moves, other.table.moves)


def test_the_window_that_has_fallen_behind_catches_up():
    ahead = saved_game()
    behind = stored(1)
    make(ahead, Table.roll)
    assert make(behind, Table.roll) is Clash.CAUGHT_UP
    assert behind.table.moves == ahead.table.moves == stored(1).table.moves
    make(behind, Table.write, "chance")
    assert ahead.sync() is Clash.CAUGHT_UP
    assert len(ahead.table.moves) == 2


def test_a_box_swapped_in_another_window_is_noticed():
    ahead = play_on(saved_game(), 1)
    behind = stored(1)
    make(ahead, Table.take_back)
    make(ahead, Table.write, "yatzy")
    assert make(behind, Table.roll) is Clash.CAUGHT_UP
    assert list(behind.table.game.cards[0].boxes) == ["yatzy"]


def test_unsaved_moves_that_clash_with_another_window_become_their_own_game(monkeypatch):
    one = saved_game()
    make(one, Table.roll)
    with full_disk(monkeypatch):
        make(one, Table.write, "chance")
    other = stored(1)
    make(other, Table.write, "yatzy")
    assert one.sync() is Clash.FORKED
    assert (stored(1).table.moves, stored(2).table.moves) == (other.table.moves, one.table.moves)


DELETES_AN_OPEN_FILE = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows can't delete a file that SQLite has open"
)


@pytest.mark.parametrize("whole_file", [False, pytest.param(True, marks=DELETES_AN_OPEN_FILE)])
def test_a_game_deleted_while_it_is_played_is_saved_again(whole_file, home):
    saved = play_on(saved_game(), 2)
    if whole_file:
        for path in home.iterdir():
            path.unlink()
    else:
        delete_game(Database(), 1)
    make(saved, Table.roll)
    assert stored(saved.id).table.moves == saved.table.moves
