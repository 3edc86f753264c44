"""A move that was made, set beside the best. The review, Try again and practice all judge here."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

from yatzy_tui.engine import Game
from yatzy_tui.solver.answers import NEGLIGIBLE, RatedMove

Aim = tuple[str, float]  # the box that a hold aims for, and the chance of scoring there

# From how many points, or how much of the chance of winning.
_MISTAKE = 0.5, 0.02
_BLUNDER = 8, 0.1
CHANCE_THAT_SHOWS = 0.005


class Grade(Enum):
    BEST = auto()
    TO_WIN = auto()  # gave up points, for a better chance than the best average has
    CLOSE = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class Choice(NamedTuple):
    game: Game  # as it stood; the other players may be left out
    chosen: RatedMove
    better: RatedMove  # for the average
    to_win: RatedMove | None = None  # in the last rounds, and then all three have a `chance`
    aim: Aim | None = None  # of `better`
    own_aim: Aim | None = None

    @classmethod
    def among(cls, moves: Sequence[RatedMove], game: Game, chosen: RatedMove) -> Self:
        """`moves` come best first: by their chance if they have one."""
        if moves[0].chance is None:
            return cls(game, chosen, moves[0])
        return cls(game, chosen, max(moves, key=lambda move: move.expected), moves[0])

    @property
    def cost(self) -> float:
        return self.better.expected - self.chosen.expected

    @property
    def best(self) -> RatedMove:
        """The move to show: for the average, unless another is clearly likelier to win."""
        if self.to_win and _lead(self.to_win, self.better) >= CHANCE_THAT_SHOWS:
            return self.to_win
        return self.better

    @property
    def chance_lost(self) -> float:
        """Against the best move, if that is enough to show."""
        lost = _lead(self.best, self.chosen)
        return lost if lost >= CHANCE_THAT_SHOWS else 0

    @property
    def is_play_to_win(self) -> bool:
        return self.cost > NEGLIGIBLE and _lead(self.chosen, self.better) > 0

    @property
    def grade(self) -> Grade:
        if self.is_play_to_win:
            return Grade.TO_WIN
        for grade, (points, chance) in (Grade.BLUNDER, _BLUNDER), (Grade.MISTAKE, _MISTAKE):
            if self.cost >= points or self.chance_lost >= chance:
                return grade
        return Grade.CLOSE if self.cost > NEGLIGIBLE or self.chance_lost else Grade.BEST

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def answer(self) -> RatedMove:
        """What there was to find. A move that nothing beats is its own answer."""
        is_beaten = self.chance_lost or self.grade not in (Grade.BEST, Grade.TO_WIN)
        return self.best if is_beaten else self.chosen


def _lead(move: RatedMove, other: RatedMove) -> float:
    return 0 if move.chance is None or other.chance is None else move.chance - other.chance
