"""Positions to try, on a table of their own that is never saved."""

from collections.abc import Sequence
from dataclasses import replace

from yatzy_tui.coach.choices import Choice, Grade
from yatzy_tui.coach.puzzles import Puzzle
from yatzy_tui.engine import Game, IllegalMove, Reason, Write
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.players import Player
from yatzy_tui.table.refusals import NotAllowed, Refusal
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table


def table_at(game: Game, players: Sequence[Player]) -> Table:
    """A position without its log, where a person may move for anyone."""
    people = tuple(replace(player, bot=None) for player in players[: len(game.players)])
    table = Table(Setup(game.rules, people, "", strict=True, real_dice=game.is_trusted))
    table.game = game
    return table


class Practice:
    """Try again is a practice of one position. Moves raise `IllegalMove` or `NotAllowed`."""

    def __init__(self, puzzles: Sequence[Puzzle]) -> None:
        self.puzzles, self.at = puzzles, 0
        self.answers: list[Choice] = []  # the first to each position, which is the one that counts
        self.start_over()

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.puzzles) - 1

    @property
    def score(self) -> int:
        return sum(not answer.is_mistake for answer in self.answers)

    @property
    def wasted(self) -> float:
        return sum(each.cost for each in self.answers if each.grade is not Grade.TO_WIN)

    def start_over(self) -> None:
        """Put the position on the table, and hide its answer."""
        self.table = table_at(self.puzzle.game, self.puzzle.players)
        self.verdict: Choice | None = None

    def go_on(self) -> None:
        self.at += 1
        self.start_over()

    def toggle_hold(self, die: int) -> None:
        self._require_a_roll()
        self.table.toggle_hold(die)

    def roll(self, hold: Dice | None = None) -> Choice:
        """No dice are thrown: it is the choice that is judged, and not its luck."""
        self._require_a_roll()
        table = self.table
        if hold is not None:
            table.hold_faces(hold)
        if len(table.held) == len(table.game.dice):
            raise NotAllowed(Refusal.ALL_HELD)
        return self._judged(None, tuple(table.game.dice[die] for die in table.held))

    def check_box(self, box: str) -> None:
        self.table.game.apply(Write(box))

    def write(self, box: str) -> Choice:
        self.check_box(box)
        self.table.held = frozenset()
        return self._judged(box)

    def _require_a_roll(self) -> None:
        if not self.table.known_rolls_left:
            raise IllegalMove(Reason.NO_ROLL_LEFT)

    def _judged(self, box: str | None, hold: Dice = ()) -> Choice:
        self.verdict = self.puzzle.judge(box, hold)
        if len(self.answers) == self.at:
            self.answers.append(self.verdict)
        return self.verdict
