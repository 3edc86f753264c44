"""The whole rules, in sentences."""

from collections.abc import Iterable, Iterator

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import box_rule, example, how_to_play, rules_blurb, rules_name


def rules_are(rules: RuleSet) -> str:
    return _("The rules are {rules}.").format(rules=rules_name(rules))


def rules_sentences(rules: RuleSet) -> Iterator[str]:
    yield rules_are(rules)
    yield from how_to_play(rules)
    for box in rules.boxes:
        dice = example(box, rules)
        shown = _("For example, {dice} gives {points}.").format(
            dice=", ".join(map(str, dice)), points=box.score(dice)
        )
        yield f"{box_name(box.id, rules)}. {box_rule(box)} {shown}"


def rule_set_sentences(rule_sets: Iterable[RuleSet]) -> Iterator[str]:
    for rules in rule_sets:
        yield _("The rule set {id}: {about}").format(id=rules.id, about=rules_blurb(rules))
