"""The choice of box, for a batch of cards with one column."""

from typing import NamedTuple

import numpy as np

from yatzy_tui.solver.arrays import Indices, Values
from yatzy_tui.solver.handfuls import handfuls
from yatzy_tui.solver.sections import Sections
from yatzy_tui.solver.tables.jokers import Jokers


class _Box(NamedTuple):
    bit: int
    rows: Indices | slice  # the handfuls that stand for it
    outcome: Indices  # for each of them, or one for all
    points: Values  # that the outcome doesn't already include


class LastRoll:
    """What each roll is worth if it is written now: its best box, and the rest of the game.

    Any roll with two sixes scores at least 12 in Pair, so that figure is put on the handful 6 6
    alone. The pass that finds a roll's best hold then carries it up to every such roll.
    """

    def __init__(self, sections: Sections, is_first_roll: bool) -> None:
        states, self._sections = sections.states, sections
        self.rules, self._handfuls = states.rules, handfuls(states.rules.dice)
        scores = np.array([states.scores(roll, is_first_roll) for roll in self._handfuls.rolls])
        self._boxes = self._boxes_for(scores)
        self.jokers = Jokers(sections, is_first_roll) if self.rules.has_jokers else None

    @classmethod
    def first_and_later(cls, sections: Sections) -> tuple["LastRoll", "LastRoll"]:
        first = cls(sections, is_first_roll=True)
        return first, cls(sections, is_first_roll=False) if sections.states.first_roll else first

    def put_boxes(self, after: Values, lower: Indices, handfuls: Values) -> None:
        # A batch has few lower sections, so about half the lower boxes are written in them all.
        written = int(np.bitwise_and.reduce(self._sections.lower_written[lower]))
        for bit, rows, outcome, points in self._boxes:
            if not written & bit:
                values = handfuls[rows]
                handfuls[rows] = np.maximum(values, after[outcome] + points, out=values)

    def _boxes_for(self, scores: Indices) -> list[_Box]:
        states, holds = self._sections.states, len(self._handfuls.holds)
        # By handful and box: the least that a roll with these dice scores, and with one fewer.
        least = [scores]
        for plus_one in reversed(self._handfuls.plus_one):
            least.insert(0, least[0][plus_one].min(axis=0))
        within = [np.full_like(each, scores.min() - 1) for each in least]
        for size, plus_one in enumerate(self._handfuls.plus_one):
            np.maximum.at(within[size + 1], plus_one, least[size])
        sure, is_new = np.vstack(least), np.vstack(least) > np.vstack(within)

        boxes = []
        for box in range(scores.shape[1]):
            rows: Indices | slice = np.flatnonzero(is_new[:, box])
            # Where a Yatzy costs points but earns extras, a lower score may be the better one.
            is_odd = box == states.extra_box and scores[:, box].min() < 0
            if is_odd or is_new[:, box].sum() > len(scores) / 2:
                rows = slice(holds, None)
            points = sure[rows, box]
            outcome = np.array([self._sections.outcome(box, each) for each in points.tolist()])
            own = points[:, None].astype(np.float32) * (box in states.lower_boxes)
            boxes.append(_Box(1 << box, rows, outcome if np.ptp(outcome) else outcome[:1], own))
        return boxes
