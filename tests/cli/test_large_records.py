import json
import sys
import tracemalloc

import pytest

from tests.playing import play_on, saved_game
from yatzy_tui.engine import rule_set
from yatzy_tui.records.export import write_statistics_json
from yatzy_tui.records.stats import Fairness, LineUp, PlayerStats, Statistics


@pytest.mark.parametrize("command", ["export --format json", "history --all"])
def test_a_long_wait_shows_a_bar_on_a_terminal_and_leaves_the_output_alone(
    run, monkeypatch, command
):
    monkeypatch.setattr("yatzy_tui.cli.output._ITEMS_PER_REPORT", 2)
    monkeypatch.setenv("TERM", "xterm")
    for _ in range(3):
        play_on(saved_game(), 1)
    piped = run(*command.split())
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    watched = run(*command.split())
    assert (piped.err, watched.out) == ("", piped.out)
    assert "Reading the games" in watched.err


def test_the_history_wraps_within_the_window(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    names = [letter * 12 for letter in "ABCDEF"]
    play_on(saved_game(*names), 1)
    out = run("history").out
    assert max(map(len, out.splitlines())) <= 60
    assert all(name in out for name in names)


def test_statistics_are_written_as_they_are_worked_out(tmp_path):
    crowd = LineUp([f"P{seat}" for seat in range(150)], list(range(150)))
    players = [
        PlayerStats(name, rule_set("basic"), [n], line_ups=[crowd])
        for n, name in enumerate(crowd.names)
    ]
    with (path := tmp_path / "stats.json").open("w") as file:
        tracemalloc.start()
        write_statistics_json(Statistics(None, players, Fairness((0,) * 6), []), file)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < path.stat().st_size / 3
    assert len(json.loads(path.read_text())["players"][-1]["head_to_head"]) == 149
