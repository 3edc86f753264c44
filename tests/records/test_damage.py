"""A damaged database gives a message and never a traceback, and is not written to."""

import gc
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from tests.faults import sql
from tests.playing import play_on, saved_game
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_rules, encode_rules
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.records import trouble

CABIN = replace(rule_set("maxi"), id="house", name="Cabin")  # six dice: no table to solve
COMMANDS = [
    "history",
    "history --json",
    "stats",
    "stats --json",
    "export",
    "export --format json",
    "review",
    "resume --plain",
    "play Ada Cy --plain",
]


def copy_with_its_time(source, target):
    """This is `shutil.copy2`, which needs a system call that Wine lacks."""
    shutil.copyfile(source, target)
    shutil.copystat(source, target)
    return target


@pytest.fixture
def path():
    with Database() as database:
        play_on(saved_game("Ada", rules=CABIN, database=database))
        play_on(saved_game("Ada", "Zoé", bots=["easy"], database=database))
        play_on(saved_game("Zoé", rules="american", database=database), 2)
    return database.path


def replace_record(path, data):
    if sys.platform == "win32":
        gc.collect()  # a cursor in an old traceback keeps the file open
    for each in path.parent.glob("games.db*"):
        each.unlink()
    path.write_bytes(data)


def run_everything(run, path, data):
    """Each command meets the damage first. Returns all that they said about it."""
    said = ""
    for command in COMMANDS:
        replace_record(path, data)
        ran = run(*command.split(), typed="roll\n")
        assert ran.status == 0 or ran.err.startswith("yatzy-tui: "), command
        assert "\x1b" not in ran.out
        if "json" in command and ran.status == 0:
            json.loads(ran.out)
        said += ran.err
    assert "Chance" in ran.out  # play went on, saved or not
    return said


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [
        (b"CREATE TABLE moves", b"CREATE T\xffBLE moves"),
        (b"colour INTEGER", b"coloux INTEGER"),
        (b'"american"', b'"americaf"'),
        (b'"groups":[4,2]', b'"groups":[4.2]'),
        (b'"name":"Cabin"', b'"name":"Ca\x1bin"'),
        (b"easy", b"eazy"),
        (b"Adaada", b"A\x1baada"),
        (b"+00:00", b"+99:00"),
    ],
)
def test_damage_of_each_kind_is_reported(run, path, sound, spoilt):
    sql("UPDATE seats SET given_up = 2.5")
    data = path.read_bytes()
    assert sound in data
    assert "damaged" in run_everything(run, path, data.replace(sound, spoilt))


@pytest.mark.parametrize("seed", range(4))
def test_any_changed_byte_gives_a_message_or_a_result(run, path, seed):
    run("stats")  # reviews the games once, and not after every change
    data, random = path.read_bytes(), Random(seed)
    used = [at for at, byte in enumerate(data) if byte]
    for at in random.sample(used, 6):
        byte = random.choice([data[at] ^ 1 << random.randrange(8), random.randrange(256)])
        run_everything(run, path, data[:at] + bytes([byte]) + data[at + 1 :])


@pytest.mark.parametrize(
    "change",
    [
        {"id": "americaf"},
        {"id": "maxi"},
        {"name": ""},
        {"name": 7},
        {"dice": 9},
        {"rolls": 0},
        {"bonus": 1e3},
        {"boxes": ()},
        {"boxes": CABIN.boxes * 2},
        {"boxes": (replace(CABIN.boxes[0], face=7),)},
        {"boxes": (replace(CABIN.boxes[0], points="5"),)},
        {"bonus_per_point": 11},
        {"free_jokers": "no"},
        {"own_columns": (Column(times=0),)},
        {"own_columns": (Column(name="\x1b[2J"),)},
        {"own_columns": (Column(),) * 7},
        {"own_columns": (Column(),) * 2, "forced_order": True},
        {"boxes": (Box("odd", faces=(1, 3, 5)),)},
        {"boxes": (Box("odd", name="Odd", faces=(1, 3, 7)),)},
        {"boxes": (Box("odd", name="Odd", groups=(4, 4)),)},
        {"boxes": (Box("odd", name="Odd", sum_at_most="9"),)},
        {"boxes": (Box("odd@2", name="Odd"),)},
        {"boxes": (Box("chance", faces=(1,)),)},
    ],
)
def test_rules_that_the_game_never_stored_are_refused(change):
    assert decode_rules(encode_rules(CABIN)) == CABIN
    with pytest.raises(UNREADABLE):
        decode_rules(encode_rules(replace(CABIN, **change)))


