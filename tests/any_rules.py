"""Rule sets that nobody foresaw."""

from dataclasses import replace
from itertools import combinations_with_replacement

from yatzy_tui.engine import rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order

ALL_ODD = Box("all_odd", faces=(1, 3, 5), counts_all=True, name="Alla udda")


def house(*boxes, base="junior", columns=(), **changes):
    rules = rule_set(base)
    rules = replace(rules, id="house", name="Ours", boxes=(*rules.boxes, *boxes), **changes)
    return rules.with_columns(columns) if columns else rules


def random_box(random, id="own", dice=5):
    """One that some dice fit."""

    def sometimes(value, otherwise=()):
        return value if random.random() < 0.35 else otherwise

    def faces():
        return tuple(sorted(random.sample(range(1, 7), random.randint(2, 5))))

    worth = random.choice(
        [
            {"points": random.randint(1, 99)},
            {"counts_all": True, "subtracts": True},
            {"counts_all": random.random() < 0.5, "plus": random.choice([0, 10])},
        ]
    )
    while True:
        box = Box(
            id,
            groups=sometimes(tuple(random.choices([1, 2, 2, 3, 4], k=random.randint(1, 3)))),
            groups_may_match=random.random() < 0.2,
            runs=sometimes(tuple(faces() for _ in range(random.randint(1, 3)))),
            faces=sometimes(faces()),
            sum_at_least=sometimes(random.randint(6, 25), None),
            sum_at_most=sometimes(random.randint(8, 29), None),
            name="[/b] {0} " + id,
            **worth,
        )
        if any(map(box.counted, combinations_with_replacement(range(1, 7), dice))):
            return box


def random_rules(random):
    dice = random.choice([5, 5, 6])
    rules = house(
        *(random_box(random, f"own_{at}", dice) for at in range(random.randint(0, 2))),
        columns=[
            Column("", random.choice(list(Order)), random.randint(1, 3), random.random() < 0.3)
            for _ in range(random.randint(1, 3))
        ],
        dice=dice,
        rolls=random.randint(1, 4),
        bonus=random.choice([0, 30]),
        bonus_at=random.randint(10, 63),
        bonus_per_point=random.choice([0, 0, 2]),
        saves_rolls=random.random() < 0.2,
        joker_extra=random.choice([None, 100]),
        free_jokers=random.random() < 0.5,
    )
    boxes = (replace(box, groups=(dice,)) if box.id == "yatzy" else box for box in rules.boxes)
    return replace(rules, boxes=tuple(boxes))
