from random import Random

import pytest
from rich.console import Console

from tests.any_rules import ALL_ODD, house, random_rules
from tests.playing import dice, play, turns
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.render.rules import printed_rules
from yatzy_tui.text.boxes import column_name, spelled_out
from yatzy_tui.text.language import LANGUAGES, use_language
from yatzy_tui.text.rules import box_rule, example, how_to_play, rules_sentences


@pytest.mark.parametrize(
    ("box", "rule"),
    [
        (ALL_ODD, "Every die shows 1, 3 or 5. Scores all the dice."),
        (Box("a", runs=((1, 2, 3), (4, 5, 6))), "1-2-3 or 4-5-6. Scores those dice."),
        (Box("a", groups=(2, 3), points=9), "Three of one face and two of another. Scores 9"),
        (
            Box("a", groups=(4, 1), plus=5),
            "of 4 + 1, each of a different face. Scores those dice. You get 5 on top.",
        ),
        (Box("a", sum_at_least=9, sum_at_most=12), "between 9 and 12. Scores all the dice."),
        (rule_set("yams").box("minus"), "Any dice. All the dice count against you."),
    ],
)
def test_a_rule_says_what_the_data_asks(box, rule):
    assert rule in box_rule(box)


@pytest.mark.parametrize("seed", range(42))
def test_any_rules_are_described_with_dice_that_fit(seed):
    use_language(list(LANGUAGES)[seed % len(LANGUAGES)])
    rules = random_rules(Random(seed))
    console = Console(width=200)
    with console.capture() as printed:
        console.print(printed_rules(rules))
    said = " ".join(rules_sentences(rules))
    for box in rules.boxes:
        shown = example(box, rules)
        rules.check_dice(shown)
        assert (counted := box.counted(shown))
        assert sorted(shown[: len(counted)]) == sorted(counted)
        assert box.name in said
        assert box.name in printed.get()


@pytest.mark.parametrize(
    ("rules", "before", "rolls", "cell", "said"),
    [
        ("yams", [], 1, "full_house", "Full house: 20 + 6+6+6+5+5 = 48"),
        ("yams", [], 1, "minus", "Minus: -(6+6+6+5+5) = -28"),
        ("yams", [], 1, "chance", "Plus: 6+6+6+5+5 = 28"),
        ("triple", [], 1, "fives@3", "Fives in column 3: 5+5 = 10; 10 × 3 = 30"),
        ("triple", [], 1, "ones@3", "Ones in column 3: 0, the dice don't fit"),
        ("yams4", [], 2, "minus@4", "Minus in column 4: -30, since it isn't the first roll"),
        (
            "american",
            ["11111 yatzy", "12345 sixes"],
            1,
            "full_house",
            "Full house: 25 with a joker",
        ),
    ],
)
def test_the_sum_spelled_out(rules, before, rolls, cell, said):
    roll = Roll(dice("66666" if before else "66655"))
    assert spelled_out(play(turns(*before) + [roll] * rolls, rules), cell) == said


def test_columns_are_named_by_what_sets_them_apart():
    yams4, triple = rule_set("yams4"), rule_set("triple")
    assert [*map(column_name, yams4.columns)] == ["down", "any", "up", "first roll"]
    assert [column_name(column, triple) for column in triple.columns] == ["×1", "×2", "×3"]


def test_how_to_play_has_the_columns_the_bonus_and_the_jokers():
    said = " ".join(how_to_play(rule_set("yams4")))
    assert "Column 3: up. The boxes are written from bottom to top" in said
    assert "Each point over 60 in the upper boxes adds 1" in said
    assert "any free box" in " ".join(how_to_play(house(base="american", free_jokers=True)))
