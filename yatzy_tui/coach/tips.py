"""The best move, and how the others compare."""

from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach.rated_move import RatedMove
from yatzy_tui.engine import Card
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import Dice

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution


class Tip(NamedTuple):
    moves: list[RatedMove]  # best first
    aim: tuple[Box, float] | None  # for a hold: the box that it aims for, and its chance

    @property
    def best(self) -> RatedMove:
        return self.moves[0]

    def runners_up(self, count: int) -> list[tuple[RatedMove, float]]:
        """The next best, each with the points that it gives up."""
        return [(each, self.best.expected - each.expected) for each in self.moves[1 : count + 1]]


def tip_for(
    solution: "Solution", card: Card, dice: Dice, rolls_left: int, is_trusted: bool = False
) -> Tip:
    moves = solution.rated_moves(card, dice, rolls_left, is_trusted)
    best = moves[0]
    aim = None if best.box else solution.aim(card, best.hold, rolls_left)
    return Tip(moves, aim and (card.rules.box(aim[0]), aim[1]))
