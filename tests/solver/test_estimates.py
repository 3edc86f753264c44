"""The tables for rules that are too large, tried on rules that are small enough to check them."""

from dataclasses import replace
from itertools import pairwise, product
from random import Random

import numpy as np
import pytest

from benchmarks.brute_force import BruteForce
from benchmarks.solo_play import average_of
from tests.engine.test_properties import legal_move
from tests.peer import lucky_dice
from tests.playing import dice, play, position, solution
from tests.solver.small_rules import (
    SMALL_MAXI,
    SMALL_TRIPLE,
    SMALL_YAMS4,
    only,
    small_rules,
    with_any_jokers,
)
from yatzy_tui.coach.analysis import tip_for
from yatzy_tui.coach.bots import decide
from yatzy_tui.engine import Card, Roll, Write, rule_set
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.offer import offer
from yatzy_tui.solver import low_rank
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.solver.endgame import AverageEndgame
from yatzy_tui.solver.endings import Endings
from yatzy_tui.solver.fitted import FittedTable
from yatzy_tui.solver.states import Method, method_for
from yatzy_tui.table.players import Level

SAVING = only("american", "twos", "full_house", "yatzy", bonus_at=6, rolls=2, saves_rolls=True)


def optimum(card):
    endings = Endings(card.rules)
    cards = endings.cards([card])
    return AverageEndgame(endings, cards).to_come(cards).item()


@pytest.mark.parametrize(
    "rules",
    [
        SAVING,
        replace(SAVING, forced_order=True),
        only("maxi", "sixes", "villa", bonus_at=24, rolls=2),
        only("maxi", "ones", "yatzy", saves_rolls=False, bonus_at=3, joker_extra=30),
        only("american", "sixes", "yatzy", bonus_at=18, rolls=2, joker_extra=9).with_columns(
            [Column(order=Order.UP), Column(times=2, first_roll=True)]
        ),
    ],
)
def test_every_move_under_tiny_rules_matches_brute_force(rules):
    game = play([Roll(dice("226666")[-rules.dice :])], rules)
    moves = {(move.box, move.hold): move.expected for move in solution(rules).rated_moves(game)}
    assert moves == pytest.approx(BruteForce().worth_of_choices(game), abs=0.001)
    assert not solution(rules).is_exact


@pytest.mark.parametrize("name", ["american", "yacht"])
def test_a_low_rank_table_is_near_the_full_one(name):
    rules, random = rule_set(name), Random(1)
    endings, cards = Endings(rules), []
    arrays = low_rank.table_build(endings.sections, rank=10).finished()
    table = low_rank.LowRankTable(endings.sections, *arrays)
    for _ in range(10):
        game = play([], rules)
        while not game.is_over:
            cards.append(game.card)
            game = game.apply(Roll(lucky_dice(random)))
            game = game.apply(Write(random.choice(list(game.options()))))
    off = abs(table.to_come(endings.cards(cards)) - list(map(solution(rules).expected, cards)))
    assert 0 < off.mean() < 0.3


def test_saved_rolls_are_worth_less_and_less_even_beyond_the_table():
    rules = replace(SMALL_MAXI, rolls=10)
    card = Card.holding(rules, {"pair": 12, "chance": 30, "fives": 20})
    worth = [
        solution(rules).expected(replace(card, saved_rolls=saved)) for saved in range(0, 28, 3)
    ]
    gains = [more - fewer for fewer, more in pairwise(worth)]
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] > 0


def test_real_dice_save_no_more_rolls_than_the_card_has():
    card = replace(Card.holding(SMALL_MAXI, {"pair": 12}), saved_rolls=2)
    real = solution(SMALL_MAXI).rated_moves(position(card, dice("555666"), 4, real_dice=True))
    rolled = solution(SMALL_MAXI).rated_moves(position(card, dice("555666"), 2))
    assert real == [move for move in rolled if move.box]


@pytest.mark.parametrize("rules", [SMALL_TRIPLE, SMALL_YAMS4])
def test_columns_are_played_within_a_hundredth_of_the_optimum(rules):
    best = optimum(Card.blank(rules))
    average, _error = average_of(solution(rules).outlook, 20)
    assert average == pytest.approx(best, rel=0.01)
    alone = (rules.with_columns([column]) for column in rules.columns)
    assert average > 1.05 * sum(solution(each).expected(Card.blank(each)) for each in alone)


def test_a_rough_table_plays_nearly_as_well():
    average, _error = average_of(solution_for(SMALL_MAXI, rough=True).outlook, 20)
    assert average == pytest.approx(solution(SMALL_MAXI).expected(Card.blank(SMALL_MAXI)), rel=0.03)


@pytest.mark.parametrize("seed", range(6))
def test_every_level_and_tips_work_under_any_rules(seed):
    random = Random(seed)
    columns = [small_rules(seed + 3 * at).columns[0] for at in range(1 + seed % 2)]
    rules = replace(small_rules(seed), saves_rolls=seed != 1, rolls=2).with_columns(columns)
    assert method_for(rules) is not Method.FULL
    game, solved = play([], rules, ["Ada", "Bo"]), solution_for(rules, rough=seed % 2 == 1)
    while not game.is_over:
        if game.dice:
            tip = tip_for(solved, game)
            assert {move.box for move in tip.moves if move.box} == set(game.options())
            for level in Level:
                move = decide(solved, level, game)
                assert move.box in game.options() or game.rolls_left
        game = game.apply(legal_move(game, random))


def cards_of_random_games(rules, games, random):
    """A list for each round. The Yatzy cells are written first, so that jokers come soon."""
    played = [play([], rules)] * games
    while not played[0].is_over:
        yield [game.card for game in played]
        played = [game.apply(Roll(lucky_dice(random))) for game in played]
        for at, game in enumerate(played):
            cells = list(game.options())
            yatzys = [cell for cell in cells if cell.startswith("yatzy")]
            played[at] = game.apply(Write(random.choice(yatzys or cells)))


def with_columns(seed):
    columns = [small_rules(seed + 3 * at).columns[0] for at in range(1 + seed % 3)]
    return replace(small_rules(seed, boxes=5), joker_extra=seed % 4 * 50).with_columns(columns)


@pytest.mark.parametrize("seed", range(32))
def test_jokers_go_where_the_engine_offers_them(seed):
    rules = with_columns(seed) if seed < 16 else with_any_jokers(with_columns(seed), seed // 2)
    endings, checked = Endings(rules), 0
    for cards in cards_of_random_games(rules, 6, Random(seed)):
        for card, is_first in product(cards, (True, False)):
            if (batch := endings.cards([card])).has_further_yatzys():
                for face, found in enumerate(endings.for_further_yatzys(batch, is_first), 1):
                    offered = endings.on_offer(offer(rules, card.points, (face,) * 5, is_first))
                    assert set(found[found < endings.count]) == set(offered.values())
                    checked += 1
    assert checked or not endings.cards(cards).has_further_yatzys().any()


@pytest.mark.parametrize("rules", [rule_set("triple"), *map(with_columns, range(6))])
def test_a_fitted_table_values_endings_as_it_values_the_cards_after_them(rules):
    table = FittedTable.blank(endings := Endings(rules))
    for array in table.weights, table.bonus_values:
        array[:] = np.random.default_rng(1).standard_normal(array.shape)
    for cards in map(endings.cards, cards_of_random_games(rules, 4, Random(1))):
        ways, after = endings.ways(cards)
        worth = table.worth_of_endings(cards, 1)[0, ways.ending, ways.source]
        assert worth == pytest.approx(ways.gain + table.to_come(after), abs=0.001)
