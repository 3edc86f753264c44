"""Rule sets that are solved in a moment, and are small enough for brute force."""

from dataclasses import replace
from random import Random

from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.rules import Jokers

YAMS = rule_set("yams")
LOWER = [
    *YAMS.boxes[6:-1],
    Box("odd", faces=(1, 3, 5), counts_all=True),
    Box("low", sum_at_most=12, points=25),
    Box("two_pairs", groups=(2, 2), plus=5),
    Box("bad_pair", groups=(2,), counts_all=True, subtracts=True),
]
YATZYS = [YAMS.box("yatzy"), Box("yatzy", groups=(5,), counts_all=True, subtracts=True)]


def only(rules, *boxes, **changes):
    rules = rule_set(rules) if isinstance(rules, str) else rules
    kept = tuple(box for box in rules.boxes if box.id in boxes)
    return replace(rules, id="house", name="Small", boxes=kept, **changes)


def with_first_roll(rules, **points):
    boxes = (replace(box, first_roll_points=points.get(box.id, 0)) for box in rules.boxes)
    return replace(rules, boxes=tuple(boxes))


SMALL_KNIFFEL = only("kniffel", "fours", "large_straight", "yatzy", bonus_at=16, rolls=2)
SMALL_MAXI = only("maxi", "fives", "sixes", "pair", "villa", "chance", bonus_at=44)
SMALL_TRIPLE = only("triple", "sixes", "full_house", "yatzy", bonus_at=18)
SMALL_YAMS4 = only("yams4", "fours", "large_straight", bonus_at=12)


def small_rules(seed, boxes=3):
    """One column. The seeds take the orders in turn, with and without `first_roll`."""
    random = Random(seed)
    upper = sorted(random.sample(YAMS.boxes[:6], random.randrange(boxes)), key=lambda box: box.face)
    lower = [*random.sample(LOWER, boxes - 1 - len(upper)), random.choice(YATZYS)]
    random.shuffle(lower)
    rules = replace(
        YAMS,
        id="house",
        boxes=(*upper, *lower),
        rolls=random.randint(1, 4),
        bonus=random.choice([0, 30]),
        bonus_at=random.randint(1, 1 + 3 * sum(box.face for box in upper)),
        bonus_per_point=random.choice([0, 3]),
        joker_extra=random.choice([None, 0, 100, 100]),
        free_jokers=random.random() < 0.5,
    )
    column = Column("", list(Order)[seed % 4], random.choice([1, 3]), first_roll=seed // 4 % 2 == 1)
    return rules.with_columns([column])


def with_any_jokers(rules, seed):
    """The seeds take the kinds of joker in turn, and most give some boxes first-roll points."""
    random = Random(seed)
    points = {box: random.choice([0, 0, 5, 7, 30]) for box in rules.box_ids if seed % 5}
    extra = random.choice([0, 50, 50]) if seed % 4 else 50
    return with_first_roll(rules, **points).with_jokers(list(Jokers)[seed % 4], extra)
