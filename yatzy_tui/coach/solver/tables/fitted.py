"""A table for any card at all, which is a weighted sum of the card's traits.

There are weights for each number of free cells. They are fitted back from the full card: some
sample cards' turns are solved exactly against the weights before, and a regression does the rest.
"""

from collections.abc import Iterator

import numpy as np

from yatzy_tui.coach.progress import Progress, part_of
from yatzy_tui.coach.solver.arrays import Figures, Indices, Values
from yatzy_tui.coach.solver.cards import Cards
from yatzy_tui.coach.solver.endings import Endings, Ways
from yatzy_tui.coach.solver.tables.table import Tilt, beyond_the_table, saved_counts, with_saved
from yatzy_tui.coach.solver.tables.traits import Traits, bonus_prospects
from yatzy_tui.coach.solver.turns import Turns
from yatzy_tui.engine import Card

_BATCH = 128
_RIDGE = 0.05
_ODD_MOVES = 0.15  # the share of a sample's moves made at random, since people make them too
ROUGH_SAMPLE, SAMPLE = 128, 2048


class FittedTable:
    """Its arrays are the weights, by free cells, rolls saved and trait, and `bonus_prospects`."""

    def __init__(self, endings: Endings, arrays: list[Values]) -> None:
        self.endings, self.arrays = endings, arrays
        self.traits = Traits(endings.rules, arrays[1])

    def to_come(self, cards: Cards) -> Figures:
        return with_saved(self.by_saved(cards), cards.saved)

    def by_saved(self, cards: Cards) -> Figures:
        return np.asarray(self.arrays[0][cards.free_count] @ self.traits.of(cards), float)


def build_rough(endings: Endings, progress: Progress) -> FittedTable:
    """From a few games played at random."""
    sample = play(endings, None, ROUGH_SAMPLE)
    return fit(endings, bonus_prospects(endings.sections), sample, progress)


def refine(table: FittedTable, progress: Progress, games: int = SAMPLE) -> FittedTable:
    """From games played by the table before, twice over."""
    for step, size in enumerate((games // 4, games)):
        sample = play(table.endings, table, size, part_of(progress, 2 * step, 4))
        table = fit(table.endings, table.arrays[1], sample, part_of(progress, 2 * step + 1, 4))
    return table


def play(
    endings: Endings, table: FittedTable | None, games: int, progress: Progress = lambda _: None
) -> list[Cards]:
    """The cards of some games with one cell free, then with two, and so on."""
    random, rules = np.random.default_rng(games), endings.rules
    sample = [endings.cards([Card.blank(rules)]).taken(np.zeros(games, np.intp))]
    while len(sample) < rules.rounds:
        played = [_after_a_turn(endings, table, batch, random) for batch in _batches(sample[0])]
        sample.insert(0, Cards(rules, np.hstack([each.fields for each in played])))
        progress(len(sample) / rules.rounds)
    return sample


def fit(
    endings: Endings,
    prospects: Values,
    sample: list[Cards],
    progress: Progress,
    tilt: Tilt | None = None,
) -> FittedTable:
    traits = len(Traits(endings.rules, prospects).of(sample[0]))
    weights = np.zeros((len(sample) + 1, saved_counts(endings.rules), traits), np.float32)
    table = FittedTable(endings, [weights, prospects])
    for free, cards in enumerate(sample, 1):
        solved = np.hstack([_solved(table, batch, tilt) for batch in _batches(cards)])
        known = table.traits.of(cards).astype(float)
        # What the sample says nothing about stays as it was with one cell fewer.
        ridge = np.diag([1e-6] + [_RIDGE] * (traits - 1))
        change = np.linalg.solve(
            known @ known.T + ridge, known @ (solved - weights[free - 1] @ known).T
        )
        weights[free] = weights[free - 1] + change.T
        progress(free / len(sample))
    return table


def _batches(cards: Cards) -> Iterator[Cards]:
    return (cards.taken(slice(at, at + _BATCH)) for at in range(0, cards.size, _BATCH))


def _solved(table: FittedTable, cards: Cards, tilt: Tilt | None) -> Figures:
    """What each card's turn is worth, by rolls saved."""
    rules = cards.rules
    counts = saved_counts(rules)
    worth, *_ = _worth(table, cards, counts + rules.rolls - 1 if counts > 1 else 1)
    centre = worth.max(axis=(0, 1))
    if tilt:
        is_legal = worth > centre - 1e9
        tilted = np.where(is_legal, worth, centre)
        tilt.apply(tilted, centre)
        np.copyto(worth, tilted, where=is_legal)
    turns = Turns(table.endings, cards, worth)
    solved = np.array([turns.at_the_start(saved + rules.rolls - 1) for saved in range(counts)])
    if tilt:
        tilt.undo(solved, centre)
    return solved


def _worth(table: FittedTable, cards: Cards, saved_counts: int) -> tuple[Figures, Ways, Cards]:
    """By rolls saved, ending and card. The table is asked once for endings with one future."""
    endings = table.endings
    same = endings.same_futures
    ways, after = endings.ways(cards, among=np.unique(same))
    future = list(table.by_saved(after)[:saved_counts])
    more = range(1, 1 + saved_counts - len(future))
    future += [beyond_the_table(future[-1], future[-2], each) for each in more]
    bonus = ways.gain - endings.gain[ways.ending]
    worth = np.concatenate([endings.worth_of(ways, each + bonus, cards.size) for each in future])
    worth[:, :-1] = worth[:, same] + endings.gain[:, None]
    return worth, ways, after


def _after_a_turn(
    endings: Endings, table: FittedTable | None, cards: Cards, random: np.random.Generator
) -> Cards:
    """No roll is saved, since each card is solved for every number of them anyway."""
    same = endings.same_futures
    if table is None:
        ways, after = endings.ways(cards, among=np.unique(same))
        return after.taken(_drawn(ways, _at_random(endings, ways), random))
    worth, ways, after = _worth(table, cards, 1)
    by_future = np.zeros(worth.shape[1:])
    np.add.at(by_future, same, Turns(endings, cards, worth, noted=True).odds()[0, :-1])
    odds = by_future[ways.ending, ways.source] * (1 - _ODD_MOVES)
    return after.taken(_drawn(ways, odds + _at_random(endings, ways) * _ODD_MOVES, random))


def _at_random(endings: Endings, ways: Ways) -> Figures:
    """Any open cell alike. In an upper one, about half the dice count."""
    rules, (box, count) = endings.rules, endings.dice_in_upper_box(ways.ending)
    odds = np.where(box, np.exp(-((count - rules.dice * 0.55) ** 2) / 3) / 3, 1.0)
    return odds / np.bincount(ways.source, odds)[ways.source]


def _drawn(ways: Ways, odds: Figures, random: np.random.Generator) -> Indices:
    """One way for each card, whose odds add up to 1."""
    cards = np.arange(ways.source[-1] + 1)
    return odds.cumsum().searchsorted(cards + random.uniform(1e-6, 1 - 1e-6, len(cards)))
