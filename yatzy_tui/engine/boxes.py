"""A box on the card: which dice fit it, and what they are worth there."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations, product

from yatzy_tui.engine.moves import Dice


@dataclass(frozen=True)
class Box:
    """A box asks for one `face`, one of some `runs`, some `groups`, or nothing at all.

    It is worth its fixed `points` if it has them, and otherwise the dice that count.
    """

    id: str
    face: int | None = None
    runs: tuple[Dice, ...] = ()
    groups: tuple[int, ...] = ()
    points: int | None = None
    counts_all: bool = False
    groups_may_match: bool = False  # whether two groups may be of one face

    def counted(self, dice: Dice) -> Dice:
        """The dice that count here, in reading order. Empty when the dice don't fit."""
        if self.face is not None:
            return (self.face,) * dice.count(self.face)
        if self.runs:
            return next((run for run in self.runs if set(run) <= set(dice)), ())
        grouped = self._best_groups(dice)
        if grouped is None:
            return ()
        if not self.counts_all:
            return grouped
        others = Counter(dice) - Counter(grouped)
        return grouped + tuple(sorted(others.elements(), reverse=True))

    def score(self, dice: Dice) -> int:
        counted = self.counted(dice)
        return self.points if counted and self.points is not None else sum(counted)

    def _best_groups(self, dice: Dice) -> Dice | None:
        have = Counter(dice)
        present, count = sorted(have, reverse=True), len(self.groups)
        choices = (
            product(present, repeat=count)
            if self.groups_may_match
            else permutations(present, count)
        )
        ways = (
            tuple(face for face, size in zip(faces, self.groups, strict=True) for _ in range(size))
            for faces in choices
        )
        fitting = (way for way in ways if all(way.count(face) <= have[face] for face in way))
        return max(fitting, key=sum, default=None)
