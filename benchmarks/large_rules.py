"""Legal rule sets that cost the solver most, each in its own way."""

from dataclasses import replace

from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column

_YAMS, _MAXI = rule_set("yams"), rule_set("maxi")
# Each scores a different part of the dice, so that few rolls are alike in them all.
_MORE = (
    *(Box(f"groups_{at}", groups=groups) for at, groups in enumerate([(2,), (2, 2), (3,)])),
    *(Box(f"with_{face}", runs=((face,),), counts_all=True) for face in range(1, 6)),
)
_SIXTEEN = replace(_YAMS, boxes=(*_YAMS.boxes, *_MORE[:2]), bonus_at=53)  # the most upper sections
_JOKERS = replace(_SIXTEEN, joker_extra=100)
_SIX_COLUMNS = replace(_MAXI, boxes=(*_MAXI.boxes, *_MORE[4:])).with_columns([Column()] * 6)

SIX_COLUMNS = "six columns of 24 maxi boxes"
LARGE_RULES = {
    "15 boxes of yams": replace(_SIXTEEN, boxes=_SIXTEEN.boxes[:-1]),
    "american, 10 rolls": replace(rule_set("american"), rolls=10),
    "16 lower boxes, jokers": replace(
        _JOKERS, boxes=(*_YAMS.boxes[6:], *_MORE), bonus=0, bonus_per_point=0
    ),
    "16 boxes, jokers, 10 rolls": replace(_JOKERS, rolls=10),
    SIX_COLUMNS: _SIX_COLUMNS,
    "the same, with 10 rolls, jokers and a first-roll column": replace(
        _SIX_COLUMNS, rolls=10, joker_extra=100, bonus_per_point=1
    ).with_columns([*[Column()] * 5, Column(first_roll=True)]),
}
