"""Jokers, for a batch of cards."""

import numpy as np

from yatzy_tui.coach.solver.handfuls import Indices, Values, handfuls
from yatzy_tui.coach.solver.states import States
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.offer import offer


class Jokers:
    """With jokers, what all the dice alike may do depends on the card. The engine says how."""

    def __init__(self, states: States, outcome: Indices) -> None:
        rules, place = states.rules, handfuls(states.rules.dice).place
        rolls = [(face,) * rules.dice for face in FACES]
        self._rows = np.array([place[roll] for roll in rolls])
        self._outcome = outcome[:, self._rows]
        self._lower, self._upper = (
            np.array([section.written for section in sections])
            for sections in (states.lowers, states.uppers)
        )
        self._yatzy = 1 << (rules.yatzy or 0)
        self._extra = np.array(
            [section.earns_extra * (rules.joker_extra or 0) for section in states.lowers],
            np.float32,
        )

        # By written boxes, box and roll. An upper box's points are in its outcome already.
        boxes = range(len(rules.boxes))
        self._points = np.full((1 << len(boxes), len(boxes), len(rolls)), -np.inf, np.float32)
        cells, values = [], []
        index = {box: at for at, box in enumerate(rules.box_ids)}
        for written in range(1 << len(boxes)):
            if written & self._yatzy:
                card = [0 if written >> box & 1 else None for box in boxes]
                for at, roll in enumerate(rolls):
                    for box, points in offer(rules, card, roll).boxes.items():
                        cells.append((written * len(boxes) + index[box]) * len(rolls) + at)
                        values.append(0 if index[box] in states.upper_boxes else points)
        self._points.put(cells, values)

    def overrule(self, after: Values, lower: Indices, upper: Indices, out: Values) -> None:
        written = self._lower[lower] | self._upper[upper]
        has_jokers = (written & self._yatzy).astype(bool)
        if has_jokers.any():
            best = (after[self._outcome] + self._points[written].transpose(1, 2, 0)).max(0)
            out[self._rows] = np.where(has_jokers, best + self._extra[lower], out[self._rows])