def test_a_new_game_is_not_saved_under_damaged_rules(run, path):
    data = path.read_bytes().replace(b'"american"', b'"americaf"', 1)  # not its copy in the index
    path.write_bytes(data)
    ran = run("play", "Ada", "--rules", "american", "--plain", typed="roll\n")
    assert "damaged" in ran.out + ran.err
    assert path.read_bytes() == data
    assert "Cabin" in run("history").out


@pytest.fixture
def backup(run, path, tmp_path):
    """A sound copy of a large record, whose moves `export` has since found damaged."""
    sql("CREATE TABLE ballast AS SELECT zeroblob(2500000)")
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, ["moves"]).fetchone()
    copy = copy_with_its_time(path, tmp_path / "backup.db")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    assert "is damaged" in run("export", "--format", "json").err
    return copy


@pytest.mark.parametrize("touched", [False, True])
def test_damage_once_seen_stops_later_runs_from_writing(run, path, backup, touched):
    before = path.read_bytes()
    if touched:
        path.write_bytes(before)
    ran = run("play", "Ada", "--plain")
    assert "is damaged" in ran.out + ran.err
    assert path.read_bytes() == before
    assert len(json.loads(run("history", "--json").out)) == 3


@pytest.mark.parametrize("restore", [True, False])
def test_a_replaced_file_is_written_to_again(run, path, backup, restore):
    if restore:
        copy_with_its_time(backup, path)
    else:
        path.unlink()
    run("play", "Ada", "--plain", typed="roll\n")
    assert len(json.loads(run("history", "--json").out)) == (4 if restore else 1)
    assert not path.with_name("games.db-damaged").exists()


def test_an_sql_error_marks_no_healthy_record(run, path):
    sql("CREATE TRIGGER stop BEFORE INSERT ON games BEGIN SELECT raise(ABORT, 'stop'); END")
    saved = saved_game()
    assert trouble(saved.fault) == f"{path} shows no damage, but it couldn't be used (stop)."
    assert not path.with_name("games.db-damaged").exists()
    sql("DROP TRIGGER stop")
    saved.sync()
    assert (saved.fault, saved.id) == (None, 4)


def test_a_false_mark_in_the_first_releases_form_is_lifted(path):
    stat, mark = path.stat(), path.with_name("games.db-damaged")
    mark.write_text(f"{stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}\n")
    assert (saved_game().fault, mark.exists()) == (None, False)


@pytest.mark.parametrize("box", ["villa", "total", "x" * 60])
def test_stored_rules_open_whatever_the_editor_would_now_say_of_them(run, box):
    rules = replace(CABIN, name="\u3164", boxes=(Box(box, name="Ours", faces=(1, 3, 5)),))
    saved = play_on(saved_game("Ada", rules=rules))
    assert SavedGame.load(Database(), saved.id).table.game.rules == rules
    assert run("export").err == ""


def test_a_blank_name_that_is_stored_opens_and_can_be_corrected(run):
    play_on(saved_game("Ada"))
    sql("UPDATE players SET name = ?, key = ?", "\u3164", "\u1160")
    assert run("export", "--format", "json").err == ""
    assert run("rename", "\u3164", "Ada").status == 0
