"""Splits each total into what perfect play averages, the luck of the dice, and mistakes.

Follow a player's expected final total through the game: every roll moves it by luck, and every
choice lowers it by what it gave up. It starts at the average and ends at the total.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach.choice import NEGLIGIBLE, Choice
from yatzy_tui.engine import Game, Move, Roll, Write
from yatzy_tui.table.players import Player
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution

_COSTLIEST = 3


class Mistake(NamedTuple):
    game: Game  # as it stood, but with this player alone
    chosen: Choice
    better: Choice

    @property
    def cost(self) -> float:
        return self.better.expected - self.chosen.expected


@dataclass
class PlayerReview:
    player: Player
    expected: float
    used_tips: bool
    luck: float = 0
    mistakes: float = 0
    costliest: list[Mistake] = field(default_factory=list)
    race: list[int] = field(default_factory=list)  # the total after each round

    @property
    def total(self) -> int:
        return self.race[-1]


def review(solution: "Solution", table: Table) -> list[PlayerReview]:
    """An account for each seat of a finished game."""
    return [_account(solution, table, seat) for seat in range(len(table.setup.players))]


def _account(solution: "Solution", table: Table, seat: int) -> PlayerReview:
    player, seats = table.setup.players[seat], len(table.setup.players)
    # Nobody's move changes another's card, so each seat replays as a game of its own.
    game = Game.new(table.setup.rules, [player.name])
    hoped = solution.expected(game.card)
    account = PlayerReview(player, hoped, seat in table.tipped)
    sees_holds = player.bot or not table.setup.real_dice

    for turn in range(seat, table.game.turn, seats):
        for move in table.moves_of_turn(turn):
            if game.dice:
                choices = solution.choices(
                    game.card, game.dice, game.rolls_left if sees_holds else 0
                )
                chosen = _chosen(solution, game, move, choices)
                account.luck += choices[0].expected - hoped
                account.mistakes += choices[0].expected - chosen.expected
                account.costliest.append(Mistake(game, chosen, choices[0]))
                hoped = chosen.expected
            game = game.apply(move)
        account.race.append(game.card.total)
        hoped = solution.expected(game.card)

    real = (mistake for mistake in account.costliest if mistake.cost > NEGLIGIBLE)
    account.costliest = sorted(real, key=lambda mistake: -mistake.cost)[:_COSTLIEST]
    return account


def _chosen(solution: "Solution", game: Game, move: Move, choices: list[Choice]) -> Choice:
    if isinstance(move, Write):
        return next(choice for choice in choices if choice.box == move.box)
    assert isinstance(move, Roll)
    hold = tuple(sorted(game.dice[die] for die in move.held))
    if len(hold) == len(game.dice):  # the rules allow it; it only spends the roll
        return Choice(solution.choices(game.card, hold, game.rolls_left - 1)[0].expected, hold=hold)
    return next(choice for choice in choices if choice.box is None and choice.hold == hold)
