"""Builds the table of expected points still to come, working back from the full card.

Cards with equally many boxes written don't depend on each other, so they go through a turn in
batches: every array has a row for each handful of dice and a column for each card. Each step is
then a copy, sum or maximum of whole rows, on arrays that stay in the processor's cache.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import local

import numpy as np

from yatzy_tui.coach.solver.handfuls import Indices, Values
from yatzy_tui.coach.solver.last_roll import LastRoll
from yatzy_tui.coach.solver.rerolls import Rerolls
from yatzy_tui.coach.solver.states import States

_BATCH = 1024
# numpy lets go of the interpreter's lock while it computes, so a second thread pays.
_THREADS = min(2, os.cpu_count() or 1)


def build(states: States, progress: Callable[[float], object] = lambda share: None) -> Values:
    """The table, by lower and upper section. A last row and column stand for illegal moves."""
    table = np.full((len(states.lowers) + 1, len(states.uppers) + 1), -np.inf, np.float32)
    has_rerolls, own = states.rules.rolls > 1, local()
    last_roll = LastRoll(states, table, is_first_roll=not has_rerolls)
    first_roll = None
    if states.first_roll and has_rerolls:
        first_roll = LastRoll(states, table, is_first_roll=True)
    full_cards, *layers = _layers(states)
    table[full_cards] = 0

    def solve(lower: Indices, upper: Indices) -> None:
        if not hasattr(own, "rerolls"):
            own.rerolls = Rerolls(states.rules.dice, states.rules.rolls, _BATCH)
        last_roll.best(lower, upper, out=own.rerolls.rolls)
        table[lower, upper] = own.rerolls.expected(
            first_roll and partial(first_roll.best, lower, upper)
        )

    counts = [-(-len(lowers) // _BATCH) for lowers, _uppers in layers]
    done = 0
    with ThreadPoolExecutor(_THREADS) as threads:
        for layer, count in zip(layers, counts, strict=True):
            # Repeated cards fill the last batch, so that all batches fit the same arrays.
            for _ in threads.map(
                solve, *(np.resize(sections, (count, _BATCH)) for sections in layer)
            ):
                done += 1
                if done % 8 == 0 or done == sum(counts):
                    progress(done / sum(counts))
    return table


def _layers(states: States) -> Iterator[tuple[Indices, Indices]]:
    """The cards with every box written, then all but one, and so on."""
    lower, upper = (
        np.array([section.written for section in sections], np.int32)
        for sections in (states.lowers, states.uppers)
    )
    written = lower[:, None] | upper
    counts = np.bitwise_count(written).astype(np.int8)
    for box, earlier in enumerate(states.rules.waits_for):
        if earlier is not None:  # no game reaches a card with this box and not the earlier one
            counts[(written >> box & ~(written >> earlier) & 1).astype(bool)] = -1
    for count in reversed(range(len(states.rules.boxes) + 1)):
        lowers, uppers = np.nonzero(counts == count)
        yield lowers, uppers
