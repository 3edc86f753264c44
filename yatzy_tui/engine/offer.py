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


def offer(rules: RuleSet, written: Written, dice: Dice, is_first_roll: bool = True) -> Offer:
    """Return where these dice may be written on a card, with orders and jokers applied."""
    cells, scores = open_cells(rules, written), rules.scores(dice)
    limit = None
    if len(cells) < written.count(None) or rules.forced_order:
        limit = Limit.FORCED_ORDER if len(cells) == 1 else Limit.ORDERS
    worth, extra = [scores[cell.row] for cell in cells], 0

    yatzys = written[rules.yatzy :: len(rules.boxes)] if rules.has_jokers else [None]
    if None not in yatzys and len(set(dice)) == 1:
        extra = (rules.joker_extra or 0) if all(yatzys) else 0
        cells, worth, jokers_limit = _for_a_joker(rules, written, cells, dice)
        limit = limit if limit is Limit.FORCED_ORDER else jokers_limit

    boxes = {}
    for cell, points in zip(cells, worth, strict=True):
        is_late = not is_first_roll and rules.columns[cell.column].first_roll
        boxes[cell.id] = (rules.least_scores[cell.row] if is_late else points) * cell.times
    return Offer(boxes, limit, extra)


def points_on_offer(rules: RuleSet, written: Written, cell_id: str) -> dict[int, set[int]]:
    """Return each score that some dice could write in a cell now, with the extras it could earn."""
    cell = rules.cell(cell_id)
    if cell not in open_cells(rules, written):
        return {}
    scores = set(rules.mixed_scores[cell.row])
    if rules.columns[cell.column].first_roll:
        scores.add(rules.least_scores[cell.row])
    extras = {score * cell.times: {0} for score in scores}
    for face in FACES:
        alike = offer(rules, written, (face,) * rules.dice)
        if cell_id in alike.boxes:
            extras.setdefault(alike.boxes[cell_id], set()).add(alike.extra)
    return dict(sorted(extras.items()))


def _for_a_joker(
    rules: RuleSet, written: Written, cells: list[Cell], dice: Dice
) -> tuple[list[Cell], list[int], Limit]:
    """Return the open cells that a joker may go in, its points in each, and the rule for that."""
    if rules.free_jokers:
        free = (cell for cell, points in zip(rules.cells, written, strict=True) if points is None)
        waiting = {cell.column for cell in free if cell.box.face == dice[0]}
        worth = [(c.box.score if c.column in waiting else c.box.in_full)(dice) for c in cells]
        return cells, worth, Limit.JOKER_FREE
    if own_face := [cell for cell in cells if cell.box.face == dice[0]]:
        cells, limit = own_face, Limit.JOKER_OWN_FACE
    elif lower := [cell for cell in cells if not cell.box.face]:
        cells, limit = lower, Limit.JOKER_LOWER
    else:
        limit = Limit.JOKER_ZERO
    return cells, [cell.box.in_full(dice) for cell in cells], limit
