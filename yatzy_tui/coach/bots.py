"""Computer players. They see the card and the dice as they lie, and never a roll to come.

The weaker ones follow a beginner's instinct, unless they notice that it costs too much.
"""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from yatzy_tui.coach.choice import Choice
from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.players import Level
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution

PACE = 1.2  # seconds between the steps of a turn, for a child to follow

# The cost that goes unnoticed, as a share of what an average turn brings: with rolls left, and
# after the last. Tuned so that each level plays about as well under every rule set.
_BLIND_SPOTS = {Level.EASY: (0.88, math.inf), Level.MEDIUM: (0.38, 0.38)}


def decide(solution: "Solution", level: Level, game: Game) -> Choice:
    """The move after a roll. The same position always gets the same answer."""
    choices = solution.choices(game.card, game.dice, game.rolls_left)
    if level is Level.PERFECT:
        return choices[0]
    rules, options = game.rules, game.options()
    by_move = {(choice.box, choice.hold): choice for choice in choices}
    if rules.yatzy is not None and options.get(yatzy := rules.box_ids[rules.yatzy]):
        return by_move[yatzy, ()]

    instinct = by_move[_instinct(game, options)]
    turn = solution.expected(game.card.blank(rules)) / len(rules.boxes)
    blind_spot = _BLIND_SPOTS[level][0 if game.rolls_left else 1] * turn
    return instinct if choices[0].expected - instinct.expected <= blind_spot else choices[0]


def play_turn(solution: "Solution", table: Table) -> Iterator[Choice | None]:
    """Plays the rest of a computer's turn, yielding each move before it is made.

    None stands for the first roll, which is no choice.
    """
    level = table.player.bot
    assert level is not None
    if not table.game.dice:
        yield None
        table.roll()
    while (choice := decide(solution, level, table.game)).box is None:
        table.hold_faces(choice.hold)
        yield choice
        table.roll()
    yield choice
    table.write(choice.box)


def _instinct(game: Game, options: dict[str, int]) -> tuple[str | None, Dice]:
    """Collect the commonest face, and then take the most points on offer."""
    most_points = max(options, key=options.__getitem__)
    box, dice = game.rules.box(most_points), game.dice
    made = (
        options[most_points]
        and (box.runs or len(box.groups) > 1)
        and len(box.counted(dice)) == len(dice)
    )
    face = max(dice, key=dice.count)
    if made or not game.rolls_left or dice.count(face) == len(dice):
        return most_points, ()
    return None, (face,) * dice.count(face)
