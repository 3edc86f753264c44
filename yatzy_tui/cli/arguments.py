"""The options and arguments that several commands share."""

from collections.abc import Iterable

import click

from yatzy_tui.cli.command import BadInput
from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS
from yatzy_tui.records.database import Database
from yatzy_tui.rules.values import BadRules, read_base
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.file_faults import bad_rules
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
    """Open the record until the command ends."""
    database = Database()
    click.get_current_context().call_on_close(database.close)
    return database


def chosen_rules(given: str | None, other_names: Iterable[str] = ()) -> RuleSet:
    """Return the rules for an id, a rule file's path, or a file's name in the config folder.

    If there are no such rules, the message also lists the `other_names` that the caller takes.
    """
    if given is None:
        return DEFAULT_RULES
    known = next((rules for rules in RULE_SETS if rules.id == given.strip().lower()), None)
    if known and known.id in _RESERVED_IDS:
        return known
    from yatzy_tui.rules.reading import find_rules_file, read_house_rules

    path = find_rules_file(given)
    # An empty file is one that `rules ID --toml` is being redirected into.
    if known and not (path and path.is_file() and path.stat().st_size):
        return known
    try:
        if path:
            return read_house_rules(path, translated_box_names)
        return rule_set(read_base("--rules", given))
    except BadRules as error:
        if path is None:
            error.facts["valid"] = ", ".join([str(error.facts["valid"]), *other_names, "FILE.toml"])
        raise BadInput(bad_rules(error)) from None
