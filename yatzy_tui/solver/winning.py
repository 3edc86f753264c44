"""Chances of winning. The player to move plays to win, and the others for their best average."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from yatzy_tui.engine import Card, Game
from yatzy_tui.solver.answers import CROWD, Chances, decided, possible_totals
from yatzy_tui.solver.arrays import Figures
from yatzy_tui.solver.endgame import WinningEndgame
from yatzy_tui.solver.one_turn import BareMove, OneTurn
from yatzy_tui.solver.outlook import Outlook, exact_turns
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.solver.totals import Target, Totals, chances_of

_CROWDS_EXACT_TURNS = 2  # a longer endgame for each player would take too long
_DIGITS = 6  # moves whose chances agree so far are told apart by their average
_ALMOST = 10.0**-_DIGITS


class Plan(NamedTuple):
    """How the player to move plays this turn, to win."""

    turn: OneTurn
    totals: Callable[[Figures], Totals]  # from how likely each way to end the turn is


class Winning:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._endings = outlook, outlook.endings
        self._progress: Progress = unwatched
        self.totals = lru_cache(maxsize=4096)(self._work_out_totals)
        self._plan = lru_cache(maxsize=32)(self._work_out_plan)

    def exact_turns(self, game: Game) -> int:
        """With so few free cells, a card's odds are worked out exactly."""
        turns = exact_turns(game.rules)[0]
        return turns if len(game.players) <= CROWD else min(turns, _CROWDS_EXACT_TURNS)

    def is_exact(self, game: Game) -> bool:
        most_free = max(game.cards[seat].points.count(None) for seat in _present(game))
        return most_free <= self.exact_turns(game)

    def of_seats(self, game: Game, progress: Progress) -> Chances:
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
        """For a player who is present, and not alone."""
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
