"""The rule sets that cost the solver most, by name."""

from dataclasses import replace

from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column

_YAMS = rule_set("yams")
# Each scores a different part of the dice, so that few rolls are alike in them all.
_MORE = (
    *(Box(f"groups_{at}", groups=groups) for at, groups in enumerate([(2,), (2, 2), (3,)])),
    *(Box(f"with_{face}", runs=((face,),), counts_all=True) for face in range(1, 6)),
)
_SIXTEEN = replace(_YAMS, boxes=(*_YAMS.boxes, *_MORE[:2]), bonus_at=53)  # the most upper sections
_JOKERS = replace(_SIXTEEN, joker_extra=100)

LARGE_RULES = {
    "yams": _YAMS,
    "16 boxes": _SIXTEEN,
    "16 lower boxes, jokers": replace(
        _JOKERS, boxes=(*_YAMS.boxes[6:], *_MORE), bonus=0, bonus_per_point=0
    ),
    "16 boxes, jokers": _JOKERS,
    "16 boxes, jokers, first roll": _JOKERS.with_columns([Column(first_roll=True)]),
    "16 boxes, jokers, 10 rolls": replace(_JOKERS, rolls=10),
}
