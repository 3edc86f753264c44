"""`yatzy-tui` itself, and where each of its commands is."""

import click

from yatzy_tui import __version__
from yatzy_tui.cli.command import Group
from yatzy_tui.cli.output import warn
from yatzy_tui.text.file_faults import bad_settings
from yatzy_tui.text.language import N_


@click.group(
    cls=Group,
    elsewhere=dict.fromkeys(["play", "resume"], "game_commands")
    | {"rules": "rules_command"}
    | dict.fromkeys(["history", "stats", "rename", "merge"], "record_commands")
    | dict.fromkeys(["export", "backup", "import", "folders"], "moving_commands")
    | {"advise": "advise_command"}
    | dict.fromkeys(["review", "practice"], "teaching_commands")
    | {"correct": "correct_command", "evening": "evening_command"},
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=N_(
        "Yatzy around one keyboard. "
        "With no command, it offers the latest unfinished game or the set-up."
    ),
)
@click.version_option(
    __version__, message="%(prog)s %(version)s", help=N_("Show the version and exit.")
)
@click.option("--plain", is_flag=True, hidden=True)
@click.pass_context
def yatzy(ctx: click.Context, plain: bool) -> None:
    if complaint := bad_settings(with_folder=True):
        warn(complaint)
    if plain or ctx.invoked_subcommand is None:
        from yatzy_tui.cli.game_commands import welcome

        welcome(plain)
