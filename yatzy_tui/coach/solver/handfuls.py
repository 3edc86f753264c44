"""Every handful of dice, and how handfuls that differ by one die are related."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.engine.moves import FACES, Dice

Indices = NDArray[np.intp]
Values = NDArray[np.float32]


class Handfuls:
    """`sized[n]` lists the sorted handfuls of n dice; the last list is the rolls."""

    def __init__(self, dice: int) -> None:
        self.sized = [
            sorted(combinations_with_replacement(FACES, size), key=lambda faces: -len(set(faces)))
            for size in range(dice + 1)
        ]
        self.rolls = self.sized[-1]
        self.place = {faces: at for sized in self.sized for at, faces in enumerate(sized)}
        # For each size and face: where each handful goes when that face is added.
        self.plus_one: list[Indices] = [
            np.array(
                [[self.place[tuple(sorted((*faces, face)))] for faces in sized] for face in FACES]
            )
            for sized in self.sized[:-1]
        ]
        self.minus_one = [self._minus_one(sized) for sized in self.sized]

    def _minus_one(self, sized: list[Dice]) -> list[Indices]:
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
