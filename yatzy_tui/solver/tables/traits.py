"""What a fitted table knows about a card: numbers that its worth is nearly a weighted sum of."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.arrays import Values
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.sections import Sections
from yatzy_tui.solver.states import Section, States
from yatzy_tui.solver.tables import full

# A choice of columns or saved rolls makes the bonus easier, much as more rolls in each turn would.
_ROLLS = (1, 2, 3, 5, 8, 14)
_FEW_CELLS = 24  # with more, only the cells of one row are paired


def bonus_prospects(sections: Sections) -> Values:
    """By upper section: what the bonus adds to a game of upper boxes alone, at each of `_ROLLS`."""
    rules, uppers = sections.states.rules, sections.states.uppers
    if not rules.has_bonus or not sections.upper_outcomes:
        return np.zeros((0, len(uppers)), np.float32)
    boxes = tuple(box for box in rules.boxes if box.face)
    alone = replace(rules, boxes=boxes, saves_rolls=False, joker_extra=None)
    alone = alone.with_columns(replace(each, first_roll=False) for each in alone.columns)
    without = replace(alone, bonus=0, bonus_per_point=0)
    prospects = [
        _to_come(replace(alone, rolls=rolls), uppers)
        - _to_come(replace(without, rolls=rolls), (Section(each.written) for each in uppers))
        for rolls in _ROLLS
    ]
    return np.divide(prospects, max(rules.bonus, 10 * rules.bonus_per_point), dtype=np.float32)


def _to_come(upper_boxes: RuleSet, sections: Iterable[Section]) -> Values:
    states = States(upper_boxes)
    (table,) = full.build(Sections(states)).arrays
    return table[0, [states.uppers[section] for section in sections]]


class Traits:
    """Each cell that is free, pairs of them, how full the columns are, the bonuses, and jokers.

    The regression holds all weights back alike, so a trait's scale says how readily it is believed.
    """

    def __init__(self, rules: RuleSet, prospects: Values) -> None:
        self._prospects = 4 * prospects
        self._yatzys = [at for at, cell in enumerate(rules.cells) if cell.row == rules.yatzy]
        rows = np.array([cell.row for cell in rules.cells])
        is_paired = (rows[:, None] == rows) | (rules.rounds <= _FEW_CELLS)
        self._cell_pairs = np.nonzero(np.triu(is_paired, 1))
        self._column_pairs = np.triu_indices(len(rules.columns))

    def of(self, cards: Cards) -> Values:
        """By trait and card."""
        is_free = cards.is_free()
        share = is_free.reshape(len(cards.upper), -1, cards.size).mean(axis=1, dtype=np.float32)
        (cell, other_cell), (column, other_column) = self._cell_pairs, self._column_pairs
        traits = [
            np.ones(cards.size, bool),
            is_free,
            np.float32(0.3) * (is_free[cell] & is_free[other_cell]),
            10 * share[column] * share[other_column],
            *(self._prospects.take(upper, axis=1) for upper in cards.upper),
            is_free[self._yatzys] & (cards.no_extra == 0),
            cards.no_extra != 0,
            cards.earns_extra(),
        ]
        return np.vstack(traits, dtype=np.float32)
