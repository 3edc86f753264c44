"""A rule set in words, worked out from its data."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.text.boxes import box_name, column_name, yatzy_name
from yatzy_tui.text.language import N_, _, ngettext

RULES_NAMES = {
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
    "kniffel": N_("Kniffel"),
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
    "kniffel": N_("German: another Kniffel earns 50 extra, and the most in any box."),
}
_GROUPS: dict[tuple[int, ...], str] = {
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
_ORDERS = {
    Order.DOWN: N_("The boxes are written from top to bottom: only the next one is on offer."),
    Order.UP: N_("The boxes are written from bottom to top: only the next one is on offer."),
    Order.UPPER_FIRST: N_(
        "The upper boxes are written first, from top to bottom, and then the others in any order."
    ),
}


class Example(NamedTuple):
    """A box, its rule in words, and a roll that fits it."""

    box: Box
    name: str
    rule: str
    counted: Dice
    others: Dice  # the dice that don't count
    points: int


def rules_name(rules: RuleSet) -> str:
    """Return the name of house rules, or a built-in rule set's name in the player's language."""
    return rules.name or _(RULES_NAMES[rules.id])


def rules_blurb(rules: RuleSet) -> str:
    """Return a line on how these rules differ from the others."""
    if not rules.name:
        return _(_BLURBS[rules.id])
    count, columns = len(rules.boxes), rules.columns
    said = ngettext("House rules with {n} box.", "House rules with {n} boxes.", count)
    if len(columns) == 1:
        return said.format(n=count)
    names = ", ".join(column_name(column, rules) for column in columns)
    return said.format(n=count) + " " + _("The columns are: {names}.").format(names=names)


def version_blurb(rules: RuleSet) -> str:
    """Return the blurb and the bonus, which most often differs between versions of a file."""
    if not rules.has_bonus:
        return rules_blurb(rules)
    bonus = _("Bonus at {target}").format(target=rules.bonus_at)
    return f"{rules_blurb(rules)} {bonus}: {rules.bonus}"


def rounds_of(rules: RuleSet) -> str:
    return ngettext("{n} round", "{n} rounds", rules.rounds).format(n=rules.rounds)


def rules_title(rules: RuleSet) -> str:
    return _("Rules: {name}").format(name=rules_name(rules))


def rules_are(rules: RuleSet) -> str:
    return _("The rules are {rules}.").format(rules=rules_name(rules))


def rules_sentences(rules: RuleSet) -> Iterator[str]:
    """Yield the whole rules in sentences, with an example for each box."""
    yield rules_are(rules)
    yield from how_to_play(rules)
    for each in examples(rules):
        shown = _("For example, {dice} gives {points}.").format(
            dice=", ".join(map(str, each.counted + each.others)), points=each.points
        )
        yield f"{each.name}. {each.rule} {shown}"


def rule_set_sentences(rule_sets: Iterable[RuleSet]) -> Iterator[str]:
    """Yield a sentence about each rule set, with its id."""
    for rules in rule_sets:
        yield _("The rule set {id}: {about}").format(id=rules.id, about=rules_blurb(rules))


def how_to_play(rules: RuleSet) -> Iterator[str]:
    """Yield a paragraph for each rule that isn't about one box."""
    yield ngettext(
        "On your turn, roll the {dice} dice {rolls} time.",
        "On your turn, roll the {dice} dice up to {rolls} times. "
        "Between rolls, hold any dice that you like.",
        rules.rolls,
    ).format(dice=rules.dice, rolls=rules.rolls)
    yield _(
        "Then write one free box. It gets what the dice are worth there, "
        "or 0 if they don't fit. Each box is written once."
    )
    yield from _special_rules(rules)
    yield _("When every box is written, the highest total wins. Players who tie share the place.")


def rules_in_brief(rules: RuleSet) -> Iterator[str]:
    """Yield a few short lines on how a turn goes, and then what is special about these rules."""
    yield ngettext(
        "Roll the dice {n} time.", "Roll up to {n} times, and hold the dice you like.", rules.rolls
    ).format(n=rules.rolls)
    yield _("Write a free box. The highest total wins.")
    yield from _special_rules(rules)


def _special_rules(rules: RuleSet) -> Iterator[str]:
    if rules.saves_rolls:
        yield _("Rolls that you don't use are saved, and you may spend them on any later turn.")
    yield from _columns(rules)
    yield from _bonus(rules)
    yield from _first_roll_points(rules)
    if rules.has_further_yatzys:
        yield _further_yatzys(rules)


