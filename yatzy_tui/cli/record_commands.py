"""The commands that read and mend the record."""

import atexit
import gc
import sys
from collections.abc import Iterable
from contextlib import suppress

import click

from yatzy_tui.cli.arguments import json_option, open_database, sentences_option
from yatzy_tui.cli.command import BadInput, Command
from yatzy_tui.cli.output import (
    console,
    data_stream,
    print_json,
    print_sentences,
    progress_bar,
    solved,
    tracked,
    warn,
)
from yatzy_tui.cli.period import chosen_period, period_options
from yatzy_tui.records import players
from yatzy_tui.records.database import Database
from yatzy_tui.records.export import write_json, write_statistics_json
from yatzy_tui.records.family_records import FamilyRecord, RecordBook, family_records
from yatzy_tui.records.faults import DamagedGame, NoSuchGame
from yatzy_tui.records.games import delete_game, unreviewed_games
from yatzy_tui.records.results import Summary, count_games, player_called, summaries, summary_of
from yatzy_tui.records.stats import Statistics, statistics
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.characters import loose_letters
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.family_records import records_sentences
from yatzy_tui.text.history import history_sentences, no_games
from yatzy_tui.text.language import N_, _, ngettext, pgettext
from yatzy_tui.text.records import empty_record, reading_games, trouble
from yatzy_tui.text.stats import stats_sentences

_NEWEST = 20
_SHORT_BACKLOG = 50
_WIDEST_SHEET = 110


@click.command(cls=Command, help=N_("List the games, newest first."))
@click.argument("name", required=False, metavar="[NAME]")
@click.option("--all", "everything", is_flag=True, help=N_("List every game, not just the newest."))
@period_options
@sentences_option
@json_option
def history(
    name: str | None, everything: bool, plain: bool, as_json: bool, **narrowing: str | None
) -> None:
    database = _open_for_reading()
    period = chosen_period(database, **narrowing)
    if name is not None:
        period = period._replace(player=player_called(database, name, bot_name))
    if as_json:
        with data_stream() as stream:
            write_json([(game, {}) for game in _whole(summaries(database, period=period))], stream)
        return
    games = summaries(database, None if everything else _NEWEST, period=period)
    games[:_NEWEST] = (_replayed(database, game) for game in games[:_NEWEST])
    if not games:
        click.echo(no_games(period))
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
@period_options
@sentences_option
@json_option
def stats(name: str | None, plain: bool, as_json: bool, **narrowing: str | None) -> None:
    database = _open_for_reading()
    period = chosen_period(database, **narrowing)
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


@click.command(cls=Command, help=N_("Show who holds the records under each rule set."))
@period_options
@sentences_option
@json_option
def records(plain: bool, as_json: bool, **narrowing: str | None) -> None:
    database = _open_for_reading()
    book = family_records(database, chosen_period(database, **narrowing))
    for damaged in book.damaged:
        warn(trouble(damaged))
    if as_json:
        print_json([_record_json(record) for record in book.records])
    elif plain:
        print_sentences(records_sentences(book))
    else:
        _print_records(book)


@click.command(cls=Command, help=N_("Delete a game from the record."))
@click.argument("game_id", type=int, metavar="ID")
@click.option("--yes", is_flag=True, help=N_("Delete it without asking."))
def delete(game_id: int, yes: bool) -> None:
    database = open_database()
    game = summary_of(database, game_id)
    if not yes:
        if not _can_ask():
            said = _("There is no terminal to ask at. To delete game {id}, add --yes.")
            raise BadInput(said.format(id=game_id))
        question = _("Delete game {id} for good? It will leave the statistics too.")
        if not _is_agreed(*history_sentences([game]), question.format(id=game_id)):
            click.echo(_("Game {id} is kept.").format(id=game_id))
            return
    delete_game(database, game_id)
    click.echo(_("Game {id} is deleted.").format(id=game_id))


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


def _can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()  # it is None if the shell has closed it


def _is_agreed(*sentences: str) -> bool:
    """Ask at the terminal. Anything but a yes, or its first letter, is a no.

    `click.confirm` takes only English answers.
    """
    yes, no = pgettext("command", "yes"), pgettext("command", "no")
    # On standard error, so that the question shows even if the output is redirected.
    click.echo("\n".join(sentences), err=True)
    click.echo(_("Type {yes} or {no}.").format(yes=yes, no=no) + " ", nl=False, err=True)
    answer = loose_letters(sys.stdin.buffer.readline().decode(errors="replace"))
    return any(answer in (word, word[0]) for word in ("yes", loose_letters(yes)))


def _record_json(record: FamilyRecord) -> dict[str, object]:
    return {
        "record": record.kind,
        "rules": record.rules.id,
        "rules_name": record.rules.name or record.rules.id,
        "name": record.holder.name,
        "value": record.value,
        "game": record.game.id,
    }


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


def _print_records(book: RecordBook) -> None:
    from yatzy_tui.render.family_records import RecordsSheet
    from yatzy_tui.render.palette import PRINTED

    console().print(RecordsSheet(book, PRINTED))


def _open_for_reading() -> Database:
    # These commands make many small objects and no cycles, so collecting only costs time.
    gc.disable()
    atexit.register(gc.freeze)  # or Python searches for cycles once more, as it exits
    click.get_current_context().call_on_close(gc.enable)
    return open_database()


def _review_backlog(database: Database, bar: bool) -> int:
    """Review the games played since last time, unless that takes long. Return how many wait."""
    if not (backlog := unreviewed_games(database)):
        return 0
    # The coach takes as long to load as thousands of games take to read.
    from yatzy_tui.host.reviews import review_and_note
    from yatzy_tui.solver.cache import needs_a_long_build

    quick = unreviewed_games(database, unless=needs_a_long_build)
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
