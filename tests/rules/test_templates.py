import pytest

from yatzy_tui.engine.boxes import Box
from yatzy_tui.rules.templates import Template, all_groups, samples


@pytest.mark.parametrize("dice", [5, 6])
@pytest.mark.parametrize("template", [Template.ALIKE, Template.RUN, Template.SUM])
def test_three_rolls_fit_and_one_does_not(template, dice):
    box = template.value
    rolls = samples(box, dice)
    assert [bool(box.score(roll)) for roll in rolls] == [True, True, True, False]


def test_a_pair_is_shown_with_no_other_dice_alike():
    rolls = samples(Box("x", groups=(2,)), 5)
    assert [len(set(roll)) for roll in rolls] == [4, 4, 4, 5]


def test_no_score_is_shown_twice_where_there_are_others():
    twos = Box("twos", face=2)
    assert [twos.score(roll) for roll in samples(twos, 5)] == [2, 4, 8, 0]


def test_there_are_fewer_samples_where_no_more_exist():
    assert samples(Box("x", sum_at_least=31), 5) == []
    assert samples(Box("x", faces=(6,)), 5) == [(6, 6, 6, 6, 6), (1, 6, 6, 6, 6)]
    assert len(samples(Box("x", counts_all=True), 5)) == 3


def test_every_way_to_group_the_dice_is_offered_and_the_plain_ones_first():
    assert len(all_groups(5)) == 1 + 2 + 3 + 5 + 7
    assert all_groups(5)[:6] == [(2,), (3,), (4,), (5,), (2, 2), (3, 2)]
