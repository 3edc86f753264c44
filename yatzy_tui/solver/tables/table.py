"""What the three kinds of table share."""

import os
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.arrays import Figures, Indices, Values
from yatzy_tui.solver.cards import Cards

Real = TypeVar("Real", np.float32, np.float64)

# numpy lets go of the interpreter's lock while it computes, so a second thread pays.
THREADS = min(2, os.cpu_count() or 1)

MOST_SAVED = 14  # rolls that a table tells apart
_FADING = 0.9  # what each further roll adds, as a share of what the one before did


class Table(Protocol):
    @property
    def arrays(self) -> list[Values]:
        """All that has to be cached."""

    def to_come(self, cards: Cards) -> Figures:
        """The points that best play averages from the start of each card's turn."""


class Tilt(NamedTuple):
    """Makes the dice's average favour high results, or with a negative `slope` low ones.

    A table built so gives the mean, plus `slope` / 2 times the variance, plus `slope` squared / 6
    times the third moment.
    """

    slope: float

    def apply(self, points: NDArray[Real], centre: NDArray[Real]) -> None:
        points -= centre
        points *= self.slope
        np.expm1(points, out=points)
        points /= self.slope

    def undo(self, tilted: NDArray[Real], centre: NDArray[Real]) -> None:
        tilted *= self.slope
        np.log1p(tilted, out=tilted)
        tilted /= self.slope
        tilted += centre


def saved_counts(rules: RuleSet, most: int = MOST_SAVED) -> int:
    """How many different numbers of saved rolls a table has figures for."""
    return 1 + most * (rules.saves_rolls and rules.rolls > 1)


def beyond_the_table(
    last: NDArray[Real], before: NDArray[Real], more: Indices | int
) -> NDArray[Real]:
    """With `more` saved rolls than its last figure is for."""
    share = np.asarray(_FADING * (1 - _FADING**more) / (1 - _FADING), last.dtype)
    return np.asarray(last + np.maximum(last - before, 0) * share, last.dtype)


def with_saved(by_saved: Figures, saved: Indices) -> Figures:
    """Each card's figure, from those for every number of saved rolls."""
    most = len(by_saved) - 1
    within = by_saved[np.minimum(saved, most), np.arange(len(saved))]
    if not most:
        return within
    return np.where(
        saved > most, beyond_the_table(by_saved[-1], by_saved[-2], saved - most), within
    )
