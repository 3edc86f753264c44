"""The choice of box, for a batch of cards."""

import numpy as np

from yatzy_tui.coach.solver.handfuls import Indices, Values, handfuls
from yatzy_tui.coach.solver.jokers import Jokers
from yatzy_tui.coach.solver.states import States


class LastRoll:
    """What each roll is worth if it must be written now: its best box, and the rest of the game."""

    def __init__(self, states: States, table: Values, is_first_roll: bool) -> None:
        rules = states.rules
        self._table, self._width = table.reshape(-1), table.shape[1]
        rolls = handfuls(rules.dice).rolls
        scores = np.array([states.scores(roll, is_first_roll) for roll in rolls]).T

        # An outcome is a box with one of the futures that it can lead to.
        upper = [(box, points) for box in states.upper_boxes for points in states.outcomes(box)]
        lower = [(box, points) for box in states.lower_boxes for points in states.outcomes(box)]
        self._next_upper = _next_uppers(states, upper)
        self._next_lower = _next_lowers(states, lower) * self._width
        self._upper_points = np.array(
            [
                [points + states.bonus_for(section, points) for _box, points in upper]
                for section in states.uppers
            ],
            np.float32,
        ).T.copy()
        self._lower_written = np.array([section.written for section in states.lowers])

        # By box and roll: the outcome, and the points that it doesn't already include.
        row = {outcome: at for at, outcome in enumerate(upper + lower)}
        outcome = np.array(
            [
                [row[box, states.outcome_of(box, score)] for score in scores[box].tolist()]
                for box in range(len(scores))
            ]
        )
        points = scores.astype(np.float32)
        points[states.upper_boxes] = 0
        self._groups = [_Group(boxes, outcome, points) for boxes in _grouped(outcome, points)]
        self._jokers = Jokers(states, outcome, is_first_roll) if rules.has_jokers else None

    def best(self, lower: Indices, upper: Indices, out: Values) -> None:
        uppers = len(self._next_upper)
        after = np.empty((uppers + len(self._next_lower), len(lower)), np.float32)
        self._table.take(
            self._next_upper.take(upper, 1) + lower * self._width, out=after[:uppers], mode="clip"
        )
        after[:uppers] += self._upper_points.take(upper, 1)
        self._table.take(self._next_lower.take(lower, 1) + upper, out=after[uppers:], mode="clip")

        # A batch has few lower sections, so about half the lower boxes are written in them all.
        written = int(np.bitwise_and.reduce(self._lower_written[lower]))
        first, *others = (group for group in self._groups if group.boxes & ~written)
        first.best(after, written).take(first.kind_of_roll, 0, out, "clip")
        for group in others:
            np.maximum(out, group.best(after, written).take(group.kind_of_roll, 0), out=out)
        if self._jokers:
            self._jokers.overrule(after, lower, upper, out)


def _next_uppers(states: States, outcomes: list[tuple[int, int]]) -> Indices:
    """By outcome and section: the section that follows, or the one for illegal moves."""
    sections, illegal = states.uppers, len(states.uppers)
    following = [
        illegal
        if section.written >> box & 1
        else sections.get(states.after_upper(section, box, points), illegal)
        for box, points in outcomes
        for section in sections
    ]
    return np.array(following, np.intp).reshape(len(outcomes), len(sections))


def _next_lowers(states: States, outcomes: list[tuple[int, int]]) -> Indices:
    """The same for the lower sections, which may be too many to take one at a time."""
    keys = np.array([section.written << 1 | section.earns_extra for section in states.lowers])
    order = keys.argsort()
    following = np.empty((len(outcomes), len(keys)), np.intp)
    for row, (box, earns_extra) in zip(following, outcomes, strict=True):
        wanted = keys | 2 << box | earns_extra
        found = order.take(keys[order].searchsorted(wanted), mode="clip")
        row[:] = np.where((keys[found] == wanted) & (keys & 2 << box == 0), found, len(keys))
    return following


def _kinds(boxes: list[int], outcome: Indices, points: Values) -> tuple[Indices, Indices]:
    """Rolls that are alike in all these boxes: one roll of each kind, and each roll's kind."""
    signatures = list(zip(*outcome[boxes].tolist(), *points[boxes].tolist(), strict=True))
    example = {signature: roll for roll, signature in enumerate(signatures)}
    kind = {signature: at for at, signature in enumerate(example)}
    return np.array(list(example.values())), np.array([kind[each] for each in signatures])


def _grouped(outcome: Indices, points: Values) -> list[list[int]]:
    """A box joins a group if that is less work than going over every roll for it alone."""

    def work(boxes: list[int]) -> int:
        kinds, rolls = map(len, _kinds(boxes, outcome, points))
        return kinds * len(boxes) + rolls

    groups: list[list[int]] = []
    for box in range(len(outcome)):
        savings = [work(group) + work([box]) - work([*group, box]) for group in groups]
        if max(savings, default=0) > 0:
            groups[savings.index(max(savings))].append(box)
        else:
            groups.append([box])
    return groups


class _Group:
    """Boxes that see only a few kinds of roll, and are compared once for each kind."""

    def __init__(self, boxes: list[int], outcome: Indices, points: Values) -> None:
        example, self.kind_of_roll = _kinds(boxes, outcome, points)
        self._boxes = [
            (box, outcome[box, example], points[box, example, None] if points[box].any() else None)
            for box in boxes
        ]
        self.boxes = sum(1 << box for box in boxes)

    def best(self, after: Values, written: int) -> Values:
        best: Values | None = None
        for box, outcome, points in self._boxes:
            if written >> box & 1:
                continue
            values = after.take(outcome, 0)
            if points is not None:
                values += points
            best = values if best is None else np.maximum(best, values, out=best)
        assert best is not None
        return best
