"""The fitted table, which estimates any card at all as a weighted sum of its features.

There are weights for each number of free cells. They are fitted back from the full card: the turns
of some sample cards are solved exactly against the weights for one cell fewer, and a regression on
the results gives the next weights.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.solver import full
from yatzy_tui.solver.cards import ILLEGAL, Cards, Figures, Indices, Sections, Values
from yatzy_tui.solver.endings import Endings
from yatzy_tui.solver.progress import Progress
from yatzy_tui.solver.states import (
    MOST_SAVED_FITTED,
    REFINEMENTS,
    Section,
    States,
    games_per_refinement,
    rough_games,
    saved_counts,
)
from yatzy_tui.solver.turns import Turns
from yatzy_tui.solver.value_table import (
    Arrays,
    Build,
    Step,
    Tilt,
    beyond_the_table,
    tilts,
    with_saved,
)

_BATCH = 128
_RIDGE = 0.5
_SPREAD_GAMES = 256
_FEW_CELLS = 24  # with more, only the cells of one row are paired
# A choice of columns or saved rolls makes the bonus easier, much as more rolls in each turn would.
_ROLLS = (1, 2, 3, 5, 8, 14)
# The regression holds all weights back alike, so a feature's scale says how readily it is believed.
_CELL_PAIR_SCALE, _COLUMN_PAIR_SCALE, _BONUS_SCALE = 0.3, 10, 4


class Features:
    """The numbers that describe a card to the regression.

    They are: a constant, each free cell, pairs of free cells, how empty each pair of columns is,
    what each column's bonus is still worth (`bonus_values`), and what further Yatzys may earn.
    """

    def __init__(self, endings: Endings, bonus_values: Values) -> None:
        self._endings, self._bonus_values, rules = endings, bonus_values, endings.rules
        rows = np.array([cell.row for cell in rules.cells])
        self._columns = np.array([cell.column for cell in rules.cells])
        self._yatzy_cells = np.flatnonzero(rows == rules.yatzy)
        is_paired = (rows[:, None] == rows) | (rules.rounds <= _FEW_CELLS)
        self._cell_pairs = np.nonzero(np.triu(is_paired, 1))
        self._column_pairs = np.triu_indices(len(rules.columns))
        groups = self._groups(endings.cards([Card.blank(rules)]))
        *self._group_ends, self.count = np.cumsum([len(group) for group in groups]).tolist()

    def of(self, cards: Cards) -> Values:
        """Return the features, by feature and card."""
        return np.vstack(self._groups(cards), dtype=np.float32)

    def weighed_after(self, weights: Values, cards: Cards) -> Values:
        """Return the weighted sum of each following card, by rolls saved, future and card.

        A turn changes one cell, so adding its change to each card's own sum is many times quicker
        than listing the features of all that can follow. A cell that isn't open gives nonsense.
        """
        endings, futures = self._endings, self._endings.futures
        _constant, *of_cells, of_bonuses, of_jokers = np.split(weights, self._group_ends, axis=1)
        by_cell = (weights @ self.of(cards))[:, None] + self._change_by_cell(cards, *of_cells)
        sums: Values = by_cell.take(endings.cell[futures], axis=1)

        is_upper = endings.is_upper[futures]
        column, outcome = endings.column[futures[is_upper]], endings.outcome[futures[is_upper]]
        by_column = of_bonuses.reshape(len(weights), len(cards.upper), len(self._bonus_values))
        by_section = (by_column @ self._bonus_values).reshape(len(weights), -1)
        before, start = cards.upper[column], column[:, None] * self._bonus_values.shape[1]
        after = endings.sections.next_upper[outcome[:, None], before]
        sums[:, is_upper] += by_section.take(start + after, 1, mode="clip")
        sums[:, is_upper] -= by_section.take(start + before, 1)

        (in_yatzy,) = np.nonzero(endings.box[futures] == endings.rules.yatzy)
        if len(in_yatzy):
            source = np.tile(np.arange(cards.size), len(in_yatzy))
            written, _gain = endings.after(cards, source, futures[in_yatzy].repeat(cards.size))
            change = of_jokers @ (self._jokers(written) - self._jokers(cards)[:, source])
            sums[:, in_yatzy] += change.reshape(len(weights), -1, cards.size)
        return sums

    def _change_by_cell(
        self, cards: Cards, singles: Values, cell_pairs: Values, column_pairs: Values
    ) -> Values:
        """Return what writing each cell does to the features that count free cells.

        Both kinds of pair together are a quadratic form in the vector of free cells.
        """
        rules = cards.rules
        (cell, other_cell), (column, other_column) = self._cell_pairs, self._column_pairs
        by_column = np.zeros((len(singles), len(rules.columns), len(rules.columns)), np.float32)
        by_column[:, column, other_column] = (
            column_pairs * _COLUMN_PAIR_SCALE / len(rules.boxes) ** 2
        )
        form = by_column.take(self._columns, 1).take(self._columns, 2)
        form[:, cell, other_cell] += cell_pairs * _CELL_PAIR_SCALE
        with_others = (form + form.transpose(0, 2, 1)) @ cards.is_free().astype(np.float32)
        change: Values = (form.diagonal(0, 1, 2) - singles)[..., None] - with_others
        return change

    def _groups(self, cards: Cards) -> list[Values]:
        free = cards.is_free().astype(np.float32)
        share = free.reshape(len(cards.upper), -1, cards.size).mean(axis=1)
        (cell, other_cell), (column, other_column) = self._cell_pairs, self._column_pairs
        return [
            np.ones((1, cards.size), np.float32),
            free,
            _CELL_PAIR_SCALE * free[cell] * free[other_cell],
            _COLUMN_PAIR_SCALE * share[column] * share[other_column],
            np.vstack([self._bonus_values.take(upper, axis=1) for upper in cards.upper]),
            self._jokers(cards),
        ]

    def _jokers(self, cards: Cards) -> Values:
        may_earn_extra = cards.is_free(self._yatzy_cells) & (cards.no_extra == 0)
        flags = [may_earn_extra, cards.no_extra != 0, cards.earns_extra()]
        return np.vstack(flags, dtype=np.float32)


class FittedTable:
    """A value table whose weights are by free cells, rolls saved and feature."""

    def __init__(self, endings: Endings, weights: Values, bonus_values: Values) -> None:
        self.endings, self.weights, self.bonus_values = endings, weights, bonus_values
        self.features = Features(endings, bonus_values)

    @classmethod
    def blank(cls, endings: Endings, bonus_values: Values | None = None) -> "FittedTable":
        """Return a table that is still to be fitted."""
        rules = endings.rules
        if bonus_values is None:
            bonus_values = np.zeros((len(_ROLLS), len(endings.sections.upper_written)), np.float32)
        features = Features(endings, bonus_values).count
        shape = rules.rounds + 1, saved_counts(rules, MOST_SAVED_FITTED), features
        return cls(endings, np.zeros(shape, np.float32), bonus_values)

    def to_come(self, cards: Cards) -> Figures:
        by_saved = self.weights[cards.free_count] @ self.features.of(cards)
        return with_saved(by_saved.astype(float), cards.saved)

    def worth_of_endings(self, cards: Cards, saved: int) -> Values:
        """Return each ending's gain and all that follows it, by rolls saved, ending and card.

        The first axis runs from 0 to `saved` - 1.
        """
        endings = self.endings
        sums = list(self.features.weighed_after(self.weights[cards.free_count - 1, :saved], cards))
        beyond = range(1, 1 + saved - len(sums))
        by_future = np.array(sums + [beyond_the_table(sums[-1], sums[-2], n) for n in beyond])
        by_future += endings.bonus_of_futures(cards)
        np.copyto(by_future, ILLEGAL, where=~endings.open_futures(cards))
        worth = by_future.take(np.append(endings.future_of, 0), axis=1)
        worth += np.append(endings.gain, ILLEGAL).astype(np.float32)[:, None]
        return worth


def rough_build(endings: Endings) -> Build:
    """Plan the rough table, which is fitted once, on a few games played at random."""
    table = FittedTable.blank(endings)
    sample, steps = _rough_steps(table)
    return Build([table.weights, table.bonus_values], steps, scratch=[sample])


def real_build(endings: Endings) -> Build:
    """Plan the real table, which starts as the rough one and is fitted again several times.

    A table steers towards the cards that it overrates, so its own games join the next sample.
    """
    table, games = FittedTable.blank(endings), games_per_refinement(endings.rules)
    rough_sample, steps = _rough_steps(table)
    sample = _blank_sample(endings, REFINEMENTS * games)
    for done in range(REFINEMENTS):
        steps += _playing(endings, table, sample[..., done * games : (done + 1) * games], done)
        steps += _fitting(table, sample[..., : (done + 1) * games])
    return Build([table.weights, table.bonus_values], steps, scratch=[rough_sample, sample])


def spread_build(endings: Endings) -> Build:
    """Plan three tables on one sample, tilted down, level and tilted up, and their bonus values."""
    rough, sample = FittedTable.blank(endings), _blank_sample(endings, _SPREAD_GAMES)
    rough_sample, steps = _rough_steps(rough)
    steps += _playing(endings, rough, sample, seed=0)
    (down, up), weights = tilts(endings.rules), []
    for tilt in down, None, up:
        table = FittedTable.blank(endings, rough.bonus_values)
        steps += _fitting(table, sample, tilt)
        weights.append(table.weights)
    scratch: Arrays = [rough.weights, rough_sample, sample]
    return Build([*weights, rough.bonus_values], steps, scratch)


def _rough_steps(table: FittedTable) -> tuple[Indices, list[Step]]:
    """Return the rough table's sample, and the steps that fill it and then the table."""
    endings = table.endings
    sample = _blank_sample(endings, rough_games(endings.rules))
    bonus = Step(10 * _BATCH, partial(_find_bonus_values, endings.sections, table.bonus_values))
    return sample, [bonus, *_playing(endings, None, sample, seed=0), *_fitting(table, sample)]


