"""How likely each final total is, and from that who wins."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from yatzy_tui.solver.arrays import Figures, Indices

_MOST_STEPS = 16


class Totals(NamedTuple):
    """One player's: the odds of each total from the `lowest` that can happen to the highest."""

    lowest: int
    odds: Figures

    @classmethod
    def of(cls, totals: Indices, odds: Figures) -> "Totals":
        totals, odds = totals[odds > 0], odds[odds > 0]
        lowest = int(totals.min())
        return cls(lowest, np.bincount(totals - lowest, odds) / odds.sum())

    @property
    def highest(self) -> int:
        return self.lowest + len(self.odds) - 1


class Prospects(NamedTuple):
    """A row for each of some cards: totals that it may end on, and how likely each is."""

    totals: Indices
    odds: Figures

    def chance(self, target: "Target") -> Figures:
        chance: Figures = np.einsum("ct,ct->c", self.odds, target.chance_with(self.totals))
        return chance

    def mixed(self, odds: Figures) -> Totals:
        """From how likely each card is."""
        return Totals.of(self.totals[odds > 0], self.odds[odds > 0] * odds[odds > 0, None])


class Target:
    """The chance that a total wins against some other players, with ties shared."""

    def __init__(self, others: Sequence[Totals]) -> None:
        self._lowest, _odds, beaten = _beaten(others, len(others) + 1)
        chance = sum(weight * each.prod(axis=0) for weight, each in beaten)
        self._chance = np.concatenate([[0], np.minimum(chance, 1), [1]])

    def chance_with(self, totals: Indices) -> Figures:
        chance: Figures = self._chance.take(totals - self._lowest + 1, mode="clip")
        return chance


def chances_of(players: Sequence[Totals]) -> Figures:
    """Each one's chance of winning, with ties shared."""
    _lowest, odds, beaten = _beaten(players, len(players))
    chances = np.zeros(len(players))
    for weight, each in beaten:
        of_the_others = np.divide(each.prod(axis=0), each, np.zeros_like(each), where=each > 0)
        chances += weight * np.einsum("pt,pt->p", odds, of_the_others)
    return chances / float(chances.sum())


def _beaten(
    players: Sequence[Totals], seats: int
) -> tuple[int, Figures, Iterator[tuple[float, Figures]]]:
    """The lowest total that can win, everyone's odds from there up, and those of beating them.

    Sharing a tie comes to the same as breaking it by a random number from 0 to 1 that each draws.
    So the odds of beating a player are given for a few values of that number, each with its weight.
    """
    lowest = max(each.lowest for each in players)
    odds = np.zeros((len(players), max(each.highest for each in players) + 2 - lowest))
    for row, each in zip(odds, players, strict=True):
        too_low, high_enough = np.split(each.odds, [lowest - each.lowest])
        row[0], row[1 : 1 + len(high_enough)] = too_low.sum(), high_enough
    below, odds = odds.cumsum(axis=1)[:, :-1], odds[:, 1:]
    steps = _steps(min((seats + 1) // 2, _MOST_STEPS))
    return lowest, odds, ((weight, below + drawn * odds) for drawn, weight in steps)


@cache
def _steps(count: int) -> list[tuple[float, float]]:
    """Gauss-Legendre's from 0 to 1, which are exact for twice as many players."""
    points, weights = np.polynomial.legendre.leggauss(count)
    return list(zip((points + 1) / 2, weights / 2, strict=True))
