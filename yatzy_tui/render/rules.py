"""The rules as the `rules` command prints them.

They use no colours, only bold and reversed text, so they read on any background.
"""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import Example, examples, rules_blurb, rules_in_brief, rules_title


def printed_rules(rules: RuleSet) -> RenderableType:
    """Return how to play, and an example for each box."""
    brief = Table.grid(Column(), Column(overflow="fold"), padding=(0, 1))
    for line in rules_in_brief(rules):
        brief.add_row("•", Text(line))
    points = Column(justify="right", no_wrap=True, style="bold")
    boxes = Table.grid(Column(overflow="fold"), Column(no_wrap=True), points, padding=(0, 2))
    for each in examples(rules):
        # The rule has a line of its own, which keeps the rows of dice apart.
        words = Text.assemble((each.name, "bold"), "\n", each.rule)
        boxes.add_row(words, _tiles(each), str(each.points))
    return Group(Text(rules_title(rules), "bold"), brief, "", boxes)


def printed_rule_sets(rule_sets: Iterable[RuleSet]) -> RenderableType:
    """Return a list of rule sets, each with the id to choose it by."""
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for rules in rule_sets:
        table.add_row(Text(rules.id), Text(rules_blurb(rules)))
    return Group(Text(_("Rule sets"), "bold"), table)


def _tiles(example: Example) -> Text:
    """Return an example's dice, with those that count on tiles."""
    counted = [Text(f" {face} ", "reverse") for face in example.counted]
    others = [Text(f" {face} ") for face in example.others]
    return Text(" ").join(counted + others)