def _find_bonus_values(sections: Sections, out: Values, progress: Progress) -> None:
    """Work out what the bonus adds to a game of upper boxes alone, by `_ROLLS` and section."""
    rules, uppers = sections.states.rules, sections.states.uppers
    if not rules.has_bonus or not sections.upper_outcomes:
        return
    boxes = tuple(box for box in rules.boxes if box.face)
    alone = replace(rules, boxes=boxes, saves_rolls=False)
    alone = alone.with_columns(replace(each, first_roll=False) for each in alone.columns)
    without = replace(alone, bonus=0, bonus_per_point=0)
    added = _by_rolls(alone, uppers) - _by_rolls(without, [Section(u.written) for u in uppers])
    out[:] = added * _BONUS_SCALE / max(rules.bonus, 10 * rules.bonus_per_point)


def _by_rolls(upper_boxes: RuleSet, wanted: Iterable[Section]) -> Values:
    """Solve a card of upper boxes alone for each of `_ROLLS`, and return these sections' values."""
    sections = Sections(states := States(upper_boxes))
    tables = [full.table_build(sections, rolls=rolls).finished()[0] for rolls in _ROLLS]
    return np.array(tables)[:, 0, [states.uppers[section] for section in wanted]]


def _blank_sample(endings: Endings, games: int) -> Indices:
    """Return room for the cards of some games, by free cells, field and game."""
    blank = endings.cards([Card.blank(endings.rules)])
    return np.tile(blank.fields, (endings.rules.rounds + 1, 1, games))


