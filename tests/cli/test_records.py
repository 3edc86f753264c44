import json
from dataclasses import replace

import pytest

from tests.faults import sql
from tests.playing import same_dice_throughout, saved_game
from yatzy_tui.engine import rule_set

HIGH, LOW = "66655", "11234"  # 136 and 24 when rolled for every box
OURS = replace(rule_set("basic"), id="house", name="Our Rules")


@pytest.fixture
def family():
    saved_game("Ada", "[b]Bo", moves=same_dice_throughout(HIGH, LOW))
    saved_game("Cy", rules=OURS, moves=same_dice_throughout(LOW))
    saved_game("Ada", bots=["easy"], rules="maxi")
    sql("UPDATE seats SET given_up = 0")


def listed(run, *arguments):
    return [game["id"] for game in json.loads(run("history", "--json", *arguments).out)]


def test_records_as_json(run, family):
    basic = {"rules": "basic", "rules_name": "basic", "name": "Ada", "game": 1}
    ours = {"rules": "house", "rules_name": "Our Rules", "name": "Cy", "game": 2}
    assert json.loads(run("records", "--json").out) == [
        {"record": "best_total", "value": 136, **basic},
        {"record": "biggest_win", "value": 112, **basic},
        {"record": "longest_run", "value": 1, **basic},
        {"record": "best_total", "value": 24, **ours},
    ]


def test_records_as_a_table_and_in_sentences(run, monkeypatch):
    saved_game("Ada", "[b]Bo", moves=same_dice_throughout(HIGH, HIGH))
    monkeypatch.setenv("COLUMNS", "40")
    rows = [line.split() for line in run("records").out.splitlines()]
    assert rows[3:5] == [["Best", "total", "136", "points", "Ada", "1"], ["[b]Bo", "1"]]
    assert "\nBest total: [b]Bo, 136 points. That was game 1, on " in run("records", "--plain").out


@pytest.mark.parametrize("form", [(), ("--plain",)])
def test_an_empty_result_is_said_in_words(run, form):
    assert run("records", *form).out.startswith("No records yet.")
    assert run("records", "--json").out == "[]\n"
    saved_game("Ada", moves=same_dice_throughout(HIGH))
    sql("UPDATE seats SET given_up = 0")
    for command in "history", "stats", "records":
        ran = run(command, "--rules", "maxi", *form)
        assert (ran.status, "match that choice." in ran.out) == (0, True)


def test_the_history_of_a_player_or_a_rule_set(run, family, tmp_path):
    assert (listed(run, "ADA"), listed(run, "easy bot")) == ([3, 1], [3])
    assert (listed(run, "Ada", "--rules", "Basic"), listed(run, "Cy", "--rules", "maxi")) == (
        [1],
        [],
    )
    (file := tmp_path / "ours.toml").write_text('name = "Our Rules"\nbonus = 10')
    for given in "our rules", "house", file:
        assert listed(run, "--rules", given) == [2]
    figures = json.loads(run("stats", "--json", "--rules", "house").out)
    assert [player["name"] for player in figures["players"]] == ["Cy"]
    assert sum(figures["dice"]["rolled"].values()) == 5 * OURS.rounds


@pytest.mark.parametrize(
    "line",
    [
        *("history Zed", "history --rules nope", "stats --rules nope", "records --rules nope"),
        *("delete 9", "delete --yes 0", f"delete --yes {10**30}"),
    ],
)
def test_what_is_unknown_is_refused_by_name(run, family, line):
    ran = run(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert line.split()[-1] in ran.err


def test_a_pipe_deletes_only_with_the_flag(run, family):
    ran = run("delete", 2, typed="yes\n")
    assert (ran.status, "--yes" in ran.err, listed(run)) == (2, True, [3, 2, 1])
    assert run("delete", 2, "--yes").out == "Game 2 is deleted.\n"
    assert (listed(run), run("history", "Cy").status) == ([3, 1], 2)


def test_a_terminal_is_told_which_game_and_asked(run, family, monkeypatch):
    monkeypatch.setattr("yatzy_tui.cli.record_commands._can_ask", lambda: True)
    for answer in b"", b"\n", b"no\n", b"yesterday\n", b"\xff\n":
        ran = run("delete", 1, typed=answer)
        assert (ran.status, ran.out) == (0, "Game 1 is kept.\n")
    assert "Ada has 136 points." in ran.err
    run("delete", 1, typed="Y\n")
    run("delete", 2, "--lang", "fi", typed="kyllä\n")
    assert listed(run) == [3]


def test_a_damaged_game_is_reported_and_can_be_deleted(run, family):
    sql("UPDATE seats SET total = 'many' WHERE game = 1")
    assert "Game 1 in " in run("records").err
    assert run("delete", 1, "--yes").status == 0
    assert run("records").err == ""


@pytest.mark.parametrize("arguments", [(), ("Ada",), ("--plain",)])
def test_the_statistics_of_games_that_all_ended_early(run, family, arguments):
    sql("UPDATE games SET ended_early = 1")
    ran = run("stats", *arguments)
    assert (ran.status, "Ada" in ran.out) == (0, True)
    assert "136" not in ran.out
    assert "None" not in ran.out


def test_unknown_rules_are_answered_with_the_records_own_too(run):
    saved_game(rules=OURS)
    assert "“Our Rules”, FILE.toml" in run("history", "--rules", "cabin").err
