"""A box on the card: which dice fit it, and what they are worth there."""

from dataclasses import dataclass
from itertools import permutations, product

from yatzy_tui.engine.moves import FACES, Dice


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
        others = sorted(dice, reverse=True)
        for face in grouped:
            others.remove(face)
        return grouped + tuple(others)

    def score(self, dice: Dice) -> int:
        counted = self.counted(dice)
        return self.points if counted and self.points is not None else sum(counted)

    def _best_groups(self, dice: Dice) -> Dice | None:
        count, smallest = len(self.groups), min(self.groups, default=0)
        enough = [face for face in reversed(FACES) if dice.count(face) >= smallest]
        best = None
        for faces in (
            product(enough, repeat=count) if self.groups_may_match else permutations(enough, count)
        ):
            way = sum(((face,) * size for face, size in zip(faces, self.groups, strict=True)), ())
            fits = all(way.count(face) <= dice.count(face) for face in faces)
            if fits and (best is None or sum(way) > sum(best)):
                best = way
        return best
