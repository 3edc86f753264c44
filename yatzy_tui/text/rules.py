"""A rule set in words, worked out from its data."""

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.text.language import N_, _, ngettext

_NAMES = {"basic": N_("Basic"), "scandinavian": N_("Scandinavian")}
_BLURBS = {
    "basic": N_("14 boxes, for ages 5 and up. No Four of a kind."),
    "scandinavian": N_("15 boxes: Basic with Four of a kind."),
}
_GROUPS: dict[tuple[int, ...], str] = {
    (): N_("Any dice."),
    (2,): N_("Two dice alike."),
    (3,): N_("Three dice alike."),
    (4,): N_("Four dice alike."),
    (5,): N_("Five dice alike."),
    (2, 2): N_("Two pairs of different faces."),
    (3, 2): N_("Three of one face and two of another."),
}


def rules_name(rules: RuleSet) -> str:
    return _(_NAMES[rules.id])


def rules_blurb(rules: RuleSet) -> str:
    """A line on how these rules differ from the others."""
    return _(_BLURBS[rules.id])


def how_to_play(rules: RuleSet) -> list[str]:
    return [
        ngettext(
            "On your turn, roll the {dice} dice {rolls} time.",
            "On your turn, roll the {dice} dice up to {rolls} times. "
            "Between rolls, hold any dice that you like.",
            rules.rolls,
        ).format(dice=rules.dice, rolls=rules.rolls),
        _(
            "Then write one free box. It gets what the dice are worth there, "
            "or 0 if they don't fit. Each box is written once."
        ),
        _("Reach {target} in the upper boxes to earn a bonus of {bonus}.").format(
            target=rules.bonus_at, bonus=rules.bonus
        ),
        _("When every box is written, the highest total wins. Players who tie share the place."),
    ]


def box_rule(box: Box) -> str:
    if box.face:
        return _("The sum of the dice that show {face}.").format(face=box.face)
    needs = f"{'-'.join(map(str, box.runs[0]))}." if box.runs else _(_GROUPS[box.groups])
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