def unusual_points(rules: RuleSet) -> Iterator[str]:
    """Yield the rules behind points that would puzzle someone who only sees the card."""
    yield from _first_roll_points(rules)
    usual = rule_set("american")
    is_usual = (rules.jokers, rules.extra_yatzy) == (usual.jokers, usual.extra_yatzy)
    if rules.has_further_yatzys and not is_usual:
        yield _further_yatzys(rules)


def _columns(rules: RuleSet) -> Iterator[str]:
    if len(rules.columns) == 1:
        yield from _column_rules(rules.columns[0])
        return
    yield _(
        "You have {n} columns. Each is a whole card, and a turn writes one box in any of them."
    ).format(n=len(rules.columns))
    for number, column in enumerate(rules.columns, 1):
        named = _("Column {n}: {name}.").format(n=number, name=column_name(column, rules))
        own = list(_column_rules(column)) or [_("The boxes are written in any order.")]
        yield " ".join([named, *own])


def _column_rules(column: Column) -> Iterator[str]:
    if column.order in _ORDERS:
        yield _(_ORDERS[column.order])
    if column.first_roll:
        yield _(
            "A box scores only on the turn's first roll. "
            "After that it takes the least that it can hold."
        )
    if column.times > 1:
        yield _("All its points count {n} times.").format(n=column.times)


def _bonus(rules: RuleSet) -> Iterator[str]:
    said = []
    if rules.bonus:
        reach = _("Reach {target} in the upper boxes to earn a bonus of {bonus}.")
        said.append(reach.format(target=rules.bonus_at, bonus=rules.bonus))
    if rules.bonus_per_point:
        over = _("Each point over {target} in the upper boxes adds {n} to the bonus.")
        said.append(over.format(target=rules.bonus_at, n=rules.bonus_per_point))
    if said and len(rules.columns) > 1:
        said.append(_("Each column has its own bonus."))
    if said:
        yield " ".join(said)


def _first_roll_points(rules: RuleSet) -> Iterator[str]:
    """Yield a sentence for each number of points that some boxes add on a first roll."""
    for points in sorted({box.first_roll_points for box in rules.boxes} - {0}):
        names = [box_name(box.id, rules) for box in rules.boxes if box.first_roll_points == points]
        said = _("A score on the turn's first roll gets {n} on top in: {boxes}.")
        yield said.format(n=points, boxes=", ".join(names))


def _further_yatzys(rules: RuleSet) -> str:
    """Say what all the dice alike are good for once the Yatzy box is written."""
    said = {Jokers.NONE: _extra_alone, Jokers.HIGHEST: _highest_jokers}.get(rules.jokers, _jokers)
    return " ".join(said(rules)).format(yatzy=yatzy_name(rules), extra=rules.extra_yatzy)


def _extra_alone(rules: RuleSet) -> Iterator[str]:
    if len(rules.columns) > 1:
        yield _(
            "While {yatzy} holds points in all your columns, another {yatzy} earns {extra} extra."
        )
    else:
        yield _("While your {yatzy} box holds points, another {yatzy} earns {extra} extra.")
    yield _("It is written like any other roll.")


def _highest_jokers(rules: RuleSet) -> Iterator[str]:
    if len(rules.columns) > 1:
        yield _("While {yatzy} holds points in all your columns, another {yatzy} is a joker.")
    else:
        yield _("While your {yatzy} box holds points, another {yatzy} is a joker.")
    if rules.extra_yatzy:
        yield _("It earns {extra} extra.")
    yield _("It may go in any free box, and scores the most that dice can score there.")


def _jokers(rules: RuleSet) -> Iterator[str]:
    if len(rules.columns) > 1:
        yield _("Once {yatzy} is written in all your columns, another {yatzy} is a joker.")
    else:
        yield _("Once your {yatzy} box is written, another {yatzy} is a joker.")
    if rules.extra_yatzy:
        yield _("It earns {extra} extra, unless you have a 0 in {yatzy}.")
    if rules.free_jokers:
        yield _(
            "It may go in any free box. The lower boxes score in full "
            "only once the upper box of its face is written."
        )
    else:
        yield _(
            "It must go in a free upper box of its face; with none, in a lower box, "
            "which scores in full; and with none of those either, in an upper box as a 0."
        )


