"""Which cells a roll may go in, and for how much."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from yatzy_tui.engine.columns import Cell
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.engine.rules import RuleSet

Written = Sequence[int | None]  # a card's points, with None for a free cell


class Limit(Enum):
    """The rule, of a column's order or of jokers, that decided which cells are on offer."""

    FORCED_ORDER = auto()  # only one is next
    ORDERS = auto()  # each column has its own next
    JOKER_OWN_FACE = auto()
    JOKER_LOWER = auto()
    JOKER_ZERO = auto()
    JOKER_FREE = auto()
    JOKER_HIGHEST = auto()


class Offer(NamedTuple):
    """The cells that a roll may be written in, by id, and the points for each."""

    boxes: dict[str, int]
    limit: Limit | None = None
    extra: int = 0  # earned on top, times the column that is written


def open_cells(rules: RuleSet, written: Written) -> list[Cell]:
    """Return the cells that are free, and next in their column's order."""
    return [
        cell
        for cell, points, earlier in zip(rules.cells, written, rules.waits_for, strict=True)
        if points is None and (earlier is None or written[earlier] is not None)
    ]


def offer(
    rules: RuleSet,
    written: Written,
    dice: Dice,
    is_first_roll: bool = True,
    real_dice: bool = False,
) -> Offer:
    """Return where these dice may be written on a card, with orders and jokers applied.

    Whoever writes `real_dice` in a first-roll column is trusted that they were a first roll.
    """
    cells, in_full = open_cells(rules, written), list[Cell]()
    limit, extra = None, 0
    if len(cells) < written.count(None) or rules.forced_order:
        limit = Limit.FORCED_ORDER if len(cells) == 1 else Limit.ORDERS

    yatzys = written[rules.yatzy :: len(rules.boxes)] if rules.has_further_yatzys else [None]
    if None not in yatzys and len(set(dice)) == 1:
        extra = rules.extra_yatzy if all(yatzys) else 0
        if rules.has_jokers and (all(yatzys) or not rules.highest_jokers):
            cells, in_full, jokers_limit = _for_a_joker(rules, written, cells, dice[0])
            limit = limit if limit is Limit.FORCED_ORDER else jokers_limit

    boxes, scores = {}, rules.scores(dice, is_first_roll)
    for cell in cells:
        needs_first_roll = rules.columns[cell.column].first_roll
        if needs_first_roll and not (is_first_roll or real_dice):
            by_box = rules.least_scores
        elif cell in in_full:
            by_box = rules.joker_scores(dice, is_first_roll or needs_first_roll)
        else:
            by_box = rules.scores(dice, is_first_roll=True) if needs_first_roll else scores
        boxes[cell.id] = by_box[cell.row] * cell.times
    return Offer(boxes, limit, extra)


def points_on_offer(rules: RuleSet, written: Written, cell_id: str) -> dict[int, set[int]]:
    """Return each score that some dice could write in a cell now, with the extras it could earn."""
    cell = rules.cell(cell_id)
    if cell not in open_cells(rules, written):
        return {}
    extras = {points: {0} for points in rules.mixed_points[cell_id]}
    for is_first_roll in rules.rolls_that_score(cell):
        for face in FACES:
            alike = offer(rules, written, (face,) * rules.dice, is_first_roll)
            if cell_id in alike.boxes:
                extras.setdefault(alike.boxes[cell_id], set()).add(alike.extra)
    return dict(sorted(extras.items()))


def _for_a_joker(
    rules: RuleSet, written: Written, cells: list[Cell], face: int
) -> tuple[list[Cell], list[Cell], Limit]:
    """Return the open cells that a joker may go in, those where it scores in full, and the rule."""
    if rules.highest_jokers:
        return cells, cells, Limit.JOKER_HIGHEST
    if rules.free_jokers:
        free = (cell for cell, points in zip(rules.cells, written, strict=True) if points is None)
        waiting = {cell.column for cell in free if cell.box.face == face}
        return cells, [cell for cell in cells if cell.column not in waiting], Limit.JOKER_FREE
    if own_face := [cell for cell in cells if cell.box.face == face]:
        return own_face, own_face, Limit.JOKER_OWN_FACE
    if lower := [cell for cell in cells if not cell.box.face]:
        return lower, lower, Limit.JOKER_LOWER
    return cells, cells, Limit.JOKER_ZERO
