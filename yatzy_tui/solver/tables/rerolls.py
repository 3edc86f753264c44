"""The turns of a batch of cards with one column, as fast as they can be had.

It does the job of `Turns` for a build, which needs no moves and has millions of cards. Every step
is a copy, sum or maximum of whole rows, in place, on arrays that stay in the processor's cache.
"""

from collections.abc import Iterator

import numpy as np

from yatzy_tui.engine.moves import FACES
from yatzy_tui.solver.arrays import ILLEGAL, Indices, Values
from yatzy_tui.solver.handfuls import handfuls
from yatzy_tui.solver.tables.last_roll import LastRoll
from yatzy_tui.solver.tables.table import Tilt


class Rerolls:
    """`after` is what follows each outcome, and `lower` and `upper` are the cards' sections."""

    def __init__(self, first_roll: LastRoll, later_roll: LastRoll, batch: int) -> None:
        self._first_roll, self._later_roll, rules = first_roll, later_roll, first_roll.rules
        self._handfuls, self._rerolls = handfuls(rules.dice), rules.rolls - 1
        self._all = np.empty((len(self._handfuls.row), batch), np.float32)
        self._sized = self._handfuls.by_size(self._all)
        self._rolls, self._holds = self._sized[-1], self._all[: len(self._handfuls.holds)]
        self._spare = np.empty_like(self._rolls)
        self._holds_alike = np.array(
            [[self._handfuls.row[(face,) * size] for size in range(rules.dice)] for face in FACES]
        )

    def turn(
        self, after: Values, lower: Indices, upper: Indices, tilt: Tilt | None = None
    ) -> Values:
        """What each card's turn is worth, where no roll is saved."""
        self._holds.fill(ILLEGAL)
        self._write_or_hold(
            self._later_roll if self._rerolls else self._first_roll, after, lower, upper
        )
        centre = self._rolls[0].copy()
        if tilt:
            tilt.apply(self._rolls, centre)
        for left in range(1, self._rerolls + 1):
            self._roll_the_rest()
            if left < self._rerolls or self._first_roll is self._later_roll:
                # A roll is still worth at least what it was with one reroll fewer.
                self._handfuls.carry_up(self._sized, self._spare)
                continue
            if tilt:
                tilt.undo(self._holds, centre)
            self._write_or_hold(self._first_roll, after, lower, upper)
            if tilt:
                tilt.apply(self._rolls, centre)
        # A weighted sum of all the rolls would be quicker, but in float32 it drifts by 0.0004.
        self._roll_the_rest()
        if tilt:
            tilt.undo(self._all[0], centre)
        return self._all[0, :].copy()

    def turns_by_saved(self, after: Iterator[Values], lower: Indices, upper: Indices) -> Values:
        """By rolls saved. `after` is for writing with no roll left, then with one, and so on."""
        self._holds.fill(ILLEGAL)
        worth = []
        for each in after:
            self._write_or_hold(self._first_roll, each, lower, upper)
            self._roll_the_rest()
            worth.append(self._all[0].copy())
        return np.array(worth[self._rerolls :])

    def _write_or_hold(self, roll: LastRoll, after: Values, lower: Indices, upper: Indices) -> None:
        self._rolls.fill(ILLEGAL)
        # Before the boxes are mixed in with the holds, since a joker may not go in all of them.
        best_holds = self._all[self._holds_alike].max(axis=1) if roll.jokers else None
        roll.put_boxes(after, lower, self._all)
        self._handfuls.carry_up(self._sized, self._spare)
        if roll.jokers and best_holds is not None:
            roll.jokers.overrule(after, lower, upper, best_holds, out=self._rolls)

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
