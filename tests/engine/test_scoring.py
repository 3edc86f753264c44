import pytest

from tests.playing import ONE_SHORT_OF_THE_BONUS, dice, play, turns
from yatzy_tui.engine import IllegalMove, Reason, rule_set

EXAMPLES = """
    11356 ones 2 | 11123 ones 3 | 22345 twos 4 | 22264 twos 6
    12345 ones 1 | 12345 twos 2 | 12345 threes 3 | 12345 fours 4 | 12345 fives 5 | 12345 sixes 0
    33456 pair 6 | 34466 pair 12 | 12345 pair 0 | 55551 pair 10
    34466 two_pairs 20 | 22555 two_pairs 14 | 12222 two_pairs 0 | 22222 two_pairs 0
    43555 three_of_a_kind 15 | 33333 three_of_a_kind 9 | 33445 three_of_a_kind 0
    54321 small_straight 15 | 23456 small_straight 0 | 12334 small_straight 0
    62345 large_straight 20 | 12345 large_straight 0
    66655 full_house 28 | 55555 full_house 0 | 66665 full_house 0
    66613 chance 22 | 22222 yatzy 50 | 22221 yatzy 0
"""


def examples(text):
    return [case.split() for line in text.strip().splitlines() for case in line.split("|")]


@pytest.mark.parametrize("rules", ["basic", "scandinavian"])
@pytest.mark.parametrize(("faces", "box", "points"), examples(EXAMPLES))
def test_examples(rules, faces, box, points):
    assert rule_set(rules).score(box, dice(faces)) == int(points)


@pytest.mark.parametrize(("faces", "points"), [("22225", 8), ("66666", 24), ("22255", 0)])
def test_four_of_a_kind(faces, points):
    assert rule_set("scandinavian").score("four_of_a_kind", dice(faces)) == points


def test_scandinavian_is_basic_with_four_of_a_kind_after_three():
    boxes = list(rule_set("basic").box_ids)
    assert len(boxes) == 14
    boxes.insert(boxes.index("three_of_a_kind") + 1, "four_of_a_kind")
    assert list(rule_set("scandinavian").box_ids) == boxes


def test_62_gives_no_bonus_and_63_gives_50():
    at_63 = play(turns(*ONE_SHORT_OF_THE_BONUS, "66612 sixes")).cards[0]
    at_62 = play(turns("11223 ones", *ONE_SHORT_OF_THE_BONUS[1:], "66612 sixes")).cards[0]
    assert (at_63.upper_sum, at_63.to_bonus, at_63.bonus, at_63.total) == (63, 0, 50, 113)
    assert (at_62.upper_sum, at_62.to_bonus, at_62.bonus, at_62.total) == (62, None, 0, 62)


def test_the_bonus_comes_before_the_upper_boxes_are_full():
    card = play(turns("66666 sixes", "55555 fives", "44123 fours")).cards[0]
    assert card.total == 63 + 50


def test_an_unknown_rule_set_names_the_valid_ones():
    with pytest.raises(ValueError, match="basic, scandinavian"):
        rule_set("nordic")


@pytest.mark.parametrize(
    ("box", "faces", "reason"),
    [
        ("four_of_a_kind", (2, 2, 2, 2, 5), Reason.UNKNOWN_BOX),
        ("chance", (1, 2, 3), Reason.WRONG_DICE_COUNT),
        ("chance", (1, 2, 3, 4, 7), Reason.BAD_FACE),
    ],
)
def test_score_refuses_what_is_not_a_box_or_dice(box, faces, reason):
    with pytest.raises(IllegalMove) as refusal:
        rule_set("basic").score(box, faces)
    assert refusal.value.reason is reason
