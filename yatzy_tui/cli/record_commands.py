"""The commands that read and mend the record."""

import gc
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

import click

from yatzy_tui.cli.arguments import json_option, open_database, sentences_option
from yatzy_tui.cli.command import BadInput, Command
from yatzy_tui.cli.output import (
    console,
    data_stream,
    print_sentences,
    progress_bar,
    solved,
    tracked,
    warn,
)
from yatzy_tui.host.reviews import review_and_note
from yatzy_tui.records import players
from yatzy_tui.records.database import Database
from yatzy_tui.records.export import write_json, write_statistics_json
from yatzy_tui.records.faults import DamagedGame, NoSuchGame
from yatzy_tui.records.games import unreviewed_games
from yatzy_tui.records.results import ALL_TIME, Period, Summary, count_games, summaries
from yatzy_tui.records.stats import Statistics, statistics
from yatzy_tui.records.store import SavedGame
from yatzy_tui.solver.cache import needs_a_long_build
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.dates import BadDate, long_date, read_date
from yatzy_tui.text.history import history_sentences
from yatzy_tui.text.language import N_, _, ngettext
from yatzy_tui.text.records import empty_record, reading_games, trouble
from yatzy_tui.text.stats import stats_sentences

_NEWEST = 20
_SHORT_BACKLOG = 50
_WIDEST_SHEET = 110

_since_option = click.option(
    "--since", metavar="DATE", help=N_("Only the games begun on this day or later.")
)


@click.command(cls=Command, help=N_("List the games, newest first."))
@click.option("--all", "everything", is_flag=True, help=N_("List every game, not just the newest."))
@_since_option
@sentences_option
@json_option
def history(everything: bool, since: str | None, plain: bool, as_json: bool) -> None:
    period = _period(since)
    database = _open_for_reading()
    if as_json:
        with data_stream() as stream:
            write_json([(game, {}) for game in _whole(summaries(database, period=period))], stream)
        return
    games = summaries(database, None if everything else _NEWEST, period=period)
    games[:_NEWEST] = (_replayed(database, game) for game in games[:_NEWEST])
    if not games:
        click.echo(_no_games(period))
        return
    if plain:
        print_sentences(history_sentences(games))
    else:
        _print_history(games)
    _whole(games)
    if older := count_games(database, period) - len(games):
        said = ngettext(
            "--all lists {n} older game too.", "--all lists {n} older games too.", older
        )
        click.echo(said.format(n=older))


@click.command(cls=Command, help=N_("Show the statistics, for everyone or for one player."))
@click.argument("name", required=False, metavar="[NAME]")
@_since_option
@sentences_option
@json_option
def stats(name: str | None, since: str | None, plain: bool, as_json: bool) -> None:
    period = _period(since)
    database = _open_for_reading()
    if not as_json and not count_games(database):
        click.echo(empty_record())
        return
    waiting = _review_backlog(database, bar=not plain)
    figures = statistics(database, name, bot_name, period)
    for damaged in figures.damaged:
        warn(trouble(damaged))
    if as_json:
        with data_stream() as stream:
            write_statistics_json(figures, stream)
        return
    if plain:
        print_sentences(stats_sentences(figures))
    else:
        _print_stats(figures)
    if waiting:
        said = ngettext(
            "The points given up in {n} game are not known yet. "
            "Open the statistics in the game to work them out.",
            "The points given up in {n} games are not known yet. "
            "Open the statistics in the game to work them out.",
            waiting,
        )
        (click.echo if plain else console().print)("\n" + said.format(n=waiting))


@click.command(cls=Command, help=N_("Correct a player's name in every game."))
@click.argument("old")
@click.argument("new")
def rename(old: str, new: str) -> None:
    new = players.rename(open_database(), old, new)
    click.echo(_("{old} is now {new}.").format(old=old, new=new))


@click.command(cls=Command, help=N_("Give a mistyped player's games to another player."))
@click.argument("name")
@click.argument("into")
def merge(name: str, into: str) -> None:
    into = players.merge(open_database(), name, into)
    click.echo(_("{old} is now {new}.").format(old=name, new=into))


def _period(since: str | None) -> Period:
    try:
        return ALL_TIME if since is None else Period(read_date(since, date.today()))
    except BadDate as error:
        raise BadInput(str(error)) from None


def _no_games(period: Period) -> str:
    if period.since is None:
        return empty_record()
    return _("No games since {date}.").format(date=long_date(period.since))


def _print_history(games: list[Summary | DamagedGame]) -> None:
    from rich.segment import Segment, Segments

    from yatzy_tui.render.history import history_rows
    from yatzy_tui.render.palette import PRINTED

    out = console()
    segments: list[Segment] = []
    with progress_bar(reading_games()) as report:
        for row in tracked(history_rows(games, PRINTED, out), len(games), report):
            segments += row.render(out, end="\n")
    out.print(Segments(segments), crop=False)


def _print_stats(figures: Statistics) -> None:
    from yatzy_tui.render.palette import PRINTED
    from yatzy_tui.render.stats import DiceSheet, PlayersSheet

    sheets = PlayersSheet(figures, PRINTED), DiceSheet(figures.dice, PRINTED)
    console().print(*sheets, width=_WIDEST_SHEET)


def _open_for_reading() -> Database:
    # These commands make many small objects and no cycles, so collecting only costs time.
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    return open_database()


def _review_backlog(database: Database, bar: bool) -> int:
    """Review the games played since last time, unless that takes long. Return how many wait."""
    backlog = unreviewed_games(database)
    quick = unreviewed_games(database, unless=needs_a_long_build) if backlog else []
    if len(quick) > _SHORT_BACKLOG:
        return len(backlog)
    for game_id in quick:
        with suppress(DamagedGame, NoSuchGame):  # the history reports those
            game = SavedGame.load(database, game_id)
            solved(game.table.setup.rules, bar)
            review_and_note(game)
    return len(backlog) - len(quick)


def _whole(games: Iterable[Summary | DamagedGame]) -> list[Summary]:
    """Return the games that can be read, and report the others."""
    whole = []
    for game in games:
        if isinstance(game, DamagedGame):
            warn(trouble(game))
        else:
            whole.append(game)
    return whole


def _replayed(database: Database, game: Summary | DamagedGame) -> Summary | DamagedGame:
    """Return the game, or its fault if its moves don't replay."""
    try:
        if isinstance(game, Summary):
            SavedGame.load(database, game.id)
    except DamagedGame as damaged:
        return damaged
    return game
