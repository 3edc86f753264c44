"""`yatzy-tui practice`."""

from difflib import get_close_matches

import click

from yatzy_tui.cli.arguments import open_database, plain_option
from yatzy_tui.cli.command import Command
from yatzy_tui.cli.errors import BadInput
from yatzy_tui.cli.launch import require_terminal, run_app
from yatzy_tui.host.dealing import Learner, deal
from yatzy_tui.host.practice import Practice
from yatzy_tui.records.database import Database
from yatzy_tui.records.players import Obstacle, PlayerFault, known_names
from yatzy_tui.table.players import clean_name, name_key
from yatzy_tui.text.characters import loose
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.play import listed
from yatzy_tui.text.practice import anyone, dealing
from yatzy_tui.text.records import trouble


@click.command(cls=Command, help=N_("Practise on ten positions, your own mistakes first."))
@click.argument("name", required=False, metavar="[NAME]")
@click.option("--seed", type=int, metavar="N", help=N_("The same number deals the same positions."))
@plain_option
def practice(name: str | None, seed: int | None, plain: bool) -> None:
    database = open_database()
    learner = Learner(None if name is None else _known(database, name), anyone(), seed=seed)
    if not plain:
        require_terminal("practice --plain")
        run_app(database, learner=learner)
        return
    from yatzy_tui.cli.dialogue import dialogue
    from yatzy_tui.plain.puzzles import practise

    with dialogue() as lines:
        if lines.at_terminal:  # a bar would be noise to a screen reader
            lines.say(dealing())
        practise(Practice(deal(database.path, learner)), lines)


def _known(database: Database, typed: str) -> str:
    """The name as the record spells it. While that is empty, any will do."""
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
