"""Positions to try, each with all its answers worked out."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach import bots
from yatzy_tui.coach.choices import CHANCE_THAT_SHOWS, Aim, Choice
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
# In points: what the natural move must cost to be a trap, and how far the best must be ahead.
_TRAP, _AHEAD, _CLEARLY_AHEAD = 2, 0.7, 2


class Puzzle(NamedTuple):
    game: Game
    players: tuple[Player, ...]
    moves: list[RatedMove]  # best first
    aims: dict[Dice, Aim | None]  # by hold
    is_exact: bool
    played: RatedMove | None = None  # if the position is from a real game

    @property
    def is_for_the_win(self) -> bool:
        """Not in the early rounds, and not once the game is all but decided."""
        return (self.moves[0].chance or 0) - (self.moves[-1].chance or 0) >= CHANCE_THAT_SHOWS

    def judge(self, box: str | None, hold: Dice = ()) -> Choice:
        """A legal move: a box, or else the faces to hold."""
        made = box, tuple(sorted(hold))
        chosen = next(move for move in self.moves if (move.box, move.hold) == made)
        choice = Choice.among(self.moves, self.game, chosen)
        aim, own_aim = (None if m.box else self.aims[m.hold] for m in (choice.better, chosen))
        return choice._replace(aim=aim, own_aim=own_aim)


def set_puzzle(
    solution: "Solution", game: Game, players: Sequence[Player], played: RatedMove | None = None
) -> Puzzle:
    rated = solution.moves_to_win if solution.plays_to_win(game) else solution.rated_moves
    moves = rated(game)
    aims = {move.hold: solution.aim(game, move.hold) for move in moves if not move.box}
    return Puzzle(game, tuple(players[: len(game.players)]), moves, aims, solution.is_exact, played)


def telling_puzzles(
    solution: "Solution",
    rules: RuleSet,
    player: Player,
    count: int,
    random: Random,
    progress: Progress = unwatched,
) -> list[Puzzle]:
    """Two traps to each clear case. Rules that leave little to choose may give too few."""
    traps, clear = list[tuple[object, Game]](), list[tuple[object, Game]]()
    for game in _simulated(solution, rules, player, random, progress):
        best, *others = solution.rated_moves(game)
        if not others or (lead := best.expected - others[0].expected) < _AHEAD:
            continue
        lesson = best.box and rules.box(best.box).id, len(best.hold), len(set(best.hold))
        if best.expected - bots.decide(solution, Level.EASY, game).expected >= _TRAP:
            traps.append((lesson, game))
        elif lead >= _CLEARLY_AHEAD and not _is_obvious(game, best):
            clear.append((lesson, game))
    random.shuffle(traps)
    random.shuffle(clear)
    mixed = [each for row in zip_longest(traps[::2], traps[1::2], clear) for each in row if each]

    def likeness(candidate: tuple[object, Game]) -> int:
        lesson, game = candidate
        return sum(
            3 * (lesson == other_lesson)
            + (game.round == other.round)
            + 9 * (game.card == other.card)
            for other_lesson, other in picked
        )

    picked: list[tuple[object, Game]] = []
    while mixed and len(picked) < count:
        picked.append(min(mixed, key=likeness))
        mixed.remove(picked[-1])
    return [set_puzzle(solution, game, [player]) for _lesson, game in picked]


def _is_obvious(game: Game, best: RatedMove) -> bool:
    """Taking the most points on offer teaches nobody anything."""
    options = game.options()
    return best.box is not None and options[best.box] == max(options.values())


def _simulated(
    solution: "Solution", rules: RuleSet, player: Player, random: Random, progress: Progress
) -> Iterator[Game]:
    """Positions of a middling player, whose cards look like a family's."""
    games = -(-_TURNS_SIMULATED // rules.rounds)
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
