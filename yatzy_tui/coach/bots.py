"""Computer players. They see the card and the dice as they lie, and never a roll to come.

The weaker ones follow a beginner's instinct, unless they notice that it costs too much.
"""

import math
from typing import TYPE_CHECKING

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.table.players import Level

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

# The cost that goes unnoticed, as a share of what an average turn brings: with rolls left, and
# after the last. Tuned so that each level plays about as well under every rule set.
_BLIND_SPOTS = {Level.EASY: (0.88, math.inf), Level.MEDIUM: (0.38, 0.38)}
# Instinct does more harm where it wastes saved rolls, or the cells of columns with an order.
_WITH_SAVED_ROLLS = {Level.EASY: (0.52, 0.52), Level.MEDIUM: (0.22, 0.3)}
_WITH_ORDERED_COLUMNS = {Level.EASY: (0.72, 0.72), Level.MEDIUM: (0.35, 0.35)}


def decide(
    solution: "Solution", level: Level, game: Game, progress: Progress = unwatched
) -> RatedMove:
    """The move after a roll. The same position always gets the same answer."""
    if level is Level.CHAMPION and solution.plays_to_win(game):
        return solution.moves_to_win(game, progress)[0]
    moves = solution.rated_moves(game)
    if level not in _BLIND_SPOTS:
        return moves[0]
    rules, options = game.rules, game.options()
    by_move = {(move.box, move.hold): move for move in moves}
    for move in moves if game.has_yatzy else ():
        if move.box and rules.cell(move.box).row == rules.yatzy and options[move.box] > 0:
            return move

    instinct = by_move[_instinct(game, options)]
    turn = abs(solution.expected(game.card.blank(rules))) / rules.rounds
    blind_spot = _blind_spots(rules)[level][0 if game.rolls_left else 1] * turn
    return instinct if moves[0].expected - instinct.expected <= blind_spot else moves[0]


def _blind_spots(rules: RuleSet) -> dict[Level, tuple[float, float]]:
    if rules.saves_rolls:
        return _WITH_SAVED_ROLLS
    has_an_order = any(earlier is not None for earlier in rules.waits_for)
    return _WITH_ORDERED_COLUMNS if has_an_order and len(rules.columns) > 1 else _BLIND_SPOTS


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
    columns = (game.rules.columns[game.rules.cell(each).column] for each in options)
    is_last_roll = not game.rolls_left or all(each.first_roll for each in columns)  # that can score
    if made or is_last_roll or dice.count(face) == len(dice):
        return most_points, ()
    return None, (face,) * dice.count(face)


def by_instinct(game: Game) -> RatedMove:
    """Return a beginner's move, which needs no solver and has no figure."""
    return RatedMove(0, *_instinct(game, game.options()))
