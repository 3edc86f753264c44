"""Which boxes a roll may go in, and for how much."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.engine.rules import RuleSet


class Limit(Enum):
    """Why some free boxes aren't on offer."""

    FORCED_ORDER = auto()
    JOKER_OWN_FACE = auto()
    JOKER_LOWER = auto()
    JOKER_ZERO = auto()


class Offer(NamedTuple):
    boxes: dict[str, int]
    limit: Limit | None = None
    extra: int = 0  # earned on top, whichever box is written


def points_on_offer(rules: RuleSet, written: Sequence[int | None], box: str) -> dict[int, set[int]]:
    """Each score that some dice could write in a box now, and the extras that it could earn."""
    extras: dict[int, set[int]] = {}
    if box in offer(rules, written, (*(1,) * (rules.dice - 1), 2)).boxes:
        extras = {points: {0} for points in rules.mixed_scores[rules.index(box)]}
    for face in FACES:
        alike = offer(rules, written, (face,) * rules.dice)
        if box in alike.boxes:
            extras.setdefault(alike.boxes[box], set()).add(alike.extra)
    return dict(sorted(extras.items()))


def offer(rules: RuleSet, written: Sequence[int | None], dice: Dice) -> Offer:
    """`written` is a card's points, with None for a free box."""
    rows = zip(rules.boxes, written, rules.scores(dice), strict=True)
    free = [(box, score) for box, points, score in rows if points is None]
    limit, extra = None, 0

    yatzy = None if rules.joker_extra is None or rules.yatzy is None else written[rules.yatzy]
    if yatzy is not None and len(set(dice)) == 1:
        extra = (rules.joker_extra or 0) if yatzy else 0
        own_face = [(box, score) for box, score in free if box.face == dice[0]]
        lower = [(box, box.points or score) for box, score in free if not box.face]
        if rules.forced_order:
            free = [(box, box.points or score) for box, score in free]
        elif own_face:
            free, limit = own_face, Limit.JOKER_OWN_FACE
        elif lower:
            free, limit = lower, Limit.JOKER_LOWER
        else:
            limit = Limit.JOKER_ZERO
    if rules.forced_order:
        free, limit = free[:1], Limit.FORCED_ORDER
    return Offer({box.id: score for box, score in free}, limit, extra)
