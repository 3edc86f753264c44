"""The rule sets that come with the game."""

from dataclasses import replace

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.rules import Jokers, RuleSet

_UPPER = tuple(
    Box(box_id, face=face)
    for box_id, face in zip(
        ("ones", "twos", "threes", "fours", "fives", "sixes"), FACES, strict=True
    )
)
_PAIR = Box("pair", groups=(2,))
_TWO_PAIRS = Box("two_pairs", groups=(2, 2))
_THREE_OF_A_KIND = Box("three_of_a_kind", groups=(3,))
_FOUR_OF_A_KIND = Box("four_of_a_kind", groups=(4,))
_SMALL_STRAIGHT = Box("small_straight", runs=((1, 2, 3, 4, 5),), points=15)
_LARGE_STRAIGHT = Box("large_straight", runs=((2, 3, 4, 5, 6),), points=20)
_FULL_HOUSE = Box("full_house", groups=(3, 2))
_CHANCE = Box("chance", counts_all=True)
_YATZY = Box("yatzy", groups=(5,), points=50)

_BASIC_TOP = (*_UPPER, _PAIR, _TWO_PAIRS, _THREE_OF_A_KIND)
_BASIC_BOTTOM = (_SMALL_STRAIGHT, _LARGE_STRAIGHT, _FULL_HOUSE, _CHANCE, _YATZY)

_BASIC = RuleSet("basic", (*_BASIC_TOP, *_BASIC_BOTTOM), dice=5, rolls=3, bonus=50, bonus_at=63)
_SCANDINAVIAN = replace(
    _BASIC, id="scandinavian", boxes=(*_BASIC_TOP, _FOUR_OF_A_KIND, *_BASIC_BOTTOM)
)

_FORCED = replace(_SCANDINAVIAN, id="forced", bonus_at=42, forced_order=True)
_MAXI = RuleSet(
    "maxi",
    (
        *_UPPER,
        _PAIR,
        _TWO_PAIRS,
        Box("three_pairs", groups=(2, 2, 2)),
        _THREE_OF_A_KIND,
        _FOUR_OF_A_KIND,
        Box("five_of_a_kind", groups=(5,)),
        _SMALL_STRAIGHT,
        _LARGE_STRAIGHT,
        Box("full_straight", runs=(FACES,), points=21),
        _FULL_HOUSE,
        Box("villa", groups=(3, 3)),
        Box("tower", groups=(4, 2)),
        _CHANCE,
        Box("yatzy", groups=(6,), points=100),
    ),
    dice=6,
    rolls=3,
    bonus=100,
    bonus_at=84,
    saves_rolls=True,
)
_AMERICAN = RuleSet(
    "american",
    (
        *_UPPER,
        replace(_THREE_OF_A_KIND, counts_all=True),
        replace(_FOUR_OF_A_KIND, counts_all=True),
        replace(_FULL_HOUSE, points=25),
        Box("small_straight", runs=((1, 2, 3, 4), (2, 3, 4, 5), (3, 4, 5, 6)), points=30),
        Box("large_straight", runs=((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)), points=40),
        _YATZY,
        _CHANCE,
    ),
    dice=5,
    rolls=3,
    bonus=35,
    bonus_at=63,
    joker_extra=100,
)

_JUNIOR = replace(_BASIC, id="junior", boxes=(*_UPPER, _CHANCE, _YATZY), bonus=0)
_YACHT = replace(
    _JUNIOR,
    id="yacht",
    boxes=(
        *(*_UPPER, _FULL_HOUSE, _FOUR_OF_A_KIND),
        *(replace(_SMALL_STRAIGHT, points=30), replace(_LARGE_STRAIGHT, points=30)),
        *(_CHANCE, _YATZY),
    ),
)
_YAMS = RuleSet(
    "yams",
    (
        *_UPPER,
        _CHANCE,
        Box("minus", counts_all=True, subtracts=True),
        replace(_THREE_OF_A_KIND, counts_all=True, plus=10),
        replace(_FULL_HOUSE, counts_all=True, plus=20),
        replace(_FOUR_OF_A_KIND, counts_all=True, plus=40),
        _AMERICAN.box("small_straight"),
        _AMERICAN.box("large_straight"),
        replace(_YATZY, points=None, counts_all=True, plus=50),
    ),
    dice=5,
    rolls=3,
    bonus=30,
    bonus_at=60,
    bonus_per_point=1,
)
_YAMS4 = replace(_YAMS, id="yams4").with_columns(
    [Column(order=Order.DOWN), Column(), Column(order=Order.UP), Column(first_roll=True)]
)
_TRIPLE = replace(_AMERICAN, id="triple").with_columns(Column(times=times) for times in (1, 2, 3))

_KNIFFEL_NAMES = (
    *("Einser", "Zweier", "Dreier", "Vierer", "Fünfer", "Sechser"),
    *("Dreierpasch", "Viererpasch", "Full House", "Kleine Straße", "Große Straße"),
    *("Kniffel", "Chance"),
)
_KNIFFEL = replace(
    _AMERICAN.with_jokers(Jokers.HIGHEST, extra_yatzy=50),
    id="kniffel",
    boxes=tuple(
        replace(box, name=name) for box, name in zip(_AMERICAN.boxes, _KNIFFEL_NAMES, strict=True)
    ),
)

RULE_SETS = (
    *(_BASIC, _SCANDINAVIAN, _FORCED, _MAXI, _AMERICAN),
    *(_JUNIOR, _YACHT, _YAMS, _YAMS4, _TRIPLE, _KNIFFEL),
)
DEFAULT_RULES = _BASIC
HOUSE_ID = "house"  # the id of all house rules, which differ by name


def rule_set(id: str) -> RuleSet:
    """Return the built-in rule set with this id. Raises `ValueError` if there is none."""
    for rules in RULE_SETS:
        if rules.id == id:
            return rules
    valid = ", ".join(rules.id for rules in RULE_SETS)
    raise ValueError(f"unknown rule set {id!r}; the rule sets are {valid}")
