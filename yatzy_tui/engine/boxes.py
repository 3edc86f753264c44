"""A box on the card: which dice fit it, and what they are worth there."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations, product

from yatzy_tui.engine.moves import FACES, Dice


@dataclass(frozen=True)
class Box:
    """An upper box counts one `face`. A lower box asks for all that it lists, or for nothing.

    It is worth its fixed `points` if it has them. Otherwise it is worth `plus` and the dice: all of
    them if it `counts_all`, or else those that make its groups or its run.
    """

    id: str
    face: int | None = None
    runs: tuple[Dice, ...] = ()  # any one of them
    groups: tuple[int, ...] = ()
    points: int | None = None
    counts_all: bool = False
    groups_may_match: bool = False  # whether two groups may be of one face
    faces: Dice = ()  # every die shows one of these
    sum_at_least: int | None = None
    sum_at_most: int | None = None
    plus: int = 0
    subtracts: bool = False
    name: str = ""  # the same in every language; a built-in box without one is named by its id
    first_roll_points: int = 0  # added when it scores on the turn's first roll

    def counted(self, dice: Dice) -> Dice:
        """Return the dice that count here, in reading order, or none if the dice don't fit."""
        if self.face is not None:
            return (self.face,) * dice.count(self.face)
        run, grouped = self._best_run(dice), self._best_groups(dice)
        if run is None or grouped is None or not self._allows(dice):
            return ()
        matched = grouped + _without(run, grouped)
        if matched and not self.counts_all:
            return matched
        return matched + _without(tuple(sorted(dice, reverse=True)), matched)

    def score(self, dice: Dice) -> int:
        """Return what the dice are worth here, which is 0 if they don't fit."""
        counted = self.counted(dice)
        return self._worth(sum(counted)) if counted else 0

    def in_full(self, dice: Dice) -> int:
        """Return what a joker is worth here: as if its dice, which are all alike, did fit."""
        if self.face is not None or self.counted(dice):
            return self.score(dice)
        if self.counts_all or not (self.groups or self.runs):
            return self._worth(sum(dice))
        return self._worth(dice[0] * max([sum(self.groups), *map(len, self.runs)]))

    def on_first_roll(self, score: int) -> int:
        """Return what a score here becomes when it is written after the turn's first roll."""
        return score + self.first_roll_points if score else 0

    def _worth(self, dice_sum: int) -> int:
        if self.points is not None:
            return self.points
        return self.plus - dice_sum if self.subtracts else self.plus + dice_sum

    def _allows(self, dice: Dice) -> bool:
        is_within = (self.sum_at_least or 0) <= sum(dice) <= (self.sum_at_most or sum(dice))
        return is_within and (not self.faces or set(dice) <= set(self.faces))

    def _best_run(self, dice: Dice) -> Dice | None:
        fitting = (run for run in self.runs if set(run) <= set(dice))
        return max(fitting, key=sum, default=None) if self.runs else ()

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


def _without(dice: Dice, taken: Dice) -> Dice:
    return tuple((Counter(dice) - Counter(taken)).elements()) if dice and taken else dice
