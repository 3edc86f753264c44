import json
from dataclasses import replace

import pytest

from tests.coach.test_game_review import TWO_BOXES, last_gamble, reviewed
from tests.playing import new_table, turns
from tests.tui.test_review import review_of
from yatzy_tui.engine import Write
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import Store
from yatzy_tui.table.log import PadScore
from yatzy_tui.table.players import Help
from yatzy_tui.table.table import Table
from yatzy_tui.text import review as words


def with_a_child(table):
    """The second player, Bo, is the child."""
    ada, bo, *others = table.setup.players
    players = ada, replace(bo, help=Help.CHILD), *others
    return Table(replace(table.setup, players=players), table.moves)


def bo_throws_the_win_away():
    return with_a_child(last_gamble(Write("chance")))


async def test_a_childs_page_has_her_best_moments_until_her_mistakes_are_asked_for():
    async with review_of(bo_throws_the_win_away(), until="Well played, Bo!") as seat:
        await seat.press("right")
        assert seat.says("24 in Chance")
        assert seat.says("Good moment")
        assert not any(map(seat.says, ["Costliest", "kindest", "Chance of winning", "Perfect"]))
        await seat.click("Details")
        assert not seat.says("Given up")
        await seat.click("Show the mistakes")
        assert seat.says("Given up")
        await seat.click("Overview")
        assert seat.says("Costliest move")
        assert seat.says("Details")


async def test_a_childs_steps_have_no_blame_until_it_is_asked_for():
    async with review_of(bo_throws_the_win_away(), until="Well played, Bo!") as seat:
        await seat.press("enter", "end", "left", "m")
        assert seat.says("There are no more mistakes.")
        await seat.press("end", "d")
        assert seat.says("Chose: Write 24 in Chance")
        assert not any(map(seat.says, ["costly", "◆", "lowers"]))
        assert seat.is_lit("Next")
        await seat.press("a")
        assert seat.says("A costly mistake")
        await seat.press("escape", "right")
        assert seat.says("Costliest move")


@pytest.fixture
def recorded():
    table, store = bo_throws_the_win_away(), Store(Database())
    store.begin(table.setup, recall=False)
    store.current.table = Table(store.current.table.setup, table.moves)
    store.save()


@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["printed", "plain"])
def test_the_command_spares_a_child_unless_it_is_asked(run, recorded, flags):
    spared = run("review", *flags).out
    assert "Well played, Bo!" in spared
    assert "Good moment" in spared
    assert "--judge-children" in spared
    # Ada and Bo made the same mistake.
    assert spared.count("Chose: Write 12") == 1
    assert run("review", "--judge-children", *flags).out.count("Chose: Write 12") == 2


def test_the_json_has_a_childs_mistakes(run, recorded):
    assert json.loads(run("review", "--json").out)["players"][1]["costliest"]


def test_stepping_in_lines_spares_a_child_until_the_word_is_typed(run, recorded):
    out = run("review", "--step", typed="2\n" + "next\n" * 4 + "child\n").out
    before, after = out.split("A child's mistakes are shown.")
    bos_turn = before.partition("Round 2 of 2. Bo")[2]
    assert "Chose: Write 24 in Chance" in bos_turn
    assert "A costly mistake" not in bos_turn
    assert "A costly mistake" in after


def test_a_turn_with_only_its_points_leaves_a_verdict_on_the_others():
    moves = [*turns("66123 pair"), PadScore("chance", 20)]
    whole = reviewed(new_table("Ada", rules=TWO_BOXES, moves=moves, real_dice=True))
    verdict = "No mistake in the turns that could be judged."
    second = words.moments(whole.players[0])[1]
    assert second.title == "Not fully judged"
    assert second.said.startswith(f"{verdict} Ada: 1 turn")
    assert verdict in words.review_sentences(whole)


def test_the_others_are_compared_without_the_child():
    moves = turns(*["66123 pair"] * 3, "11112 chance", "66666 chance", "33333 chance")
    whole = reviewed(with_a_child(new_table("Ada", "Bo", "Cy", rules=TWO_BOXES, moves=moves)))
    said = words.luck_and_play(whole.players)
    assert said.startswith("Well played, Bo! Of the others, ")
    assert said.count("Bo") == 1
    assert "kindest to Bo" in words.luck_and_play(whole.players, judges_children=True)