def box_rule(box: Box) -> str:
    """Say which dice fit a box, and what they score there."""
    if box.face:
        return _("The sum of the dice that show {face}.").format(face=box.face)
    needs = " ".join(_needs(box)) or _("Any dice.")
    return f"{needs} {_worth(box)}"


def _needs(box: Box) -> Iterator[str]:
    if box.groups:
        yield _groups(box)
    if box.runs:
        yield _runs(box.runs)
    if box.faces:
        yield _("Every die shows {faces}.").format(faces=_either([*map(str, sorted(box.faces))]))
    least, most = box.sum_at_least, box.sum_at_most
    if least and least == most:
        yield _("The dice add up to exactly {n}.").format(n=least)
    elif least and most:
        yield _("The dice add up to between {least} and {most}.").format(least=least, most=most)
    elif least:
        yield _("The dice add up to {n} or more.").format(n=least)
    elif most:
        yield _("The dice add up to {n} or less.").format(n=most)


def _groups(box: Box) -> str:
    sizes = tuple(sorted(box.groups, reverse=True))
    may_match = box.groups_may_match and len(sizes) > 1
    if said := (_MATCHING_GROUPS if may_match else _GROUPS).get(sizes):
        return _(said)
    if max(sizes) == 1 and (may_match or len(sizes) == 1):
        return ngettext("The highest die.", "The {n} highest dice.", len(sizes)).format(
            n=len(sizes)
        )
    if max(sizes) == 1:
        return _("{n} different faces.").format(n=len(sizes))
    said = (
        _("Dice alike in groups of {sizes}, which may share a face.")
        if may_match
        else _("Dice alike in groups of {sizes}, each of a different face.")
    )
    return said.format(sizes=" + ".join(map(str, sizes)))


def _runs(runs: tuple[Dice, ...]) -> str:
    length = len(runs[0])
    in_a_row = {FACES[at : at + length] for at in range(len(FACES) - length + 1)}
    if len(in_a_row) > 1 and length > 1 and {tuple(sorted(run)) for run in runs} == in_a_row:
        return _("Any {length} faces in a row.").format(length=length)
    return _either(["-".join(map(str, run)) for run in runs]) + "."


def _either(choices: Sequence[str]) -> str:
    *others, last = choices
    return _("{first} or {last}").format(first=", ".join(others), last=last) if others else last


def _worth(box: Box) -> str:
    if box.points is not None:
        return ngettext("Scores {n} point.", "Scores {n} points.", box.points).format(n=box.points)
    is_all = box.counts_all or not (box.groups or box.runs)
    if box.subtracts:
        said = (
            _("All the dice count against you.") if is_all else _("Those dice count against you.")
        )
    else:
        said = _("Scores all the dice.") if is_all else _("Scores those dice.")
    return said + (" " + _("You get {n} on top.").format(n=box.plus) if box.plus else "")


def examples(rules: RuleSet) -> Iterator[Example]:
    """Yield an example for each box. It comes from the box's data, so house rules get one too."""
    for box in rules.boxes:
        dice = example(box, rules)
        count = len(box.counted(dice))
        name = box_name(box.id, rules)
        yield Example(box, name, box_rule(box), dice[:count], dice[count:], box.score(dice))


def example(box: Box, rules: RuleSet) -> Dice:
    """Return dice that fit the box, with those that count first."""
    dice = _plainest(box, rules.dice)
    if not box.counted(dice):
        rolls = filter(box.counted, combinations_with_replacement(FACES, rules.dice))
        dice = max(rolls, key=lambda roll: (len(set(roll)), sum(roll)), default=dice)
    counted = box.counted(dice)
    if sorted(dice[: len(counted)]) == sorted(counted):
        return dice
    return (*counted, *(Counter(dice) - Counter(counted)).elements())


def _plainest(box: Box, count: int) -> Dice:
    """Return the most obvious dice for a box. They may not fit one that asks for two things."""
    if box.runs:
        return (box.runs[0] + box.runs[0][:1] * count)[:count]
    if box.face:
        fitting: Dice = (box.face,) * 3
    else:
        groups = zip(reversed(FACES), box.groups or (2,), strict=False)
        fitting = tuple(face for face, size in groups for _die in range(size))
    others = tuple(face for face in FACES if face not in fitting)
    return (fitting + others)[:count]
