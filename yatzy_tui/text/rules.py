"""A rule set in words, worked out from its data."""

from collections.abc import Iterator

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.text.language import N_, _, ngettext

_NAMES = {
    "basic": N_("Basic"),
    "scandinavian": N_("Scandinavian"),
    "forced": N_("Forced"),
    "maxi": N_("Maxi"),
    "american": N_("American"),
    "junior": N_("Junior"),
    "yacht": N_("Yacht"),
    "yams": N_("Yams"),
    "yams4": N_("Yams, 4 columns"),
    "triple": N_("Triple"),
}
_BLURBS = {
    "basic": N_("14 boxes, for ages 5 and up. No Four of a kind."),
    "scandinavian": N_("15 boxes: Basic with Four of a kind."),
    "forced": N_("Scandinavian, written from top to bottom. The bonus comes at 42."),
    "maxi": N_("Six dice and 20 boxes. Rolls that you don't use are saved for later."),
    "american": N_("13 boxes, as in Yahtzee: fixed scores, and jokers worth 100 extra."),
    "junior": N_("A short first game: Ones to Sixes, Chance and Yatzy."),
    "yacht": N_("The old game: 12 boxes and no bonus."),
    "yams": N_("French: Plus, Minus, and points on top of the dice."),
    "yams4": N_("Yams in four columns: down, any, up and first roll."),
    "triple": N_("American in three columns, times 1, 2 and 3."),
}
_GROUPS: dict[tuple[int, ...], str] = {
    (): N_("Any dice."),
    (2,): N_("Two dice alike."),
    (3,): N_("Three dice alike."),
    (4,): N_("Four dice alike."),
    (5,): N_("Five dice alike."),
    (2, 2): N_("Two pairs of different faces."),
    (3, 2): N_("Three of one face and two of another."),
    (6,): N_("Six dice alike."),
    (2, 2, 2): N_("Three pairs of different faces."),
    (3, 3): N_("Three of one face and three of another."),
    (4, 2): N_("Four of one face and two of another."),
}
_MATCHING_GROUPS: dict[tuple[int, ...], str] = {
    (2, 2): N_("Two pairs, or four dice alike."),
    (3, 2): N_("Three of one face and two of another, or five dice alike."),
}


def rules_name(rules: RuleSet) -> str:
    return rules.name or _(_NAMES[rules.id])


def rules_blurb(rules: RuleSet) -> str:
    """A line on how these rules differ from the others."""
    if not rules.name:
        return _(_BLURBS[rules.id])
    count = len(rules.boxes)
    return ngettext("House rules with {n} box.", "House rules with {n} boxes.", count).format(
        n=count
    )


def how_to_play(rules: RuleSet) -> Iterator[str]:
    yield ngettext(
        "On your turn, roll the {dice} dice {rolls} time.",
        "On your turn, roll the {dice} dice up to {rolls} times. "
        "Between rolls, hold any dice that you like.",
        rules.rolls,
    ).format(dice=rules.dice, rolls=rules.rolls)
    if rules.saves_rolls:
        yield _("Rolls that you don't use are saved, and you may spend them on any later turn.")
    yield _(
        "Then write one free box. It gets what the dice are worth there, "
        "or 0 if they don't fit. Each box is written once."
    )
    if rules.forced_order:
        yield _("The boxes are written from top to bottom: only the next one is on offer.")
    if rules.bonus:
        yield _("Reach {target} in the upper boxes to earn a bonus of {bonus}.").format(
            target=rules.bonus_at, bonus=rules.bonus
        )
    if rules.has_jokers:
        yield _(
            "Once your Yatzy box is written, five alike is a joker. It earns {extra} extra unless "
            "that box holds 0. It must go in the upper box of its face; if that is written, in a "
            "lower box, which scores in full; and if those are written too, in an upper box as a 0."
        ).format(extra=rules.joker_extra)
    yield _("When every box is written, the highest total wins. Players who tie share the place.")


def box_rule(box: Box) -> str:
    if box.face:
        return _("The sum of the dice that show {face}.").format(face=box.face)
    if len(box.runs) > 1:
        needs = _("Any {length} faces in a row.").format(length=len(box.runs[0]))
    elif box.runs:
        needs = "-".join(map(str, box.runs[0])) + "."
    else:
        needs = _((_MATCHING_GROUPS if box.groups_may_match else _GROUPS)[box.groups])
    if box.points is not None:
        worth = ngettext("Scores {n} point.", "Scores {n} points.", box.points).format(n=box.points)
    else:
        worth = _("Scores all the dice.") if box.counts_all else _("Scores those dice.")
    return f"{needs} {worth}"


def example(box: Box, rules: RuleSet) -> Dice:
    """Dice that fit the box, with those that count first."""
    if box.runs:
        return (box.runs[0] + box.runs[0][:1] * rules.dice)[: rules.dice]
    if box.face:
        fitting: Dice = (box.face,) * 3
    else:
        groups = zip(reversed(FACES), box.groups or (2,), strict=False)
        fitting = tuple(face for face, size in groups for _die in range(size))
    others = tuple(face for face in FACES if face not in fitting)
    return (fitting + others)[: rules.dice]
