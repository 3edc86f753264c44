"""The commands that show one game, and make pages to send or to print."""

from pathlib import Path

import click

from yatzy_tui.cli.arguments import chosen_rules, open_database, rules_option, sentences_option
from yatzy_tui.cli.command import BadInput, Command, Failure
from yatzy_tui.cli.output import console, data_stream, print_sentences
from yatzy_tui.cli.output_file import output_file
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.results import summaries
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text import results
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import empty_record
from yatzy_tui.text.sharing import particulars, saved_as

_MOST_PLAYERS = 24


@click.command(cls=Command, help=N_("Show one game's card: the latest by default."))
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@sentences_option
@click.option("--output", metavar="FILE.html", help=N_("Write a web page to this file."))
def show(game_id: int | None, plain: bool, output: str | None) -> None:
    from yatzy_tui.render.sharing import page_of

    database = open_database()
    saved = SavedGame.load(database, _latest_id(database) if game_id is None else game_id)
    if output is not None:
        _write_page(database, output, page_of(saved))
    elif plain:
        _say_card(saved)
    else:
        _print_card(saved)


@click.command(cls=Command, help=N_("Make a blank score sheet to print."))
@rules_option
@click.option(
    "--players",
    type=int,
    metavar="N",
    help=N_("Room for 1 to 24 players. By default 6, or as many as fit on one page."),
)
@click.option(
    "--output", required=True, metavar="FILE.html", help=N_("Write a web page to this file.")
)
def sheet(rules_id: str | None, players: int | None, output: str) -> None:
    from yatzy_tui.render.pages import blank_sheet

    if players is not None and not 1 <= players <= _MOST_PLAYERS:
        raise BadInput(_("A sheet has room for 1 to {most} players.").format(most=_MOST_PLAYERS))
    _write_page(open_database(), output, blank_sheet(chosen_rules(rules_id), players))


def _latest_id(database: Database) -> int:
    """Return the id of the game at the top of the history."""
    for game in summaries(database, limit=1):
        return game.game_id if isinstance(game, DamagedGame) else game.id
    raise Failure(empty_record())


def _write_page(database: Database, output: str, page: str) -> None:
    with data_stream() if output == "-" else output_file(database, Path(output)) as stream:
        stream.write(page)
    if output != "-":
        click.echo(saved_as(Path(output)))


def _say_card(saved: SavedGame) -> None:
    from yatzy_tui.plain import speech
    from yatzy_tui.render.sharing import day_of

    table, game = saved.table, saved.table.game
    click.echo(", ".join(particulars(game, day_of(saved))) + ".")
    click.echo(results.headline(game) if game.is_over else f"{results.headline(game)}.")
    for seat in range(len(game.players)):
        print_sentences(speech.card(table, seat))


def _print_card(saved: SavedGame) -> None:
    from rich.text import Text

    from yatzy_tui.render.card import PrintedCard
    from yatzy_tui.render.palette import PRINTED
    from yatzy_tui.render.sharing import day_of

    game, out = saved.table.game, console()
    out.print(Text(results.headline(game), PRINTED.heading if game.is_over else PRINTED.strong))
    out.print(Text(" · ".join(particulars(game, day_of(saved))), PRINTED.quiet))
    out.print(PrintedCard(saved.table))