def _batches(rules: RuleSet, fields: Indices, progress: Progress) -> Iterator[Cards]:
    for at in range(0, fields.shape[1], _BATCH):
        progress(at / fields.shape[1])
        yield Cards(rules, np.ascontiguousarray(fields[:, at : at + _BATCH]))


def _fitting(table: FittedTable, sample: Indices, tilt: Tilt | None = None) -> list[Step]:
    """Return a step for each number of free cells, which fits the weights for that number."""
    rules, weights = table.endings.rules, table.weights

    def fit(free: int, progress: Progress) -> None:
        solved = [_solved(table, cards, tilt) for cards in _batches(rules, sample[free], progress)]
        features = table.features.of(Cards(rules, sample[free])).astype(float)
        # What the sample says nothing about stays as it was with one cell fewer.
        unexplained = np.hstack(solved) - weights[free - 1] @ features
        weights[free] = weights[free - 1] + _ridge_regression(features, unexplained)

    return [Step(sample.shape[-1], partial(fit, free)) for free in range(1, len(sample))]


def _ridge_regression(features: Figures, wanted: Figures) -> Figures:
    """Return weights for each row of `wanted`. The first feature, a constant, isn't held back."""
    means, wanted_means = features[1:].mean(axis=1), wanted.mean(axis=1)
    known, rest = features[1:] - means[:, None], (wanted - wanted_means[:, None]).T
    # Less than a batch of cards is believed much less, or its errors grow from round to round.
    ridge = _RIDGE * max(1, _BATCH / len(rest)) ** 4 * np.eye(min(known.shape))
    # The two forms give the same weights. Each is the quicker where its matrix is the smaller.
    if len(known) <= len(rest):
        weights = np.linalg.solve(known @ known.T + ridge, known @ rest)
    else:
        weights = known @ np.linalg.solve(known.T @ known + ridge, rest)
    return np.vstack([wanted_means - means @ weights, weights]).T


