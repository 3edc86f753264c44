"""The best move, and how the others compare."""

from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.engine import Game
from yatzy_tui.engine.boxes import Box
from yatzy_tui.solver.answers import NEGLIGIBLE, RatedMove
from yatzy_tui.solver.progress import Progress, unwatched

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

_GAIN_THAT_SHOWS = 0.001


class Tip(NamedTuple):
    moves: list[RatedMove]  # best first: by their `chance` if they have one
    aim: tuple[Box, float] | None  # for a hold: the box that it aims for, and its chance
    is_exact: bool = True
    # The move with the best average, if this tip gives that up to win.
    instead_of: RatedMove | None = None

    @property
    def best(self) -> RatedMove:
        return self.moves[0]

    def runners_up(self, count: int) -> list[tuple[RatedMove, float]]:
        """The next best, each with the points that it gives up. `instead_of` is told apart."""
        others = [each for each in self.moves[1:] if each != self.instead_of]
        return [(each, self.best.expected - each.expected) for each in others[:count]]


def tip_for(solution: "Solution", game: Game, progress: Progress = unwatched) -> Tip:
    """For the best average, unless in the last rounds another move is likelier to win."""
    if solution.plays_to_win(game) and _is_worth_it(tip := tip_to_win(solution, game, progress)):
        return tip
    moves = solution.rated_moves(game)
    best = moves[0]
    aim = None if best.box else solution.aim(game, best.hold)
    return Tip(moves, aim and (game.rules.box(aim[0]), aim[1]), solution.is_exact)


def tip_to_win(solution: "Solution", game: Game, progress: Progress = unwatched) -> Tip:
    moves = solution.moves_to_win(game, progress)
    for_average = max(moves, key=lambda move: move.expected)
    differs = moves[0].expected < for_average.expected - NEGLIGIBLE
    return Tip(moves, None, solution.chances(game).is_exact, for_average if differs else None)


def _is_worth_it(tip: Tip) -> bool:
    """Points are given up only for a gain that shows: a clear one, a long shot, or a sure win."""
    if tip.instead_of is None:
        return False
    best, other = tip.best.chance or 0, tip.instead_of.chance or 0
    return best - other >= _GAIN_THAT_SHOWS or best > 2 * other or best == 1
