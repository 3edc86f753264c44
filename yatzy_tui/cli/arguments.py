"""Arguments that several commands share."""

from collections.abc import Iterable

import click

from yatzy_tui.cli.translated import BadInput, not_one_of
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS
from yatzy_tui.table.players import BadName, Player, seat_players
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.play import name_fault

rules_option = click.option("--rules", "rules_id", metavar="ID", help=N_("The rule set: {rules}."))
seed_option = click.option(
    "--seed", type=int, metavar="N", help=N_("The same number and moves give the same dice.")
)
strict_option = click.option("--strict", is_flag=True, help=N_("Play without take-back."))


def chosen_rules(given: str | None) -> RuleSet:
    if given is None:
        return DEFAULT_RULES
    for rules in RULE_SETS:
        if rules.id == given.strip().lower():
            return rules
    said = _("There is no rule set “{given}”. The rule sets are: {valid}.")
    raise not_one_of(said, given, [rules.id for rules in RULE_SETS])


def named_players(names: Iterable[str]) -> tuple[Player, ...]:
    try:
        return seat_players(names)
    except BadName as error:
        raise BadInput(name_fault(error)) from None
