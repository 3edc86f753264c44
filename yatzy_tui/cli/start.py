"""The start of `yatzy-tui`: its streams, its language, and where each command is."""

import errno
import os
import sys

import click

from yatzy_tui import __version__, config
from yatzy_tui.cli.command import BadInput, Command, Group
from yatzy_tui.cli.output import warn
from yatzy_tui.files import discard_output
from yatzy_tui.text.characters import write_anything_to
from yatzy_tui.text.file_faults import bad_settings
from yatzy_tui.text.language import N_, _, language_of, locale_language, use_language


@click.group(
    cls=Group,
    modules=dict.fromkeys(["play", "resume"], "game_commands")
    | {"rules": "rules_command"}
    | dict.fromkeys(["history", "stats", "records", "delete", "rename", "merge"], "record_commands")
    | dict.fromkeys(["export", "backup", "import", "folders"], "moving_commands")
    | dict.fromkeys(["show", "sheet"], "page_commands")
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
    if plain and ctx.invoked_subcommand:
        from yatzy_tui.cli.slips import command_first

        raise BadInput(command_first(ctx.invoked_subcommand, ctx.meta["typed"]))
    if ctx.invoked_subcommand is None:
        from yatzy_tui.cli.game_commands import start_without_command

        start_without_command(plain)


@yatzy.command("help", cls=Command, help=N_("Explain a command, with examples."))
@click.argument("name", required=False, metavar="[COMMAND]")
@click.pass_context
def help_(ctx: click.Context, name: str | None) -> None:
    about = ctx.find_root()
    if name is not None:
        assert isinstance(about.command, Group)
        about = click.Context(about.command.require(about, [name]), about, name)
    click.echo(about.get_help())


def run_command() -> None:
    """Prepare the streams and the language, and run the command that was typed."""
    # The coach's matrices are tiny, and numpy loads faster without a pool of threads for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    write_anything_to(sys.stdout)
    write_anything_to(sys.stderr)
    use_language(language_of(config.remembered("language")) or locale_language())
    if "_YATZY_TUI_COMPLETE" in os.environ:  # the shell is asking what Tab should offer
        from yatzy_tui.cli.completion import teach_the_shells

        teach_the_shells()
    try:
        if sys.stdout is None:  # closed by the shell
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        # On Windows, Click would turn names such as ?? and ~ into files.
        yatzy(prog_name="yatzy-tui", windows_expand_args=False)
    except OSError as error:
        # The record and the caches report their own faults, so this is the output.
        warn(_("The output can't be written ({detail}).").format(detail=error.strerror))
        if sys.stdout is not None:
            discard_output(sys.stdout)
        sys.exit(1)
