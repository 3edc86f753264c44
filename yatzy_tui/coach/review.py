"""Splits each total into what perfect play averages, the luck of the dice, and mistakes.

Follow a player's expected final total through the game: every roll moves it by luck, and every
choice lowers it by what it gave up. It starts at the average and ends at the total.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach.choices import Choice
from yatzy_tui.coach.timeline import played_turns
from yatzy_tui.engine import Card, Game, Move, Write
from yatzy_tui.solver.answers import NEGLIGIBLE, RatedMove
from yatzy_tui.solver.method import takes_long
from yatzy_tui.table.players import Level, Player
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

_SHOWN = 3


class Step(NamedTuple):
    """One move of the game."""

    seat: int
    game: Game  # as it stood, but with this player alone
    choice: Choice | None  # None for a turn of which only the points are known
    held: frozenset[int] = frozenset()  # for the next roll


@dataclass
class PlayerReview:
    """One player's total: `expected` + `luck` - `mistakes`."""

    player: Player
    expected: float
    used_tips: bool
    luck: float = 0
    mistakes: float = 0  # all the points given up, those of plays to win included
    steps: list[Step] = field(default_factory=list)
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

    @property
    def costliest(self) -> list[Choice]:
        return [choice for choice in self._by_cost if not choice.is_play_to_win][:_SHOWN]

    @property
    def plays_to_win(self) -> list[Choice]:
        """The boldest first."""
        return [choice for choice in self._by_cost if choice.is_play_to_win]

    @property
    def wasted(self) -> float:
        """The points given up for nothing."""
        return self.mistakes - sum(choice.cost for choice in self.plays_to_win)

    def was_rough(self, choice: Choice | None) -> bool:
        """The best computers waste points only on the rough table, during a long build."""
        if choice is None or self.player.bot not in (Level.PERFECT, Level.CHAMPION):
            return False
        is_waste = choice.cost > NEGLIGIBLE and not choice.is_play_to_win
        return is_waste and takes_long(choice.game.rules)

    @cached_property
    def _by_cost(self) -> list[Choice]:
        choices = (step.choice for step in self.steps if step.choice)
        return sorted((each for each in choices if each.cost > NEGLIGIBLE), key=lambda c: -c.cost)


def review(solution: "Solution", table: Table) -> list[PlayerReview]:
    """One for each seat of a finished game. It goes by the average alone, which is quick."""
    return [review_seat(solution, table, seat) for seat in range(len(table.setup.players))]


def review_seat(solution: "Solution", table: Table, seat: int) -> PlayerReview:
    card = Card.blank(table.setup.rules)
    hoped = solution.expected(card)
    result = PlayerReview(
        table.setup.players[seat], hoped, seat in table.tipped, left=seat in table.game.away
    )
    for played in played_turns(table, seat):
        for game, move in played.moves:
            rated = solution.rated_moves(game)
            choice = Choice.among(rated, game, _rated(solution, game, move, rated))
            held = frozenset() if isinstance(move, Write) else move.held
            result.steps.append(Step(seat, game, choice, held))
            result.luck += choice.better.expected - hoped
            result.mistakes += choice.cost
            hoped = choice.chosen.expected
        if not played.moves:
            result.steps.append(Step(seat, played.start, None))
            result.unjudged += 1
        # What no move accounts for: a turn without its dice, or an estimate that has changed.
        to_come = solution.expected(played.card)
        result.luck += played.card.total - card.total + to_come - hoped
        card, hoped = played.card, to_come
        result.race.append(card.total)

    result.expected -= hoped
    result.race += [card.total] * (card.rules.rounds - len(result.race))
    return result


def _rated(solution: "Solution", game: Game, move: Move, rated: list[RatedMove]) -> RatedMove:
    if isinstance(move, Write):
        return next(each for each in rated if each.box == move.box)
    hold = tuple(sorted(game.dice[die] for die in move.held))
    if len(hold) == len(game.dice):  # the rules allow it; it only spends the roll
        return RatedMove(solution.rated_moves(game.apply(move))[0].expected, hold=hold)
    return next(each for each in rated if each.box is None and each.hold == hold)
