"""Jokers, for a batch of cards with one column."""

from itertools import product

import numpy as np

from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.offer import offer
from yatzy_tui.solver.arrays import ILLEGAL, Indices, Values
from yatzy_tui.solver.handfuls import handfuls
from yatzy_tui.solver.sections import Sections


class Jokers:
    """With jokers, what all the dice alike may do depends on the card. The engine says how.

    There are too many cards to ask about each. But for a box that is open, the answer depends only
    on whether the dice's own upper box is written, and whether all the lower boxes are.
    """

    def __init__(self, sections: Sections, is_first_roll: bool) -> None:
        states, rules = sections.states, sections.states.rules
        rolls = [(face,) * rules.dice for face in FACES]
        self._rows = handfuls(rules.dice).alike
        scores = zip(*(states.scores(roll, is_first_roll) for roll in rolls), strict=True)
        self._outcome = np.array(
            [[sections.outcome(box, points) for points in each] for box, each in enumerate(scores)]
        )
        own_boxes = [
            next((box for box in states.upper_boxes if rules.boxes[box].face == face), None)
            for face in FACES
        ]
        lower, upper = sections.lower_written, sections.upper_written
        self._own_is_written = np.array([upper & _bit(box) != 0 for box in own_boxes])
        self._lower_is_full = lower == sum(map(_bit, states.lower_boxes))
        self._has_jokers = lower & _bit(rules.yatzy) != 0
        self._extra = np.array(
            [section.earns_extra * (rules.joker_extra or 0) for section in states.lowers],
            np.float32,
        )

        # By those two answers, box and roll. An upper box's points are in its outcome already.
        self._points = np.full((2, 2, len(rules.boxes), len(rolls), 1), ILLEGAL, np.float32)
        for full, own, box, at in product(*map(range, self._points.shape[:-1])):
            needed = [rules.yatzy, rules.waits_for[box], *[own_boxes[at]] * own]
            written = 0
            for each in [*needed, *states.lower_boxes * full]:
                written |= states.with_earlier(each)
            on_offer = offer(rules, states.card_with(written), rolls[at], is_first_roll).boxes
            if (points := on_offer.get(rules.box_ids[box])) is not None:
                self._points[full, own, box, at] = 0 if box in states.upper_boxes else points

    def overrule(
        self, after: Values, lower: Indices, upper: Indices, best_holds: Values, out: Values
    ) -> None:
        """`best_holds` is by face: what rolling on is worth."""
        has_jokers = self._has_jokers[lower]
        if not has_jokers.any():
            return
        by_box, own_is_written = after.take(self._outcome, 0), self._own_is_written.take(upper, 1)

        def best_with(points: Values) -> Values:
            waiting, written = (_best_box(by_box, each) for each in points)
            return np.where(own_is_written, written, waiting)

        best = best_with(self._points[0])
        if (is_full := self._lower_is_full[lower]).any():
            best = np.where(is_full, best_with(self._points[1]), best)
        best = np.maximum(best + self._extra[lower], best_holds)
        out[self._rows] = np.where(has_jokers, best, out[self._rows])


def _best_box(by_box: Values, points: Values) -> Values:
    best: Values = (by_box + points).max(0)
    return best


def _bit(box: int | None) -> int:
    return 0 if box is None else 1 << box
