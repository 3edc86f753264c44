"""The analysis of a position: its moves, the best of them, and how any other compares.

Tips, computer players, the review and practice all judge by it. The best move is the one with the
best average, unless in the last rounds another is clearly likelier to win.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Self

from yatzy_tui.engine import Game
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.answers import NEGLIGIBLE, RatedMove
from yatzy_tui.solver.progress import Progress, unwatched

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

_CLEAR_GAIN = 0.001  # in the chance of winning: the least that the screen can show


def is_clearly_likelier(move: RatedMove, other: RatedMove) -> bool:
    """Return whether a move is enough likelier to win than another for that to count.

    A gain too small to show still counts if it more than doubles the chance, or makes a win sure.
    """
    gain, chance = _gain_in_chance(move, other), move.chance or 0
    return gain > 0 and (gain >= _CLEAR_GAIN or chance > 2 * (other.chance or 0) or chance == 1)


def _gain_in_chance(move: RatedMove, other: RatedMove) -> float:
    return 0 if move.chance is None or other.chance is None else move.chance - other.chance


class Aim(NamedTuple):
    """The box that a hold aims for, and the chance that best play scores there this turn."""

    box: Box
    chance: float


def aim_of(solution: "Solution", game: Game, move: RatedMove) -> Aim | None:
    """Return what a move aims for. One that rolls no dice aims for nothing."""
    if move.box or len(move.hold) == len(game.dice):
        return None
    aim = solution.aim(game, move.hold)
    return Aim(game.rules.box(aim[0]), aim[1]) if aim else None


class Grade(Enum):
    """How good a move was."""

    BEST = auto()
    TO_WIN = auto()  # gave up points, for a better chance than the best average has
    CLOSE = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# A move gets the first grade for which it gives up this many points, or this much of its chance.
_MISTAKES = (Grade.BLUNDER, 8, 0.1), (Grade.MISTAKE, 0.5, 0.02)


class Choice(NamedTuple):
    """A move that was made, set beside the best. In the last rounds the moves have a `chance`."""

    game: Game  # as it stood; the other players may be left out
    chosen: RatedMove
    better: RatedMove  # the move with the best average
    best: RatedMove  # the same, unless another is clearly likelier to win
    aim: Aim | None = None  # of `better`
    own_aim: Aim | None = None  # of `chosen`

    @property
    def cost(self) -> float:
        """The points that the move gives up on average."""
        return self.better.expected - self.chosen.expected

    @property
    def chance_lost(self) -> float:
        """The chance of winning that the move gives up, or 0 if that is too little to count."""
        if is_clearly_likelier(self.best, self.chosen):
            return _gain_in_chance(self.best, self.chosen)
        return 0

    @property
    def is_play_to_win(self) -> bool:
        """Whether the move gives up points, and is likelier to win than the best average is."""
        return self.cost > NEGLIGIBLE and _gain_in_chance(self.chosen, self.better) > 0

    @property
    def grade(self) -> Grade:
        if self.is_play_to_win:
            return Grade.TO_WIN
        for grade, points, chance in _MISTAKES:
            if self.cost >= points or self.chance_lost >= chance:
                return grade
        return Grade.CLOSE if self.cost > NEGLIGIBLE or self.chance_lost else Grade.BEST

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def answer(self) -> RatedMove:
        """The move to show as the right one. That is the chosen move if nothing beats it."""
        is_beaten = self.chance_lost or self.grade not in (Grade.BEST, Grade.TO_WIN)
        return self.best if is_beaten else self.chosen

    def with_aims(self, aim_for: Callable[[RatedMove], Aim | None]) -> Self:
        """Return the choice with what its holds aim for, which the coach's reasons draw on."""
        own_aim = aim_for(self.chosen)
        aim = own_aim if self.better == self.chosen else aim_for(self.better)
        return self._replace(aim=aim, own_aim=own_aim)


class Analysis(NamedTuple):
    """Every legal move after a roll: by chance of winning if they have one, or else by average."""

    game: Game
    moves: list[RatedMove]

    @classmethod
    def of(cls, solution: "Solution", game: Game, progress: Progress = unwatched) -> Self:
        """Analyse for the win in the last rounds of a contest, and otherwise for the average."""
        if solution.plays_to_win(game):
            return cls.for_the_win(solution, game, progress)
        return cls.for_the_average(solution, game)

    @classmethod
    def for_the_average(cls, solution: "Solution", game: Game) -> Self:
        """Analyse without regard to the other players, which is quick."""
        return cls(game, solution.rated_moves(game))

    @classmethod
    def for_the_win(cls, solution: "Solution", game: Game, progress: Progress = unwatched) -> Self:
        """Analyse with each move's chance of winning. The player must have an opponent."""
        return cls(game, solution.moves_to_win(game, progress))

    @property
    def best_average(self) -> RatedMove:
        """The move that scores most on average. Of equal moves, it is the likeliest to win."""
        return max(self.moves, key=lambda move: move.expected)

    @property
    def best(self) -> RatedMove:
        """The move with the best average, unless another is clearly likelier to win."""
        likeliest, best_average = self.moves[0], self.best_average
        return likeliest if is_clearly_likelier(likeliest, best_average) else best_average

    @property
    def is_win_at_stake(self) -> bool:
        """Whether the choice of move makes a clear difference to the chance of winning."""
        return is_clearly_likelier(self.moves[0], self.moves[-1])

    def find(self, box: str | None, hold: Dice = ()) -> RatedMove:
        """Return the legal move that writes this box, or with None, that holds these faces."""
        wanted = box, tuple(sorted(hold))
        return next(move for move in self.moves if (move.box, move.hold) == wanted)

    def judge(self, chosen: RatedMove) -> Choice:
        """Set a move beside the best."""
        return Choice(self.game, chosen, self.best_average, self.best)


class Tip(NamedTuple):
    """The coach's advice. Its moves have a `chance` only if the advice is to play for the win."""

    moves: list[RatedMove]  # best first
    aim: Aim | None  # of the best move
    is_exact: bool = True
    instead_of: RatedMove | None = None  # the best average, if the tip gives that up to win

    @property
    def best(self) -> RatedMove:
        return self.moves[0]

    def runners_up(self, count: int) -> list[tuple[RatedMove, float]]:
        """Return the next best moves but for `instead_of`, each with the points it gives up."""
        others = [each for each in self.moves[1:] if each != self.instead_of]
        return [(each, self.best.expected - each.expected) for each in others[:count]]


def tip_for(solution: "Solution", game: Game, progress: Progress = unwatched) -> Tip:
    """Advise the best move. The tip speaks of chances only if they decide which move that is."""
    analysis = Analysis.of(solution, game, progress)
    if analysis.best != analysis.best_average:
        return _tip_by_chance(solution, analysis)
    by_average = sorted(analysis.moves, key=lambda move: -move.expected)
    moves = [move._replace(chance=None) for move in by_average]
    return Tip(moves, aim_of(solution, game, moves[0]), solution.is_exact)


def tip_to_win(solution: "Solution", game: Game, progress: Progress = unwatched) -> Tip:
    """Advise the move that is likeliest to win, in any round and however small its gain."""
    return _tip_by_chance(solution, Analysis.for_the_win(solution, game, progress))


def _tip_by_chance(solution: "Solution", analysis: Analysis) -> Tip:
    choice = analysis.judge(analysis.moves[0])
    instead_of = choice.better if choice.cost > NEGLIGIBLE else None
    return Tip(analysis.moves, None, solution.chances(analysis.game).is_exact, instead_of)
