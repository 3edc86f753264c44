import csv
import io
import json

import pytest

from tests.faults import break_a_move, sql
from tests.playing import play_on, same_dice_throughout, saved_game, turns
from yatzy_tui.engine import Roll


@pytest.fixture
def record():
    saved_game("Ada", "Zoé", "[/b]", moves=same_dice_throughout("66655", "66655", "11234"))
    saved_game("Bo", "Ada", moves=[*turns("66655 full_house"), Roll((1, 2, 3, 4, 5))])


def test_history_as_json(run, record):
    unfinished, finished = json.loads(run("history", "--json").out)
    assert (
        unfinished.items() >= {"id": 2, "rules": "basic", "finished": False, "winners": []}.items()
    )
    assert (
        unfinished["players"][0].items()
        >= {"name": "Bo", "total": 28, "boxes": {"full_house": 28}}.items()
    )
    assert (finished["finished"], finished["winners"]) == (True, ["Ada", "Zoé"])


def test_history_as_a_table(run, record):
    heading, second, first = run("history").out.splitlines()
    assert "Players" in heading
    assert "Unfinished, round 1:  Bo 28  Ada 0" in second
    assert "★ Ada 136  ★ Zoé 136  [/b] 24" in first


def test_a_long_history_shows_the_newest_and_says_how_to_see_the_rest(run):
    for _ in range(23):
        saved_game()
    assert "--all lists 3 older games too." in run("history").out
    assert len(run("history", "--all").out.splitlines()) == 24


def test_stats(run, record):
    out = " ".join(run("stats").out.split())
    assert "Zoé 1 1 136 136.0 0% 0" in out
    assert "[/b] Ada 0 of 1 Zoé 0 of 1" in out
    assert "This difference is unusual" in out
    (ada,) = json.loads(run("stats", "ada", "--json").out)["players"]
    assert (ada["name"], ada["wins"], ada["totals"]) == ("Ada", 1, [136])
    assert "Totals over time" in run("stats", "ada").out


@pytest.mark.parametrize("command", ["history", "stats"])
def test_an_empty_record_gets_a_friendly_line_and_no_file(run, command, home):
    assert run(command) == (0, "No games yet. Play one, and it will be here.\n", "")
    assert run("history", "--json").out == "[]\n"
    assert not home.exists()


def test_csv_is_safe_in_a_spreadsheet(run):
    names = [
        "=1+1",
        "@x",
        "-2",
        "007",
        "1/2",
        "Jan 5",
        "3 pm",
        "#N/A",
        "Zoé",
        "Jan",
        "Ada 2",
        'a,"b"',
        "R2D2",
    ]
    play_on(saved_game(*names), 1)
    out = run("export").out
    assert out.startswith("\ufeff")
    assert out.count("\r\n") == len(names) + 1
    rows = list(csv.DictReader(io.StringIO(out[1:])))
    assert [row["name"] for row in rows] == [f"'{name}" for name in names[:8]] + names[8:]
    assert (rows[1]["total"], rows[1]["chance"]) == ("0", "")


def test_json_export_is_the_history_with_moves(run, record):
    games = json.loads(run("export", "--format", "json").out)
    assert games[0].pop("moves") == [
        {"player": "Bo", "dice": [6, 6, 6, 5, 5], "held": []},
        {"player": "Bo", "box": "full_house", "points": 28},
        {"player": "Ada", "dice": [1, 2, 3, 4, 5], "held": []},
    ]
    assert len(games[1].pop("moves")) == 3 * 14 * 2
    assert games == json.loads(run("history", "--json").out)


def test_rename_and_merge(run, record):
    assert run("rename", "[/b]", "Cy").status == 0
    assert run("merge", "bo", "cy").out == "bo is now Cy.\n"
    games = json.loads(run("history", "--json").out)
    assert [[p["name"] for p in game["players"]] for game in games] == [
        ["Cy", "Ada"],
        ["Ada", "Zoé", "Cy"],
    ]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["stats", "Nobody"], "Nobody called “Nobody”"),
        (["stats", "\udcff"], "Nobody called"),
        (["rename", "Bo", "ada"], "Merge “Bo” into them"),
        (["rename", "Bo", ""], "can't be empty"),
        (["rename", "Bo"], "NEW is missing"),
        (["merge", "Bo", "Ada"], "played in the same game"),
        (["merge", "Bo", "BO"], "nothing to merge"),
        (["resume", "9"], "no game 9"),
        (["resume", "9" * 30], "no game 999"),
        (["resume", "x"], "ID takes a whole number"),
        (["export", "--format", "xml"], "csv, json"),
    ],
)
def test_bad_arguments(run, record, arguments, complaint):
    status, _, err = run(*arguments)
    assert status == 2
    assert complaint in err


def test_a_game_that_does_not_replay_is_reported_by_each_command(run, record, home):
    break_a_move(2)
    report = f"Game 2 in {home / 'games.db'} is damaged"
    assert report in run("resume", "2").err
    history, export = run("history"), run("export", "--format", "json")
    assert report in history.err
    assert "★ Ada" in history.out
    assert report in export.err
    assert [len(game["moves"]) for game in json.loads(export.out)] == [0, 84]


@pytest.mark.parametrize("command", ["history", "stats", "export", "resume"])
def test_a_file_that_is_no_database_is_named(run, home, command):
    home.mkdir()
    (home / "games.db").write_text("shopping list")
    status, _, err = run(command)
    assert status == 1
    assert f"{home / 'games.db'} is not a Yatzy database" in err


@pytest.mark.parametrize(
    "change",
    [
        """UPDATE seats SET boxes = '{"ones":"x"}' WHERE game = 1""",
        "UPDATE seats SET boxes = 'x', total = 'x', given_up = 'x' WHERE game = 1",
        "UPDATE seats SET given_up = 'x'",
        "UPDATE players SET name = x'ff' WHERE name = 'Zoé'",
        "UPDATE rule_sets SET definition = '{}'",
    ],
)
def test_nonsense_in_one_row_stops_no_command(run, record, change):
    sql(change)
    for command in (
        "history",
        "history --json",
        "stats",
        "stats --json",
        "export",
        "export --format json",
    ):
        status, _, err = run(*command.split())
        assert (status, "No games yet" in err) == (0, False)
