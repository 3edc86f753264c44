import pytest

from tests.playing import dice, host_of, play, solution
from yatzy_tui.coach.puzzles import set_puzzle
from yatzy_tui.engine import IllegalMove, Roll
from yatzy_tui.host.commands import PointAt, RollDice, ToggleHold, WriteBox
from yatzy_tui.host.practice import Practice
from yatzy_tui.table.log import NotAllowed
from yatzy_tui.table.players import Player
from yatzy_tui.table.table import Table

ADA = [Player("Ada")]


def practice_after(rolls):
    game = play([Roll(dice("14466"))] * rolls)
    return Practice([set_puzzle(solution(), game, ADA)])


@pytest.mark.parametrize(
    ("rolls", "command"),
    [
        (3, RollDice()),
        (3, ToggleHold(0)),
        (1, ToggleHold(5)),
        (1, RollDice(dice("55"))),
        (1, RollDice(dice("14466"))),
        (1, PointAt("sevens")),
        (1, WriteBox("sevens")),
    ],
)
def test_practice_refuses_what_a_game_refuses(rolls, command):
    practice = practice_after(rolls)
    (refused,) = host_of(Table(practice.table.setup, [Roll(dice("14466"))] * rolls)).send(command)
    with pytest.raises((IllegalMove, NotAllowed)) as raised:
        practice.send(command)
    assert (raised.value.reason, practice.verdict) == (refused.error.reason, None)


def test_a_roll_is_judged_but_not_thrown_and_only_the_first_answer_counts():
    practice = practice_after(1)
    for command in ToggleHold(3), ToggleHold(4), PointAt("chance"), RollDice():
        practice.send(command)
    assert (practice.verdict.chosen.hold, practice.table.game) == ((6, 6), practice.puzzle.game)
    practice.start_over()
    practice.send(WriteBox("yatzy"))
    assert practice.verdict.is_mistake
    assert [answer.chosen.hold for answer in practice.answers] == [(6, 6)]


@pytest.mark.parametrize("given", [{"dice": dice("66666")}, {"points": 30}])
def test_a_box_cannot_bring_its_own_dice_or_points(given):
    with pytest.raises(NotAllowed):
        practice_after(1).send(WriteBox("chance", **given))
