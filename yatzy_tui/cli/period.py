"""The options that narrow a report to some of the record's games."""

from collections.abc import Callable
from datetime import date

import click

from yatzy_tui.cli.arguments import chosen_rules
from yatzy_tui.cli.command import BadInput
from yatzy_tui.engine.rule_sets import HOUSE_ID, RULE_SETS
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import Period, played_rules
from yatzy_tui.table.players import name_key
from yatzy_tui.text.dates import BadDate, read_date
from yatzy_tui.text.language import N_

_since_option = click.option(
    "--since", metavar="DATE", help=N_("Only the games begun on this day or later.")
)
_until_option = click.option(
    "--until", metavar="DATE", help=N_("Only the games begun on this day or earlier.")
)
_rules_option = click.option(
    "--rules",
    "rules_id",
    metavar="ID",
    help=N_("Only the games under these rules: {rules}, or the name of house rules."),
)


def period_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--since`, `--until` and `--rules`."""
    return _since_option(_until_option(_rules_option(command)))


def chosen_period(
    database: Database, since: str | None, until: str | None, rules_id: str | None
) -> Period:
    """Return the part of the record that the options ask for."""
    return Period(
        since=_day(since),
        until=_day(until),
        rules=None if rules_id is None else _rules_called(database, rules_id),
    )


def _day(typed: str | None) -> date | None:
    try:
        return None if typed is None else read_date(typed, date.today())
    except BadDate as error:
        raise BadInput(str(error)) from None


def _rules_called(database: Database, given: str) -> tuple[int, ...]:
    """Return the stored rule sets that an id, a name or a file stands for, in every version."""
    played, key = played_rules(database), name_key(given.strip())
    # House rules go by their name in the record, since their file may be long gone.
    named = tuple(n for n, own in played.items() if own.name and name_key(own.name) == key)
    if named and all(key != built_in.id for built_in in RULE_SETS):
        return named
    if key == HOUSE_ID:
        return tuple(n for n, own in played.items() if own.id == HOUSE_ID)
    house_names = dict.fromkeys(f"“{own.name}”" for own in played.values() if own.name)
    rules = chosen_rules(given, house_names)
    found = tuple(n for n, own in played.items() if (own.id, own.name) == (rules.id, rules.name))
    # House rules may have had this name before a set of that id was built in.
    return found or named
