"""Starts a front end."""

import gc
import os
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from yatzy_tui.cli.errors import BadInput, Failure
from yatzy_tui.files import discard_output
from yatzy_tui.text.language import _

if TYPE_CHECKING:
    from yatzy_tui.records.database import Database
    from yatzy_tui.records.saved_table import SavedTable
    from yatzy_tui.table.table import Table
    from yatzy_tui.tui.draft import Draft


def require_terminal(plain_command: str) -> None:
    """Without this, Textual would spin at full speed or draw where nobody can see."""
    causes = (
        _("standard input is not a terminal"),
        _("standard output is not a terminal"),
        _("standard error is not a terminal"),
    )
    cause = next((said for descriptor, said in enumerate(causes) if not os.isatty(descriptor)), "")
    term = os.environ.get("TERM", "")
    if not cause and (term in ("dumb", "unknown") or (not term and sys.platform != "win32")):
        cause = _("TERM is “{term}”, which can't draw a full screen").format(term=term)
    if cause:
        said = _("The game needs a terminal, but {cause}.").format(cause=cause)
        raise Failure(said + " " + plain_hint(plain_command))


def plain_hint(command: str) -> str:
    return _("To play in lines of text: {command}").format(command=f"yatzy-tui {command}")


def run_app(
    opening: "Table | Draft | None", database: "Database | None" = None, notice: str = ""
) -> None:
    gc.disable()  # as in `main`; the app turns it on again once it is up
    from yatzy_tui.tui.app import YatzyApp

    app = YatzyApp(opening, database, notice)
    app.run()
    sys.exit(app.return_code)


def run_plain(table: "SavedTable") -> None:
    from yatzy_tui.plain.conversation import BadLine, Conversation
    from yatzy_tui.plain.reading import pause_for_a_bot, piped_lines, terminal_lines

    if sys.stdin is not None and sys.stdin.isatty():
        conversation = Conversation(table, _say, True, partial(pause_for_a_bot, sys.stdin))
        lines = terminal_lines(sys.stdin, conversation.keep_saving)
    else:
        conversation, lines = Conversation(table, click.echo, False), piped_lines(sys.stdin)
    # Leaving by an exception gives a last try at saving, and closes the database.
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name):
            previous = signal.signal(
                getattr(signal, name), lambda number, _: sys.exit(128 + number)
            )
            click.get_current_context().call_on_close(
                partial(signal.signal, getattr(signal, name), previous)
            )
    try:
        conversation.follow(lines)
    except BadLine as error:
        raise BadInput(str(error)) from None


def _say(sentence: str) -> None:
    try:
        click.echo(sentence)
    except OSError:  # the terminal has gone, and reading will end the game
        discard_output(sys.stdout)
