"""The command that corrects a score in a saved game."""

import click

from yatzy_tui.cli.arguments import open_database
from yatzy_tui.cli.command import BadInput, Command, Failure, no_such_box
from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.plain.parsing import BadLine, Vocabulary, seat_of
from yatzy_tui.plain.requests import WhichColumn, cells_to_correct, unanswered
from yatzy_tui.records.store import SavedGame, Store
from yatzy_tui.table.points import MayEarnExtra
from yatzy_tui.text import play
from yatzy_tui.text.events import news
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import not_saved


@click.command(
    cls=Command,
    help=N_("Correct a score of a game with real dice."),
    context_settings={"ignore_unknown_options": True},  # points can be negative
)
@click.argument("game_id", type=int, metavar="ID")
@click.argument("name")
@click.argument("box")
@click.argument("new", nargs=-1, required=True, metavar="NEW")
def correct(game_id: int, name: str, box: str, new: tuple[str, ...]) -> None:
    saved = SavedGame.load(open_database(), game_id)
    game, typed = saved.table.game, " ".join(new)
    vocabulary = Vocabulary(game.rules)
    try:
        seat = seat_of(name, game.players)
    except BadLine as error:
        raise BadInput(str(error)) from None
    if not (old := vocabulary.box_named(box)):
        raise no_such_box(box, game.rules.box_ids)
    score = vocabulary.parse_score(typed[:200].lstrip(": "))
    if old not in game.rules.cell_ids:  # the shell may have split `threes 2`
        old, score = vocabulary.parse_correction(f"{box} {typed[:200]}") or (old, score)
    if score is None:
        raise BadInput(_("“{given}” is not points, dice or a box.").format(given=typed[:60]))
    try:
        correction = cells_to_correct(saved.table, seat, old, score)
    except WhichColumn as error:
        raise BadInput(str(error)) from None

    host = Host(Store(saved.database), opening=commands.Resume(saved))
    heard = host.send(correction)
    if isinstance(heard[0], events.Refused):
        is_question = isinstance(heard[0].error, MayEarnExtra)
        raise BadInput(unanswered(news(heard[0])) if is_question else news(heard[0]))
    if host.fault or not isinstance(heard[0], events.Corrected):
        raise Failure(not_saved(host.fault) if host.fault else news(heard[0]))
    click.echo(news(heard[0]))
    if host.table.game.is_over:
        click.echo(play.verdict(host.table.game))