def _solved(table: FittedTable, cards: Cards, tilt: Tilt | None) -> Figures:
    """Return what each card's turn is worth, by rolls saved."""
    rerolls, counts = cards.rules.rolls - 1, table.weights.shape[1]
    worth = table.worth_of_endings(cards, counts + rerolls if counts > 1 else 1)
    centre = worth.max(axis=(0, 1))
    if tilt:
        is_illegal = worth < ILLEGAL / 2
        np.copyto(worth, centre, where=is_illegal)
        tilt.apply(worth, centre)
        np.copyto(worth, ILLEGAL, where=is_illegal)
    turns = Turns(table.endings, cards, worth)
    solved = np.array([turns.at_the_start(saved + rerolls) for saved in range(counts)], float)
    if tilt:
        tilt.undo(solved, centre.astype(float))
    return solved


def _playing(endings: Endings, table: FittedTable | None, sample: Indices, seed: int) -> list[Step]:
    """Return a step for each round, which plays it in the sample's games, by a table or at random.

    No roll is saved, since each card is solved for every number of saved rolls anyway.
    """

    def play(free: int, progress: Progress) -> None:
        # Each round has its own generator, so that a build can go on from any of them.
        random, played = np.random.default_rng([seed, free]), []
        for cards in _batches(endings.rules, sample[free], progress):
            ending = endings.futures[_drawn(_odds_at_random(endings, cards), random)]
            if table:
                worth = table.worth_of_endings(cards, 1).astype(float)
                best = _drawn(Turns(endings, cards, worth, noted=True).odds()[0], random)
                # People make odd moves, so the games range from none of those to nothing else.
                is_odd = random.random(cards.size) < np.linspace(0, 1, cards.size) ** 3
                ending = np.where(is_odd, ending, best)
            played.append(endings.after(cards, np.arange(cards.size), ending)[0].fields)
        sample[free - 1] = np.hstack(played)

    cost = sample.shape[-1] * (2 if table else 0.1)
    return [Step(cost, partial(play, free)) for free in range(len(sample) - 1, 1, -1)]


def _drawn(odds: Figures, random: "np.random.Generator") -> Indices:
    """Draw a row for each column, in proportion to the odds."""
    so_far = odds.cumsum(axis=0)
    row: Indices = (so_far > so_far[-1] * random.random(odds.shape[1])).argmax(axis=0)
    return row


def _odds_at_random(endings: Endings, cards: Cards) -> Figures:
    """Return odds by future and card: a column by its free cells, and then any open cell there.

    An upper cell gets about as many dice as the bonus asks for.
    """
    rules, futures = endings.rules, endings.futures
    faces = sum(box.face or 0 for box in rules.boxes)
    needed = rules.bonus_at / faces if rules.has_bonus and faces else 0
    par = min(max(needed, rules.dice / 2), rules.dice - 1)
    near_par = np.exp(-((endings.upper_dice[futures] - par) ** 2) / 2) / 2.5
    by_future = np.where(endings.is_upper[futures], near_par, 1)[:, None]
    by_column = (len(rules.columns), -1, cards.size)
    odds = np.where(endings.open_futures(cards), by_future, 0).reshape(by_column)
    free = cards.is_free().reshape(by_column).sum(axis=1)
    # Each game has columns that it likes, or they would all fill at the same pace.
    liking = np.exp(np.random.default_rng(0).standard_normal(free.shape))
    odds *= (free * liking / np.maximum(odds.sum(axis=1), 1e-30))[:, None]
    return odds.reshape(-1, cards.size)
