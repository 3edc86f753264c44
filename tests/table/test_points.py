"""Points without dice reach the same card as the dice would."""

from dataclasses import replace
from random import Random

import pytest

from tests.playing import dice, new_table, turns
from yatzy_tui.engine import IllegalMove, rule_set
from yatzy_tui.engine.columns import Column
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.table.log import NotAllowed, Refusal
from yatzy_tui.table.points import MayEarnExtra
from yatzy_tui.table.table import Table

AMERICAN = rule_set("american")


def with_first_roll(rules):
    """Return the rules with 5 more for a first roll in three boxes."""
    paid = "sixes", "full_house", "large_straight"
    boxes = (replace(box, first_roll_points=5 * (box.id in paid)) for box in rules.boxes)
    return replace(rules, boxes=tuple(boxes))


SERVED = with_first_roll(AMERICAN)


def pad(rules, *written):
    return new_table("Ada", rules=rules, real_dice=True, moves=turns(*written))


@pytest.mark.parametrize("jokers", Jokers)
@pytest.mark.parametrize(
    ("rules", "extra"),
    [
        (AMERICAN, 0),
        (AMERICAN, 50),
        (SERVED, 1000),
        (SERVED.with_columns([Column(times=2), Column(first_roll=True)]), 100),
    ],
)
def test_points_and_true_answers_give_the_card_that_the_dice_give(rules, extra, jokers):
    rules, random = rules.with_jokers(jokers, extra), Random(2)
    earned, asked = 0, set()
    for _game in range(2):
        with_dice, with_points = pad(rules), pad(rules)
        while not with_dice.game.is_over:
            faces = random.choices(range(1, 7), k=5)
            with_dice.lay(tuple(faces[:1] * 5 if random.random() < 0.5 else faces))
            options, is_alike = with_dice.game.options(), with_dice.game.has_yatzy
            yatzys = [box for box in options if box.startswith("yatzy") and is_alike]
            others = [box for box in options if not box.startswith("yatzy")]
            box = random.choice(yatzys or others or [*options])
            turn = with_dice.write(box, rolls=random.choice([1, 3]))
            try:
                # A 0 is never asked about, so whoever earned extra with one has to say so.
                said = True if turn.extra and not turn.points else None
                with_points.write(turn.box, turn.points, all_alike=said)
            except MayEarnExtra as question:
                asked.add((bool(turn.points), question.extra / rules.cell(turn.box).times))
                with_points.write(turn.box, turn.points, all_alike=is_alike)
            assert with_points.game.card == with_dice.game.card
        assert Table(with_points.setup, with_points.moves).game.card == with_dice.game.card
        earned += with_points.game.card.extra
    assert bool(earned) == bool(extra)
    assert asked <= ({(True, extra)} if extra else set())


@pytest.mark.parametrize(
    ("box", "points", "said", "reason"),
    [("chance", 21, True, Refusal.NEVER_ALIKE), ("fours", 20, False, Refusal.ONLY_ALIKE)],
)
def test_an_answer_that_cannot_be_true_is_refused(box, points, said, reason):
    table = pad(AMERICAN, "11111 yatzy")
    with pytest.raises(NotAllowed) as refusal:
        table.write(box, points, all_alike=said)
    assert (refusal.value.reason, table.game.turn) == (reason, 1)


def test_first_roll_points_count_one_roll_and_keep_the_dice():
    table = pad(SERVED)
    table.lay(dice("66655"))
    turn = table.write("full_house", 30)
    assert (turn.points, turn.rolls_used, turn.rolls[0].dice) == (30, 1, dice("66655"))
    for points, rolls in (25, 3), (30, 1):
        table.correct(0, "full_house", "full_house", points=points)
        (turn,) = table.turns
        assert (turn.points, turn.rolls_used, turn.rolls[0].dice) == (points, rolls, dice("66655"))


def test_first_roll_points_without_dice_save_the_other_rolls():
    table = pad(replace(SERVED, saves_rolls=True))
    table.write("full_house", 30)
    assert table.game.card.saved_rolls == 2
    table.correct(0, "full_house", "full_house", points=25)
    assert (table.game.card.total, table.game.card.saved_rolls) == (25, 0)


def test_with_a_single_roll_only_the_first_roll_points_are_possible():
    table = pad(replace(SERVED, rolls=1), "11111 yatzy", "12345 ones")
    for said in None, True:
        with pytest.raises((IllegalMove, NotAllowed)):
            table.write("full_house", 25, all_alike=said)
    assert table.write("full_house", 30, all_alike=True).extra == 100
