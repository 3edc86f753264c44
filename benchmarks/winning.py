"""How often the champion wins, and how true the chances of winning are."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import mean, quantiles, stdev

import numpy as np

from benchmarks.brute_force import chances_of_choices
from benchmarks.report import Row
from yatzy_tui.coach.bots import decide
from yatzy_tui.engine import Card, Game, Write, rule_set
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.endgame import AverageEndgame, Prospects, Target
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.solver.winning import Outlook, Winning
from yatzy_tui.table.players import Level
from yatzy_tui.table.setup import throw

RULES = rule_set("scandinavian")
BLANK = Card.blank(RULES)
# Players, tables (each is played once from every seat), and the percentage to reach.
MATCHES = ((2, 400, 51.8), (4, 200, 26.7))
EXACT_TURNS = 8


def measure() -> list[Row]:
    solution_for(RULES).chances(Game.new(RULES, ["Ada", "Bo"]))  # builds the tables
    return [*_champion(), *_estimator(), *_shown_chances(), *_endgames()]


def _game(cards: Sequence[Card], seat: int) -> Game:
    return Game(RULES, ("",) * len(cards), tuple(cards), turn=cards[seat].written, seat=seat)


def _turn(game: Game, level: Level, seed: str) -> Iterator[Game]:
    """The position after each roll, and then after the box."""
    held: frozenset[int] = frozenset()
    while True:
        yield (game := game.apply(throw(seed, game, held)))
        move = decide(solution_for(RULES), level, game)
        if move.box:
            yield game.apply(Write(move.box))
            return
        held = frozenset(move.dice_used(game))


def _played(cards: Sequence[Card], seat: int, level: Level, seed: str) -> Card:
    *_rolls, after = _turn(_game(cards, seat), level, seed)
    return after.cards[seat]


def _perfect_game(seed: str, start: Card = BLANK) -> list[Card]:
    """The card before each round, and at the end. Other players make no difference to it."""
    cards = [start] * (start.written + 1)
    while len(cards) <= RULES.rounds:
        cards.append(_played(cards[-1:], 0, Level.PERFECT, seed))
    return cards


def _seated(games: list[list[Card]], seat: int, own: Card) -> list[Card]:
    """Everyone's card at this seat's turn."""
    cards = [game[own.written + (at < seat)] for at, game in enumerate(games)]
    return [*cards[:seat], own, *cards[seat + 1 :]]


def _gain(game: Game) -> float:
    """What the champion's play of this turn adds to its chance, if all play for the average after.

    Summed over a game, that has the mean of the champion's wins less `perfect`'s, without the luck.
    """
    solution = solution_for(RULES)
    endings, others = (
        solution.outlook.endings,
        game.cards[: game.current] + game.cards[game.current + 1 :],
    )
    target = Target([solution.winning.totals(card, EXACT_TURNS) for card in others])
    card = endings.cards([game.card])
    chance = solution.outlook.exact_prospects(card, endings.ways(card)[1]).chance(target)
    to_win = solution.winning.plan_for(game).turn.odds_of_ways(game, None)
    return float((to_win - solution.turn(game.card).odds_of_ways(game, None)) @ chance)


def _table(players: int, turns: int, number: int) -> tuple[float, float]:
    """The champion takes each seat for the last turns: its gain in chance, and in wins counted."""
    seeds = [f"{players}/{number}/{seat}" for seat in range(players)]
    games = list(map(_perfect_game, seeds))
    gain = wins = 0.0
    for seat, seed in enumerate(seeds):
        card = games[seat][-1 - turns]
        for _round in range(turns):
            cards = _seated(games, seat, card)
            gain += _gain(_game(cards, seat))
            card = _played(cards, seat, Level.CHAMPION, seed)
        totals = [card.total if at == seat else game[-1].total for at, game in enumerate(games)]
        wins += (card.total == max(totals)) / totals.count(max(totals))
    return 100 * gain / players, 100 * (wins - 1) / players


def _tables(players: int, turns: int, count: int) -> list[tuple[float, float]]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(_table, players, turns), range(count), chunksize=10))


def _error(figures: list[float]) -> float:
    return float(stdev(figures) / len(figures) ** 0.5)


def _champion() -> Iterator[Row]:
    for players, count, least in MATCHES:
        gains = [gain for gain, _wins in _tables(players, EXACT_TURNS, count)]
        yield Row(
            f"champion's wins, {players} players", 100 / players + mean(gains), "%", at_least=least
        )
        yield Row(f"its standard error, {players} players", _error(gains), "points", 0.1)


def _estimator() -> Iterator[Row]:
    gains, wins = map(list, zip(*_tables(2, 2, 1000), strict=True))
    differences = [gain - won for gain, won in zip(gains, wins, strict=True)]
    yield Row("gain of the last 2 turns, estimated", mean(gains), "points")
    yield Row("the same, counted", mean(wins), "points")
    yield Row(
        "their difference", abs(mean(differences)) / _error(differences), "standard errors", 3
    )


class _ExactThroughout(Outlook):
    def __init__(self, start: Card) -> None:
        self.endings = solution_for(RULES).outlook.endings
        self._whole = AverageEndgame(self.endings, self.endings.cards([start]))

    def exact_prospects(self, root: Cards, cards: Cards) -> Prospects:
        return self._whole.prospects(cards)

    def estimated_prospects(self, cards: Cards, progress: Progress) -> Prospects:
        return self._whole.prospects(cards)


def _shown_chances() -> Iterator[Row]:
    """From a card with 13 boxes free, since all 15 would take several gigabytes."""
    early: list[float] = []
    late: list[float] = []
    for first in {"pair": 10, "full_house": 22}, {"small_straight": 15, "three_of_a_kind": 12}:
        exact = Winning(_ExactThroughout(start := Card.holding(RULES, first)))
        for number in range(12):
            for game in _positions(start, 2 + number % 2 * 2, f"{first}/{number}"):
                shown = solution_for(RULES).chances(game)
                off = np.subtract(shown.by_seat, exact.of_seats(game, unwatched).by_seat)
                (late if shown.is_exact else early).append(100 * float(abs(off).max()))
    yield Row("shown chance, 9 to 13 boxes free: off on average", mean(early), "points", 1)
    yield Row("the same, at the 99th percentile", quantiles(early, n=100)[-1], "points", 3.5)
    yield Row("from 8 boxes down: off at most", max(late), "points", 0.1)


def _positions(start: Card, players: int, seed: str) -> Iterator[Game]:
    game = _game([start] * players, 0)
    while not game.is_over:
        yield from (turn := list(_turn(game, Level.PERFECT, seed)))
        game = turn[-1]


def _endgames() -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:
        off = [each for errors in pool.map(_against_brute_force, range(18)) for each in errors]
    yield Row(
        f"{len(off)} moves in endgames, against brute force: off at most", max(off), "", 0.001
    )


def _against_brute_force(number: int) -> list[float]:
    """With 1 to 3 boxes free, and the totals brought close."""
    games = [_perfect_game(f"endgame/{number}/{seat}") for seat in range(2 + number % 2)]
    own = games[1][-2 - number % 3]
    cards = [
        replace(card, extra=250 - card.total - 12 * card.points.count(None))
        for card in _seated(games, 1, own)
    ]
    game = next(_turn(_game(cards, 1), Level.PERFECT, str(number)))
    true = chances_of_choices(game)
    return [
        abs((move.chance or 0) - true[move.box, move.hold])
        for move in solution_for(RULES).moves_to_win(game)
    ]
