"""The low-rank table, which estimates one column with too many cards to solve, such as Maxi's.

The lower sections are much alike, so each is written as a weighted sum of a few that differ most,
the pivots. Only those are solved against every upper section. That is done apart for each block:
the cards with so many lower boxes written, and so many upper.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from yatzy_tui.solver.cards import ILLEGAL, Cards, Figures, Indices, Sections, Values
from yatzy_tui.solver.full import LastRoll, Rerolls
from yatzy_tui.solver.progress import Progress
from yatzy_tui.solver.states import RANK, saved_counts
from yatzy_tui.solver.value_table import THREADS, Build, Step, beyond_the_table, with_saved

_BATCH = 1500
_RIDGE = 1e-3


class LowRankTable:
    """A value table made of the pivots' values, and each lower section's weights for them.

    Weights are by upper boxes written, lower section and pivot. Values are by lower boxes written,
    rolls saved, pivot and upper section.
    """

    def __init__(self, sections: Sections, weights: Values, values: Values) -> None:
        self._sections, self._weights, self._values = sections, weights, values

    def to_come(self, cards: Cards) -> Figures:
        weights, values, sections = self._weights, self._values, self._sections
        written, upper = cards.lower_written(), cards.upper[0]
        lower = sections.lower_numbers(written, cards.earns_extra())
        own_weights = weights[np.bitwise_count(sections.upper_written[upper]), lower]
        own_values = values[np.bitwise_count(written), :, :, upper]
        by_saved = np.einsum("ct,cst->sc", own_weights, own_values, dtype=float)
        return with_saved(by_saved, cards.saved) * sections.states.times


def table_build(sections: Sections, rank: int = RANK) -> Build:
    """Plan the table, with a step for each number of free boxes."""
    builder = _Builder(sections, rank)

    def fill_layer(blocks: list[_Block], progress: Progress) -> None:
        blocks = sorted(blocks, key=builder.work, reverse=True)
        done, work = 0, sum(map(builder.work, blocks))
        progress(0)
        with ThreadPoolExecutor(THREADS) as threads:
            for block, _ in zip(blocks, threads.map(builder.fill, blocks), strict=True):
                done += builder.work(block)
                progress(done / work)

    steps = [
        Step(sum(map(builder.work, layer)), partial(fill_layer, layer))
        for layer in builder.layers()
    ]
    return Build([builder.weights, builder.values], steps)


class _Block(NamedTuple):
    """The cards with so many lower and upper boxes written: `lowers` crossed with `uppers`."""

    lower_count: int  # of boxes written
    upper_count: int
    lowers: Indices
    uppers: Indices


class _Builder:
    """Fills a table's weights and values, a block at a time."""

    def __init__(self, sections: Sections, rank: int) -> None:
        self._sections, self._rank, states = sections, rank, sections.states
        self._rules, self._saved_counts = states.rules, saved_counts(states.rules)
        self._last_rolls = LastRoll.first_and_later(sections)
        lowers, uppers = len(sections.lower_written), len(sections.upper_written)
        self._upper_gain = sections.upper_gain()
        self._upper_gain[sections.next_upper == uppers] = ILLEGAL
        self._lower_gain = np.where(sections.next_lower == lowers, ILLEGAL, 0).astype(np.float32)
        # How many lower and upper sections to probe with. The numbers of saved rolls show much of
        # how two sections differ, so without them it takes more.
        self._probes = (rank // 5, 2 * rank // 5) if self._saved_counts > 1 else (rank, rank)

        # Each has room for the section of an illegal move, and for one box too many.
        self.weights = np.zeros((len(states.upper_boxes) + 2, lowers + 1, rank), np.float32)
        self.values = np.zeros(
            (len(states.lower_boxes) + 2, self._saved_counts, rank, uppers + 1), np.float32
        )
        self.weights[..., 0] = 1

    def layers(self) -> Iterator[list[_Block]]:
        """Yield the blocks with one box free, then with two, and so on."""
        sections, blocks = self._sections, []
        lower, upper = map(np.bitwise_count, (sections.lower_written, sections.upper_written))
        for counts in product(range(lower.max() + 1), range(upper.max() + 1)):
            block = _Block(*counts, *map(np.flatnonzero, (lower == counts[0], upper == counts[1])))
            example = (
                sections.lower_written[block.lowers[:1]] | sections.upper_written[block.uppers[:1]]
            )
            if sections.is_in_order(example).all():
                blocks.append(block)
            else:
                self.values[block.lower_count, :, 0, block.uppers] = ILLEGAL
        for written in reversed(range(len(self._rules.boxes))):
            yield [each for each in blocks if each.lower_count + each.upper_count == written]

    def work(self, block: _Block) -> int:
        """Estimate what a block costs to fill."""
        lowers, uppers = len(block.lowers), len(block.uppers)
        sampled = (self._probes[0] + self._rank) * uppers + self._probes[1] * lowers
        return min(lowers * uppers, sampled) * (self._saved_in(block) + self._rules.rolls)

    def fill(self, block: _Block) -> None:
        """Choose a block's pivots from a sample of its cards, solve them, and weigh the rest."""
        lowers, uppers = block.lowers, block.uppers
        if len(lowers) <= self._rank:
            self._store(block, np.eye(len(lowers)), self._solved(block, lowers, uppers))
            return
        if len(uppers) > self._probes[1]:
            some = np.random.default_rng(len(lowers)).permutation(lowers)[: self._probes[0]]
            by_upper = self._solved(block, some, uppers).reshape(-1, len(uppers)).T
            uppers = uppers[_pivots(by_upper, self._probes[1])]
        solved = self._solved(block, lowers, uppers)
        by_lower = solved.transpose(1, 0, 2).reshape(len(lowers), -1)
        pivots = _pivots(by_lower, self._rank)
        values = self._solved(block, lowers[pivots], block.uppers)
        self._store(block, _weights(by_lower, by_lower[pivots]), values)

    def _store(self, block: _Block, weights: Figures, values: Values) -> None:
        """Store a block. More saved rolls than a card can have are worth what the most are."""
        self.weights[block.upper_count, block.lowers, : weights.shape[1]] = weights
        for saved, stored in enumerate(self.values[block.lower_count]):
            stored[: values.shape[1], block.uppers] = values[min(saved, len(values) - 1)]

    def _saved_in(self, block: _Block) -> int:
        """Return the most saved rolls that a card there can have, and the table tells apart."""
        turns = block.lower_count + block.upper_count
        return min(self._saved_counts - 1, turns * (self._rules.rolls - 1))

    def _solved(self, block: _Block, lowers: Indices, uppers: Indices) -> Values:
        """Solve these cards' turns, by rolls saved, lower section and upper section."""
        across = min(len(uppers), _BATCH // min(len(lowers), self._rank))
        return np.block(
            [
                [self._solved_batch(block, some, others) for others in _parts(uppers, across)]
                for some in _parts(lowers, _BATCH // across)
            ]
        )

    def _solved_batch(self, block: _Block, lowers: Indices, uppers: Indices) -> Values:
        after = self._after(block, lowers, uppers)
        cards = np.repeat(lowers, len(uppers)), np.tile(uppers, len(lowers))
        rerolls = Rerolls(*self._last_rolls, len(lowers) * len(uppers))
        if len(after) == 1:
            return rerolls.turn(after[0], *cards).reshape(1, len(lowers), len(uppers))
        by_rolls_left = (
            after[left]
            if left < len(after)
            else beyond_the_table(after[-1], after[-2], left + 1 - len(after))
            for left in range(self._saved_in(block) + self._rules.rolls)
        )
        return rerolls.turns_by_saved(by_rolls_left, *cards).reshape(-1, len(lowers), len(uppers))

    def _after(self, block: _Block, lowers: Indices, uppers: Indices) -> Values:
        """Return what follows a turn, by rolls saved, outcome and card."""
        sections, (lower_count, upper_count, *_) = self._sections, block
        values = self.values[lower_count].take(sections.next_upper[:, uppers], axis=-1)
        upper = self.weights[upper_count + 1, lowers] @ values.transpose(0, 2, 1, 3)
        upper += self._upper_gain[:, None, uppers]
        weights = self.weights[upper_count, sections.next_lower[:, lowers]]
        lower = weights @ self.values[lower_count + 1].take(uppers, axis=-1)[:, None]
        lower += self._lower_gain[:, lowers, None]
        after: Values = np.concatenate([upper, lower], axis=1)
        return after.reshape(*after.shape[:2], -1)


def _parts(sections: Indices, at_most: int) -> list[Indices]:
    return np.array_split(sections, -(-len(sections) // at_most))


def _pivots(rows: Values, count: int) -> list[int]:
    """Choose rows one by one, each time the row that those before explain least."""
    unexplained = rows - rows.mean(axis=0, dtype=float)
    chosen: list[int] = []
    for _ in range(count):
        lengths = np.einsum("ij,ij->i", unexplained, unexplained)
        lengths[chosen] = -1
        chosen.append(int(lengths.argmax()))
        direction = unexplained[chosen[-1]] / np.sqrt(lengths[chosen[-1]] + 1e-12)
        unexplained -= np.outer(unexplained @ direction, direction)
    return chosen


def _weights(rows: Values, pivots: Values) -> Figures:
    """Return for each row weights of the pivots that add up to 1, by ridge regression."""
    centre = pivots.mean(axis=0, dtype=float)
    known, wanted = pivots - centre, rows - centre
    weights = np.linalg.solve(known @ known.T + _RIDGE * np.eye(len(known)), known @ wanted.T).T
    return np.asarray(weights + (1 - weights.sum(axis=1, keepdims=True)) / len(known), float)
