"""Chances of winning. The player to move plays to win, and the others for their best average.

A card's final total is estimated by a `Spread` while many cells are free, and worked out exactly by
an endgame in the last rounds. `Outlook` chooses between them.
"""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from yatzy_tui.engine import Card, Game, RuleSet
from yatzy_tui.solver.answers import CROWD, Chances, decided, possible_totals
from yatzy_tui.solver.cards import Cards, Figures
from yatzy_tui.solver.endgame import (
    AverageEndgame,
    Prospects,
    Target,
    Totals,
    WinningEndgame,
    chances_of,
)
from yatzy_tui.solver.endings import Endings
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.solver.turns import BareMove, OneTurn
from yatzy_tui.solver.value_table import ValueTable, largest_gain

_REACH = 6  # standard deviations to each side
_MOST_SKEW = 1.5
_MOST_POINTS = 100_000  # in all the curves that are asked for at once


class Spread(NamedTuple):
    """Three tables that differ only in their `tilts`, and so give a total's variance and skew."""

    low: ValueTable
    level: ValueTable
    high: ValueTable
    slope: float

    def prospects(self, cards: Cards, to_come: Figures) -> Prospects:
        """Return a normal curve of totals for each card, bent by the skew."""
        low, level, high = (table.to_come(cards) for table in self[:3])
        deviation = np.sqrt(np.maximum((high - low) / self.slope, 1))[:, None]
        third_moment = 3 * (high + low - 2 * level)[:, None] / self.slope**2
        skew = np.clip(third_moment / deviation**3, -_MOST_SKEW, _MOST_SKEW)

        reach = int(_REACH * deviation.max())
        step = 1 + 2 * reach * cards.size // max(_MOST_POINTS, 100 * cards.size)
        mean = (cards.total + to_come)[:, None]
        totals = np.rint(mean).astype(np.intp) + np.arange(-reach, reach + 1, step)
        z = np.clip((totals - mean) / deviation, -2 * _REACH, 2 * _REACH)
        odds = np.exp(-z * z / 2) * np.maximum(0, 1 + skew * z * (z * z - 3) / 6)
        return Prospects(totals, odds / odds.sum(axis=1, keepdims=True))


_ENDGAMES_KEPT = 20


@lru_cache(maxsize=16)
def exact_turns(rules: RuleSet) -> tuple[int, int]:
    """Return the most free cells for a quick `AverageEndgame`, and for a `WinningEndgame`."""
    if rules.saves_rolls:
        return 3, 2
    average, to_win = (6, 3) if len(rules.columns) > 1 or rules.dice > 5 else (8, 4)
    # Larger scores make more different totals.
    gain = largest_gain(rules)
    return average - (3 if gain > 1000 else 1 if gain > 300 else 0), to_win


class Outlook:
    """Gives a card's points to come and its likely totals, under play for the best average.

    In its methods, `root` is the card of the player in question, and `cards` are either that alone
    or those that its turn can lead to.
    """

    def __init__(
        self,
        endings: Endings,
        table: ValueTable,
        spread: Callable[[Progress], Spread],
        is_fitted: bool,
    ) -> None:
        self.endings, self._table, self._load_spread = endings, table, spread
        self._trusts_table = not is_fitted or endings.rules.saves_rolls
        self.spread: Spread | None = None
        self._endgames: deque[AverageEndgame] = deque(maxlen=_ENDGAMES_KEPT)

    def to_come(self, root: Cards, cards: Cards) -> Figures:
        """Return each card's points to come. An endgame replaces a fitted table where it can."""
        if self._trusts_table or not 0 < root.free_count <= exact_turns(root.rules)[0]:
            return self._table.to_come(cards)
        return self._endgame(root).to_come(cards)

    def exact_prospects(self, root: Cards, cards: Cards) -> Prospects:
        return self._endgame(root).prospects(cards)

    def estimated_prospects(self, cards: Cards, progress: Progress) -> Prospects:
        """Return each card's likely totals. The first call loads or builds the `Spread`."""
        self.spread = self.spread or self._load_spread(progress)
        return self.spread.prospects(cards, self._table.to_come(cards))

    def _endgame(self, root: Cards) -> AverageEndgame:
        """Find or make an endgame that covers the card. One serves a player to the game's end."""
        endgame = next((each for each in list(self._endgames) if each.covers(root)), None)
        if endgame is None:
            self._endgames.appendleft(endgame := AverageEndgame(self.endings, root))
        return endgame


_CROWDS_EXACT_TURNS = 2  # a longer endgame for each player would take too long
_DIGITS = 6  # moves whose chances agree so far are told apart by their average
_ALMOST = 10.0**-_DIGITS


