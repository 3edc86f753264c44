"""`yatzy-tui review`."""

import click

from yatzy_tui.cli.arguments import (
    json_option,
    open_database,
    sentences_option,
)
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.errors import BadInput, Failure
from yatzy_tui.cli.output import console, print_json, print_sentences
from yatzy_tui.cli.waiting import solved
from yatzy_tui.coach.rated_move import RatedMove
from yatzy_tui.coach.review import PlayerReview
from yatzy_tui.host.reviews import review_and_note
from yatzy_tui.records.latest import latest_finished_id
from yatzy_tui.records.saved_game import SavedGame
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.review import review_sentences


@click.command(cls=Command, help=N_("Review a finished game: the latest by default."))
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@sentences_option
@json_option
def review(game_id: int | None, plain: bool, as_json: bool) -> None:
    database = open_database()
    game_id = latest_finished_id(database) if game_id is None else game_id
    if game_id is None:
        raise Failure(_("There is no finished game to review yet."))
    saved = SavedGame.load(database, game_id)
    if not saved.table.game.is_over:
        raise BadInput(_("Game {id} is not finished, so it has no review yet.").format(id=game_id))
    setup = saved.table.setup
    solved(setup.rules, bar=not plain)
    reviews = review_and_note(saved)
    if as_json:
        about = {"id": game_id, "rules": setup.rules.id, "real_dice": setup.real_dice}
        print_json({**about, "players": [_review_json(each) for each in reviews]})
        return
    if plain:
        print_sentences(review_sentences(reviews, setup.real_dice))
        return
    from yatzy_tui.drawing.lines import as_text
    from yatzy_tui.drawing.palette import PRINTED
    from yatzy_tui.drawing.review import review_sheet

    out = console()
    out.print(
        as_text(review_sheet(reviews, setup.real_dice, PRINTED, max(60, min(out.width, 100)))),
        soft_wrap=True,
    )


def _move_json(choice: RatedMove) -> dict[str, object]:
    return {"box": choice.box} if choice.box else {"hold": choice.hold}


def _review_json(review: PlayerReview) -> dict[str, object]:
    return {
        "name": review.player.name,
        "total": review.total,
        "expected": review.expected,
        "luck": review.luck,
        "mistakes": review.mistakes,
        "used_tips": review.used_tips,
        "unjudged": review.unjudged,
        "left": review.left,
        "race": review.race,
        "costliest": [
            {
                "round": mistake.game.round,
                "dice": mistake.game.dice,
                "chosen": _move_json(mistake.chosen),
                "better": _move_json(mistake.better),
                "cost": mistake.cost,
            }
            for mistake in review.costliest
        ],
    }
