"""The rule sets with new boxes, orders and columns, as positions."""

from dataclasses import replace

import pytest

from tests.any_rules import ALL_ODD, house
from tests.playing import dice, play, turns
from yatzy_tui.engine import Card, Game, IllegalMove, Reason, Roll, Write, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order

TRIPLE = rule_set("triple")
YATZYS = {"yatzy@1": 50, "yatzy@2": 100, "yatzy@3": 150}
FOURS = {"fours@1": 4, "fours@2": 8, "fours@3": 12}


def position(rules, written, faces):
    return Game(rules, ("Ada",), (Card.holding(rules, written),)).apply(Roll(dice(faces)))


@pytest.mark.parametrize(
    ("rules", "rounds"), [("junior", 8), ("yacht", 12), ("yams", 14), ("yams4", 56), ("triple", 39)]
)
def test_a_round_for_each_cell(rules, rounds):
    assert rule_set(rules).rounds == rounds


@pytest.mark.parametrize(
    ("rules", "box", "faces", "points"),
    [
        ("junior", "yatzy", "22222", 50),
        ("yacht", "full_house", "22333", 13),
        ("yacht", "four_of_a_kind", "55556", 20),
        ("yacht", "small_straight", "12345", 30),
        ("yacht", "small_straight", "23456", 0),
        ("yacht", "large_straight", "23456", 30),
        ("yams", "minus", "11235", -12),
        ("yams", "three_of_a_kind", "44412", 25),
        ("yams", "full_house", "66655", 48),
        ("yams", "full_house", "66654", 0),
        ("yams", "four_of_a_kind", "22226", 54),
        ("yams", "small_straight", "34566", 30),
        ("yams", "large_straight", "12345", 40),
        ("yams", "yatzy", "33333", 65),
        ("triple", "full_house@3", "22333", 75),
    ],
)
def test_points(rules, box, faces, points):
    assert rule_set(rules).score(box, dice(faces)) == points


@pytest.mark.parametrize(
    ("box", "fits", "points", "misses"),
    [
        (ALL_ODD, "11355", 15, "11356"),
        (Box("low", sum_at_most=9, points=20), "11223", 20, "11224"),
        (Box("high", sum_at_least=27, counts_all=True), "45666", 27, "44666"),
        (Box("ends", runs=((1, 2, 3), (4, 5, 6)), plus=5), "14566", 20, "12455"),
        (Box("both", groups=(2,), runs=((1, 2, 3),), points=9), "12366", 9, "12356"),
    ],
)
def test_a_box_asks_for_all_that_it_lists(box, fits, points, misses):
    assert (box.score(dice(fits)), box.score(dice(misses))) == (points, 0)


@pytest.mark.parametrize(("ones", "bonus"), [(0, 0), (1, 30), (4, 33)])
def test_each_point_over_adds_to_the_bonus(ones, bonus):
    written = {"ones": ones, "threes": 9, "fives": 20, "sixes": 30}
    assert Card.holding(rule_set("yams"), written).bonus == bonus


def test_each_column_earns_its_own_bonus_and_multiplies_it():
    card = Card.holding(TRIPLE, {"fours@3": 48, "fives@3": 75, "sixes@3": 72, "sixes@2": 60})
    assert [card.bonus_in(at) for at in range(3)] == [0, 0, 105]
    assert [card.to_bonus_in(at) for at in range(3)] == [63, 33, 0]
    assert card.total == 48 + 75 + 72 + 60 + 105


@pytest.mark.parametrize(
    ("order", "written", "on_offer"),
    [
        (Order.DOWN, ["ones"], ["twos"]),
        (Order.UP, [], ["yatzy"]),
        (Order.UP, ["yatzy", "chance"], ["sixes"]),
        (Order.UPPER_FIRST, ["ones"], ["twos"]),
        (Order.UPPER_FIRST, rule_set("junior").box_ids[:6], ["chance", "yatzy"]),
    ],
)
def test_orders(order, written, on_offer):
    game = play(turns(*(f"12346 {box}" for box in written)), house(columns=[Column(order=order)]))
    assert list(game.apply(Roll(dice("12346"))).options()) == on_offer


def test_a_cell_waits_for_its_own_column():
    game = position(rule_set("yams4"), {"ones@2": 3}, "12346")
    assert [cell for cell in game.options() if cell[-1] in "13"] == ["ones@1", "yatzy@3"]
    for cell, reason in ("twos@1", Reason.BOX_NOT_OFFERED), ("twos", Reason.UNKNOWN_BOX):
        with pytest.raises(IllegalMove) as refused:
            game.apply(Write(cell))
        assert refused.value.reason is reason


def test_a_first_roll_cell_takes_its_least_after_another_roll():
    first = position(rule_set("yams4"), {}, "66655")
    second = first.apply(Roll(dice("66655")))
    cells = "full_house@4", "minus@4", "full_house@2"
    assert [first.options()[cell] for cell in cells] == [48, -28, 48]
    assert [second.options()[cell] for cell in cells] == [0, -30, 48]
    assert replace(second, real_dice=True).options() == first.options()


def test_triple_has_no_joker_while_a_yatzy_cell_is_free():
    game = position(TRIPLE, {"yatzy@1": 50, "yatzy@2": 100}, "44444")
    assert (game.options()["yatzy@3"], game.options()["large_straight@1"]) == (150, 0)
    assert game.apply(Write("fours@1")).card.extra == 0


def test_a_joker_goes_in_its_face_in_any_column_and_the_extra_is_multiplied():
    game = position(TRIPLE, YATZYS | {"fours@1": 4}, "44444")
    assert game.options() == {"fours@2": 40, "fours@3": 60}
    assert game.apply(Write("fours@3")).card.extra == 300


def test_a_zero_in_any_yatzy_cell_costs_the_extra():
    game = position(TRIPLE, YATZYS | {"yatzy@2": 0}, "44444")
    assert game.apply(Write("fours@3")).card.extra == 0


def test_then_in_a_lower_cell_and_last_as_a_zero():
    options = position(TRIPLE, YATZYS | FOURS, "44444").options()
    assert (options["large_straight@2"], "ones@1" in options) == (80, False)
    lower = {c.id: TRIPLE.possible_points(c.id)[-1] for c in TRIPLE.cells if not c.box.face}
    options = position(TRIPLE, lower | FOURS, "44444").options()
    assert (len(options), set(options.values())) == (15, {0})


@pytest.mark.parametrize(("written", "straight"), [({}, 0), ({"fours": 4}, 40)])
def test_a_free_joker_scores_in_full_once_its_upper_box_is_written(written, straight):
    rules = house(base="american", free_jokers=True)
    options = position(rules, {"yatzy": 50} | written, "44444").options()
    assert (options["ones"], options["large_straight"]) == (0, straight)


def test_a_box_for_five_of_one_face_brings_no_jokers():
    american = rule_set("american")
    sixes = Box("all_sixes", groups=(5,), faces=(6,), points=5, name="All sixes")
    boxes = (*(box for box in american.boxes if box.id != "yatzy"), sixes)
    assert not replace(american, boxes=boxes).has_jokers
