from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks.brute_force import TOTALS, BruteForce, chance_by_total, chances_of_choices
from tests.engine.test_properties import legal_move
from tests.playing import dice, play, position, solution
from tests.solver.small_rules import SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4, only, small_rules
from yatzy_tui.coach.analysis import tip_for, tip_to_win
from yatzy_tui.coach.bots import decide
from yatzy_tui.engine import Card, Game, rule_set
from yatzy_tui.engine.columns import Column
from yatzy_tui.solver.answers import possible_totals
from yatzy_tui.solver.endgame import Totals, chances_of
from yatzy_tui.solver.progress import unwatched
from yatzy_tui.table.players import Level

SCANDINAVIAN, JUNIOR = rule_set("scandinavian"), rule_set("junior")


def card(free, upper_sum, total):
    written = {"ones": upper_sum, "full_house": total - upper_sum}
    points = (None if box in free.split() else written.get(box, 0) for box in SCANDINAVIAN.box_ids)
    return Card(SCANDINAVIAN, tuple(points))


def at_random(rules, players, free, random):
    """After a roll, with so many cells free."""
    game = play([], rules, ["Ada", "Bo", "Cy"][:players])
    while game.card.points.count(None) > free or game.current != players - 2 or not game.dice:
        game = game.apply(legal_move(game, random))
    return game


def evened_out(game):
    """So that the choice of move matters."""
    expected = solution(game.rules).expected
    cards = (replace(c, extra=c.extra + 200 - c.total - round(expected(c))) for c in game.cards)
    return replace(game, cards=tuple(cards))


@pytest.mark.parametrize(
    ("own", "other", "faces", "rolls_left", "move", "chance"),
    [
        (("chance", 50, 200), ("", 50, 226), "44556", 1, "556", 0.125),
        (("chance yatzy", 50, 180), ("", 50, 235), "11166", 2, "111", 0.135095),
        (("sixes pair", 45, 170), ("", 50, 190), "15566", 0, "sixes", 0.916661),
        (("chance", 50, 200), ("pair", 50, 214), "44566", 1, "4566", 0.431143),
    ],
)
def test_the_champion_and_tips_give_up_points_to_win(own, other, faces, rolls_left, move, chance):
    game, solved = (
        position(card(*own), dice(faces), rolls_left, [card(*other)]),
        solution(SCANDINAVIAN),
    )
    champion, perfect = (decide(solved, level, game) for level in (Level.CHAMPION, Level.PERFECT))
    assert (champion.box or "".join(map(str, champion.hold))) == move
    assert champion.chance == pytest.approx(chance, abs=1e-6)
    assert solved.chances(game) == (pytest.approx((chance, 1 - chance), abs=1e-6), True)
    tip = tip_for(solved, game)
    assert tip.best == champion
    assert tip.instead_of._replace(chance=None) == perfect


def test_a_tip_keeps_to_the_average_when_the_gain_in_chance_is_too_small_to_show():
    solved, other = solution(SCANDINAVIAN), card("", 50, 226)
    games = [
        position(card("twos pair chance yatzy", 50, total), dice(faces), 2, [other])
        for total in range(130, 220, 3)
        for faces in ("23113", "12456", "22556")
    ]
    passed_over = [
        tip.best.chance - tip.instead_of.chance
        for game in games
        if (tip := tip_to_win(solved, game)).instead_of and not tip_for(solved, game).instead_of
    ]
    assert 0 < max(passed_over) < 0.001


def test_head_starts_count_for_the_chances_and_for_the_move_that_wins():
    solved, own = solution(SCANDINAVIAN), card("chance", 50, 200)
    best = []
    for mine, theirs in (0, 0), (0, 6), (5, 6):  # the same boxes, so no cache may mix them up
        other = replace(card("", 50, 220), head_start=theirs)
        game = position(replace(own, head_start=mine), dice("44556"), 1, [other])
        moves = solved.moves_to_win(game)
        chances = {(move.box, move.hold): move.chance for move in moves}
        assert chances == pytest.approx(chances_of_choices(game), abs=1e-3)
        best.append(solved.chances(game).by_seat[0])
    assert best == pytest.approx([1, 0.125, 1], abs=1e-6)


def test_the_largest_head_start_all_but_decides_a_new_game():
    chances = solution(JUNIOR).chances(Game.new(JUNIOR, ["Ada", "Bo"], [0, 500]))
    assert chances.by_seat == pytest.approx((0, 1), abs=1e-6)


def test_with_the_game_decided_the_champion_plays_for_the_average():
    solved = solution(SCANDINAVIAN)
    for total, chance in (100, 1), (300, 0):
        game = position(card("chance pair", 50, 200), dice("12566"), 2, [card("", 50, total)])
        champion = decide(solved, Level.CHAMPION, game)
        assert champion == decide(solved, Level.PERFECT, game)._replace(chance=chance)
        assert tip_for(solved, game).instead_of is None


