from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from tests.peer import VARIANTS, category, loosened, lucky_dice
from tests.playing import dice, play, position, solution, turns
from tests.solver.small_rules import SMALL_MAXI, SMALL_YAMS4, only, small_rules
from yatzy_tui.engine import Card, Game, Roll, Write, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.solver.cache import takes_long
from yatzy_tui.solver.states import Method, States, first_roll_differs, method_for

SCANDINAVIAN, AMERICAN = rule_set("scandinavian"), rule_set("american")
YAMS = rule_set("yams")
FIRST_ROLLS = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=5))
FIFTY_AND_DICE = replace(SCANDINAVIAN, boxes=(*SCANDINAVIAN.boxes[:-1], YAMS.box("yatzy")))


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
        (rule_set("junior"), 97.62476),
        (rule_set("yacht"), 166.95507),
        (YAMS, 311.98896),
        (replace(AMERICAN, joker_extra=None), 245.87077),
        (replace(AMERICAN, free_jokers=True), 254.5896),
        (rule_set("kniffel"), 250.76512),
        (FIFTY_AND_DICE, 256.41421),
    ],
)
def test_what_perfect_play_averages(rules, average):
    assert solution(rules).expected(Card.blank(rules)) == pytest.approx(average, abs=0.001)


def test_every_move_in_random_positions_is_worth_what_the_peer_says():
    name = "american+forced-joker"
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
            choices = solution(rules).rated_moves(position(ours.card, faces, rolls_left))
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
        alike = tuple(card.boxes), card.upper_sum, bool(card.boxes.get("yatzy"))
        if alike not in to_come:
            to_come[alike] = 0 if game.is_over else turn(game) - card.total
        return card.total + to_come[alike]

    def turn(game):
        @cache
        def written(faces, is_late):
            rolled = game.apply(Roll(faces))
            rolled = rolled.apply(Roll(faces)) if is_late else rolled
            return max(before_turn(rolled.apply(Write(box))) for box in rolled.options())

        @cache
        def holding(hold, rolls_left):
            if len(hold) < rules.dice:
                more = (tuple(sorted((*hold, face))) for face in range(1, 7))
                return sum(holding(each, rolls_left) for each in more) / 6
            sizes = range(rules.dice if rolls_left else 0)
            holds = {kept for size in sizes for kept in combinations(hold, size)}
            is_late = first_roll_differs(rules) and rolls_left < rules.rolls - 1
            return max([written(hold, is_late), *(holding(kept, rolls_left - 1) for kept in holds)])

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
        only(YAMS, "twos", "threes", "minus", bonus_at=7, rolls=2),
        *map(small_rules, range(8)),
    ],
    ids=lambda rules: "-".join(rules.box_ids),
)
def test_house_rules_match_brute_force(rules):
    solved, card = solution(rules), Card.blank(rules)
    assert solved.expected(card) == pytest.approx(by_brute_force(rules), abs=0.001)
    assert average_best_move(card) == pytest.approx(solved.expected(card), abs=0.001)


def average_best_move(card):
    def best(faces):
        return solution(card.rules).rated_moves(position(card, faces, card.rules.rolls - 1))[0]

    return sum(best(faces).expected * ways for faces, ways in FIRST_ROLLS.items()) / 6**5


@pytest.mark.parametrize("seed", range(24))
def test_the_table_agrees_with_what_the_engine_offers_for_jokers(seed):
    rules, random = replace(small_rules(seed, boxes=6), joker_extra=100), Random(seed)
    game = play([], rules)
    while not game.is_over:
        expected = solution(rules).expected(game.card)
        assert average_best_move(game.card) == pytest.approx(expected, abs=0.001)
        game = game.apply(Roll(lucky_dice(random)))
        boxes = list(game.options())
        game = game.apply(Write("yatzy" if "yatzy" in boxes else random.choice(boxes)))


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
    game = position(card, dice(hold + "1"), rolls_left)
    assert solution().aim(game, dice(hold)) == (box, pytest.approx(chance))


def test_low_dice_aim_for_the_box_that_subtracts():
    rules = only(YAMS, "minus", bonus=0, bonus_per_point=0)
    game = position(Card.blank(rules), dice("11666"), 2)
    assert solution(rules).aim(game, (1, 1)) == ("minus", pytest.approx(1))


def test_a_first_roll_column_scores_only_a_first_roll_or_real_dice():
    rules = only(YAMS, "yatzy").with_columns([Column(times=2, first_roll=True)])

    def worth(rolls_left, real_dice=False):
        game = position(Card.blank(rules), dice("66666"), rolls_left, real_dice=real_dice)
        return solution(rules).rated_moves(game)[0].expected

    assert [worth(2), worth(1), worth(0), worth(0, True)] == [160, 0, 0, 160]


def is_solved_in_full(rules):
    return method_for(rules) is Method.FULL


def with_boxes(count, rules=YAMS, **changes):
    more = (Box(f"own_{at}", counts_all=True) for at in range(count - len(rules.boxes)))
    return replace(rules, boxes=(*rules.boxes, *more), **changes)


def test_any_sixteen_boxes_can_be_solved():
    largest = with_boxes(16, joker_extra=100)
    assert all(is_solved_in_full(replace(largest, bonus_at=at)) for at in range(1, 106))
    assert is_solved_in_full(with_boxes(16, only(AMERICAN, "yatzy")))


def test_more_boxes_can_be_solved_if_the_table_is_small():
    assert method_for(with_boxes(17)) is Method.LOW_RANK
    assert method_for(with_boxes(24, bonus=0, bonus_per_point=0)) is Method.FITTED
    in_order = with_boxes(24, only(AMERICAN, "chance")).with_columns([Column(order=Order.UP)])
    assert is_solved_in_full(in_order)
    assert solution(in_order).expected(Card.blank(in_order)) == pytest.approx(24 * 70 / 3)


@pytest.mark.parametrize("order", Order)
def test_lower_sections_are_counted_without_listing_them(order):
    states = States(AMERICAN.with_columns([Column(order=order)]))
    assert states.lower_count == len(states.lowers)


def test_a_build_takes_long_by_its_cost_whatever_its_kind():
    assert [rules.id for rules in RULE_SETS if takes_long(rules)] == ["maxi", "yams4", "triple"]
    assert takes_long(replace(YAMS, saves_rolls=True))
    assert is_solved_in_full(slow := with_boxes(16, joker_extra=100, rolls=10))
    assert takes_long(slow)
    for quick in SMALL_MAXI, SMALL_YAMS4:
        assert not is_solved_in_full(quick)
        assert not takes_long(quick)
