import csv
import io
import json
import shutil
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.playing import play_on, saved_game
from yatzy_tui.engine import rule_set
from yatzy_tui.records import importing, schema
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import count_games
from yatzy_tui.records.store import SavedGame

DUMPS = Path(__file__).parents[1] / "records" / "formats"
PAGE = 4096


@pytest.fixture
def other(tmp_path):
    with Database(tmp_path / "other" / "games.db") as database:
        yield database


def games(run):
    return json.loads(run("export", "--format", "json").out)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def take_turn(database, box):
    saved = SavedGame.load(database, 1)
    saved.table.roll()
    saved.table.write(box)
    saved.save()


def fill(database, count=12):
    for _ in range(count):
        play_on(saved_game("Ada", "Bo", database=database))
    database.close()
    return database.path.read_bytes()


def test_a_backup_during_a_game_brings_everything_to_a_new_home(run, tmp_path, monkeypatch):
    play_on(saved_game("Ada", "Zoé"))
    running = saved_game("Bo")
    running.table.roll()
    running.save()
    before, target = games(run), tmp_path / "stick" / "copy.db"
    target.parent.mkdir()
    assert "Backed up 2 games" in run("backup", target).out
    assert list(files(target.parent)) == ["copy.db"]
    monkeypatch.setenv("YATZY_TUI_HOME", str(tmp_path / "new"))
    assert "added: 2." in run("import", target).out
    assert "Here already: 2." in run("import", target).out
    assert games(run) == before


def test_a_backup_overwrites_only_with_force(run, tmp_path):
    target = tmp_path / "copy.db"
    target.write_text("mine")
    assert (run("backup", target).status, target.read_text()) == (1, "mine")
    assert run("backup", target, "--force").status == 0
    assert target.read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize("command", [("backup", "--force"), ("export", "--output")])
def test_files_that_are_not_written(run, home, tmp_path, command):
    saved_game()
    targets = [home / "games.db", home / "games.db-wal"]
    if sys.platform != "win32":  # where making a link takes a privilege
        targets.append(link := tmp_path / "link")
        link.symlink_to(home / "games.db")
    for target in targets:
        assert "belongs to the record" in run(*command, target).err
    assert "is not a file" in run(*command, tmp_path).err
    assert "can't be opened or written" in run(*command, tmp_path / "no" / "file").err
    assert len(games(run)) == 1


def test_a_failed_backup_leaves_the_old_one(run, home, other):
    fill(other, 1)
    before = files(other.path.parent)
    home.mkdir()
    (home / "games.db").write_bytes(before["games.db"][: 3 * PAGE])
    assert "yatzy-tui import FILE" in run("backup", other.path, "--force").err
    assert files(other.path.parent) == before


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("dump", sorted(DUMPS.iterdir()), ids=lambda dump: dump.name)
def test_every_format_imports(run, home, tmp_path, dump, damaged):
    source = tmp_path / "old.db"
    change(source, dump.read_text(encoding="utf-8"))
    home.mkdir()
    shutil.copy(source, home / "games.db")
    expected = games(run)
    shutil.rmtree(home)
    if damaged:
        source.write_bytes(source.read_bytes().replace(b"CREATE TABLE", b"CREATE TUBLE"))
    assert run("import", source).status == damaged
    assert games(run) == expected


def test_the_source_and_its_log_are_read_and_left_alone(run, other, tmp_path):
    play_on(saved_game("ADA", database=other))
    killed = shutil.copytree(other.path.parent, tmp_path / "killed", copy_function=shutil.copy)
    (killed / "games.db-shm").unlink()
    before = files(killed)
    assert before["games.db-wal"]
    saved_game("Ada")
    assert run("import", killed / "games.db").status == 0
    assert files(killed) == before
    assert [game["players"][0]["name"] for game in games(run)] == ["Ada", "Ada"]


