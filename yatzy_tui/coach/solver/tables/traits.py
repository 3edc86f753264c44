"""What a fitted table knows about a card: numbers that its worth is nearly a weighted sum of."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import numpy as np

from yatzy_tui.coach.solver.arrays import Values
from yatzy_tui.coach.solver.cards import Cards
from yatzy_tui.coach.solver.sections import Sections
from yatzy_tui.coach.solver.states import Section, States
from yatzy_tui.coach.solver.tables import full
from yatzy_tui.engine import RuleSet

# A choice of columns or saved rolls makes the bonus easier, much as more rolls in each turn would.
_ROLLS = (1, 2, 3, 4, 6, 9)
_FEW_CELLS = 24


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
    def __init__(self, rules: RuleSet, prospects: Values) -> None:
        self._prospects = prospects
        self._yatzys = [at for at, cell in enumerate(rules.cells) if cell.row == rules.yatzy]
        self._pairs = (
            np.array(
                [
                    (first, second)
                    for (first, one), (second, other) in combinations(enumerate(rules.cells), 2)
                    if one.row == other.row or rules.rounds <= _FEW_CELLS
                ],
                np.intp,
            )
            .reshape(-1, 2)
            .T
        )
        self._column_pairs = np.array(
            list(combinations_with_replacement(range(len(rules.columns)), 2))
        ).T

    def of(self, cards: Cards) -> Values:
        """By trait and card."""
        is_free = cards.is_free()
        share_free = is_free.reshape(len(cards.upper), -1, cards.size).mean(
            axis=1, dtype=np.float32
        )
        return np.vstack(
            [
                np.ones(cards.size, bool),
                is_free,
                is_free[self._pairs[0]] & is_free[self._pairs[1]],
                share_free[self._column_pairs[0]] * share_free[self._column_pairs[1]] * 10,
                *(self._prospects.take(upper, axis=1) * 4 for upper in cards.upper),
                is_free[self._yatzys] & (cards.no_extra == 0),
                cards.no_extra != 0,
                cards.earns_extra(),
            ],
            dtype=np.float32,
        )
