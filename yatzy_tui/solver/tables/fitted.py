"""A table for any card at all, which is a weighted sum of the card's traits.

There are weights for each number of free cells. They are fitted back from the full card: some
sample cards' turns are solved exactly against the weights before, and a regression does the rest.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from yatzy_tui.engine import Card
from yatzy_tui.solver.arrays import Figures, Values
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.endings import Endings, Ways
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.solver.tables.table import Tilt, beyond_the_table, saved_counts, with_saved
from yatzy_tui.solver.tables.traits import Traits, bonus_prospects
from yatzy_tui.solver.turns import Turns

_BATCH = 128
_RIDGE = 0.5
_MOST_SAVED = 7  # rolls that the table tells apart
_REFINEMENTS = 5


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
    sample = play(endings, None, _BATCH)
    return fit(endings, bonus_prospects(endings.sections), sample, progress)


def refine(table: FittedTable, progress: Progress) -> FittedTable:
    """A table steers towards cards that it overrates, so its games join the next one's sample."""
    games = _BATCH if table.endings.rules.saves_rolls else 2 * _BATCH  # each costs much more
    sample: list[Cards] = []
    for step in range(_REFINEMENTS):
        report = part_of(progress, step, _REFINEMENTS)
        new = play(table.endings, table, games, part_of(report, 0, 2), step)
        sample = [_joined(each) for each in zip(sample, new, strict=True)] if sample else new
        table = fit(table.endings, table.arrays[1], sample, part_of(report, 1, 2))
    return table


def _joined(batches: Sequence[Cards]) -> Cards:
    return Cards(batches[0].rules, np.hstack([each.fields for each in batches]))


def play(
    endings: Endings,
    table: FittedTable | None,
    games: int,
    progress: Progress = unwatched,
    seed: int = 0,
) -> list[Cards]:
    """The cards of some games with one cell free, then with two, and so on."""
    random, rules = np.random.default_rng(seed), endings.rules
    sample = [endings.cards([Card.blank(rules)]).taken(np.zeros(games, np.intp))]
    while len(sample) < rules.rounds:
        played = [_after_a_turn(endings, table, batch, random) for batch in _batches(sample[0])]
        sample.insert(0, _joined(played))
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
    weights = np.zeros(
        (len(sample) + 1, saved_counts(endings.rules, _MOST_SAVED), traits), np.float32
    )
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
    counts = saved_counts(rules, _MOST_SAVED)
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


def _worth(table: FittedTable, cards: Cards, counts: int) -> tuple[Figures, Ways, Cards]:
    """By rolls saved, ending and card. The table is asked once for endings with one future."""
    endings = table.endings
    same = endings.same_futures
    ways, after = endings.ways(cards, among=np.unique(same))
    future = list(table.by_saved(after)[:counts])
    more = range(1, 1 + counts - len(future))
    future += [beyond_the_table(future[-1], future[-2], each) for each in more]
    bonus = ways.gain - endings.gain[ways.ending]
    worth = np.concatenate([endings.worth_of(ways, each + bonus, cards.size) for each in future])
    worth[:, :-1] = worth[:, same] + endings.gain[:, None]
    return worth, ways, after


def _after_a_turn(
    endings: Endings, table: FittedTable | None, cards: Cards, random: "np.random.Generator"
) -> Cards:
    """No roll is saved, since each card is solved for every number of them anyway."""
    same = endings.same_futures
    if table is None:
        ways, after = endings.ways(cards, among=np.unique(same))
        return after.taken(ways.drawn(_at_random(endings, cards, ways), random))
    worth, ways, after = _worth(table, cards, 1)
    by_future = np.zeros(worth.shape[1:])
    np.add.at(by_future, same, Turns(endings, cards, worth, noted=True).odds()[0, :-1])
    # People make odd moves, so the games range from none of those to nothing else.
    odd_moves = np.linspace(0, 1, cards.size)[ways.source] ** 3
    best, any_move = by_future[ways.ending, ways.source], _at_random(endings, cards, ways)
    return after.taken(ways.drawn(best * (1 - odd_moves) + any_move * odd_moves, random))


def _at_random(endings: Endings, cards: Cards, ways: Ways) -> Figures:
    """A column by its free cells, and any open cell there. An upper one gets about its par."""
    rules, (is_upper, count) = endings.rules, endings.dice_in_upper_box(ways.ending)
    faces = sum(box.face or 0 for box in rules.boxes)
    par = min(max(rules.bonus_at / max(faces, 1), rules.dice / 2), rules.dice - 1)
    odds = np.where(is_upper, np.exp(-((count - par) ** 2) / 2) / 2.5, 1.0)
    column = endings.cell[ways.ending] // len(rules.boxes) * cards.size + ways.source
    free = cards.is_free().reshape(-1, len(rules.boxes), cards.size).sum(axis=1)
    # Each game has columns that it likes, or they would all fill at the same pace.
    liking = np.exp(np.random.default_rng(0).standard_normal(free.shape))
    odds *= (free * liking).reshape(-1)[column] / np.bincount(column, odds)[column]
    return odds / np.bincount(ways.source, odds)[ways.source]