class Plan(NamedTuple):
    """How the player to move plays this turn, to win."""

    turn: OneTurn
    totals: Callable[[Figures], Totals]  # from how likely each way to end the turn is


class Winning:
    """Works out chances of winning under one rule set, and remembers the latest."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._endings = outlook, outlook.endings
        self._progress: Progress = unwatched
        self.totals = lru_cache(maxsize=4096)(self._work_out_totals)
        self._plan = lru_cache(maxsize=32)(self._work_out_plan)

    def exact_turns(self, game: Game) -> int:
        """Return the most free cells at which a card's odds are worked out exactly."""
        turns = exact_turns(game.rules)[0]
        return turns if len(game.players) <= CROWD else min(turns, _CROWDS_EXACT_TURNS)

    def is_exact(self, game: Game) -> bool:
        most_free = max(game.cards[seat].points.count(None) for seat in _present(game))
        return most_free <= self.exact_turns(game)

    def of_seats(self, game: Game, progress: Progress) -> Chances:
        """Return every seat's chance, in any position."""
        if certain := decided(game):
            return certain
        self._progress, seats, exact = progress, _present(game), self.exact_turns(game)
        waiting = [seat for seat in seats if seat != game.current]
        totals = {seat: self.totals(game.cards[seat], exact) for seat in waiting}
        limits = {seat: possible_totals(game.cards[seat]) for seat in seats}
        if game.current in seats:
            plan = self.plan_for(game)
            worth = plan.turn.worth_of_choices(game) if game.dice else {}
            best = max(worth, key=worth.__getitem__, default=None)
            totals[game.current] = own = plan.totals(plan.turn.odds_of_ways(game, best))
            if game.card.points.count(None) <= exact:
                limits[game.current] = own.lowest, own.highest

        to_reach = max(lowest for lowest, _highest in limits.values())
        chances = zip(totals, chances_of(list(totals.values())).tolist(), strict=True)
        in_it = {
            seat: max(each, _ALMOST**2) for seat, each in chances if limits[seat][1] >= to_reach
        }
        return Chances(_by_seat(game, in_it), self.is_exact(game))

    def of_choices(self, game: Game, progress: Progress) -> dict[BareMove, float]:
        """Return the chance after each legal move. The player must be present, and not alone."""
        own = self.of_seats(game, progress).by_seat[game.current]
        worth = self.plan_for(game).turn.worth_of_choices(game)
        is_exact = self.is_exact(game)

        def shown(chance: float) -> float:
            is_lost = own == 0 or (is_exact and chance < 1e-50)
            is_won = own == 1 and chance > 1 - 1e-9
            if is_lost or is_won:
                return float(is_won)
            return min(max(round(chance, _DIGITS), _ALMOST), 1 - _ALMOST)

        return {choice: shown(chance) for choice, chance in worth.items()}

    def plan_for(self, game: Game) -> Plan:
        """Return how the player to move plays this turn to win."""
        others = tuple(game.cards[seat] for seat in _present(game) if seat != game.current)
        return self._plan(game.card, others, self.exact_turns(game))

    def _work_out_plan(self, card: Card, others: tuple[Card, ...], exact: int) -> Plan:
        endings, root = self._endings, self._endings.cards([card])
        target = Target([self.totals(other, exact) for other in others])
        ways, after = endings.ways(root)
        if root.free_count <= min(exact, exact_turns(card.rules)[1]):
            endgame = WinningEndgame(endings, root, target)
            return Plan(OneTurn(endings, root, ways, endgame.chance), endgame.totals)
        # This turn is played to win, and the later ones are taken to be played for the average.
        prospects = (
            self._outlook.exact_prospects(root, after)
            if root.free_count <= exact
            else self._outlook.estimated_prospects(after, self._progress)
        )
        return Plan(OneTurn(endings, root, ways, prospects.chance(target)), prospects.mixed)

    def _work_out_totals(self, card: Card, exact: int) -> Totals:
        root = self._endings.cards([card])
        if not root.free_count:
            return Totals(card.total, np.ones(1))
        if root.free_count <= exact:
            return self._outlook.exact_prospects(root, root).mixed(np.ones(1))
        return self._outlook.estimated_prospects(root, self._progress).mixed(np.ones(1))


def _present(game: Game) -> list[int]:
    return [seat for seat in range(len(game.players)) if seat not in game.away]


def _by_seat(game: Game, shares: dict[int, float]) -> tuple[float, ...]:
    whole = sum(shares.values())
    return tuple(shares.get(seat, 0) / whole for seat in range(len(game.players)))
