"""How widely a card's total may vary, while too many cells are free to work it out exactly."""

from typing import NamedTuple

import numpy as np

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.arrays import Figures
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.tables.table import Table, Tilt
from yatzy_tui.solver.totals import Prospects

_REACH = 6  # standard deviations to each side
_MOST_SKEW = 1.5
_MOST_POINTS = 100_000  # in all the curves that are asked for at once


def largest_gain(rules: RuleSet) -> int:
    """About the most that one turn can bring or cost."""
    points = (abs(each) for box in rules.mixed_scores for each in box)
    alike = (abs(box.in_full((6,) * rules.dice)) for box in rules.boxes)
    most = max(*points, *alike, rules.bonus, rules.joker_extra or 0, 10 * rules.bonus_per_point)
    return most * max(column.times for column in rules.columns)


def tilts(rules: RuleSet, times: int = 1) -> tuple[Tilt, Tilt]:
    """Slight enough for the largest gain, in a table whose figures are to count `times`."""
    slope = times / 4 / max(largest_gain(rules), 1)
    return Tilt(-slope), Tilt(slope)


class Spread(NamedTuple):
    """Three tables that differ only in their `tilts`, and so give the variance and the skew."""

    low: Table
    level: Table
    high: Table
    slope: float

    def prospects(self, cards: Cards, to_come: Figures) -> Prospects:
        """A normal curve, bent by the skew."""
        low, level, high = (table.to_come(cards) for table in self[:3])
        deviation = np.sqrt(np.maximum((high - low) / self.slope, 1))[:, None]
        third_moment = 3 * (high + low - 2 * level)[:, None] / self.slope**2
        skew = np.clip(third_moment / deviation**3, -_MOST_SKEW, _MOST_SKEW)

        reach = int(_REACH * deviation.max())
        step = 1 + 2 * reach * cards.size // max(_MOST_POINTS, 100 * cards.size)
        mean = (cards.total + to_come)[:, None]
        totals = np.rint(mean).astype(np.intp) + np.arange(-reach, reach + 1, step)
        z = np.clip((totals - mean) / deviation, -2 * _REACH, 2 * _REACH)
        odds = np.exp(-z * z / 2) * np.maximum(0, 1 + skew * z * (z * z - 3) / 6)
        return Prospects(totals, odds / odds.sum(axis=1, keepdims=True))