def test_the_record_itself_doubles_nothing(run, home):
    saved_game()
    assert "added: 0." in run("import", home / "games.db").out
    assert len(games(run)) == 1


@pytest.mark.parametrize(
    ("here", "there", "expected"),
    [
        ([], ["ones"], [["ones"]]),
        (["ones", "twos"], ["ones"], [["ones", "twos"]]),
        (["ones"], ["twos"], [["ones"], ["twos"]]),
    ],
)
def test_a_game_played_on_in_two_places(run, other, here, there, expected):
    saved_game("Ada")
    other.path.parent.mkdir()
    run("backup", other.path)
    run("rename", "Ada", "Adah")
    for database, boxes in (Database(), here), (other, there):
        for box in boxes:
            take_turn(database, box)
    for _ in range(2):
        assert run("import", other.path).status == 0
        found = sorted(games(run), key=lambda game: game["id"])
        assert [list(game["players"][0]["boxes"]) for game in found] == expected
        assert (found[0]["id"], found[0]["players"][0]["name"]) == (1, "Adah")


@pytest.mark.parametrize(
    ("since", "boxes"),
    [
        ("undo", ["chance"]),
        ("undo\n3 ones", ["ones", "chance"]),
        ("undo\nundo\n50 yatzy\nundo", []),
    ],
)
def test_of_two_states_of_a_game_the_newer_stays(run, tmp_path, monkeypatch, since, boxes):
    old, new = tmp_path / "old.db", tmp_path / "new.db"
    run("play", "Ada", "--real-dice", "--plain", typed="22 chance\n50 yatzy\n")
    run("backup", old)
    run("resume", "--plain", typed=since + "\n")
    run("backup", new)
    assert "Here already: 1." in run("import", old).out
    assert [list(game["players"][0]["boxes"]) for game in games(run)] == [boxes]

    monkeypatch.setenv("YATZY_TUI_HOME", str(tmp_path / "elsewhere"))
    for backup in old, new, old:
        run("import", backup)
    assert [list(game["players"][0]["boxes"]) for game in games(run)] == [boxes]


def test_a_backup_made_before_a_redo_undoes_nothing(run, tmp_path):
    run("play", "Ada", "--real-dice", "--plain", typed="22 chance\n50 yatzy\nundo\n")
    run("backup", tmp_path / "old.db")
    run("resume", "--plain", typed="redo\n")
    assert "Here already: 1." in run("import", tmp_path / "old.db").out


def test_a_backup_mends_a_game_that_no_longer_replays(run, home, tmp_path):
    play_on(saved_game())
    before = games(run)
    run("backup", tmp_path / "copy.db")
    change(home / "games.db", "DELETE FROM moves WHERE number = 3")
    assert "up to date: 1." in run("import", tmp_path / "copy.db").out
    assert games(run) == before


def test_a_move_made_during_the_import_is_kept(run, other, monkeypatch):
    saved_game("Ada")
    other.path.parent.mkdir()
    run("backup", other.path)
    take_turn(other, "ones")
    plan, boxes = importing._plan, ["twos"]

    def overtaken(*arguments):
        made = plan(*arguments)
        if boxes:
            take_turn(Database(), boxes.pop())
        return made

    monkeypatch.setattr(importing, "_plan", overtaken)
    assert "both versions are kept" in run("import", other.path).out
    assert {box for game in games(run) for box in game["players"][0]["boxes"]} == {"ones", "twos"}


def test_a_failure_halfway_adds_nothing(run, home, other):
    fill(other, 3)
    saved_game()
    change(
        home / "games.db",
        "CREATE TRIGGER stop AFTER INSERT ON games WHEN new.id = 4"
        " BEGIN SELECT raise(ABORT, 'stop'); END",
    )
    assert run("import", other.path).status == 1
    assert count_games(Database()) == 1


