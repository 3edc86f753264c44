"""All that the coach knows about a rule set. Callers needn't know what kind of table it has."""

from functools import lru_cache

from yatzy_tui.engine import Card, Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.answers import Chances, RatedMove
from yatzy_tui.solver.one_turn import OneTurn
from yatzy_tui.solver.outlook import Outlook
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.solver.winning import Winning


class Solution:
    """Moves are for the player whose turn it is, after a roll.

    Chances take more tables, so the first call for them may report its `progress`.
    """

    def __init__(self, outlook: Outlook, is_exact: bool) -> None:
        self.is_exact = is_exact  # else its figures are estimates
        self.outlook, self.winning = outlook, Winning(outlook)
        self._endings = outlook.endings
        self.turn = lru_cache(maxsize=64)(self._work_out_turn)

    def expected(self, card: Card) -> float:
        """The points still to come, before a turn's first roll."""
        root = self._endings.cards([card])
        return self.outlook.to_come(root, root).item()

    def rated_moves(self, game: Game) -> list[RatedMove]:
        """Every legal move, the best average first."""
        worth = self.turn(game.card).worth_of_choices(game)
        moves = (RatedMove(expected, *choice) for choice, expected in worth.items())
        return sorted(moves, key=lambda move: -move.expected)

    def aim(self, game: Game, hold: Dice) -> tuple[str, float] | None:
        """The box that a hold aims for, and the chance that best play scores there this turn."""
        return self.turn(game.card).aim(game, hold)

    def chances(self, game: Game, progress: Progress = unwatched) -> Chances:
        """In any position: before a roll, after one, or at the end."""
        by_seat, is_exact = self.winning.of_seats(game, progress)
        return Chances(by_seat, is_exact and (self.is_exact or game.is_over))

    def plays_to_win(self, game: Game) -> bool:
        """Whether these are the last rounds, where chances are sure enough to be played for."""
        is_late = game.card.points.count(None) <= self.winning.exact_turns(game)
        return is_late and game.current not in game.away and len(game.players) - len(game.away) > 1

    def moves_to_win(self, game: Game, progress: Progress = unwatched) -> list[RatedMove]:
        """Every legal move with its `chance`, the best first, and then by the average.

        The player must be present, and not alone.
        """
        chances = self.winning.of_choices(game, progress)
        moves = (
            each._replace(chance=chances[each.box, each.hold]) for each in self.rated_moves(game)
        )
        return sorted(moves, key=lambda move: -chances[move.box, move.hold])

    def _work_out_turn(self, card: Card) -> OneTurn:
        root = self._endings.cards([card])
        ways, after = self._endings.ways(root)
        return OneTurn(self._endings, root, ways, ways.gain + self.outlook.to_come(root, after))
