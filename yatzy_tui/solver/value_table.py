"""What the three kinds of value table share: their interface, their builds, and their tilt."""

import os
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.cards import Cards, Figures, Indices
from yatzy_tui.solver.progress import Progress, unwatched

Arrays = list[NDArray[Any]]
Real = TypeVar("Real", np.float32, np.float64)

# numpy lets go of the interpreter's lock while it computes, so a second thread pays.
THREADS = min(2, os.cpu_count() or 1)

_FADING = 0.9  # what each saved roll beyond a table adds, as a share of what the one before did


class ValueTable(Protocol):
    """What any card between two turns is worth under best play."""

    def to_come(self, cards: Cards) -> Figures:
        """Return the points that best play averages from the start of each card's turn."""


class Step(NamedTuple):
    """A piece of a build. Its cost counts only in proportion to the other steps'."""

    cost: float
    run: Callable[[Progress], None]


class Build:
    """The making of some arrays, in steps that fill them in place.

    Steps hand nothing to each other but what is in `arrays` and `scratch`. So a new build that is
    given those, and the number of steps done, goes on to exactly the same result.
    """

    def __init__(
        self, arrays: Arrays, steps: list[Step], scratch: Sequence[NDArray[Any]] = ()
    ) -> None:
        self.arrays, self.steps, self._scratch = arrays, steps, scratch
        self._done = 0

    @property
    def is_finished(self) -> bool:
        return self._done == len(self.steps)

    def take_a_step(self, progress: Progress) -> None:
        """Run the next step, and tell `progress` the share of the whole build."""
        step, costs = self.steps[self._done], [step.cost for step in self.steps]
        before, whole = sum(costs[: self._done]), sum(costs)
        step.run(lambda share: progress((before + share * step.cost) / whole))
        self._done += 1

    def finished(self) -> Arrays:
        """Run all the steps that are left, and return the arrays."""
        while not self.is_finished:
            self.take_a_step(unwatched)
        return self.arrays

    def state(self) -> Arrays:
        """Return all that `restore` needs."""
        return [np.array(self._done), *self.arrays, *self._scratch]

    def restore(self, state: Arrays) -> None:
        """Take over the `state` of an earlier build of the same table."""
        done, *saved = state
        for own, each in zip([*self.arrays, *self._scratch], saved, strict=True):
            own[...] = each
        self._done = int(done)


class Tilt(NamedTuple):
    """Makes the dice's average favour high results, or with a negative `slope` low ones.

    A table built so gives the mean, plus `slope` / 2 times the variance, plus `slope` squared / 6
    times the third moment.
    """

    slope: float

    def apply(self, points: NDArray[Real], centre: NDArray[Real]) -> None:
        """Turn points into the figures whose plain average is the tilted one, in place."""
        points -= centre
        points *= self.slope
        np.expm1(points, out=points)
        points /= self.slope

    def undo(self, tilted: NDArray[Real], centre: NDArray[Real]) -> None:
        """Turn such figures back into points, in place."""
        tilted *= self.slope
        np.log1p(tilted, out=tilted)
        tilted /= self.slope
        tilted += centre


def largest_gain(rules: RuleSet) -> int:
    """Return about the most that one turn can bring or cost."""
    points = (abs(each) for box in rules.mixed_scores for each in box)
    alike = (abs(box.in_full((6,) * rules.dice)) for box in rules.boxes)
    bonuses = rules.bonus, rules.extra_yatzy, 10 * rules.bonus_per_point
    most = max(*points, *alike, *rules.highest_scores[True], *bonuses)
    return most * max(column.times for column in rules.columns)


def tilts(rules: RuleSet) -> tuple[Tilt, Tilt]:
    """Return a tilt down and a tilt up that are slight enough for the rules' largest gain."""
    slope = 1 / 4 / max(largest_gain(rules), 1)
    return Tilt(-slope), Tilt(slope)


def beyond_the_table(
    last: NDArray[Real], before: NDArray[Real], more: Indices | int
) -> NDArray[Real]:
    """Extrapolate from a table's last two figures to `more` saved rolls than it has."""
    share = np.asarray(_FADING * (1 - _FADING**more) / (1 - _FADING), last.dtype)
    return np.asarray(last + np.maximum(last - before, 0) * share, last.dtype)


def with_saved(by_saved: Figures, saved: Indices) -> Figures:
    """Pick each card's figure from those for every number of saved rolls."""
    most = len(by_saved) - 1
    within = by_saved[np.minimum(saved, most), np.arange(len(saved))]
    if not most:
        return within
    return np.where(
        saved > most, beyond_the_table(by_saved[-1], by_saved[-2], saved - most), within
    )
