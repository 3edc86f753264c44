"""Kniffel's jokers, extras without jokers, and points for a turn's first roll."""

from dataclasses import replace

import pytest

from tests.playing import dice, new_table, play, solution, turns
from tests.solver.small_rules import only, with_first_roll
from yatzy_tui.coach.review import review_seat
from yatzy_tui.engine import Card, IllegalMove, Roll, rule_set
from yatzy_tui.engine.columns import Column
from yatzy_tui.engine.rules import Jokers

AMERICAN, KNIFFEL = rule_set("american"), rule_set("kniffel")
SERVED = with_first_roll(AMERICAN, ones=2, full_house=5, large_straight=5)


def test_a_highest_joker_offers_the_most_of_every_free_box():
    game = play([*turns("33333 yatzy"), Roll(dice("11111"))], KNIFFEL)
    assert list(game.options().values()) == [5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 30]


def test_highest_jokers_count_towards_the_bonus():
    card = play(turns("33333 yatzy", "11111 sixes", "11111 fives", "11111 twos"), KNIFFEL).card
    assert (card.upper_sum, card.bonus, card.extra, card.total) == (65, 35, 150, 300)


@pytest.mark.parametrize("before", [turns("12345 yatzy"), []])
def test_without_points_in_yatzy_five_alike_is_an_ordinary_roll(before):
    offer = play([*before, Roll(dice("44444"))], KNIFFEL).offer()
    assert (offer.extra, offer.limit) == (0, None)
    assert offer.boxes == {box: KNIFFEL.score(box, dice("44444")) for box in offer.boxes}
    assert len(offer.boxes) == 13 - len(before) // 2


def test_a_highest_joker_takes_the_least_from_a_box_that_subtracts():
    rules = rule_set("yams").with_jokers(Jokers.HIGHEST, 0)
    assert play(turns("33333 yatzy", "66666 minus"), rules).card.boxes["minus"] == -5


@pytest.mark.parametrize(
    ("jokers", "straight"),
    [(Jokers.NONE, 0), (Jokers.FORCED, 40), (Jokers.FREE, 40), (Jokers.HIGHEST, 40)],
)
@pytest.mark.parametrize("extra", [0, 70])
def test_the_extra_stands_with_any_jokers(jokers, straight, extra):
    moves = turns("12344 fours", "33333 yatzy", "44444 large_straight")
    card = play(moves, AMERICAN.with_jokers(jokers, extra)).card
    assert (card.boxes["large_straight"], card.extra) == (straight, extra)


def test_first_roll_points_need_a_first_roll_that_scores():
    first = play([Roll(dice("22555"))], SERVED)
    second = first.apply(Roll(dice("22555")))
    assert [game.options()["full_house"] for game in (first, second)] == [30, 25]
    assert first.options()["large_straight"] == first.options()["ones"] == 0


def test_a_joker_on_the_first_roll_gets_them_too():
    game = play(turns("12344 fours", "33333 yatzy", "44444 full_house"), SERVED)
    assert game.card.boxes["full_house"] == 30


def test_they_keep_the_bonus_within_reach():
    upper = {"twos": 6, "threes": 9, "fours": 12, "fives": 5, "sixes": 24}
    assert Card.holding(SERVED, upper).to_bonus_in(0) == 7
    assert Card.holding(AMERICAN, upper).to_bonus_in(0) is None


@pytest.mark.parametrize(
    ("rules", "possible"),
    [
        (SERVED, [0, 25, 30]),
        (replace(SERVED, rolls=1), [0, 30]),
        (SERVED.with_columns([Column(times=2, first_roll=True)]), [0, 60]),
    ],
)
def test_points_without_dice_may_be_any_that_some_roll_gives(rules, possible):
    game, accepted = play([], rules), []
    for points in range(61):
        try:
            accepted.append(game.write_points("full_house", points).card.total)
        except IllegalMove:
            continue
    assert accepted == possible == rules.possible_points("full_house")


@pytest.mark.parametrize(("rolls", "points"), [(None, 25), (1, 30), (2, 25)])
def test_real_dice_get_them_if_the_turn_took_one_roll(rolls, points):
    rules = only(SERVED, "full_house", "chance", bonus=0)
    table = new_table("Ada", rules=rules, real_dice=True, moves=[Roll(dice("22555"))])
    table.write("full_house", rolls=rolls)
    assert table.game.card.total == points
    (step,) = review_seat(solution(rules), table, 0).steps
    assert step.game.options()["full_house"] == points
