"""The commands."""

import click

from yatzy_tui import __version__
from yatzy_tui.cli.arguments import (
    chosen_rules,
    named_players,
    rules_option,
    seed_option,
    strict_option,
)
from yatzy_tui.cli.launch import require_terminal, run_app
from yatzy_tui.cli.translated import Group
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.table.cup import new_seed
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table
from yatzy_tui.text.language import N_, _
from yatzy_tui.tui.draft import Draft


@click.group(
    cls=Group,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=N_("Yatzy around one keyboard. With no command, it opens the set-up."),
)
@click.version_option(
    __version__, message="%(prog)s %(version)s", help=N_("Show the version and exit.")
)
@click.pass_context
def yatzy(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        require_terminal()
        run_app(Draft())


@yatzy.command(help=N_("Start a game with these players."))
@click.argument("names", nargs=-1, metavar="[NAME]...")
@rules_option
@seed_option
@strict_option
def play(names: tuple[str, ...], rules_id: str | None, seed: int | None, strict: bool) -> None:
    rules, players = chosen_rules(rules_id), named_players(names)
    require_terminal()
    if players:
        run_app(Table(Setup(rules, players, new_seed(seed), strict)))
    else:
        run_app(Draft([], rules, strict, seed))


@yatzy.command(help=N_("Print the rules."))
@click.argument("rules_id", required=False, metavar="[ID]")
def rules(rules_id: str | None) -> None:
    from rich.console import Console

    from yatzy_tui.drawing.palette import PRINTED
    from yatzy_tui.drawing.rules import printed_rules
    from yatzy_tui.text.rules import rules_blurb

    console = Console(markup=False, emoji=False, highlight=False)
    console.print(printed_rules(chosen_rules(rules_id), PRINTED))
    if rules_id is None:
        console.print()
        console.print(_("Rule sets"), style=PRINTED.heading)
        for each in RULE_SETS:
            console.print(f"{each.id:<14}{rules_blurb(each)}")
