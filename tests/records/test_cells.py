import csv
import io
import json
from datetime import UTC, datetime
from hashlib import sha256

import pytest

from tests.any_rules import house
from tests.playing import play_on, saved_game, turns
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.records.encoding import encode_rules
from yatzy_tui.records.export import write_csv
from yatzy_tui.records.results import Result, Summary

# Both as the release before columns wrote them.
STORED = {
    "basic": "22c7f224e965cd34",
    "scandinavian": "484d37eb67a6d013",
    "forced": "8badcb81d8cacc05",
    "maxi": "81b3afbf5bd9cbb6",
    "american": "6fa1e9ce1ef3e206",
}
HEADING = (
    "game started rules finished seat name total won bonus ones twos threes fours fives sixes pair "
    "two_pairs three_of_a_kind small_straight large_straight full_house chance yatzy "
    "four_of_a_kind three_pairs five_of_a_kind full_straight villa tower extra bot used_tips"
)


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.mark.parametrize(("rules", "digest"), STORED.items())
def test_old_rule_sets_are_stored_as_ever_so_their_statistics_stay_together(rules, digest):
    assert sha256(encode_rules(rule_set(rules)).encode()).hexdigest().startswith(digest)


def test_the_csv_adds_cells_on_the_right_once_the_record_has_them(run):
    play_on(saved_game("Ada", rules="junior"))
    assert rows(run("export").out)[0] == HEADING.split()
    saved_game("Bo", rules="yams", moves=turns("11235 minus"))
    card = play_on(saved_game("Cy", rules="triple")).table.game.card
    heading, *players = rows(run("export").out)
    assert heading == [*HEADING.split(), "minus", *card.rules.cell_ids]
    named = {row[5]: dict(zip(heading, row, strict=True)) for row in players}
    assert [named["Bo"][key] for key in ("minus", "total", "extra")] == ["-12", "-12", "0"]
    assert {cell: int(named["Cy"][cell]) for cell in card.boxes} == card.boxes


def test_a_familys_headings_are_text_and_all_differ():
    written = {"total": 7, "=1+1": 8}
    rules = house(*(Box(id, points=points, name=id) for id, points in written.items()))
    player = Result(1, "Ada", 0, None, None, 15, 0, 0, False, False, None, json.dumps(written))
    file = io.StringIO()
    write_csv([Summary(1, rules, datetime.now(UTC), True, None, [player])], file)
    assert [row[-2:] for row in rows(file.getvalue())] == [["box:total", "'=1+1"], ["7", "8"]]


def test_the_history_counts_cells_as_rounds(run):
    play_on(saved_game("Ada", rules="yams4"), 20)
    assert "in round 21" in run("history", "--plain").out


@pytest.mark.parametrize("command", ["history", "stats", "evening", "stats Ada"])
@pytest.mark.parametrize("form", [[], ["--plain"], ["--json"]])
def test_reports_take_columns_and_a_total_below_zero(run, command, form):
    worst = {"chance": "11111", "minus": "66666"}
    rules = rule_set("yams4")
    order = [c for c in rules.cells if c.column != 2] + [*reversed(rules.cells[28:42])]
    lines = (
        f"{worst.get(c.box.id, '22466' if c.row in (0, 2, 4) else '11335')} {c.id}" for c in order
    )
    game = saved_game("Ada", rules=rules, moves=turns(*lines)).table.game
    assert (game.is_over, game.card.total) == (True, -100)
    status, out, _ = run(*command.split(), *form)
    assert (status, "-100" in out) == (0, True)
