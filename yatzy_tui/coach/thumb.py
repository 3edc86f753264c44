"""A rule of thumb for choosing a box. It needs no solver, so it gives no tip away."""

from collections.abc import Mapping

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.columns import Cell, Order

# What a box usually gets. An upper one's is in dice of its face, and another's a share of its most.
_PAR_OF_UPPER, _PAR_OF_ANY_DICE, _PAR_OF_EASY_PATTERN, _PAR_OF_HARD_PATTERN = 2.4, 0.75, 0.7, 0.35
_BONUS_WEIGHT = 2.0  # an upper box's points count towards the bonus too
_HARD_FROM = 4  # dice that a pattern takes


def sound_cell(rules: RuleSet, offered: Mapping[str, int]) -> str | None:
    """Return the cell where these points are furthest above what such a box usually gets.

    Of two that are equal, it is the one whose column is harder to fill.
    """

    def worth(cell_id: str) -> tuple[float, bool]:
        cell = rules.cell(cell_id)
        column = rules.columns[cell.column]
        weight = _BONUS_WEIGHT if cell.box.face and rules.has_bonus else 1
        is_hard_to_fill = column.first_roll or column.order is not Order.ANY
        return weight * (offered[cell_id] - _par(rules, cell)), is_hard_to_fill

    return max(offered, key=worth, default=None)


def usual_total(rules: RuleSet) -> float:
    """Return what a card's boxes usually get in all, without the bonus."""
    return sum(_par(rules, cell) for cell in rules.cells)


def _par(rules: RuleSet, cell: Cell) -> float:
    box = cell.box
    if box.face:
        return _PAR_OF_UPPER * box.face * cell.times * rules.dice / 5
    possible = rules.possible_points(cell.id)
    least, most = min(0, possible[0]), possible[-1]
    dice_taken = max([sum(box.groups), *map(len, box.runs)])
    if dice_taken >= _HARD_FROM:
        return least + _PAR_OF_HARD_PATTERN * (most - least)
    return least + (_PAR_OF_EASY_PATTERN if dice_taken else _PAR_OF_ANY_DICE) * (most - least)
