"""Many cards between turns, each reduced to what its future depends on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.solver.arrays import Flags, Indices
from yatzy_tui.solver.states import States

# The multipliers of a 64-bit hash, enough for 24 boxes in 6 columns.
_MIXERS = np.array([pow(6364136223846793005, 1 + at, 2**64) for at in range(40)], np.uint64)


class Cards(NamedTuple):
    """`fields` has a column for each card. The properties are views of its rows."""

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
        """By box: a bit for each column."""
        return self.fields[: len(self.rules.boxes)]

    @property
    def upper(self) -> Indices:
        """By column: the number of its upper section."""
        return self.fields[len(self.rules.boxes) : -3]

    @property
    def no_extra(self) -> Indices:
        """1 once a Yatzy box holds 0, under rules where that costs the jokers' extra."""
        return self.fields[-3, :]

    @property
    def saved(self) -> Indices:
        return self.fields[-2, :]

    @property
    def total(self) -> Indices:
        return self.fields[-1, :]

    @property
    def free_count(self) -> int:
        """The free cells of the first card. All in a batch have equally many."""
        return self.rules.rounds - int(np.bitwise_count(self.written[:, 0]).sum())

    def is_free(self) -> Flags:
        """By cell."""
        columns = np.arange(len(self.rules.columns))[:, None, None]
        is_free: Flags = self.written >> columns & 1 == 0
        return is_free.reshape(-1, self.size)

    def has_jokers(self) -> Flags:
        if self.rules.yatzy is None or not self.rules.has_jokers:
            return np.zeros(self.size, bool)
        is_written: Flags = self.written[self.rules.yatzy] == (1 << len(self.rules.columns)) - 1
        return is_written

    def earns_extra(self) -> Flags:
        has_extra: Flags = (self.no_extra == 0) & bool(self.rules.joker_extra)
        return self.has_jokers() & has_extra

    def lower_written(self) -> Indices:
        """Of a card with one column: a bit for each lower box."""
        bits = np.array([0 if box.face else 1 << at for at, box in enumerate(self.rules.boxes)])
        written: Indices = bits @ self.written
        return written

    def keys(self, with_total: bool) -> Indices:
        """The same for cards that are alike."""
        fields = self.fields if with_total else self.fields[:-1]
        keys: Indices = _MIXERS[: len(fields)].astype(np.intp) @ fields
        return keys

    def taken(self, which: Indices | slice) -> "Cards":
        return Cards(self.rules, self.fields[:, which])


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