@pytest.mark.parametrize("harm", ["zeroed", "cut", "move"])
def test_a_damaged_file_gives_what_still_replays(run, other, harm):
    content = fill(other)
    if harm == "move":
        change(other.path, "DELETE FROM moves WHERE game = 2 AND number = 3")
    else:
        other.path.write_bytes(content[:-PAGE] + bytes(PAGE if harm == "zeroed" else 0))
    ran, rescued = run("import", other.path), games(run)
    assert ran.status == 1
    assert 6 <= len(rescued) < 12
    assert f"damaged: {12 - len(rescued)} game" in ran.err
    assert all(game["finished"] and game["moves"] for game in rescued)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE moves SET dice = '99999' WHERE number = 0",
        "UPDATE moves SET dice = '111' WHERE number = 0",
        "UPDATE moves SET held = '0' WHERE number = 0",
        "UPDATE moves SET held = '01234' WHERE number = 1",
        "UPDATE moves SET held = NULL WHERE number = 1",
        "UPDATE moves SET box = 'nonsense' WHERE number = 2",
        "UPDATE moves SET box = 'ones' WHERE box = 'twos'",
        "UPDATE moves SET kind = 'x' WHERE number = 2",
        "DELETE FROM moves WHERE number = 1",
        "DELETE FROM moves WHERE number > 20",
        "UPDATE games SET undone = '[[0, [[]]]]'",
        "UPDATE seats SET help = 'x'",
    ],
)
def test_a_game_that_would_not_replay_is_not_imported(run, other, harm):
    saved = saved_game("Ada", database=other)
    saved.table.roll()
    saved.table.roll()
    play_on(saved)
    change(other.path, harm)
    assert "1 game couldn't be rescued" in run("import", other.path).err
    assert games(run) == []


def test_games_that_add_up_are_imported_without_a_replay(run, other, monkeypatch):
    for rules in "basic", "maxi", "triple":
        play_on(saved_game(rules=rules, bots=["easy", "easy"], database=other))
    monkeypatch.setattr(importing, "_replays", None)
    assert "added: 3." in run("import", other.path).out


def rewritten(database, path, prepare):
    """Copy a record, statement by statement, to a file that `prepare` has begun."""
    with database.reading() as connection, closing(sqlite3.connect(path)) as copy:
        prepare(copy)
        copy.executescript("\n".join(connection.iterdump()))
        copy.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        copy.execute(f"PRAGMA user_version = {schema.VERSION}")
    return path


def spoil_the_schema(path, encoding="utf-8"):
    sound, spoilt = "CREATE TABLE".encode(encoding), "CREATE TUBLE".encode(encoding)
    path.write_bytes(path.read_bytes().replace(sound, spoilt))


@pytest.mark.parametrize("damaged", [False, True])
def test_a_record_in_utf_16_is_imported_and_saving_goes_on(run, other, tmp_path, damaged):
    play_on(saved_game("Ada"))
    play_on(saved_game("Zoé", database=other))
    wide = rewritten(
        other, tmp_path / "wide.db", lambda c: c.execute("PRAGMA encoding = 'UTF-16le'")
    )
    if damaged:
        spoil_the_schema(wide, "utf-16-le")
    assert run("import", wide).status == damaged
    assert saved_game("Bo").fault is None
    assert [game["players"][0]["name"] for game in games(run)] == ["Bo", "Zoé", "Ada"]


def test_a_rescue_heeds_the_bytes_reserved_on_each_page(run, other, tmp_path):
    odd = [replace(rule_set("basic").boxes[-2], id=f"b{n}", name="ö" * 40) for n in range(24)]
    play_on(
        saved_game(
            rules=replace(rule_set("basic"), id="house", name="Long", boxes=tuple(odd)),
            database=other,
        )
    )
    path = tmp_path / "reserved.db"
    change(path, "PRAGMA user_version = 1")
    empty = bytearray(path.read_bytes())
    empty[20], empty[105:107] = 12, (PAGE - 12).to_bytes(2)  # and where the page's cells end
    path.write_bytes(empty)
    spoil_the_schema(rewritten(other, path, lambda _copy: None))
    assert "no game that was found in it is lost" in run("import", path).err
    assert len(games(run)) == 1