@pytest.mark.parametrize(
    ("rules", "players", "free"),
    [
        (only("american", "sixes", "full_house", "yatzy", bonus_at=18, rolls=2), 3, 2),
        (small_rules(5), 2, 2),
        (small_rules(10), 3, 2),
        (replace(SMALL_TRIPLE, rolls=2, joker_extra=20), 2, 2),
        (SMALL_YAMS4, 2, 2),
        (
            only("scandinavian", "twos", "pair", "yatzy", bonus_at=6, rolls=2, saves_rolls=True),
            2,
            2,
        ),
        (SMALL_MAXI, 3, 1),
    ],
)
def test_endgames_match_brute_force(rules, players, free):
    game = evened_out(at_random(rules, players, free, Random(3)))
    true = chances_of_choices(game)
    moves = solution(rules).moves_to_win(game)
    assert {(move.box, move.hold): move.chance for move in moves} == pytest.approx(true, abs=1e-3)
    assert 0 < moves[0].chance < 1
    assert solution(rules).chances(game).by_seat[game.current] == pytest.approx(
        max(true.values()), abs=1e-3
    )


def test_the_odds_of_each_total_match_brute_force():
    blank = Card.blank(
        rules := only("american", "twos", "full_house", "yatzy", bonus_at=6, rolls=2)
    )
    lowest, odds = solution(rules).winning.totals(blank, 8)
    true = BruteForce().odds(blank)
    assert TOTALS[true > 0].min() == lowest
    assert np.trim_zeros(true) == pytest.approx(odds, abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "tolerance"),
    [
        (JUNIOR, 0.05),
        (
            only("yams", "fives", "sixes", "minus", "yatzy", bonus_at=33).with_columns(
                [Column(times=3)]
            ),
            0.05,
        ),
        (only("american", "sixes", "chance", "yatzy").with_columns([Column(first_roll=True)]), 0.1),
        (only("triple", "sixes", "full_house", bonus_at=18), 0.1),
    ],
)
def test_the_estimated_spread_is_near_the_true_one(rules, tolerance):
    outlook = solution(rules).outlook
    blank = outlook.endings.cards([Card.blank(rules)])

    def mean_and_deviation(totals, odds):
        mean = (totals * odds).sum()
        return mean, ((totals - mean) ** 2 * odds).sum() ** 0.5

    true = mean_and_deviation(*outlook.exact_prospects(blank, blank))
    estimated = mean_and_deviation(*outlook.estimated_prospects(blank, unwatched))
    assert true[0] == pytest.approx(solution(rules).expected(Card.blank(rules)), abs=1e-3)
    assert estimated == pytest.approx(true, rel=tolerance)


def test_ties_are_shared_among_any_number():
    random = np.random.default_rng(1)
    players = [Totals(int(random.integers(3)), random.dirichlet([1] * 3)) for _ in range(7)]
    spread_out = [np.zeros(len(TOTALS)) for _ in players]
    for row, (lowest, odds) in zip(spread_out, players, strict=True):
        row[lowest : lowest + 3] = odds
    true = [own @ chance_by_total([o for o in spread_out if o is not own]) for own in spread_out]
    assert chances_of(players) == pytest.approx(true)


def test_only_what_is_certain_has_a_chance_of_0_or_1():
    def chance(own, faces, rolls_left, other):
        game = position(card(*own), dice(faces), rolls_left, [card(*other)])
        return solution(SCANDINAVIAN).chances(game).by_seat[0]

    assert chance(("chance", 50, 200), "", 3, ("", 50, 204)) == 1
    assert 0.999999 < chance(("chance", 50, 200), "", 3, ("", 50, 205)) < 1
    assert 0 < chance(("chance", 50, 200), "", 3, ("", 50, 230)) < 0.01
    assert chance(("chance", 50, 200), "", 3, ("", 50, 231)) == 0
    assert chance(("chance", 50, 200), "11112", 1, ("", 50, 205)) == 1
    assert chance(("chance", 50, 200), "11112", 0, ("", 50, 207)) == 0
    assert chance(("chance", 50, 200), "11112", 0, ("", 50, 206)) == 0.5


@pytest.mark.parametrize(
    "rules", [JUNIOR, small_rules(2, boxes=10), SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4]
)
def test_chances_add_up_all_through_a_game_that_people_join_and_leave(rules):
    game, random = play([], rules, ["Ada", "Bo"]), Random(1)
    limits = []
    while not game.is_over:
        if game.turn == 5 and len(game.players) == 2:
            game = game.with_player("Cy")
        game = game.with_away(frozenset({0} if 9 <= game.turn < 11 else ()))
        chances = solution(rules).chances(game).by_seat
        assert sum(chances) == pytest.approx(1)
        assert all(chances[seat] == 0 for seat in game.away)
        limits.append(possible_totals(game.cards[1]))
        game = game.apply(legal_move(game, random))
    assert all(lowest <= game.cards[1].total <= highest for lowest, highest in limits)
    chances = solution(rules).chances(game)
    assert [seat for seat, chance in enumerate(chances.by_seat) if chance] == list(game.winners)


def test_a_thousand_players_start_level():
    chances = solution(JUNIOR).chances(Game.new(JUNIOR, map(str, range(1000))))
    assert chances.by_seat[1:] == pytest.approx([0.001] * 999, rel=0.01)
    assert not chances.is_exact
