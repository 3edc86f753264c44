"""`yatzy-tui advise`."""

import click

from yatzy_tui.cli.arguments import chosen_rules, json_option, rules_option
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.output import move_json, print_json
from yatzy_tui.cli.position import Words, given_position
from yatzy_tui.cli.waiting import progress_bar, solved
from yatzy_tui.coach.tips import Tip, tip_for, tip_to_win
from yatzy_tui.engine import Game
from yatzy_tui.text import coach
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.numbers import decimal
from yatzy_tui.text.play import limit

_RUNNERS_UP = 4


@click.command(cls=Command, help=N_("Say the best move for any dice, such as 14466."))
@click.argument("faces", nargs=-1, required=True, metavar="DICE")
@click.option(
    "--rolls-left", type=int, metavar="N", help=N_("By default, those after a first roll.")
)
@click.option(
    "--card",
    "entries",
    multiple=True,
    metavar="BOX=POINTS,...",
    help=N_("The boxes already written."),
)
@click.option(
    "--against",
    multiple=True,
    metavar="BOX=POINTS,...",
    help=N_("An opponent's card, to play to win. Give it once for each."),
)
@rules_option
@json_option
def advise(
    faces: Words,
    rolls_left: int | None,
    entries: Words,
    against: Words,
    rules_id: str | None,
    as_json: bool,
) -> None:
    game = given_position(chosen_rules(rules_id), faces, entries, against, rolls_left)
    solution = solved(game.rules)
    with progress_bar(coach.getting_ready()) as report:
        tip = tip_to_win(solution, game, report) if against else tip_for(solution, game)
    if as_json:
        print_json(_json(tip))
    else:
        click.echo("\n".join(filter(None, _lines(tip, game))))


def _json(tip: Tip) -> list[dict[str, object]]:
    return [
        {**move_json(move), "expected": move.expected}
        | ({} if move.chance is None else {"chance": move.chance})
        | ({} if tip.is_exact else {"exact": False})
        for move in tip.moves
    ]


def _lines(tip: Tip, game: Game) -> list[str]:
    first = limit(game), coach.advice(tip, game), coach.aim(tip, game.rules)
    average = _("Perfect play from here adds {points} on average.")
    return [
        " ".join(filter(None, first)),
        coach.to_win(tip, game) or average.format(points=decimal(tip.best.expected)),
        coach.for_the_average(tip, game.rules),
        *coach.runners_up(tip, game.rules, _RUNNERS_UP),
        coach.caveat(tip),
    ]
