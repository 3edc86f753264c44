"""The commands that ask the coach."""

import click

from yatzy_tui.cli.arguments import (
    chosen_rules,
    json_option,
    rules_option,
)
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.output import print_json
from yatzy_tui.cli.position import given_card, given_dice, given_rolls_left, regrouped
from yatzy_tui.cli.waiting import solved
from yatzy_tui.coach.rated_move import RatedMove
from yatzy_tui.coach.tips import tip_for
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
@rules_option
@json_option
def advise(
    faces: tuple[str, ...],
    rolls_left: int | None,
    entries: tuple[str, ...],
    rules_id: str | None,
    as_json: bool,
) -> None:
    rules = chosen_rules(rules_id)
    faces, entries = regrouped(faces, entries)
    dice, card = given_dice(rules, " ".join(faces)), given_card(rules, entries)
    rolls_left = given_rolls_left(rules, rolls_left)
    game = Game(rules, ("",), (card,), dice=dice, rolls_used=rules.rolls - rolls_left)
    tip = tip_for(solved(rules), game)
    if as_json:
        print_json([{**_move_json(choice), "expected": choice.expected} for choice in tip.moves])
        return
    click.echo(
        " ".join(filter(None, [limit(game), coach.advice(tip, game), coach.aim(tip, rules)]))
    )
    click.echo(
        _("Perfect play from here adds {points} on average.").format(
            points=decimal(tip.best.expected)
        )
    )
    for choice, cost in tip.runners_up(_RUNNERS_UP):
        click.echo(coach.runner_up(choice, cost, rules))


def _move_json(choice: RatedMove) -> dict[str, object]:
    return {"box": choice.box} if choice.box else {"hold": choice.hold}
