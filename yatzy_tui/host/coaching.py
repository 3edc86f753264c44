"""The coach at the table: tips, and the computer players' turns."""

from collections.abc import Callable
from functools import partial

from yatzy_tui.coach import bots
from yatzy_tui.coach.cache import solution_for
from yatzy_tui.coach.progress import Progress
from yatzy_tui.coach.rated_move import RatedMove
from yatzy_tui.coach.tips import Tip, tip_for
from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.host.background import Background, Job
from yatzy_tui.host.commands import CoachAnswer
from yatzy_tui.host.events import ComputerChose, Event, Rolled, Tipped, Wrote
from yatzy_tui.table.players import Level
from yatzy_tui.table.refusals import NotAllowed, Refusal
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

Errand = Callable[[Progress], CoachAnswer]


class Coaching:
    """All that it knows is about one position, and lapses with the next move."""

    def __init__(self, background: Background | None) -> None:
        self._background = background
        self._ready_for: RuleSet | None = None
        self._table: Table | None = None
        self._game: Game | None = None
        self._hurry_until = 0  # a turn
        self._answer: Tip | RatedMove | None = None
        self._wants_tip = self._is_asked = self._is_shown = False

    def stop(self) -> None:
        """End any errand at once."""
        if self._background:
            self._background.close()

    def tip(self, table: Table) -> Tip | None:
        """The one given for the dice as they lie."""
        self._follow(table)
        return self._answer if isinstance(self._answer, Tip) else None

    def get_ready(self, setup: Setup) -> None:
        """Start on the solver's table while the people take their first turns."""
        tips = not setup.strict
        needed = self._ready_for is not setup.rules and any(
            player.bot or (player.wants_tips and tips) for player in setup.players
        )
        if needed and self._background:
            self._ready_for = setup.rules
            self._background.start(partial(_solve, setup.rules))

    def ask_for_tip(self, table: Table) -> None:
        if table.setup.strict:
            raise NotAllowed(Refusal.NO_TIPS)
        if not table.game.dice:
            typed = table.wants_typed_dice
            raise NotAllowed(Refusal.TYPE_DICE_FIRST if typed else Refusal.TIP_BEFORE_ROLL)
        self._follow(table)
        self._wants_tip, self._is_asked = True, self._is_asked and self._answer is None

    def errand(self, table: Table) -> Errand | None:
        self._follow(table)
        game, player, setup = table.game, table.player, table.setup
        wants_tip = self._wants_tip or (player.wants_tips and not setup.strict)
        if self._is_asked or not game.dice or not (player.bot or wants_tip):
            return None
        self._is_asked = True
        job: Job[Tip | RatedMove] = (
            partial(_decide, player.bot, game) if player.bot else partial(_tip, game)
        )
        run = partial(self._background.run, job) if self._background else job
        return lambda progress: CoachAnswer(game, run(progress))

    def hear(self, table: Table, answer: Tip | RatedMove) -> list[Event]:
        self._follow(table)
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

    def _follow(self, table: Table) -> None:
        if table.game is not self._game:
            self._game, self._answer = table.game, None
            self._wants_tip = self._is_asked = self._is_shown = False
        if table is not self._table or not table.bot_to_move:
            self._table, self._hurry_until = table, 0


def _solve(rules: RuleSet, progress: Progress) -> None:
    solution_for(rules, progress)


def _decide(level: Level, game: Game, progress: Progress) -> RatedMove:
    return bots.decide(solution_for(game.rules, progress), level, game, progress)


def _tip(game: Game, progress: Progress) -> Tip:
    return tip_for(solution_for(game.rules, progress), game, progress)
