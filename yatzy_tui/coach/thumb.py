"""A rule of thumb for choosing a box. It needs no solver, so it is instant and gives no tip away."""

from collections.abc import Mapping

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.columns import Order

_UPPER_PAR = 2.4  # dice of the box's face
_BONUS_WEIGHT = 2.0  # an upper box's points count for the bonus too
_PAR_FOR_ANY_DICE, _PAR_FOR_A_PATTERN, _PAR_FOR_A_RARE_ONE = 0.85, 0.75, 0.35  # of its best score
_RARE_FROM = 4  # dice that a pattern takes


def sound_cell(rules: RuleSet, offered: Mapping[str, int]) -> str | None:
    """Return the cell where these points are furthest above what such a box usually gets."""

    def worth(cell_id: str) -> tuple[float, bool]:
        column = rules.columns[rules.cell(cell_id).column]
        is_hard_to_fill = column.first_roll or column.order is not Order.ANY
        return _above_par(rules, cell_id, offered[cell_id]), is_hard_to_fill

    return max(offered, key=worth, default=None)


def _above_par(rules: RuleSet, cell_id: str, points: int) -> float:
    cell = rules.cell(cell_id)
    box = cell.box
    if box.face:
        above = points - _UPPER_PAR * box.face * cell.times * rules.dice / 5
        return above * _BONUS_WEIGHT if rules.has_bonus else above
    least, *_others, most = (
        [0, *rules.possible_points(cell_id)]
        if not box.subtracts
        else rules.possible_points(cell_id)
    )
    dice_taken = max([sum(box.groups), *map(len, box.runs)])
    share = (
        _PAR_FOR_A_RARE_ONE
        if dice_taken >= _RARE_FROM
        else _PAR_FOR_A_PATTERN
        if dice_taken
        else _PAR_FOR_ANY_DICE
    )
    return points - (least + share * (most - least))
