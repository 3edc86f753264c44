"""A place in a reviewed game, and the ways to move it."""

from functools import partial

from yatzy_tui.coach.game_review import GameReview
from yatzy_tui.coach.puzzles import Puzzle, set_puzzle
from yatzy_tui.coach.review import PlayerReview, Step
from yatzy_tui.engine import Game
from yatzy_tui.host.practice import table_at
from yatzy_tui.host.worker import Job
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.solver.progress import Progress
from yatzy_tui.table.log import Turn
from yatzy_tui.table.players import Player


class Stepper:
    """Each way to move says whether there was anywhere to go."""

    def __init__(self, review: GameReview) -> None:
        self.review, self._players = review, review.table.setup.players
        self._show(0)

    @property
    def step(self) -> Step:
        return self.review.steps[self.at]

    @property
    def turn(self) -> Turn:
        return self.review.table.turns_of(self.step.seat)[self.step.game.round - 1]

    @property
    def player(self) -> PlayerReview:
        return self.review.players[self.step.seat]

    def go_to(self, at: int | None) -> bool:
        if at is None or not 0 <= at < len(self.review.steps):
            return False
        self._show(at)
        return True

    def go_to_round(self, round: int) -> bool:
        """To the same player's turn, or anyone's if they didn't play it."""
        steps = enumerate(self.review.steps)
        found = [(s.seat != self.step.seat, at) for at, s in steps if s.game.round == round]
        return bool(found) and self.go_to(min(found)[1])

    def go_to_mistake(self) -> bool:
        return self.go_to(self._mistake_from(self.at + 1))

    def go_to_first_mistake(self) -> bool:
        return self.go_to(self._mistake_from(0))

    def puzzle_job(self) -> Job[Puzzle] | None:
        """For Try again, which needs the dice."""
        choice = self.step.choice
        return partial(_puzzle, self.table.game, self._players, choice.chosen) if choice else None

    def _mistake_from(self, first: int) -> int | None:
        """A person's, unless only computers played."""
        has_people = not all(player.bot for player in self._players)
        for at in range(first, len(self.review.steps)):
            seat, _game, choice, _held = self.review.steps[at]
            if choice and choice.is_mistake and not (has_people and self._players[seat].bot):
                return at
        return None

    def _show(self, at: int) -> None:
        self.at = at
        self.table = table_at(self.review.position(self.step), self._players)
        self.table.held = self.step.held


def _puzzle(
    game: Game, players: tuple[Player, ...], played: RatedMove, progress: Progress
) -> Puzzle:
    return set_puzzle(solution_for(game.rules, progress), game, players, played)
