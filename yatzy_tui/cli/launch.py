"""Starts a front end."""

import gc
import os
import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from yatzy_tui.cli.command import leave_on_signals
from yatzy_tui.cli.errors import BadInput, Failure
from yatzy_tui.files import discard_output
from yatzy_tui.host.coaching import PAUSES_TO_READ, PAUSES_TO_WATCH
from yatzy_tui.host.commands import Command, Resume, Start
from yatzy_tui.host.host import Host
from yatzy_tui.host.worker import Worker
from yatzy_tui.host.workshop import LongBuilds, Workshop
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import Store
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved

if TYPE_CHECKING:
    from yatzy_tui.host.draft import Draft
    from yatzy_tui.host.practice import Learner

_SCREENS_PATIENCE = 0.05  # seconds that a key may wait for a locked database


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
    database: Database,
    opening: Command | None = None,
    draft: "Draft | None" = None,
    notice: str = "",
    learner: "Learner | None" = None,
) -> None:
    gc.disable()  # as in `main`; the app turns it on again once it is up
    from yatzy_tui.tui.app import YatzyApp

    workshop = Workshop(Worker, LongBuilds.MEANWHILE)
    host = Host(Store(database), workshop, PAUSES_TO_WATCH, opening=opening)
    database.patience = _SCREENS_PATIENCE
    app = YatzyApp(host, draft, notice, learner)
    app.run()
    sys.exit(app.return_code)


def run_plain(database: Database, opening: Start | Resume) -> None:
    """Play in lines of text, at a terminal or from a pipe."""
    from yatzy_tui.plain.conversation import Conversation
    from yatzy_tui.plain.parsing import BadLine
    from yatzy_tui.plain.reading import is_line_waiting, piped_lines, terminal_lines

    if sys.stdin is not None and sys.stdin.isatty():
        workshop = Workshop(Worker, LongBuilds.MEANWHILE)
        host = Host(Store(database), workshop, PAUSES_TO_READ, opening=opening)
        conversation = Conversation(host, _say, True, partial(is_line_waiting, sys.stdin))
        lines = terminal_lines(sys.stdin, conversation.keep_saving)
    else:
        setup = opening.setup if isinstance(opening, Start) else opening.game.table.setup
        # Whoever chose the seed expects the same game every time, whatever the cache holds.
        long_builds = LongBuilds.WAIT if setup.seed.lstrip("-").isdecimal() else LongBuilds.SKIP
        host = Host(Store(database), Workshop(long_builds=long_builds), asks=False, opening=opening)
        conversation, lines = Conversation(host, click.echo, False), piped_lines(sys.stdin)
    leave_on_signals()
    try:
        conversation.follow(lines)
    except BadLine as error:
        unsaved = f" {not_saved(host.fault)}" if host.fault else ""
        raise BadInput(f"{error}{unsaved}") from None
    if host.fault:
        raise Failure(not_saved(host.fault))


def _say(sentence: str) -> None:
    try:
        click.echo(sentence)
    except OSError:  # the terminal has gone, and reading will end the game
        discard_output(sys.stdout)
