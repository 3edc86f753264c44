"""Every handful of dice, and how handfuls that differ by one die are related."""

from functools import cache, cached_property
from itertools import accumulate, combinations_with_replacement, pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.solver.arrays import Figures, Indices

Number = TypeVar("Number", bound=np.generic)


class Handfuls:
    """`sized[n]` lists the sorted handfuls of n dice. The last list is the rolls; the rest, holds.

    A handful's `place` is in its own list, and its `row` is among them all.
    """

    def __init__(self, dice: int) -> None:
        self.sized = [
            sorted(combinations_with_replacement(FACES, size), key=lambda faces: -len(set(faces)))
            for size in range(dice + 1)
        ]
        self.rolls = self.sized[-1]
        self.holds = [faces for sized in self.sized[:-1] for faces in sized]
        self.place = {faces: at for sized in self.sized for at, faces in enumerate(sized)}
        self.row = {faces: row for row, faces in enumerate(self.holds + self.rolls)}
        self.alike = np.array([self.place[(face,) * dice] for face in FACES])
        # For each size and face: where each handful goes when that face is added.
        self.plus_one: list[Indices] = [
            np.array(
                [[self.place[tuple(sorted((*faces, face)))] for faces in sized] for face in FACES]
            )
            for sized in self.sized[:-1]
        ]
        self._minus_one = [self._without_a_die(sized) for sized in self.sized]

    @cached_property
    def odds(self) -> Figures:
        """By hold and roll: how likely it is that rolling the rest gives that roll."""
        odds = [np.eye(len(self.rolls))]
        for plus_one in reversed(self.plus_one):
            odds.insert(0, odds[0][plus_one].mean(axis=0))
        return np.vstack(odds[:-1])

    def by_size(self, values: NDArray[Number]) -> list[NDArray[Number]]:
        """Views of an array that has a row for every handful."""
        ends = accumulate(map(len, self.sized), initial=0)
        return [values[start:end] for start, end in pairwise(ends)]

    def carry_up(self, by_size: list[NDArray[Number]], spare: NDArray[Number]) -> None:
        """Make each handful worth the most of itself and all the handfuls within it."""
        for (smaller, larger), minus_one in zip(
            pairwise(by_size), self._minus_one[1:], strict=True
        ):
            for rows in minus_one:
                values = larger[: len(rows)]
                np.maximum(values, smaller.take(rows, 0, spare[: len(rows)], "clip"), out=values)

    def _without_a_die(self, sized: list[Dice]) -> list[Indices]:
        """Entry j: each handful without a die of its j-th face.

        Handfuls with more different faces come first, so entry j covers a leading stretch.
        """
        smaller = [
            [self.place[faces[:at] + faces[at + 1 :]] for at in map(faces.index, set(faces))]
            for faces in sized
        ]
        return [
            np.array([ways[j] for ways in smaller if j < len(ways)]) for j in range(len(smaller[0]))
        ]


handfuls = cache(Handfuls)
