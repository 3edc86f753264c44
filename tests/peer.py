"""Our terms for those of `yatzy-solver`, an independent engine and solver."""

from dataclasses import replace

from yatzy_tui.engine import rule_set


def loosened(rules, *boxes):
    changed = (replace(box, groups_may_match=box.id in boxes) for box in rules.boxes)
    return replace(rules, boxes=tuple(changed))


_SCANDINAVIAN = rule_set("scandinavian")
VARIANTS = {
    "yatzy-scandinavian": _SCANDINAVIAN,
    "yatzy-scandinavian+fh5+tp4": loosened(_SCANDINAVIAN, "full_house", "two_pairs"),
    "yatzy-scandinavian+forced": replace(rule_set("forced"), bonus_at=63),
    "american+forced-joker": rule_set("american"),
}


def category(box, variant):
    if box == "yatzy" and variant.startswith("american"):
        return "five_of_a_kind"
    return "one_pair" if box == "pair" else box


def lucky_dice(random):
    """Five alike far more often than fair dice give it, so that jokers come up."""
    if random.random() < 0.3:
        return [random.randint(1, 6)] * 5
    return [random.randint(1, 6) for _ in range(5)]
