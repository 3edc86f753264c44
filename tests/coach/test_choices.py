"""The few boxes that a child chooses among, and what she is cued to do next."""

import pytest

from tests.playing import dice, new_table, play, position, solution, turns
from tests.solver.small_rules import SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4, small_rules
from yatzy_tui.coach.analysis import tip_for
from yatzy_tui.coach.choices import BoxChoice, Cue, choices_for, cue_for
from yatzy_tui.engine import Card, Roll, rule_set


def after(faces, *before, rules="basic", rolls=3):
    return play([*turns(*before), *[Roll(dice(faces))] * rolls], rules)


def cells(choices):
    return [choice.cell for choice in choices]


def test_they_are_the_coachs_best_boxes_in_its_order():
    game = after("66612")
    tip = tip_for(solution(), game)
    scoring = [move.box for move in tip.moves if game.options()[move.box]]
    assert cells(choices_for(game, tip)) == scoring[:3]
    assert "chance" not in scoring[:2]  # although it would score the most


def test_a_strict_game_has_the_highest_scores():
    assert cells(choices_for(after("66655"), strict=True)) == ["full_house", "chance", "two_pairs"]


def test_without_a_tip_a_rule_of_thumb_keeps_chance_for_later():
    assert choices_for(after("44412"))[0] == BoxChoice("fours", (4, 4, 4), (1, 2), 12, 3)


def test_zeros_appear_only_when_nothing_scores():
    used = "11111 ones", "11111 chance", "22222 twos"
    assert cells(choices_for(after("11223", *used, rules="junior"))) == ["threes"]
    zeros = choices_for(after("11222", *used, rules="junior"))
    assert [(each.points, each.stars, each.counted) for each in zeros] == [(0, 0, ())] * 3


def test_a_joker_counts_all_its_dice():
    game = after("44444", "66666 yatzy", "44412 fours", rules="american")
    assert BoxChoice.of(game, "large_straight") == ("large_straight", (4,) * 5, (), 40, 5)


def test_a_box_that_subtracts_is_offered_only_as_the_best():
    card = Card.blank(rule_set("yams"))
    assert "minus" not in cells(choices_for(position(card, dice("66543"), 0), strict=True))
    assert choices_for(position(card, dice("11223"), 0))[0][::3] == ("minus", -9)


@pytest.mark.parametrize(
    "rules", [SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4, *map(small_rules, range(8))]
)
def test_under_any_rules_there_is_a_choice_and_no_box_twice(rules):
    table = new_table("Mia", rules=rules)
    while not table.game.is_over:
        table.roll()
        game, offered = table.game, table.game.options()
        for tip, strict in (tip_for(solution(rules), game), False), (None, False), (None, True):
            choices = choices_for(game, tip, strict)
            assert 1 <= len({rules.box(each.cell) for each in choices}) == len(choices) <= 3
            assert all(offered[each.cell] == each.points for each in choices)
            assert all(each.points for each in choices) or max(offered.values()) <= 0
        table.write(choices[0].cell)


def test_the_cue_goes_from_the_dice_to_the_roll_and_never_corrects_her():
    table = new_table("Mia", moves=[Roll(dice("61626"))])
    tip = tip_for(solution(), table.game)
    cues = [cue_for(table, tip)]
    for die in 2, 0, 4, 4, 1:
        table.toggle_hold(die)
        cues.append(cue_for(table, tip))
    assert [set(cue.hold) for cue in cues] == [{0, 2, 4}, {0, 4}, {4}, set(), {4}, set()]
    assert not any(cue.write for cue in cues)


@pytest.mark.parametrize(
    ("faces", "rolls", "strict", "cue"),
    [
        ("23456", 1, False, Cue(write=True)),
        ("61626", 3, False, Cue(write=True)),
        ("61626", 1, False, Cue(hold=frozenset({0, 2, 4}))),
        ("61626", 1, True, Cue()),
        ("66666", 1, True, Cue(write=True)),
    ],
)
def test_the_cue_without_a_tip(faces, rolls, strict, cue):
    assert cue_for(new_table("Mia", moves=[Roll(dice(faces))] * rolls, strict=strict)) == cue
