from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest

from tests.playing import dice, new_table, play_on, position, solution, turns
from tests.solver.small_rules import SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4, only
from yatzy_tui.coach.analysis import Aim, Analysis, Choice, Grade, tip_for
from yatzy_tui.coach.puzzles import Puzzle, simulated_puzzles
from yatzy_tui.coach.review import review_game, review_players
from yatzy_tui.engine import Card, Roll, Write, rule_set
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.table.log import Change
from yatzy_tui.table.players import Player
from yatzy_tui.text import lessons
from yatzy_tui.text.review import review_sentences

TWO_BOXES = only("basic", "pair", "chance", bonus=0)
FOUR_BOXES = only("basic", "fives", "sixes", "pair", "chance", bonus_at=33)


def last_gamble(*choice):
    """Bo needs 26 to win and has 24, with one roll left."""
    moves = turns("66123 pair", "66123 pair", "55555 chance")
    moves += [Roll(dice("11111")), Roll(dice("44556")), *choice]
    return new_table(rules=TWO_BOXES, moves=moves)


GAMBLE = Roll(dice("66556"), {2, 3, 4}), Write("chance")


def reviewed(table):
    whole = review_game(solution(table.setup.rules), table)
    game = table.game
    for player, card in zip(whole.players, game.cards, strict=True):
        assert player.expected + player.luck - player.mistakes == pytest.approx(
            card.total, abs=1e-9
        )
        assert player.total == card.total
        assert len(player.race) == len(whole.by_round)
    for chances in *whole.by_round, *(each.by_seat for each in whole.chances):
        assert (len(chances), sum(chances)) == (len(game.players), pytest.approx(1))
    assert [seat for seat, won in enumerate(whole.by_round[-1]) if won] == list(game.winners)
    assert all(whole.position(step).card == step.game.card for step in whole.steps)
    return whole


@pytest.mark.parametrize("rules", [SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4])
def test_every_kind_of_rules_has_a_review_with_reasons(rules):
    whole = reviewed(play_on(new_table(rules=rules)))
    assert ("estimates" in " ".join(review_sentences(whole))) == (not whole.is_exact)
    assert all(any(lessons.reasons(step.choice)) for step in whole.steps)


def test_the_rolls_said_with_real_dice_are_luck_and_no_mistake():
    table, random = new_table(rules=SMALL_MAXI, real_dice=True), Random(1)
    while not table.game.is_over:
        rolls, box = random.randint(1, table.most_rolls), table.game.open_cells()[0]
        if table.game.turn in (2, 5):
            table.write(box, min(table.game.points_on_offer(box)), rolls)
        else:
            table.lay(tuple(random.choices(range(1, 7), k=6)))
            table.write(box, rolls=rolls)
    whole = reviewed(table)
    assert [player.unjudged for player in whole.players] == [1, 1]
    assert all(step.choice.better.box for step in whole.steps if step.choice)


def test_a_corrected_turn_is_judged_as_corrected():
    moves = turns("66123 pair", "55123 pair", "11123 chance", "66654 chance")
    table = new_table(rules=TWO_BOXES, moves=moves, real_dice=True)
    table.correct(0, "chance", "chance", dice("66666"))
    whole = reviewed(table)
    assert whole.steps[2].game.dice == dice("66666")
    assert whole.by_round[-1] == (1, 0)


def test_latecomers_and_leavers_have_a_chance_only_while_they_are_there():
    table = play_on(new_table(rules=FOUR_BOXES), 2)
    table.add_player(Player("Cy"))
    play_on(table, 4)
    table.reseat(Change.AWAY, 0)
    whole = reviewed(play_on(table))
    ada, _bo, cy = zip(*whole.by_round, strict=True)
    assert (cy[0], ada[2], ada[3]) == (0, 0, 0)
    assert min(ada[0], ada[1], cy[1]) > 0
    assert len(whole.position(whole.steps[0]).players) == 2


def test_a_game_that_ends_with_somebody_leaving():
    table = play_on(new_table(rules=TWO_BOXES), 3)
    table.reseat(Change.AWAY, 1)
    assert reviewed(table).by_round[-1] == (1, 0)


def test_one_player_always_wins_and_has_no_turning_point():
    whole = reviewed(play_on(new_table("Ada", rules=FOUR_BOXES)))
    assert (whole.by_round, whole.turning_point) == ([(1,)] * 4, None)


def test_a_crowd_has_its_chances_once_a_round():
    whole = reviewed(play_on(new_table(*map(str, range(20)), rules=TWO_BOXES)))
    assert len(set(whole.chances)) == 3
    assert whole.turning_point.seat is None


