"""Splits each total into what perfect play averages, the luck of the dice, and mistakes.

Follow a player's expected final total through the game: every roll moves it by luck, and every
choice lowers it by what it gave up. It starts at the average and ends at the total.
"""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach.rated_move import NEGLIGIBLE, RatedMove
from yatzy_tui.engine import Game, Move, Roll, Write
from yatzy_tui.table.players import Player
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution

_COSTLIEST = 3


class Mistake(NamedTuple):
    game: Game  # as it stood, but with this player alone
    chosen: RatedMove
    better: RatedMove

    @property
    def cost(self) -> float:
        return self.better.expected - self.chosen.expected


@dataclass
class PlayerReview:
    """One player's total: `expected` + `luck` - `mistakes`."""

    player: Player
    expected: float
    used_tips: bool
    luck: float = 0
    mistakes: float = 0
    costliest: list[Mistake] = field(default_factory=list)
    race: list[int] = field(default_factory=list)  # the total after each round
    unjudged: int = 0  # turns of which only the points are known; they count as luck
    left: bool = False  # then `expected` is for the boxes that they wrote

    @property
    def total(self) -> int:
        return self.race[-1]

    @property
    def is_judged(self) -> bool:
        """Whether the points given up can be set beside another player's."""
        return not self.unjudged and not self.left


def review(solution: "Solution", table: Table) -> list[PlayerReview]:
    """One for each seat of a finished game."""
    return [_review_seat(solution, table, seat) for seat in range(len(table.setup.players))]


def _review_seat(solution: "Solution", table: Table, seat: int) -> PlayerReview:
    player = table.setup.players[seat]
    # Nobody's move changes another's card, so each seat replays as a game of its own.
    game = Game.new(table.setup.rules, [player.name])
    hoped = solution.expected(game.card)
    result = PlayerReview(player, hoped, seat in table.tipped, left=seat in table.game.away)
    sees_holds = player.bot or not table.setup.real_dice

    for turn in table.turns_of(seat):
        if not sees_holds:
            game = replace(game, is_trusted=True)
        moves: list[Move] = [*turn.rolls, Write(turn.box)] if turn.rolls else []
        if not turn.rolls:
            before, game = game.card.total, game.write_points(turn.box, turn.points)
            result.luck += game.card.total - before + solution.expected(game.card) - hoped
            result.unjudged += 1
        for move in moves:
            if game.dice:
                rated = solution.rated_moves(game)
                chosen = _chosen(solution, game, move, rated)
                result.luck += rated[0].expected - hoped
                result.mistakes += rated[0].expected - chosen.expected
                result.costliest.append(Mistake(game, chosen, rated[0]))
                hoped = chosen.expected
            game = game.apply(move)
        result.race.append(game.card.total)
        hoped = solution.expected(game.card)

    result.expected -= hoped
    result.race += [game.card.total] * (game.rules.rounds - len(result.race))
    real = (mistake for mistake in result.costliest if mistake.cost > NEGLIGIBLE)
    result.costliest = sorted(real, key=lambda mistake: -mistake.cost)[:_COSTLIEST]
    return result


def _chosen(solution: "Solution", game: Game, move: Move, rated: list[RatedMove]) -> RatedMove:
    if isinstance(move, Write):
        return next(each for each in rated if each.box == move.box)
    assert isinstance(move, Roll)
    hold = tuple(sorted(game.dice[die] for die in move.held))
    if len(hold) == len(game.dice):  # the rules allow it; it only spends the roll
        return RatedMove(solution.rated_moves(game.apply(move))[0].expected, hold=hold)
    return next(each for each in rated if each.box is None and each.hold == hold)
