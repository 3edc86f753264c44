"""Computer players. They see the card and the dice as they lie, and never a roll to come.

The weaker ones follow a beginner's instinct, unless they notice that it costs too much.
"""

import math
from typing import TYPE_CHECKING

from yatzy_tui.coach.rated_move import RatedMove
from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.players import Level

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution

# The cost that goes unnoticed, as a share of what an average turn brings: with rolls left, and
# after the last. Tuned so that each level plays about as well under every rule set.
_BLIND_SPOTS = {Level.EASY: (0.88, math.inf), Level.MEDIUM: (0.38, 0.38)}


def decide(solution: "Solution", level: Level, game: Game) -> RatedMove:
    """The move after a roll. The same position always gets the same answer."""
    moves = solution.rated_moves(game.card, game.dice, game.rolls_left, game.is_trusted)
    if level is Level.PERFECT:
        return moves[0]
    rules, options = game.rules, game.options()
    by_move = {(move.box, move.hold): move for move in moves}
    if rules.yatzy is not None and options.get(yatzy := rules.box_ids[rules.yatzy], 0) > 0:
        return by_move[yatzy, ()]

    instinct = by_move[_instinct(game, options)]
    turn = abs(solution.expected(game.card.blank(rules))) / len(rules.boxes)
    blind_spot = _BLIND_SPOTS[level][0 if game.rolls_left else 1] * turn
    return instinct if moves[0].expected - instinct.expected <= blind_spot else moves[0]


def _instinct(game: Game, options: dict[str, int]) -> tuple[str | None, Dice]:
    """Collect the commonest face, and then take the most points on offer."""
    most_points = max(options, key=options.__getitem__)
    box, dice = game.rules.box(most_points), game.dice
    made = (
        options[most_points] > 0
        and (box.runs or len(box.groups) > 1)
        and len(box.counted(dice)) == len(dice)
    )
    face = max(dice, key=dice.count)
    is_last_roll = not game.rolls_left or game.rules.columns[0].first_roll  # that can score
    if made or is_last_roll or dice.count(face) == len(dice):
        return most_points, ()
    return None, (face,) * dice.count(face)
