"""The commands that start a game, or go on with one."""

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
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.errors import BadInput, Failure
from yatzy_tui.cli.launch import plain_hint, require_terminal, run_app, run_plain
from yatzy_tui.cli.output import warn
from yatzy_tui.config import STARTER
from yatzy_tui.host.commands import Resume, Start
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.store import SavedGame, latest_unfinished
from yatzy_tui.table.players import Level, new_bot, seat_players
from yatzy_tui.table.setup import Setup, new_seed
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import trouble

_PLAIN_PLAY = "play --plain NAME..."


def welcome(plain: bool) -> None:
    """With no command. Plain mode has no set-up, so it needs `play` and the names."""
    if plain:
        raise BadInput(plain_hint(_PLAIN_PLAY))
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
    starter: str | None,
    plain: bool,
) -> None:
    rules, players = chosen_rules(rules_id), seat_players(names)
    for level in bots:
        players += (new_bot(Level(level), players, bot_name),)
    database = open_database()
    if players:
        _prepare_to_play(plain)
        setup = Setup(rules, players, new_seed(seed), strict, real_dice)
        start = Start(setup.drawn() if starter == "random" else setup)
        (run_plain if plain else run_app)(database, start)
        return
    draft = Draft.prepared(
        database, None if rules_id is None else rules, box_names=translated_box_names
    )
    draft.strict |= strict
    draft.real_dice |= real_dice
    draft.seed, draft.starter = seed, starter or draft.starter
    if plain and not draft.players:
        raise BadInput(plain_hint(_PLAIN_PLAY))
    _prepare_to_play(plain)
    if plain:
        run_plain(database, Start(draft.setup()))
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
    run_plain(database, Resume(saved))


def _prepare_to_play(plain: bool, plain_command: str = _PLAIN_PLAY) -> None:
    if not plain:
        require_terminal(plain_command)
    if language := click.get_current_context().meta.get("language"):
        config.remember("language", language)
