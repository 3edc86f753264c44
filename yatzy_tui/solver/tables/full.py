"""A table with a figure for every card, which is exact. It is built back from the full card."""

from collections.abc import Iterator
from threading import local

import numpy as np

from yatzy_tui.solver.arrays import ILLEGAL, Figures, Indices, Values
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.solver.sections import Sections
from yatzy_tui.solver.tables.table import THREADS, Tilt

# Not a power of two: rows that all start alike within a page can make copying five times slower.
_BATCH = 2000


class FullTable:
    """By lower and upper section. A last row and column stand for illegal moves."""

    def __init__(self, sections: Sections, arrays: list[Values]) -> None:
        self._sections, self.arrays = sections, arrays

    def to_come(self, cards: Cards) -> Figures:
        (table,) = self.arrays
        lower = self._sections.lower_numbers(cards.lower_written(), cards.earns_extra())
        to_come: Figures = table[lower, cards.upper[0]].astype(float)
        return to_come * self._sections.states.times


def build(
    sections: Sections, progress: Progress = unwatched, tilt: Tilt | None = None
) -> FullTable:
    """Cards with equally many boxes written don't depend on each other, and so go in batches."""
    from concurrent.futures import ThreadPoolExecutor

    from yatzy_tui.solver.tables.last_roll import LastRoll
    from yatzy_tui.solver.tables.rerolls import Rerolls

    shape = len(sections.lower_written) + 1, len(sections.upper_written) + 1
    table = np.full(shape, ILLEGAL, np.float32)
    full_cards, *layers = _layers(sections)
    table[full_cards] = 0
    batch = min(_BATCH, max(len(lowers) for lowers, _uppers in layers))
    last_rolls, own = LastRoll.first_and_later(sections), local()
    next_upper, next_lower = sections.next_upper, sections.next_lower * shape[1]
    upper_gain = sections.upper_gain()

    def solve(lower: Indices, upper: Indices) -> None:
        if not hasattr(own, "rerolls"):
            own.rerolls = Rerolls(*last_rolls, batch)
        following = [
            next_upper.take(upper, 1) + lower * shape[1],
            next_lower.take(lower, 1) + upper,
        ]
        after = table.take(np.concatenate(following), mode="clip")
        after[: len(upper_gain)] += upper_gain.take(upper, 1)
        table[lower, upper] = own.rerolls.turn(after, lower, upper, tilt)

    counts = [-(-len(lowers) // batch) for lowers, _uppers in layers]
    done = 0
    with ThreadPoolExecutor(THREADS) as threads:
        for layer, count in zip(layers, counts, strict=True):
            # Repeated cards fill the last batch, so that all batches fit the same arrays.
            for _ in threads.map(solve, *(np.resize(each, (count, batch)) for each in layer)):
                done += 1
                if done % 8 == 0 or done == sum(counts):
                    progress(done / sum(counts))
    return FullTable(sections, [table])


def _layers(sections: Sections) -> Iterator[tuple[Indices, Indices]]:
    """The cards with every box written, then all but one, and so on."""
    lower, upper = sections.lower_written.astype(np.int32), sections.upper_written.astype(np.int32)
    written = lower[:, None] | upper
    counts = np.where(sections.is_in_order(written), np.bitwise_count(written), np.uint8(255))
    for count in reversed(range(len(sections.states.rules.boxes) + 1)):
        lowers, uppers = np.divmod(np.flatnonzero(counts == count), len(upper))
        yield lowers, uppers