def test_a_file_with_rows_that_no_record_may_hold_is_the_one_named(run, other):
    fill(other, 1)
    change(
        other.path,
        "ALTER TABLE games DROP COLUMN retracted; ALTER TABLE games ADD COLUMN retracted TEXT",
    )
    assert run("import", other.path).err.startswith(f"yatzy-tui: {other.path} ")
    assert saved_game().fault is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(
    ("command", "step"),
    [
        ("import", "yatzy_tui.records.importing._plan"),
        ("backup --force", "yatzy_tui.cli.moving_commands.back_up"),
        ("export --output", "yatzy_tui.cli.moving_commands.write_csv"),
    ],
)
def test_a_signal_leaves_no_copy_behind(run, other, monkeypatch, name, command, step):
    def signalled(*_arguments):
        assert len(list(folder.iterdir())) > len(before)
        assert callable(signal.getsignal(number)), "the signal would end the tests"
        signal.raise_signal(number)

    fill(other, 1)
    number, folder = getattr(signal, name), other.path.parent
    before = files(folder)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(step, signalled)
    assert run(*command.split(), other.path).status == 128 + number
    assert files(folder) == before


def test_a_rescue_needs_no_schema_and_brings_back_no_deleted_game(run, other):
    fill(other)
    change(
        other.path,
        "PRAGMA secure_delete = OFF; PRAGMA foreign_keys = ON; DELETE FROM games WHERE id > 3",
    )
    content = other.path.read_bytes()
    other.path.write_bytes(content[:100] + bytes(PAGE - 100) + content[PAGE:])
    assert "no game that was found in it is lost" in run("import", other.path).err
    assert len(games(run)) == 3


def test_random_damage_never_spoils_the_record(run, other, tmp_path, monkeypatch):
    content, random = fill(other, 2), Random(1)
    for attempt in range(25):
        monkeypatch.setenv("YATZY_TUI_HOME", str(tmp_path / str(attempt)))
        harmed = bytearray(content)
        for _ in range(30):
            harmed[random.randrange(100, len(content))] = random.randrange(256)
        other.path.write_bytes(harmed)
        assert "Games added" in run("import", other.path).out
        assert not any(game.get("damaged") for game in games(run))


def test_files_that_are_not_imported(run, home, other, tmp_path):
    fill(other, 1)
    change(other.path, f"PRAGMA user_version = {schema.VERSION + 1}")
    assert f"{other.path} is from a newer release" in run("import", other.path).err
    change(tmp_path / "foreign", "CREATE TABLE notes (text)")
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("hello")
    for name in "foreign", "empty", "text":
        assert (
            f"{name} is not a Yatzy database. “yatzy-tui backup"
            in run("import", tmp_path / name).err
        )
    assert run("import", tmp_path / "missing").status == 2
    assert not (home / "games.db").exists()


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_to_a_file_has_the_same_bytes(run, tmp_path, kind):
    saved_game("Zoé")
    assert run("export", "--format", kind, "--output", tmp_path / "out") == (0, "", "")
    assert (tmp_path / "out").read_bytes() == run("export", "--format", kind).out.encode()


@pytest.mark.parametrize(("given", "separator"), [(";", ";"), ("tab", "\t")])
def test_another_separator(run, given, separator):
    saved_game("A;b")
    out = run("export", "--separator", given).out
    rows = list(csv.reader(io.StringIO(out[1:]), delimiter=separator))
    assert rows == list(csv.reader(io.StringIO(run("export").out[1:])))


@pytest.mark.parametrize("given", ["", ";;", '"', "\n", "7"])
def test_a_bad_separator(run, given):
    assert run("export", "--separator", given).status == 2


def test_folders_creates_none(run, home):
    assert run("folders").out.count(str(home)) == 4
    assert not home.exists()
