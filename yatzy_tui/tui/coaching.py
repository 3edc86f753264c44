"""The coach at the table: tips, computer players' turns, and the wait until it is ready."""

from functools import cached_property
from typing import TYPE_CHECKING

from textual.timer import Timer

from yatzy_tui.coach import bots
from yatzy_tui.coach.choice import Choice
from yatzy_tui.coach.coach import Coach, gives_tips
from yatzy_tui.coach.tips import tip_for
from yatzy_tui.text.coach import bot_holds

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution
    from yatzy_tui.tui.screens.table import TableScreen

_POLL = 0.1
_AFTER_FIRST_SCREEN = 0.25


class Coaching:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen, self._table, self._turn = screen, screen.table, screen.turn
        setup = screen.table.setup
        self._gives_tips = gives_tips(setup.rules, setup.strict)
        self._will_be_needed = any(
            p.bot or (p.always_tips and self._gives_tips) for p in setup.players
        )
        self._alarm: Timer | None = None
        self._shown: tuple[int, Choice] | None = None  # a bot's choice, and the moves before it

    @cached_property
    def _coach(self) -> Coach:
        from yatzy_tui.records.reviews import coach_for  # many games never need it

        return coach_for(self._table.setup.rules)

    def resume(self) -> None:
        """The screen is in front, for the first time or again."""
        if self._will_be_needed:
            self._screen.call_after_refresh(
                self._screen.set_timer, _AFTER_FIRST_SCREEN, self._coach.solution_if_ready
            )
        if self._will_be_needed or self._turn.wants_tip:
            self._wake_in(bots.PACE if self._table.bot_to_move else _AFTER_FIRST_SCREEN)

    def after_action(self, moved: bool) -> None:
        table = self._table
        if not table.bot_to_move:
            self._show_tip()
        elif moved:
            self._wake_in(bots.PACE * (2 if self._screen.effects.cheer else 1))

    def skip_ahead(self) -> None:
        """To the next person's turn, but no more than a round."""
        table = self._table
        stop = table.game.turn + len(table.game.players)
        while table.bot_to_move and table.game.turn < stop and (solution := self._solution()):
            self._step(solution)

    def _wake_in(self, seconds: float) -> None:
        if self._alarm:
            self._alarm.stop()
        # On the app's queue, so that it takes its turn among the keys.
        self._alarm = self._screen.set_timer(
            seconds, lambda: self._screen.app.call_later(self._wake)
        )

    def _wake(self) -> None:
        screen = self._screen
        if screen.app.screen is not screen:
            return  # the game waits behind the help or the record
        with screen.yatzy.reporting_trouble(screen):
            if not screen.fits:
                self._wake_in(bots.PACE)
            elif not self._table.bot_to_move:
                self._show_tip()
            elif solution := self._solution():
                self._step(solution)
                self.after_action(moved=True)

    def _solution(self) -> "Solution | None":
        """Until it is ready, the turn shows how far the coach has come."""
        solution = self._coach.solution_if_ready()
        self._turn.building = None if solution else self._coach.progress
        if solution is None:
            self._wake_in(_POLL if self._coach.progress is not None else _POLL / 5)
        return solution

    def _show_tip(self) -> None:
        table, turn = self._table, self._turn
        turn.building = None
        wanted = turn.wants_tip or (table.player.always_tips and self._gives_tips)
        if wanted and table.game.dice and not turn.tip and (solution := self._solution()):
            table.note_tip()
            turn.tip = tip_for(solution, table.game.card, table.game.dice, table.known_rolls_left)

    def _step(self, solution: "Solution") -> None:
        """A computer player shows each choice for a moment before it makes it."""
        screen, table = self._screen, self._table
        shown, self._shown = self._shown, None
        if not table.game.dice:
            screen.roll()
        elif shown is None or shown[0] != len(table.moves):
            assert table.player.bot
            choice = bots.decide(solution, table.player.bot, table.game)
            self._shown = len(table.moves), choice
            self._turn.point(choice.box)
            if choice.box is None:
                table.hold_faces(choice.hold)
                self._turn.say(bot_holds(table.player.name, choice))
        elif box := shown[1].box:
            screen.write(box)
        else:
            screen.roll()
