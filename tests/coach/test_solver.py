from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from tests.peer import VARIANTS, category, loosened, lucky_dice
from tests.playing import dice, play, solution, turns
from yatzy_tui.coach.coach import can_solve
from yatzy_tui.engine import Card, Game, Roll, Write, rule_set

SCANDINAVIAN, AMERICAN = rule_set("scandinavian"), rule_set("american")


def only(rules, *boxes, **changes):
    return replace(rules, boxes=tuple(box for box in rules.boxes if box.id in boxes), **changes)


@pytest.mark.parametrize(
    ("rules", "average"),
    [
        (rule_set("basic"), 232.36276),
        (SCANDINAVIAN, 248.43999),
        (loosened(SCANDINAVIAN, "full_house"), 248.46809),
        (loosened(SCANDINAVIAN, "two_pairs"), 248.64406),
        (rule_set("forced"), 150.21680),
        (replace(rule_set("forced"), bonus_at=63), 122.55853),
        (AMERICAN, 254.58773),
    ],
)
def test_what_perfect_play_averages(rules, average):
    assert solution(rules).expected(Card.blank(rules)) == pytest.approx(average, abs=0.001)


@pytest.mark.parametrize("name", ["yatzy-scandinavian", "american+forced-joker"])
def test_every_move_in_random_positions_is_worth_what_the_peer_says(name):
    yatzy_solver = pytest.importorskip("yatzy_solver", exc_type=ImportError)
    rules, variant, random = VARIANTS[name], yatzy_solver.Variant(name), Random(2)
    peer = yatzy_solver.Solver.build(variant)

    def action(choice):
        if choice.box:
            return f"score {category(choice.box, name)}"
        return f"keep {' '.join(map(str, choice.hold)) or '-'}"

    for _ in range(30):
        ours, theirs = Game.new(rules, ["Ada"]), yatzy_solver.Game(variant)
        while not ours.is_over:
            faces, rolls_left = lucky_dice(random), random.randint(0, 2)
            ours = ours.apply(Roll(faces))
            situation = variant.start_turn(theirs.state, faces).replace(
                "rolls 2", f"rolls {rolls_left}"
            )
            choices = solution(rules).rated_moves(ours.card, ours.dice, rolls_left)
            values = {action(choice): choice.expected for choice in choices}
            assert values == pytest.approx(dict(peer.option_values(situation)), abs=0.001)
            box = random.choice(list(ours.options()))
            ours = ours.apply(Write(box))
            theirs.score(faces, category(box, name))


def by_brute_force(rules):
    """The expected total, from nothing but `Game.apply`."""

    to_come = {}

    def before_turn(game):
        card = game.card
        alike = tuple(card.boxes), card.upper_sum, card.boxes.get("yatzy")
        if alike not in to_come:
            to_come[alike] = 0 if game.is_over else turn(game) - card.total
        return card.total + to_come[alike]

    def turn(game):
        @cache
        def written(faces):
            rolled = game.apply(Roll(faces))
            return max(before_turn(rolled.apply(Write(box))) for box in rolled.options())

        @cache
        def holding(hold, rolls_left):
            if len(hold) < rules.dice:
                more = (tuple(sorted((*hold, face))) for face in range(1, 7))
                return sum(holding(each, rolls_left) for each in more) / 6
            sizes = range(rules.dice if rolls_left else 0)
            holds = {kept for size in sizes for kept in combinations(hold, size)}
            return max([written(hold), *(holding(kept, rolls_left - 1) for kept in holds)])

        return holding((), rules.rolls - 1)

    return before_turn(Game.new(rules, ["Ada"]))


@pytest.mark.parametrize(
    "rules",
    [
        only(SCANDINAVIAN, "twos", "sixes", "yatzy", bonus_at=20, rolls=2),
        only(SCANDINAVIAN, "fives", "pair", bonus=0, rolls=4),
        only(SCANDINAVIAN, "chance", bonus=0, rolls=1),
        only(SCANDINAVIAN, "ones", "twos", bonus_at=1),
        only(AMERICAN, "fours", "sixes", "full_house", "yatzy", bonus_at=30, rolls=2),
        only(AMERICAN, "fours", "yatzy", "chance", bonus_at=12, forced_order=True),
        only(AMERICAN, "large_straight", "yatzy", bonus=0),
        only(AMERICAN, "threes", "full_house", bonus_at=9),
    ],
    ids=lambda rules: "-".join(rules.box_ids),
)
def test_house_rules_match_brute_force(rules):
    solved, card = solution(rules), Card.blank(rules)
    assert solved.expected(card) == pytest.approx(by_brute_force(rules), abs=0.001)
    best = cache(lambda faces: solved.rated_moves(card, faces, rules.rolls - 1)[0].expected)
    first_rolls = [best(tuple(sorted(faces))) for faces in product(range(1, 7), repeat=5)]
    assert sum(first_rolls) / 6**5 == pytest.approx(solved.expected(card), abs=0.001)


@pytest.mark.parametrize(
    ("hold", "rolls_left", "box", "chance"),
    [
        ("6666", 1, "yatzy", 1 / 6),
        ("6666", 2, "yatzy", 11 / 36),
        ("2345", 1, "large_straight", 1 / 6),
        ("2233", 1, "full_house", 1 / 3),
    ],
)
def test_the_chance_of_the_box_that_a_hold_aims_for(hold, rolls_left, box, chance):
    card = play(turns("11123 ones", "22234 twos", "33345 threes")).card
    assert solution().aim(card, dice(hold), rolls_left) == (box, pytest.approx(chance))


def test_maxi_is_too_large():
    assert not can_solve(rule_set("maxi"))
