"""Many cards at once, as arrays of numbered sections.

The solver works on batches of cards, so an array's last axis is nearly always the card. "By cell
and card" means an array with those two axes, in that order.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.solver.states import GROWING, States, extra_box_of, has_jokers_after_a_zero

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Values = NDArray[np.float32]  # in tables, and while they are built
Figures = NDArray[np.float64]  # in answers
Reals = NDArray[np.floating[Any]]  # either of those

# What a move that the rules refuse is worth. Infinity would turn sums and products into NaN.
ILLEGAL = -1e30


class Sections:
    """The sections of `States` by number, and which one follows when a box is written.

    An outcome is a box with one of the futures that it can lead to. The upper ones come first. An
    illegal move leads to the number after the last section's.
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
        """Return the number of the outcome that these points in this box lead to."""
        return self._outcome_numbers[box, self.states.outcome_of(box, points)]

    @cached_property
    def next_upper(self) -> Indices:
        """The upper section that follows, by upper outcome and section."""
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
        """What is added to the bonus, by upper outcome and section."""
        needs = range(GROWING, self._needs.max() + 1)
        by_need = [
            [self.states.bonus_for(need, points) for need in needs]
            for _box, points in self.upper_outcomes
        ]
        return np.array(by_need, np.intp).reshape(-1, len(needs))[:, self._needs - GROWING]

    def upper_gain(self) -> Values:
        """Return the points together with the bonus, by upper outcome and section."""
        points = np.array([points for _box, points in self.upper_outcomes], np.intp)
        return (self.bonus + points[:, None]).astype(np.float32)

    def is_in_order(self, written: NDArray[np.integer]) -> Flags:
        """Return whether the column's order lets a game reach cards with these boxes."""
        is_in_order = np.ones(written.shape, bool)
        for box, earlier in enumerate(self.states.rules.waits_for):
            if earlier is not None:
                is_in_order &= written >> box & ~(written >> earlier) & 1 == 0
        return is_in_order

    @cached_property
    def lower_written(self) -> Indices:
        """The bits of the written boxes, by lower section."""
        return self._lower_keys >> 1

    @cached_property
    def next_lower(self) -> Indices:
        """The lower section that follows, by lower outcome and section."""
        keys = self._lower_keys
        following = np.empty((len(self.lower_outcomes), len(keys)), np.intp)
        for row, (box, earns_extra) in zip(following, self.lower_outcomes, strict=True):
            found = self.lower_numbers(self.lower_written | 1 << box, keys & 1 | earns_extra)
            row[:] = np.where(self.lower_written >> box & 1, len(keys), found)
        return following

    def lower_numbers(self, written: Indices, earns_extra: Indices | Flags) -> Indices:
        """Return the numbers of these lower sections."""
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


# The multipliers of a 64-bit hash, enough for 24 boxes in 6 columns.
_MIXERS = np.array([pow(6364136223846793005, 1 + at, 2**64) for at in range(40)], np.uint64)


class Cards(NamedTuple):
    """A batch of cards between turns, each reduced to what its future depends on.

    `fields` is by field and card. The properties are views of its rows, and can be written to.
    """

    rules: RuleSet
    fields: Indices

    @classmethod
    def of(cls, states: States, cards: Sequence[Card]) -> "Cards":
        return cls(cards[0].rules, np.array([_fields(states, card) for card in cards], np.intp).T)

    @property
    def size(self) -> int:
        return len(self.total)

    @property
    def written(self) -> Indices:
        """The written cells by box and card, with a bit for each column."""
        return self.fields[: len(self.rules.boxes)]

    @property
    def upper(self) -> Indices:
        """The number of the upper section, by column and card."""
        return self.fields[len(self.rules.boxes) : -3]

    @property
    def no_extra(self) -> Indices:
        """For each card, 1 if a 0 in a Yatzy box has cost it the further Yatzys' extra."""
        return self.fields[-3, :]

    @property
    def saved(self) -> Indices:
        return self.fields[-2, :]

    @property
    def total(self) -> Indices:
        return self.fields[-1, :]

    @property
    def free_count(self) -> int:
        """The number of free cells, which is the same for all cards in a batch."""
        return self.rules.rounds - int(np.bitwise_count(self.written[:, 0]).sum())

    def is_free(self, cells: Indices | None = None) -> Flags:
        """Return whether each cell is free, by cell and card: all cells, or only these."""
        cells = np.arange(self.rules.rounds) if cells is None else cells
        column, row = np.divmod(cells, len(self.rules.boxes))
        is_free: Flags = (
            self.written.astype(np.uint8)[row] & (1 << column[:, None]).astype(np.uint8) == 0
        )
        return is_free

    def has_further_yatzys(self) -> Flags:
        """Return whether all the dice alike would be a joker, or earn extra, on each card."""
        return self._has_yatzys() if has_jokers_after_a_zero(self.rules) else self.earns_extra()

    def earns_extra(self) -> Flags:
        """Return whether a further Yatzy would earn extra on each card."""
        if extra_box_of(self.rules) is None:
            return np.zeros(self.size, bool)
        earns_extra: Flags = self._has_yatzys() & (self.no_extra == 0)
        return earns_extra

    def _has_yatzys(self) -> Flags:
        """Return whether each card's Yatzy box is written in all its columns."""
        is_written: Flags = self.written[self.rules.yatzy] == (1 << len(self.rules.columns)) - 1
        return is_written

    def lower_written(self) -> Indices:
        """Return the bits of each card's written lower boxes. The rules have one column."""
        bits = np.array([0 if box.face else 1 << at for at, box in enumerate(self.rules.boxes)])
        written: Indices = bits @ self.written
        return written

    def keys(self, with_total: bool) -> Indices:
        """Return a hash of each card, which is the same for cards that are alike."""
        fields = self.fields if with_total else self.fields[:-1]
        keys: Indices = _MIXERS[: len(fields)].astype(np.intp) @ fields
        return keys

    def taken(self, which: Indices | slice) -> "Cards":
        """Return some of the cards: a copy for an array of places, and a view for a slice."""
        fields = self.fields[:, which] if isinstance(which, slice) else self.fields.take(which, 1)
        return Cards(self.rules, fields)


def _fields(states: States, card: Card) -> list[int]:
    rules, rows = card.rules, len(card.rules.boxes)
    written = [
        sum(1 << at for at, points in enumerate(card.points[row::rows]) if points is not None)
        for row in range(rows)
    ]
    upper = [
        states.uppers[states.upper_of(card.column(at), column.times)]
        for at, column in enumerate(rules.columns)
    ]
    no_extra = states.extra_box is not None and 0 in card.points[states.extra_box :: rows]
    return [*written, *upper, no_extra, card.saved_rolls, card.total]
