"""Starts a front end."""

import gc
import os
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from yatzy_tui.cli.translated import BadInput, Failure
from yatzy_tui.text.language import _

if TYPE_CHECKING:
    from yatzy_tui.records.database import Database
    from yatzy_tui.records.saved_table import SavedTable
    from yatzy_tui.table.table import Table
    from yatzy_tui.tui.draft import Draft


def require_terminal() -> None:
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
        raise Failure(said + " " + _("To play in lines of text: yatzy-tui play --plain NAME..."))


def run_app(
    opening: "Table | Draft | None", database: "Database | None" = None, notice: str = ""
) -> None:
    # Starting Textual makes many objects and no garbage; searching them for some costs time.
    gc.disable()
    from yatzy_tui.tui.app import YatzyApp

    app = YatzyApp(opening, database, notice)
    app.run()
    sys.exit(app.return_code)


def run_plain(table: "SavedTable") -> None:
    from yatzy_tui.plain.conversation import BadLine, Conversation
    from yatzy_tui.plain.reading import pause_for_a_bot, typed_lines

    at_terminal = sys.stdin is not None and sys.stdin.isatty()
    pause = partial(pause_for_a_bot, sys.stdin) if at_terminal else lambda: None
    try:
        Conversation(table, click.echo, at_terminal, pause).follow(typed_lines(sys.stdin))
    except BadLine as error:
        raise BadInput(str(error)) from None
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
