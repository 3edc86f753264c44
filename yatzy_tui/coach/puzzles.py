"""Positions to try, each with all its answers worked out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from math import ceil
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach import bots
from yatzy_tui.coach.analysis import Aim, Analysis, Choice, aim_of
from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.table.players import Level, Player
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

_TURNS_SIMULATED = 120
# These are in points.
_LEAST_LEAD = 0.7  # of the best move over the next, so that a position has one right answer
_CLEAR_LEAD = 2  # the same, for a position that is no trap
_TRAP_COST = 2  # of a beginner's move


class Puzzle(NamedTuple):
    """A position to try. It holds all that is needed to judge any move without the solver."""

    analysis: Analysis
    players: tuple[Player, ...]
    aims: dict[RatedMove, Aim | None]
    is_exact: bool
    played: RatedMove | None = None  # the move that was made, if it is from a real game

    @property
    def game(self) -> Game:
        return self.analysis.game

    @property
    def moves(self) -> list[RatedMove]:
        return self.analysis.moves

    @property
    def is_for_the_win(self) -> bool:
        """Whether the question is which move is likeliest to win, and not which scores most."""
        return self.analysis.is_win_at_stake

    def judge(self, box: str | None, hold: Dice = ()) -> Choice:
        """Judge the legal move that writes this box, or with None, that holds these faces."""
        return self.analysis.judge(self.analysis.find(box, hold)).with_aims(self.aims.get)


def set_puzzle(
    solution: "Solution", game: Game, players: Sequence[Player], played: RatedMove | None = None
) -> Puzzle:
    """Work out every answer to a position. `players` may include some who joined later."""
    analysis = Analysis.of(solution, game)
    aims = {move: aim_of(solution, game, move) for move in analysis.moves}
    return Puzzle(analysis, tuple(players[: len(game.players)]), aims, solution.is_exact, played)


class _Candidate(NamedTuple):
    """A simulated position that could become a puzzle."""

    game: Game
    lesson: tuple[str | None, int, int]  # the best move's box, or its numbers of dice and of faces

    def likeness(self, other: "_Candidate") -> int:
        """Return how alike two positions are. Coming from the same turn counts most."""
        likeness = 9 if self.game.card == other.game.card else 0
        likeness += 3 if self.lesson == other.lesson else 0
        return likeness + (1 if self.game.round == other.game.round else 0)


def simulated_puzzles(
    solution: "Solution",
    rules: RuleSet,
    player: Player,
    count: int,
    random: Random,
    progress: Progress = unwatched,
) -> list[Puzzle]:
    """Return varied positions that teach something. Rules with few choices may give too few.

    Two of three are traps, where a beginner's move is costly. The others have a clear best move.
    """
    traps, clear = _candidates(solution, _simulated(solution, rules, player, random, progress))
    random.shuffle(traps)
    random.shuffle(clear)
    mixed = [each for row in zip_longest(traps[::2], traps[1::2], clear) for each in row if each]
    picked: list[_Candidate] = []
    while mixed and len(picked) < count:
        picked.append(min(mixed, key=lambda each: sum(map(each.likeness, picked))))
        mixed.remove(picked[-1])
    return [set_puzzle(solution, each.game, [player]) for each in picked]


def _candidates(
    solution: "Solution", positions: Iterable[Game]
) -> tuple[list[_Candidate], list[_Candidate]]:
    """Return the traps among these positions, and the others that have a clear best move."""
    traps, clear = [], []
    for game in positions:
        best, *others = Analysis.for_the_average(solution, game).moves
        if not others or (lead := best.expected - others[0].expected) < _LEAST_LEAD:
            continue
        box = game.rules.box(best.box).id if best.box else None
        candidate = _Candidate(game, (box, len(best.hold), len(set(best.hold))))
        if best.expected - bots.decide(solution, Level.EASY, game).expected >= _TRAP_COST:
            traps.append(candidate)
        elif lead >= _CLEAR_LEAD and not _is_obvious(game, best):
            clear.append(candidate)
    return traps, clear


def _is_obvious(game: Game, best: RatedMove) -> bool:
    """Return whether the best move just takes the most points on offer, which teaches nothing."""
    options = game.options()
    return best.box is not None and options[best.box] == max(options.values())


def _simulated(
    solution: "Solution", rules: RuleSet, player: Player, random: Random, progress: Progress
) -> Iterator[Game]:
    """Yield the positions of a middling player, whose cards look like a family's."""
    games = ceil(_TURNS_SIMULATED / rules.rounds)
    for done in range(games):
        table = Table(Setup(rules, (player,), str(random.getrandbits(64))))
        while not table.game.is_over:
            if not table.game.dice:
                table.roll()
            yield table.game
            move = bots.decide(solution, Level.MEDIUM, table.game)
            if move.box:
                table.write(move.box)
            else:
                table.roll(move.hold)
        progress((done + 1) / games)
