"""The part of the table that goes on without a key: computers' turns, and the coach's errands."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from textual import on, work
from textual.message import Message
from textual.timer import Timer

from yatzy_tui.config import CHANCES, PACE, PAUSES
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.meters import Reading, readings
from yatzy_tui.drawing.table_layout import TableLayout, lay_out_table
from yatzy_tui.drawing.turn_view import TurnView
from yatzy_tui.engine import Game
from yatzy_tui.host import commands, events
from yatzy_tui.host.background import Stopped
from yatzy_tui.host.coaching import Errand
from yatzy_tui.solver.answers import Chances
from yatzy_tui.tui.screens.card_page import CardPage
from yatzy_tui.tui.screens.page import Session

_BUILD_WATCHED_EVERY = 0.5  # seconds


class CoachedPage(CardPage):
    @dataclass
    class CoachProgressed(Message):
        share: float
        is_for_chances: bool

    @dataclass
    class CoachAnswered(Message):
        answer: commands.CoachAnswer

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.host.table)
        self.view = TurnView({})
        self._next_step: Timer | None = None
        # The last chances stay on the card until those for a newer position have come.
        self._chances: Chances | None = None
        self._chances_for: Game | None = None
        self._readings: Sequence[Reading] = ()
        self._awaits_chances = False

    @property
    def offers_chances(self) -> bool:
        return not self.table.setup.strict and len(self.table.game.players) > 1

    @property
    def shows_chances(self) -> bool:
        return self.offers_chances and CHANCES.get() == "on"

    def on_mount(self) -> None:
        self.set_interval(_BUILD_WATCHED_EVERY, self._watch_build)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._keep_going)

    def lay_out(self) -> None:
        super().lay_out()
        if not self.shows_chances:
            self._chances = self._chances_for = self.view.preparing_chances = None
        self._readings = readings(self._chances) if self._chances else ()

    def planned(self, width: int, height: int) -> TableLayout:
        return lay_out_table(self.table, width, height, shows_chances=self.shows_chances)

    def picture(self) -> CardPicture:
        return replace(super().picture(), chances=self._readings)

    def show_events(self, heard: Sequence[events.Event]) -> None:
        for event in heard:
            if isinstance(event, events.ChancesKnown):
                self._chances, self._chances_for = event.chances, self.table.game
                self._readings = readings(event.chances)
        super().show_events([each for each in heard if not isinstance(each, events.ChancesKnown)])
        self._keep_going()

    def _keep_going(self) -> None:
        """Start whatever the game waits for, other than a person."""
        if self._is_replaced():
            return
        if errand := self.host.errand():
            self._run_errand(errand, is_for_chances=False)
        # One at a time, so that positions which were passed meanwhile cost nothing.
        is_due = self.shows_chances and self._chances_for is not self.table.game
        if is_due and not self._awaits_chances and (errand := self.host.chances_errand()):
            self._awaits_chances = True
            self._run_errand(errand, is_for_chances=True)
        self._time_the_next_step()

    def _time_the_next_step(self) -> None:
        if self._next_step and not self.table.bot_to_move:
            self._next_step.stop()
            self._next_step = None
        elif self.table.bot_to_move and not self._next_step:
            pause = PAUSES[PACE.get()] * (2 if self.effects.now and self.effects.now.word else 1)
            self._next_step = self.set_timer(pause, self._step)

    def _step(self) -> None:
        self._next_step = None
        if self.is_active and self.fits and not self._is_replaced():
            self.send(commands.Step())
        elif self.is_active:
            self._keep_going()

    def _is_replaced(self) -> bool:
        host = self.host
        return not host.has_game or host.table is not self.table or self.table.game.is_over

    def _watch_build(self) -> None:
        """The build is the host's, since it outlives a game's screen."""
        if (share := self.host.coaching.building) != self.view.long_build:
            self.view.long_build = share
            self.panel.redraw()

    @work(thread=True)
    def _run_errand(self, errand: Errand, is_for_chances: bool) -> None:
        def report(share: float) -> None:
            self.post_message(self.CoachProgressed(share, is_for_chances))

        with suppress(Stopped):
            self.post_message(self.CoachAnswered(errand(report)))

    @on(CoachProgressed)
    def _show_progress(self, message: CoachProgressed) -> None:
        if not message.is_for_chances:
            self.view.building = message.share
        elif self.shows_chances:
            self.view.preparing_chances = message.share
        self.panel.redraw()

    @on(CoachAnswered)
    def _hear_the_coach(self, message: CoachAnswered) -> None:
        if isinstance(message.answer.answer, Chances):
            self.view.preparing_chances, self._awaits_chances = None, False
        else:
            self.view.building = None
        self.send(message.answer)
