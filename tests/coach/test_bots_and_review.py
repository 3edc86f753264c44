import asyncio
from itertools import combinations_with_replacement
from random import Random
from statistics import mean

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.engine.test_properties import legal_move
from tests.playing import dice, host_of, new_table, play, play_on, solution, turns
from tests.solver.small_rules import small_rules
from yatzy_tui.coach.analysis import tip_for
from yatzy_tui.coach.bots import decide
from yatzy_tui.coach.review import review_players
from yatzy_tui.engine import Roll
from yatzy_tui.engine.columns import Column
from yatzy_tui.table.log import NotAllowed
from yatzy_tui.table.players import Level

SOLVABLE = ["basic", "scandinavian", "forced", "american", "yams"]
FOR_AVERAGE = ["easy", "medium", "perfect"]


def played_out(table):
    host = host_of(table)
    host.store.save = lambda: None  # thousands of moves
    asyncio.run(host.play_on())
    return table


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("faces", ["12346", "11246", "12356"])
def test_a_poor_first_roll_is_rolled_again(level, faces):
    assert decide(solution(), level, play([Roll(dice(faces))])).box is None


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
@pytest.mark.parametrize("rolls", [1, 2, 3])
def test_a_yatzy_is_never_thrown_away(level, rolls):
    before = turns("11234 ones", "22134 twos", "33124 threes", "44123 fours", "55523 fives")
    for face in "16":
        game = play([*before, *[Roll(dice(face * 5))] * rolls])
        assert decide(solution(), level, game).box == "yatzy"


@pytest.mark.parametrize("level", Level)
def test_every_roll_gets_a_legal_move(level):
    start = play(turns("11111 yatzy", "44412 fours"), "american")
    for faces in combinations_with_replacement(range(1, 7), 5):
        game = start.apply(Roll(faces))
        choice = decide(solution("american"), level, game)
        assert choice.box in game.options() or len(choice.dice_used(game)) == len(choice.hold) < 5


@pytest.mark.parametrize("rules", SOLVABLE)
def test_perfect_makes_no_mistakes_and_the_others_make_more_and_more(rules):
    games = [played_out(new_table(rules=rules, bots=FOR_AVERAGE, seed=str(n))) for n in range(6)]
    easy, medium, perfect = zip(
        *(review_players(solution(rules), game) for game in games), strict=True
    )
    assert all(account.mistakes == 0 and not account.costliest for account in perfect)
    assert mean(a.mistakes for a in easy) > mean(a.mistakes for a in medium) > 10


def test_a_computer_gets_the_dice_that_a_person_would():
    person, bot = new_table("Ada"), played_out(new_table(bots=["perfect"]))
    for move in bot.moves:
        if isinstance(move, Roll):
            person.held = move.held
            person.roll()
        else:
            person.write(move.box)
    assert person.moves == bot.moves


def test_take_back_reaches_over_computer_turns_and_they_get_the_same_dice():
    table = played_out(play_on(new_table("Ada", bots=["easy", "medium"], seed="secret"), 1))
    their_moves = table.moves[2:]
    assert table.take_back().seat == 0
    table.write("yatzy")
    assert played_out(table).moves[2:] == their_moves
    table.roll()
    with pytest.raises(NotAllowed):
        table.take_back()


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(SOLVABLE), st.randoms(use_true_random=True))
def test_the_total_splits_exactly_in_random_games(rules, random):
    game, moves = play([], rules, ["Ada", "Bo"]), []
    while not game.is_over:
        moves.append(legal_move(game, random))
        game = game.apply(moves[-1])
    accounts = review_players(solution(rules), new_table(rules=rules, moves=moves))
    for account, card in zip(accounts, game.cards, strict=True):
        assert account.total == card.total
        assert account.expected + account.luck - account.mistakes == pytest.approx(
            card.total, abs=1e-6
        )
        costs = [mistake.cost for mistake in account.costliest]
        assert costs == sorted(costs, reverse=True)
        assert len(costs) == 3


@pytest.mark.parametrize("seed", range(40))
def test_bots_tips_and_the_review_work_under_any_rules(seed):
    rules = small_rules(seed, boxes=6)
    table = played_out(new_table(rules=rules, bots=Level, seed=str(seed)))
    accounts = review_players(solution(rules), table)
    assert accounts[2].mistakes == 0
    for account, card in zip(accounts, table.game.cards, strict=True):
        assert account.expected + account.luck - account.mistakes == pytest.approx(card.total)

    game, random = play([], rules), Random(seed)
    while not game.is_over:
        game = game.apply(legal_move(game, random))
        if game.dice:
            tip = tip_for(solution(rules), game)
            assert {move.box for move in tip.moves if move.box} == set(game.options())
            assert tip.aim is None or tip.aim[0].id in game.open_cells()


@pytest.mark.parametrize("seed", range(8))
def test_real_dice_are_trusted_in_a_first_roll_column(seed):
    rules = small_rules(seed).with_columns([Column(first_roll=True)])
    moves = play_on(new_table("Ada", rules=rules)).moves
    table = new_table("Ada", rules=rules, moves=moves, real_dice=True)
    (real,) = review_players(solution(rules), table)
    assert real.expected + real.luck - real.mistakes == pytest.approx(table.game.card.total)


def test_with_real_dice_only_the_choice_of_box_is_judged():
    moves = play_on(new_table("Ada")).moves
    (real,) = review_players(solution(), new_table("Ada", moves=moves, real_dice=True))
    (rolled,) = review_players(solution(), new_table("Ada", moves=moves))
    assert all(mistake.better.box for mistake in real.costliest)
    assert real.mistakes < rolled.mistakes
    assert real.expected + real.luck - real.mistakes == pytest.approx(real.total)
