"""The sections of `States` by number, and which one follows when a box is written."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.solver.arrays import Flags, Indices, Values
from yatzy_tui.solver.states import GROWING, States


class Sections:
    """An outcome is a box with one of the futures that it can lead to. The upper ones come first.

    An illegal move leads to the number after the last section's.
    """

    def __init__(self, states: States) -> None:
        self.states = states
        self.upper_outcomes, self.lower_outcomes = (
            [(box, points) for box in boxes for points in states.outcomes(box)]
            for boxes in (states.upper_boxes, states.lower_boxes)
        )
        outcomes = self.upper_outcomes + self.lower_outcomes
        self._outcome_numbers = {outcome: at for at, outcome in enumerate(outcomes)}
        self.upper_written, self._needs, _earns_extra = np.array(list(states.uppers), np.intp).T

    def outcome(self, box: int, points: int) -> int:
        return self._outcome_numbers[box, self.states.outcome_of(box, points)]

    @cached_property
    def next_upper(self) -> Indices:
        """By upper outcome and section."""
        states, illegal = self.states, len(self.states.uppers)
        following = np.full((len(self.upper_outcomes), illegal), illegal)
        # By the boxes written and the need that remains; the last is for a settled bonus.
        needs = [*((need, True) for need in range(self._needs.max() + 1)), (0, False)]
        numbers = np.array(
            [
                [states.uppers.get(states.upper_section(written, *need), illegal) for need in needs]
                for written in range(1 << len(states.upper_boxes))
            ]
        )
        for row, (box, points) in zip(following, self.upper_outcomes, strict=True):
            remaining = np.where(self._needs == 0, -1, np.maximum(self._needs - points, 0))
            is_free = self.upper_written >> box & 1 == 0
            row[is_free] = numbers[self.upper_written | 1 << box, remaining][is_free]
        return following

    @cached_property
    def bonus(self) -> Indices:
        """By upper outcome and section: what it adds to the bonus."""
        needs = range(GROWING, self._needs.max() + 1)
        by_need = [
            [self.states.bonus_for(need, points) for need in needs]
            for _box, points in self.upper_outcomes
        ]
        return np.array(by_need, np.intp).reshape(-1, len(needs))[:, self._needs - GROWING]

    def upper_gain(self) -> Values:
        """By upper outcome and section: the points and the bonus."""
        points = np.array([points for _box, points in self.upper_outcomes], np.intp)
        return (self.bonus + points[:, None]).astype(np.float32)

    def is_in_order(self, written: NDArray[np.integer]) -> Flags:
        """Whether a game can reach a card with these boxes."""
        is_in_order = np.ones(written.shape, bool)
        for box, earlier in enumerate(self.states.rules.waits_for):
            if earlier is not None:
                is_in_order &= written >> box & ~(written >> earlier) & 1 == 0
        return is_in_order

    @cached_property
    def lower_written(self) -> Indices:
        return self._lower_keys >> 1

    @cached_property
    def next_lower(self) -> Indices:
        """By lower outcome and section."""
        keys = self._lower_keys
        following = np.empty((len(self.lower_outcomes), len(keys)), np.intp)
        for row, (box, earns_extra) in zip(following, self.lower_outcomes, strict=True):
            found = self.lower_numbers(self.lower_written | 1 << box, keys & 1 | earns_extra)
            row[:] = np.where(self.lower_written >> box & 1, len(keys), found)
        return following

    def lower_numbers(self, written: Indices, earns_extra: Indices | Flags) -> Indices:
        keys, wanted = self._lower_keys, written << 1 | earns_extra
        found = self._lower_order.take(
            keys.searchsorted(wanted, sorter=self._lower_order), mode="clip"
        )
        return np.where(keys[found] == wanted, found, len(keys))

    @cached_property
    def _lower_keys(self) -> Indices:
        return np.array([each.written << 1 | each.earns_extra for each in self.states.lowers])

    @cached_property
    def _lower_order(self) -> Indices:
        return self._lower_keys.argsort()