def test_a_play_to_win_is_no_mistake_but_its_points_are_given_up():
    table = last_gamble(*GAMBLE)
    whole = reviewed(table)
    (gamble,) = (bo := whole.players[1]).plays_to_win
    assert (gamble.grade, gamble.better.box, gamble.better.chance) == (Grade.TO_WIN, "chance", 0)
    assert gamble not in bo.costliest
    assert bo.mistakes == review_players(solution(TWO_BOXES), table)[1].mistakes
    assert bo.wasted == pytest.approx(bo.mistakes - 1)
    assert whole.turning_point[1:4] == (2, 1, 1)


def test_a_safe_move_that_throws_the_win_away_is_a_mistake():
    safe = reviewed(last_gamble(Write("chance"))).steps[-1].choice
    assert (safe.cost, safe.grade, safe.answer.box) == (0, Grade.BLUNDER, None)


def test_simulated_positions_are_varied_and_have_a_clear_answer():
    rules = rule_set("junior")
    one, other = (
        simulated_puzzles(solution(rules), rules, Player("Ada"), 10, Random(seed))
        for seed in (1, 2)
    )
    assert len({puzzle.game.card for puzzle in one}) == 10
    assert {puzzle.game for puzzle in one} != {puzzle.game for puzzle in other}
    assert all(puzzle.judge(*puzzle.moves[1][1:3]).is_mistake for puzzle in one)


def test_rules_without_choices_give_no_positions():
    rules = replace(TWO_BOXES, rolls=1, forced_order=True)
    assert simulated_puzzles(solution(rules), rules, Player("Ada"), 10, Random(1)) == []


def test_the_review_says_why_a_perfect_computer_gave_up_points(monkeypatch):
    monkeypatch.setattr("yatzy_tui.solver.cache.LONGEST_WAIT", 0)
    whole = reviewed(play_on(new_table("Ada", bots=["perfect"], rules=SMALL_TRIPLE)))
    assert all(player.costliest for player in whole.players)
    (said,) = (each for each in review_sentences(whole) if "had to guess" in each)
    assert said.startswith("Perfect bot")


def test_a_reason_never_gives_the_worse_hold_the_better_odds():
    game = position(Card.blank(rule_set("basic")), dice("35112"), 2)
    holds = RatedMove(1, hold=(1, 1)), RatedMove(3, hold=(5,))
    yatzy = game.rules.box("yatzy")
    choice = Choice(game, *holds, best=holds[1], aim=Aim(yatzy, 0.01), own_aim=Aim(yatzy, 0.03))
    assert "%" not in " ".join(lessons.reasons(choice))
    assert "4%" in " ".join(lessons.reasons(choice._replace(aim=Aim(yatzy, 0.04))))


@pytest.mark.parametrize(("chance", "is_asked"), [(0.13, True), (0.00002, False)])
def test_the_likeliest_win_is_asked_for_only_where_it_is_judged(chance, is_asked):
    game = position(Card.blank(TWO_BOXES), dice("44556"), 1)
    moves = [RatedMove(23, hold=(6,), chance=chance), RatedMove(24, "chance", chance=0.00001)]
    puzzle = Puzzle(Analysis(game, moves), (), {}, is_exact=True)
    assert puzzle.is_for_the_win == puzzle.judge("chance").is_mistake == is_asked


def test_a_long_shot_that_is_thrown_away_is_not_said_to_rise():
    game = position(Card.blank(TWO_BOXES), dice("44556"), 1)
    moves = [RatedMove(23, hold=(6,), chance=0.0005), RatedMove(24, "chance", chance=0.0001)]
    choice = Analysis(game, moves).judge(moves[1])
    assert (choice.grade, choice.answer) == (Grade.CLOSE, moves[0])
    assert lessons.chance_changed(choice) == "The choice lowers the chance of winning a little."


def test_the_review_and_the_tip_name_the_same_best_move():
    names, for_the_win = ("Ada", "Bo", "Cy"), 0
    for seed in range(8):
        whole = reviewed(play_on(new_table(*names, rules=FOUR_BOXES, seed=str(seed))))
        for step in whole.steps:
            tip = tip_for(solution(FOUR_BOXES), whole.position(step))
            assert tip.best[:3] == step.choice.best[:3]
            for_the_win += tip.instead_of is not None
    assert for_the_win > 0


def test_chosen_seats_are_reviewed_without_a_look_at_the_others(monkeypatch):
    table, solved = play_on(new_table(*"ABCDE", rules=FOUR_BOXES)), solution(FOUR_BOXES)
    everyone = review_players(solved, table)
    monkeypatch.setattr(solved, "rated_moves", rated := Mock(wraps=solved.rated_moves))
    assert review_players(solved, table, seats=[3, 1]) == [everyone[3], everyone[1]]
    assert rated.call_count == 2 * FOUR_BOXES.rounds
