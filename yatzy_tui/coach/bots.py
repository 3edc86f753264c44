"""Computer players. They see the card and the dice as they lie, and never a roll to come.

The weaker ones follow a beginner's instinct, unless they notice that it costs too much.
"""

import math
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach.analysis import Analysis
from yatzy_tui.engine import Card, Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.table.players import Level

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution


class _BlindSpot(NamedTuple):
    """The cost that a computer player fails to notice, as a share of an average turn's points."""

    with_rolls_left: float
    after_the_last_roll: float


# These are tuned so that each level plays about as well under every rule set.
_USUAL = {Level.EASY: _BlindSpot(0.88, math.inf), Level.MEDIUM: _BlindSpot(0.38, 0.38)}
# Instinct does more harm where it wastes saved rolls, or the cells of columns with an order.
_WITH_SAVED_ROLLS = {Level.EASY: _BlindSpot(0.52, 0.52), Level.MEDIUM: _BlindSpot(0.22, 0.3)}
_WITH_ORDERED_COLUMNS = {Level.EASY: _BlindSpot(0.72, 0.72), Level.MEDIUM: _BlindSpot(0.35, 0.35)}


def decide(
    solution: "Solution", level: Level, game: Game, progress: Progress = unwatched
) -> RatedMove:
    """Return a computer's move after a roll. The same position always gets the same move."""
    if level is Level.CHAMPION:
        # Unlike a tip, it has nobody to convince, so it takes even the smallest gain in chance.
        return Analysis.of(solution, game, progress).moves[0]
    analysis = Analysis.for_the_average(solution, game)
    if level is Level.PERFECT:
        return analysis.best
    options = game.options()
    if yatzy := _yatzy_to_write(analysis, options):
        return yatzy
    instinct = analysis.judge(analysis.find(*_instinct(game, options)))
    is_noticed = instinct.cost > _unnoticed_cost(solution, level, game)
    return instinct.best if is_noticed else instinct.chosen


def _yatzy_to_write(analysis: Analysis, options: dict[str, int]) -> RatedMove | None:
    """Return the best move that scores the dice as a Yatzy, which not even a beginner misses."""
    rules = analysis.game.rules
    if analysis.game.has_yatzy:
        for move in analysis.moves:
            if move.box and rules.cell(move.box).row == rules.yatzy and options[move.box] > 0:
                return move
    return None


def _unnoticed_cost(solution: "Solution", level: Level, game: Game) -> float:
    """Return the most points that this level gives up here without noticing."""
    rules = game.rules
    if rules.saves_rolls:
        spot = _WITH_SAVED_ROLLS[level]
    elif len(rules.columns) > 1 and any(earlier is not None for earlier in rules.waits_for):
        spot = _WITH_ORDERED_COLUMNS[level]
    else:
        spot = _USUAL[level]
    average_turn = abs(solution.expected(Card.blank(rules))) / rules.rounds
    return average_turn * (spot.with_rolls_left if game.rolls_left else spot.after_the_last_roll)


def _instinct(game: Game, options: dict[str, int]) -> tuple[str | None, Dice]:
    """Return a beginner's box or hold: collect the commonest face, then take the most points."""
    most_points = max(options, key=options.__getitem__)
    box, dice = game.rules.box(most_points), game.dice
    is_made = (
        options[most_points] > 0
        and (box.runs or len(box.groups) > 1)
        and len(box.counted(dice)) == len(dice)
    )
    face = max(dice, key=dice.count)
    columns = (game.rules.columns[game.rules.cell(each).column] for each in options)
    can_improve = game.rolls_left and not all(each.first_roll for each in columns)
    if is_made or not can_improve or dice.count(face) == len(dice):
        return most_points, ()
    return None, (face,) * dice.count(face)


def by_instinct(game: Game) -> RatedMove:
    """Return a beginner's move, which needs no solver and has no figure."""
    return RatedMove(0, *_instinct(game, game.options()))
