"""The holds and rerolls of a turn, for a batch of cards."""

from collections.abc import Callable

import numpy as np

from yatzy_tui.coach.solver.handfuls import Values, handfuls
from yatzy_tui.engine.moves import FACES


class Rerolls:
    """From what each final roll is worth, to what a whole turn is. Fill `rolls`, then ask."""

    def __init__(self, dice: int, rolls: int, batch: int) -> None:
        self._handfuls, self._rerolls = handfuls(dice), rolls - 1
        self._sized = [np.empty((len(sized), batch), np.float32) for sized in self._handfuls.sized]
        self.rolls = self._sized[-1]
        self._spare = np.empty_like(self.rolls)

    def expected(self, refill: Callable[[Values], None] | None = None) -> Values:
        """`refill` fills in what a turn's first roll is worth as it lies, if that differs."""
        for earlier_rolls in reversed(range(self._rerolls)):
            self._roll_the_rest()
            if refill and not earlier_rolls:
                refill(self.rolls)
            self._hold_the_best()
        # A weighted sum of all the rolls would be quicker, but in float32 it drifts by 0.0004.
        self._roll_the_rest()
        return self._sized[0].reshape(-1)

    def _roll_the_rest(self) -> None:
        """A hold is worth the average of the six that have one more die."""
        for size in reversed(range(len(self._sized) - 1)):
            values, larger = self._sized[size], self._sized[size + 1]
            plus_one, spare = self._handfuls.plus_one[size], self._spare
            if plus_one.size <= len(spare):
                each = larger.take(plus_one.reshape(-1), 0, spare[: plus_one.size], "clip")
                np.add.reduce(each.reshape(len(FACES), *values.shape), out=values)
            else:
                spare = spare[: len(values)]
                larger.take(plus_one[0], 0, values, "clip")
                for rows in plus_one[1:]:
                    values += larger.take(rows, 0, spare, "clip")
            # Not times a rounded 1/6, whose error would all fall one way.
            values /= len(FACES)

    def _hold_the_best(self) -> None:
        """A handful is worth the most of itself and those that have one die fewer."""
        for size in range(1, len(self._sized)):
            for rows in self._handfuls.minus_one[size]:
                values = self._sized[size][: len(rows)]
                smaller = self._sized[size - 1].take(rows, 0, self._spare[: len(rows)], "clip")
                np.maximum(values, smaller, out=values)
