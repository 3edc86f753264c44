"""Arguments that several commands share."""

import click

from yatzy_tui.cli.errors import BadInput
from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS
from yatzy_tui.records.database import Database
from yatzy_tui.text.language import N_

# Any other id yields to a file of that name, which may be older than the built-in set.
_RESERVED_IDS = ("basic", "scandinavian", "forced", "maxi", "american")

rules_option = click.option(
    "--rules",
    "rules_id",
    metavar="ID|FILE",
    help=N_("The rule set: {rules}, or a TOML file of house rules."),
)
seed_option = click.option(
    "--seed", type=int, metavar="N", help=N_("The same number and moves give the same dice.")
)
strict_option = click.option("--strict", is_flag=True, help=N_("Play without take-back or tips."))

plain_option = click.option(
    "--plain", is_flag=True, help=N_("Play in lines of text, for screen readers and pipes.")
)
sentences_option = click.option(
    "--plain", is_flag=True, help=N_("Print sentences with no drawing, for screen readers.")
)
json_option = click.option("--json", "as_json", is_flag=True, help=N_("Print JSON."))


def open_database() -> Database:
    database = Database()
    click.get_current_context().call_on_close(database.close)
    return database


def chosen_rules(given: str | None) -> RuleSet:
    """A rule set's id, a house-rules file, or the name of one in the config folder."""
    if given is None:
        return DEFAULT_RULES
    known = next((rules for rules in RULE_SETS if rules.id == given.strip().lower()), None)
    if known and known.id in _RESERVED_IDS:
        return known
    from yatzy_tui.rules.bad_rules import BadRules
    from yatzy_tui.rules.house_rules import find_rules_file, read_house_rules
    from yatzy_tui.rules.rule_keys import base_id
    from yatzy_tui.text.box_lookup import translated_box_names
    from yatzy_tui.text.house_rules import bad_rules

    path = find_rules_file(given)
    # An empty file is one that `rules ID --toml` is being redirected into.
    if known and not (path and path.is_file() and path.stat().st_size):
        return known
    try:
        return read_house_rules(path, translated_box_names) if path else rule_set(base_id(given))
    except BadRules as error:
        if path is None:
            error.facts["valid"] = f"{error.facts['valid']}, FILE.toml"
        raise BadInput(bad_rules(error)) from None
