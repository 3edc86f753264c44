"""What the boxes are called, and how their sums read."""

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import Dice
from yatzy_tui.text.language import N_, _

# Q to U are the commands' keys.
LETTERS = "ABCDEFGHIJKLMNOPVWXYZ"

# Translators: box names have room for 15 characters.
BOX_NAMES = {
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "pair": N_("Pair"),
    "two_pairs": N_("Two pairs"),
    "three_of_a_kind": N_("Three of a kind"),
    "four_of_a_kind": N_("Four of a kind"),
    "small_straight": N_("Small straight"),
    "large_straight": N_("Large straight"),
    "full_house": N_("Full house"),
    "three_pairs": N_("Three pairs"),
    "five_of_a_kind": N_("Five of a kind"),
    "full_straight": N_("Full straight"),
    "villa": N_("Villa"),
    "tower": N_("Tower"),
    "chance": N_("Chance"),
    "minus": N_("Minus"),
    "yatzy": N_("Yatzy"),
}


def box_name(box: str, rules: RuleSet | None = None) -> str:
    """Of a box, or of a cell with its column's number. A family's own box needs its `rules`."""
    own, _at, column = box.partition("@")
    name = rules.box(own).name if rules and own in rules.box_ids else ""
    name = name or (_(BOX_NAMES[own]) if own in BOX_NAMES else own)
    return _("{box} in column {n}").format(box=name, n=column) if column else name


def box_letters(rules: RuleSet) -> dict[str, str]:
    """Each box's key, by box id."""
    return dict(zip(rules.box_ids, LETTERS, strict=False))


def sum_of(box: Box, dice: Dice) -> str:
    """The arithmetic as a child would do it: `6+6+6+5+5 = 28`."""
    counted, points = box.counted(dice), box.score(dice)
    if box.points is not None and counted:
        return f"{'-'.join(map(str, counted))} → {points}"
    return f"{'+'.join(map(str, counted))} = {points}" if len(counted) > 1 else str(points)


def spelled_out(box: Box, dice: Dice, points: int) -> str:
    name = box_name(box.id)
    if points != box.score(dice):
        return _("{box}: {points} with a joker").format(box=name, points=points)
    if not points:
        return _("{box}: 0, the dice don't fit").format(box=name)
    return _("{box}: {sum}").format(box=name, sum=sum_of(box, dice))
