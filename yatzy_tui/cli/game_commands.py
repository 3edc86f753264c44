"""The commands that start or resume a game, and how they launch a front end."""

import gc
import os
import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from yatzy_tui import config
from yatzy_tui.cli.arguments import (
    chosen_rules,
    open_database,
    plain_option,
    rules_option,
    seed_option,
    strict_option,
)
from yatzy_tui.cli.command import BadInput, Command, Failure, leave_on_signals
from yatzy_tui.cli.line_up import line_up
from yatzy_tui.cli.output import print_sentences, warn
from yatzy_tui.config import STARTER
from yatzy_tui.files import discard_output
from yatzy_tui.host.coaching import PAUSES_TO_READ, PAUSES_TO_WATCH
from yatzy_tui.host.commands import Resume, Start
from yatzy_tui.host.host import Host
from yatzy_tui.host.worker import Worker
from yatzy_tui.host.workshop import LongBuilds, Workshop
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame, Store, latest_unfinished
from yatzy_tui.table.players import Level
from yatzy_tui.table.setup import Setup, new_seed
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import not_saved, trouble

if TYPE_CHECKING:
    from yatzy_tui.host.draft import Draft
    from yatzy_tui.host.practice import Learner


_PLAIN_PLAY = "play --plain NAME..."
_LOCK_WAIT_IN_APP = 0.05  # seconds that a key may wait for a locked database


def start_without_command(plain: bool) -> None:
    """Open the app. Plain mode has no set-up, so it is told to use `play` with the names."""
    if plain:
        raise BadInput(_plain_hint(_PLAIN_PLAY))
    _prepare_to_play(plain=False)
    run_app(open_database())


@click.command(cls=Command, help=N_("Start a game with these players."))
@click.argument("names", nargs=-1, metavar="[NAME]...")
@rules_option
@seed_option
@strict_option
@click.option("--real-dice", is_flag=True, help=N_("Keep the score for dice rolled at the table."))
@click.option(
    "--bot",
    "bots",
    multiple=True,
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    help=N_("Add a computer player. Repeat it for more."),
)
@click.option(
    "--child",
    "children",
    multiple=True,
    metavar="NAME",
    help=N_("This player is a child, and plays by pictures. Repeat it for more."),
)
@click.option(
    "--head-start",
    "head_starts",
    multiple=True,
    metavar="NAME=POINTS",
    help=N_("Give a player points to start with. Repeat it for more."),
)
@click.option(
    "--starter",
    type=click.Choice(STARTER.values, case_sensitive=False),
    help=N_("Who begins: the first seat, or one drawn by lot."),
)
@plain_option
def play(
    names: tuple[str, ...],
    rules_id: str | None,
    seed: int | None,
    strict: bool,
    real_dice: bool,
    bots: tuple[str, ...],
    children: tuple[str, ...],
    head_starts: tuple[str, ...],
    starter: str | None,
    plain: bool,
) -> None:
    rules, players = chosen_rules(rules_id), line_up(names, bots, children, head_starts)
    database = open_database()
    if players:
        _prepare_to_play(plain)
        setup = Setup(rules, players, new_seed(seed), strict, real_dice)
        start = Start(setup.drawn() if starter == "random" else setup)
        (_run_plain if plain else run_app)(database, start)
        return
    from yatzy_tui.host.draft import Draft

    draft = Draft.prepared(
        database, None if rules_id is None else rules, box_names=translated_box_names
    )
    draft.strict |= strict
    draft.real_dice |= real_dice
    draft.seed, draft.starter = seed, starter or draft.starter
    if plain and not draft.players:
        raise BadInput(_plain_hint(_PLAIN_PLAY))
    _prepare_to_play(plain)
    if plain:
        _run_plain(database, Start(draft.setup()))
    else:
        run_app(database, draft=draft)


@click.command(cls=Command, help=N_("Go on with a game: the latest unfinished one by default."))
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@plain_option
def resume(game_id: int | None, plain: bool) -> None:
    database, notice = open_database(), ""
    if game_id is None:
        saved, damaged = latest_unfinished(database, or_unrolled=True)
        if damaged and saved is None:
            raise damaged[0]
        if saved is None:
            raise Failure(_("There is no unfinished game."))
        notice = " ".join(map(trouble, damaged))
    else:
        saved = SavedGame.load(database, game_id)
    _prepare_to_play(plain, f"resume {saved.id} --plain")
    if not plain:
        run_app(database, Resume(saved), notice=notice)
        return
    if notice:
        warn(notice)
    _run_plain(database, Resume(saved))


def _prepare_to_play(plain: bool, plain_command: str = _PLAIN_PLAY) -> None:
    """Check that the app has a terminal, and remember a language chosen with `--lang`."""
    if not plain:
        require_terminal(plain_command)
    if language := click.get_current_context().meta.get("language"):
        config.remember("language", language)


def require_terminal(plain_command: str) -> None:
    """Raise `Failure` unless a full screen can be drawn, and suggest `plain_command`.

    Without a terminal, Textual would spin at full speed or draw where nobody can see.
    """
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
        raise Failure(said + " " + _plain_hint(plain_command))


def _plain_hint(command: str) -> str:
    return _("To play in lines of text: {command}").format(command=f"yatzy-tui {command}")


def run_app(
    database: Database,
    opening: Start | Resume | None = None,
    draft: "Draft | None" = None,
    notice: str = "",
    learner: "Learner | None" = None,
) -> None:
    """Run the full-screen app, leave a finished game's result behind, and exit with its status."""
    gc.disable()  # as in `main`; the app turns it on again once it is up
    from yatzy_tui.tui.app import YatzyApp

    workshop = Workshop(Worker, LongBuilds.MEANWHILE)
    host = Host(Store(database), workshop, PAUSES_TO_WATCH, opening=opening)
    database.patience = _LOCK_WAIT_IN_APP
    app = YatzyApp(host, draft, notice, learner)
    app.run()
    if app.return_code == 0 and (finished := app.finished_game):
        from yatzy_tui.text.results import short_result

        finished.refresh_names()  # it may have left the table before someone was renamed
        print_sentences(short_result(finished))
    sys.exit(app.return_code)


def _run_plain(database: Database, opening: Start | Resume) -> None:
    """Play in lines of text, at a terminal or from a pipe."""
    from yatzy_tui.plain.conversation import Conversation
    from yatzy_tui.plain.lines import is_line_waiting, is_typed, piped_lines, terminal_lines
    from yatzy_tui.plain.parsing import BadLine

    if is_typed(sys.stdin):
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
