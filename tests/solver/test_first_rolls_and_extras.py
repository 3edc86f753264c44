"""The solver and the coach under first-roll points, highest jokers and extras without jokers."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.brute_force import BruteForce, chances_of_choices
from tests.engine.test_properties import legal_move
from tests.peer import lucky_dice
from tests.playing import dice, new_table, play, position, solution, turns
from tests.solver.small_rules import (
    SMALL_KNIFFEL,
    only,
    small_rules,
    with_any_jokers,
    with_first_roll,
)
from tests.solver.test_solver import average_best_move, by_brute_force, with_boxes
from tests.solver.test_winning import evened_out
from yatzy_tui.coach.analysis import tip_for
from yatzy_tui.coach.bots import decide
from yatzy_tui.coach.puzzles import simulated_puzzles
from yatzy_tui.coach.review import review_game
from yatzy_tui.coach.thumb import sound_cell
from yatzy_tui.engine import Card, Roll, Write
from yatzy_tui.engine.columns import Column
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.solver.answers import possible_totals
from yatzy_tui.solver.cache import is_built, solution_for
from yatzy_tui.solver.states import Method, method_for
from yatzy_tui.table.players import Level

EXTRA_ALONE = SMALL_KNIFFEL.with_jokers(Jokers.NONE, 30)
SERVED = with_first_roll(SMALL_KNIFFEL, fours=3, large_straight=15, yatzy=20)
TWO_BOXES = only(SERVED, "fours", "yatzy")


@pytest.mark.parametrize(
    "rules",
    [
        SMALL_KNIFFEL.with_jokers(Jokers.HIGHEST, 0),
        only(EXTRA_ALONE, "fours", "yatzy"),
        replace(TWO_BOXES, rolls=3, bonus_per_point=2),
        replace(TWO_BOXES, rolls=1),
    ],
)
def test_the_average_matches_brute_force(rules):
    solved, card = solution(rules), Card.blank(rules)
    assert solved.is_exact
    assert solved.expected(card) == pytest.approx(by_brute_force(rules), abs=0.001)


@pytest.mark.parametrize("seed", range(4))
def test_the_table_agrees_with_what_the_engine_offers(seed):
    rules, random = with_any_jokers(small_rules(3 * seed, boxes=4), seed), Random(seed)
    game, limits = play([], rules), []
    while not game.is_over:
        expected = solution(rules).expected(game.card)
        assert average_best_move(game.card) == pytest.approx(expected, abs=0.001)
        limits.append(possible_totals(game.card))
        game = game.apply(Roll((random.randint(1, 6),) * 5 if seed % 3 else lucky_dice(random)))
        boxes = list(game.options())
        game = game.apply(Write("yatzy" if "yatzy" in boxes else random.choice(boxes)))
    assert all(lowest <= game.card.total <= highest for lowest, highest in limits)


@pytest.mark.parametrize(
    ("rules", "method"),
    [
        (replace(TWO_BOXES, saves_rolls=True), Method.LOW_RANK),
        (TWO_BOXES.with_columns([Column(), Column(times=2, first_roll=True)]), Method.FITTED),
        (TWO_BOXES.with_jokers(Jokers.NONE, 9).with_columns([Column()] * 2), Method.FITTED),
    ],
)
def test_saved_rolls_and_columns_match_brute_force(rules, method):
    assert method_for(rules) is method
    moves = turns("22222 yatzy@1", "12344 fours@2") if method is Method.FITTED else []
    game = play([*moves, Roll(dice("14444"))], rules)
    worth = {
        (move.box, move.hold): game.card.total + move.expected
        for move in solution(rules).rated_moves(game)
    }
    assert worth == pytest.approx(BruteForce().worth_of_choices(game), abs=0.001)


@pytest.mark.parametrize("rules", [EXTRA_ALONE, SERVED])
def test_chances_of_winning_match_brute_force(rules):
    moves = [*turns("22222 yatzy", "12356 yatzy"), Roll(dice("23444"))]
    game = evened_out(play(moves, rules, ["Ada", "Bo"]))
    chances = {(move.box, move.hold): move.chance for move in solution(rules).moves_to_win(game)}
    assert chances == pytest.approx(chances_of_choices(game), abs=1e-3)
    assert 0 < max(chances.values()) < 1


def test_a_tip_writes_on_the_first_roll_what_it_would_roll_on_with_later():
    rules = with_first_roll(only("basic", "chance", bonus=0), chance=5)
    first, second = (position(Card.blank(rules), dice("35555"), left) for left in (2, 1))
    assert tip_for(solution(rules), first).best.box == "chance"
    assert tip_for(solution(rules), second).best.hold == (5, 5, 5, 5)


@pytest.mark.parametrize("rules", [EXTRA_ALONE, SERVED])
def test_a_perfect_player_wastes_nothing_and_the_review_adds_up(rules):
    table, solved = new_table("Ada", "Bo", rules=rules), solution(rules)
    while not table.game.is_over:
        if not table.game.dice:
            table.roll()
        move = decide(solved, Level.PERFECT, table.game)
        table.write(move.box) if move.box else table.roll(move.hold)
    for player in review_game(solved, table).players:
        assert player.mistakes == pytest.approx(0, abs=0.001)
        assert player.expected + player.luck == pytest.approx(player.total, abs=0.001)


def test_practice_has_an_answer_for_every_box_on_offer():
    player = new_table("Ada").player
    puzzles = simulated_puzzles(solution(SERVED), SERVED, player, 3, Random(1))
    assert len(puzzles) == 3
    for puzzle in puzzles:
        assert {move.box for move in puzzle.moves if move.box} == set(puzzle.game.options())


@pytest.mark.parametrize("seed", [3, 4])
def test_a_rough_table_and_the_rule_of_thumb_choose_legal_moves(seed):
    rules, random = replace(with_any_jokers(SERVED, seed), saves_rolls=True), Random(seed)
    game, rough = play(turns("66666 yatzy"), rules), solution_for(rules, rough=True)
    game = game.apply(Roll(dice("44444")))
    while not game.is_over:
        if game.dice:
            assert sound_cell(rules, game.options()) in game.options()
            for level in Level:
                assert decide(rough, level, game).box in game.options() or game.rolls_left
        game = game.apply(legal_move(game, random))


def test_sixteen_boxes_stay_exact_with_first_roll_points_in_the_upper_ones():
    rules = with_boxes(16, joker_extra=100, bonus_at=105)
    assert method_for(with_first_roll(rules, **dict.fromkeys(rules.box_ids, 7))) is Method.FULL


def test_other_names_need_no_other_table_but_other_points_do():
    solution(SMALL_KNIFFEL)
    boxes = tuple(replace(box, name=box.id.upper()) for box in SMALL_KNIFFEL.boxes)
    assert is_built(replace(SMALL_KNIFFEL, boxes=boxes))
    assert not is_built(with_first_roll(SMALL_KNIFFEL, yatzy=1))
    assert not is_built(SMALL_KNIFFEL.with_jokers(Jokers.NONE, 51))
