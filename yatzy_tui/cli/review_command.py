"""`yatzy-tui review`."""

import click

from yatzy_tui.cli.arguments import (
    json_option,
    open_database,
    sentences_option,
)
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.errors import BadInput, Failure
from yatzy_tui.cli.output import console, move_json, print_json, print_sentences
from yatzy_tui.cli.waiting import progress_bar, solved
from yatzy_tui.coach.choices import Choice
from yatzy_tui.coach.game_review import GameReview, review_game
from yatzy_tui.coach.review import PlayerReview
from yatzy_tui.host.reviews import note_reviews
from yatzy_tui.records.latest import latest_finished_id
from yatzy_tui.records.saved_game import SavedGame
from yatzy_tui.text.coach import reviewing
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.review import review_sentences


@click.command(cls=Command, help=N_("Review a finished game: the latest by default."))
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@sentences_option
@click.option("--step", is_flag=True, help=N_("Go on to step through the moves, in lines of text."))
@json_option
def review(game_id: int | None, plain: bool, step: bool, as_json: bool) -> None:
    if step and as_json:
        raise BadInput(_("--step reads lines of text, so it can't print JSON."))
    database = open_database()
    game_id = latest_finished_id(database) if game_id is None else game_id
    if game_id is None:
        raise Failure(_("There is no finished game to review yet."))
    saved = SavedGame.load(database, game_id)
    if not saved.table.game.is_over:
        raise BadInput(_("Game {id} is not finished, so it has no review yet.").format(id=game_id))
    shows_bar = not (plain or step)
    solution = solved(saved.table.setup.rules, shows_bar)
    with progress_bar(reviewing(), shows_bar) as report:
        whole = review_game(solution, saved.table, report)
    note_reviews(saved, whole.players)
    if as_json:
        print_json({"id": game_id, **_game_json(whole)})
    elif plain or step:
        print_sentences(review_sentences(whole))
    else:
        _print_sheet(whole)
    if step:
        _step_through(whole)


def _step_through(whole: GameReview) -> None:
    from yatzy_tui.cli.dialogue import dialogue
    from yatzy_tui.host.stepper import Stepper
    from yatzy_tui.plain.steps import Stepping

    with dialogue() as lines:
        Stepping(Stepper(whole), lines).follow()


def _print_sheet(whole: GameReview) -> None:
    from yatzy_tui.drawing.lines import as_text
    from yatzy_tui.drawing.palette import PRINTED
    from yatzy_tui.drawing.review import review_sheet

    out = console()
    out.print(
        as_text(review_sheet(whole, PRINTED, max(60, min(out.width, 100)))),
        soft_wrap=True,
    )


def _game_json(whole: GameReview) -> dict[str, object]:
    setup = whole.table.setup
    players = [
        {**_review_json(each), "chances": [by_seat[seat] for by_seat in whole.by_round]}
        for seat, each in enumerate(whole.players)
    ]
    estimated = {} if whole.is_exact else {"exact": False}
    return {"rules": setup.rules.id, "real_dice": setup.real_dice, **estimated, "players": players}


def _choice_json(choice: Choice) -> dict[str, object]:
    return {
        "round": choice.game.round,
        "dice": choice.game.dice,
        "chosen": move_json(choice.chosen),
        "better": move_json(choice.better),
        "cost": choice.cost,
    }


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
        "costliest": list(map(_choice_json, review.costliest)),
        "plays_to_win": [
            {**_choice_json(each), "chance": each.chosen.chance, "instead_of": each.better.chance}
            for each in review.plays_to_win
        ],
    }
