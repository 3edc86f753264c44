"""Head starts and children, from the command line to the record and back."""

import csv
import io
import json

import pytest

from tests.faults import sql
from tests.playing import play_on, same_dice_throughout, saved_game
from yatzy_tui.engine import Game, rule_set
from yatzy_tui.records.database import Database
from yatzy_tui.records.players import known_players
from yatzy_tui.records.store import SavedGame

ADA_136_BO_24 = same_dice_throughout("66655", "11234")


@pytest.fixture
def won_by_a_head_start():
    return saved_game("Ada", "Bo", moves=ADA_136_BO_24, head_starts=[0, 200])


def printed(run, *arguments):
    return json.loads(run(*arguments, "--json").out)


def head_starts(run):
    return [player["head_start"] for player in printed(run, "history")[0]["players"]]


@pytest.mark.parametrize("points", [[], [1], [1, 2, 3], [0, -1], [0, 1.5], [0, "1"]])
def test_the_engine_wants_a_whole_head_start_for_each_player(points):
    with pytest.raises(ValueError, match="head_starts"):
        Game.new(rule_set("basic"), ["Ada", "Bo"], points)


def test_play_gives_head_starts_and_says_them(run):
    options = "--head-start", "a=B=40", "--bot", "easy", "--head-start", "EASY BOT=500"
    said = run("play", "Ada", "A=b", *options, "--plain", typed="card A=b\n").out
    assert "A=b has a head start of 40 points." in said
    assert "A=b has 40 points.\nThat includes a head start of 40." in said
    assert "Ada has a head start" not in said
    assert head_starts(run) == [0, 40, 500]


def test_a_child_and_a_head_start_are_recalled_until_they_are_changed(run):
    run("play", "Ada", "Bo", "--child", "bo", "--head-start", "Bo=40", "--plain")
    run("play", "Bo", "Ada", "--plain")
    players = SavedGame.load(Database(), 2).table.setup.players
    assert [(player.is_child, player.head_start) for player in players] == [(True, 40), (False, 0)]

    assert "Bo has a head start of 40" in run("play", "Ada", "--plain", typed="add Bo\n").out
    assert head_starts(run) == [0, 40]

    run("play", "Bo", "--head-start", "Bo=0", "--plain")
    run("play", "Bo", "--plain")
    assert head_starts(run) == [0]
    assert SavedGame.load(Database(), 1).table.game.cards[1].total == 40


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["Ada", "--child", "Bo"], "“Bo” is not one of them"),
        (["--child", "Bo"], "“Bo” is not one of them"),
        (["Ada", "--head-start", "Bo\x1b=5"], "“Bo\\x1b” is not one of them"),
        (["--bot", "easy", "--child", "Easy bot"], "is a computer"),
        *(
            (["Ada", "--head-start", given], "from 0 to 500")
            for given in ("Ada=501", "Ada=-1", "Ada=", "Ada", "5", "=5", "Ada=1.5", "Ada=²")
        ),
    ],
)
def test_a_bad_option_is_explained_and_starts_nothing(run, arguments, said):
    ran = run("play", *arguments, "--plain")
    assert (ran.status, said in ran.err) == (2, True)
    assert printed(run, "history") == []


def test_it_counts_for_the_win_and_the_evening(run, won_by_a_head_start):
    (game,) = printed(run, "history")
    assert (game["winners"], game["players"][1]["total"]) == (["Bo"], 224)
    assert "★ Bo 224 (head start 200)  Ada 136" in run("history").out
    assert "Bo has 224 points. That includes a head start of 200." in run("history", "--plain").out
    saved_game("Ada", "Bo", moves=ADA_136_BO_24, head_starts=[0, 150])
    bo, ada = printed(run, "evening")["players"]
    assert (bo["name"], bo["wins"], bo["total"], bo["head_start"]) == ("Bo", 2, 398, 350)
    assert (ada["total"], ada["head_start"]) == (272, 0)


def test_it_counts_for_no_average(run, won_by_a_head_start):
    (bo,) = printed(run, "stats", "Bo")["players"]
    assert (bo["best"], bo["average"], bo["totals"], bo["wins"]) == (24, 24, [24], 1)
    assert bo["head_start"] == 200
    assert bo["head_to_head"] == [{"rival": "Ada", "wins": 1, "losses": 0, "ties": 0}]


def test_the_csv_ends_with_it_once_the_record_has_one(run):
    saved_game("Cy", rules="yams")
    assert "head_start" not in run("export").out
    saved_game("Ada", "Bo", moves=ADA_136_BO_24, head_starts=[0, 200])
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(run("export").out))}
    assert list(rows["Bo"].items())[-1] == ("head_start", "200")
    assert (rows["Bo"]["total"], rows["Bo"]["extra"], rows["Cy"]["head_start"]) == ("224", "0", "0")


def test_it_is_no_luck_and_the_review_still_adds_up(run):
    for points in 0, 70:
        play_on(saved_game("Bo", head_starts=[points]))
    (plain,), (ahead,) = (printed(run, "review", game)["players"] for game in (1, 2))
    assert (ahead["head_start"], ahead["total"]) == (70, plain["total"] + 70)
    assert ahead["luck"] == pytest.approx(plain["luck"])
    assert ahead["expected"] + ahead["luck"] - ahead["mistakes"] == pytest.approx(ahead["total"])


def test_earlier_positions_and_a_rematch_have_it(won_by_a_head_start):
    table = won_by_a_head_start.table
    assert [card.total for card in table.position_after(0).cards] == [0, 200]
    assert [player.head_start for player in table.setup.rematch().players] == [200, 0]


@pytest.mark.parametrize("damage", ["501", "-1", "1.5", "'many'", "CAST(x'ff' AS TEXT)"])
def test_a_damaged_one_spoils_only_its_game(run, won_by_a_head_start, damage):
    saved_game("Bo")
    sql(f"UPDATE seats SET head_start = {damage} WHERE game = 1 AND seat = 1")
    sql(f"UPDATE players SET head_start = {damage}")
    assert "Game 1 is damaged." in run("history", "--plain").out
    assert run("resume", 1, "--plain").status == 1
    assert "Bo has a head start of 200" in run("resume", 2, "--plain").out
    assert known_players(Database())["bo"].head_start == 0


@pytest.mark.parametrize("is_damaged", [False, True])
def test_it_moves_with_the_record(run, won_by_a_head_start, tmp_path, monkeypatch, is_damaged):
    before, backup = printed(run, "history"), tmp_path / "backup.db"
    run("backup", backup)
    if is_damaged:
        backup.write_bytes(backup.read_bytes().replace(b"CREATE TABLE", b"CREATE TUBLE"))
    monkeypatch.setenv("YATZY_TUI_HOME", str(tmp_path / "elsewhere"))
    assert run("import", backup).status == int(is_damaged)
    assert printed(run, "history") == before
    assert known_players(Database())["bo"].head_start == 200
