"""The commands that teach: `yatzy-tui review` and `yatzy-tui practice`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches

import click

from yatzy_tui.cli.arguments import (
    json_option,
    open_database,
    plain_option,
    sentences_option,
)
from yatzy_tui.cli.command import BadInput, Command, Failure
from yatzy_tui.cli.output import (
    console,
    move_json,
    print_json,
    print_sentences,
    progress_bar,
    solved,
)
from yatzy_tui.coach.analysis import Choice
from yatzy_tui.coach.review import GameReview, PlayerReview, review_game
from yatzy_tui.host.practice import Learner, Practice, deal
from yatzy_tui.host.reviews import Stepper, note_reviews
from yatzy_tui.plain.lines import is_typed, piped_lines, terminal_lines
from yatzy_tui.plain.teaching import BadPipe, Prompter, Stepping, practise
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import Obstacle, PlayerFault
from yatzy_tui.records.games import latest_finished_id
from yatzy_tui.records.players import known_names
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.players import clean_name, name_key
from yatzy_tui.text.characters import loose
from yatzy_tui.text.coach import reviewing
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.lessons import anyone, dealing
from yatzy_tui.text.play import listed
from yatzy_tui.text.records import trouble
from yatzy_tui.text.review import review_sentences

_WIDEST_REVIEW = 100


@click.command(cls=Command, help=N_("Review a finished game: the latest by default."))
@click.argument("game_id", type=int, required=False, metavar="[ID]")
@sentences_option
@click.option("--step", is_flag=True, help=N_("Go on to step through the moves, in lines of text."))
@click.option("--judge-children", is_flag=True, help=N_("Show a child's mistakes too."))
@json_option
def review(
    game_id: int | None, plain: bool, step: bool, judge_children: bool, as_json: bool
) -> None:
    if step and as_json:
        raise BadInput(_("--step reads lines of text, so it can't print JSON."))
    database = open_database()
    game_id = latest_finished_id(database) if game_id is None else game_id
    if game_id is None:
        raise Failure(_("There is no finished game to review yet."))
    saved = SavedGame.load(database, game_id)
    if not saved.table.game.is_over:
        raise BadInput(_("Game {id} is not finished, so it has no review yet.").format(id=game_id))
    if saved.table.setup.on_paper:
        said = _("Game {id} is from paper. With no dice and no order of turns, it has no review.")
        raise BadInput(said.format(id=game_id))
    shows_bar = not (plain or step)
    solution = solved(saved.table.setup.rules, shows_bar)
    with progress_bar(reviewing(), shows_bar) as report:
        whole = review_game(solution, saved.table, report)
    note_reviews(saved, whole.players)
    if as_json:
        print_json({"id": game_id, **_game_json(whole)})
    elif plain or step:
        print_sentences(review_sentences(whole, judge_children))
    else:
        _print_sheet(whole, judge_children)
    if step:
        with _prompter() as prompter:
            Stepping(Stepper(whole, judge_children), prompter).follow()


def _print_sheet(whole: GameReview, judges_children: bool) -> None:
    from yatzy_tui.render.review import printed_review

    out = console()
    out.print(printed_review(whole, judges_children), width=min(out.width, _WIDEST_REVIEW))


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
        "head_start": review.player.head_start,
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


@click.command(cls=Command, help=N_("Practise on ten positions, your own mistakes first."))
@click.argument("name", required=False, metavar="[NAME]")
@click.option("--seed", type=int, metavar="N", help=N_("The same number deals the same positions."))
@plain_option
def practice(name: str | None, seed: int | None, plain: bool) -> None:
    database = open_database()
    learner = Learner(None if name is None else _known_name(database, name), anyone(), seed=seed)
    if not plain:
        from yatzy_tui.cli.game_commands import require_terminal, run_app

        require_terminal("practice --plain")
        run_app(database, learner=learner)
        return

    with _prompter() as prompter:
        if prompter.at_terminal:  # a bar would be noise to a screen reader
            prompter.say(dealing())
        practise(Practice(deal(database.path, learner)), prompter)


def _known_name(database: Database, typed: str) -> str:
    """Return the name as the record spells it. While the record is empty, any name will do."""
    name, names = clean_name(typed), known_names(database)
    known = next((each for each in names if name_key(each) == name_key(name)), None)
    if known or not names:
        return known or name
    spellings = {loose(each): each for each in reversed(names)}
    if near := get_close_matches(loose(name), spellings, 1, 0.5):
        hint = _("Did you mean “{word}”?").format(word=spellings[near[0]])
    else:
        hint = _("Name one of the players: {valid}.").format(valid=listed(names))
    raise BadInput(f"{trouble(PlayerFault(Obstacle.UNKNOWN, name))} {hint}")


@contextmanager
def _prompter() -> Iterator[Prompter]:
    """Open a prompter on standard input and output. A bad line in a pipe ends the command."""
    at_terminal = is_typed(sys.stdin)
    lines = terminal_lines(sys.stdin, lambda: None) if at_terminal else piped_lines(sys.stdin)
    try:
        yield Prompter(lines, click.echo, at_terminal)
    except BadPipe as error:
        raise BadInput(str(error)) from None
