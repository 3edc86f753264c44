"""The coach at the table: tips, chances of winning, and the computer players' turns."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from yatzy_tui.coach import bots
from yatzy_tui.coach.tips import Tip, tip_for
from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.host.background import Background
from yatzy_tui.host.commands import CoachAnswer
from yatzy_tui.host.events import ChancesKnown, ComputerChose, Event, Rolled, Tipped, Wrote
from yatzy_tui.host.workshop import Question, Workshop
from yatzy_tui.solver.answers import Chances, RatedMove, decided
from yatzy_tui.solver.progress import Progress
from yatzy_tui.table.players import Level
from yatzy_tui.table.refusals import NotAllowed, Refusal
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

Errand = Callable[[Progress], CoachAnswer]


class Coaching:
    """All that it knows is about one position, and lapses with the next move."""

    def __init__(self, background: Background | None) -> None:
        self._background = background
        self._workshop: Workshop | None = None
        self._table: Table | None = None
        self._game: Game | None = None
        self._hurry_until = 0  # a turn
        self._answer: Tip | RatedMove | None = None
        self._wants_tip = self._wants_chances = self._is_asked = self._is_shown = False

    @property
    def building(self) -> float | None:
        """How far a long build has come, if one is running."""
        return self._workshop.building if self._workshop else None

    def wait_for_build(self, progress: Progress, rules: RuleSet | None = None) -> None:
        """For work elsewhere that needs these rules' table, or any, so that it is built once."""
        if (workshop := self._workshop) and rules in (None, workshop.rules):
            workshop.wait(progress)

    def stop(self) -> None:
        """End any errand or build at once."""
        if self._workshop:
            self._workshop.close()

    def tip(self, table: Table) -> Tip | None:
        """The one given for the dice as they lie."""
        self._follow(table)
        return self._answer if isinstance(self._answer, Tip) else None

    def get_ready(self, setup: Setup) -> None:
        """Start on the solver's table while the people take their first turns."""
        workshop, tips = self._workshop_for(setup.rules), not setup.strict
        if any(player.bot or (player.wants_tips and tips) for player in setup.players):
            workshop.open()

    def ask_for_tip(self, table: Table) -> None:
        if table.setup.strict:
            raise NotAllowed(Refusal.NO_TIPS)
        if not table.game.dice:
            typed = table.wants_typed_dice
            raise NotAllowed(Refusal.TYPE_DICE_FIRST if typed else Refusal.TIP_BEFORE_ROLL)
        self._follow(table)
        self._wants_tip, self._is_asked = True, self._is_asked and self._answer is None

    def ask_for_chances(self, table: Table) -> None:
        if table.setup.strict:
            raise NotAllowed(Refusal.NO_CHANCES)
        self._follow(table)
        self._wants_chances = True

    def errand(self, table: Table) -> Errand | None:
        self._follow(table)
        game, player, setup = table.game, table.player, table.setup
        workshop = self._workshop_for(game.rules)
        wants_tip = self._wants_tip or (player.wants_tips and not setup.strict)
        if self._is_asked or not game.dice or not (player.bot or wants_tip):
            return self.chances_errand(table) if self._wants_chances else None
        self._is_asked = True
        question: Question[Tip | RatedMove] = (
            partial(_decide, player.bot) if player.bot else tip_for
        )
        workshop.open()
        return lambda progress: CoachAnswer(game, workshop.answer(question, game, progress))

    def chances_errand(self, table: Table) -> Errand | None:
        """None in a strict game, and while a move or a tip is on its way: those come first."""
        self._follow(table)
        game = table.game
        if table.setup.strict or (self._is_asked and self._answer is None):
            return None
        self._wants_chances = False
        if certain := decided(game):
            return lambda _progress: CoachAnswer(game, certain)
        workshop = self._workshop_for(game.rules)
        workshop.open()
        return lambda progress: CoachAnswer(game, workshop.chances(game, progress))

    def hear(self, table: Table, answer: Tip | RatedMove | Chances) -> list[Event]:
        self._follow(table)
        if isinstance(answer, Chances):
            return [ChancesKnown(answer)]
        self._answer = answer
        if isinstance(answer, Tip):
            table.tipped.add(table.game.current)
            if table.player.young and answer.best.box is None:
                table.hold_faces(answer.best.hold)  # so that rolling is all there is to do
            return [Tipped(answer)]
        return self._hurried_steps(table)

    def step(self, table: Table) -> list[Event]:
        """Nothing happens while the computer is still thinking."""
        self._follow(table)
        move = self._answer
        if not table.bot_to_move or (table.game.dice and not isinstance(move, RatedMove)):
            return []
        if isinstance(move, RatedMove):
            if not self._is_shown:
                self._is_shown = True
                table.hold_faces(move.hold)
                return [ComputerChose(move)]
            if move.box:
                return [Wrote(table.write(move.box))]
        table.roll()
        return [Rolled(by_computer=True)]

    def hurry(self, table: Table) -> list[Event]:
        self._follow(table)
        self._hurry_until = table.game.turn + len(table.game.players)
        return self._hurried_steps(table)

    def _hurried_steps(self, table: Table) -> list[Event]:
        events: list[Event] = []
        while table.game.turn < self._hurry_until and (step := self.step(table)):
            events += step
        return events

    def _workshop_for(self, rules: RuleSet) -> Workshop:
        """Other rules end whatever was being done for the last."""
        if self._workshop and self._workshop.rules is not rules and self._workshop.rules != rules:
            self._workshop.close()
            self._workshop, self._background = None, self._background and Background()
        self._workshop = self._workshop or Workshop(rules, self._background)
        return self._workshop

    def _follow(self, table: Table) -> None:
        if table.game is not self._game:
            self._game, self._answer = table.game, None
            self._wants_tip = self._wants_chances = self._is_asked = self._is_shown = False
        if table is not self._table or not table.bot_to_move:
            self._table, self._hurry_until = table, 0


def _decide(level: Level, solution: "Solution", game: Game, progress: Progress) -> RatedMove:
    return bots.decide(solution, level, game, progress)
