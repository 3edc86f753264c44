"""The part of the table that shows the coach's work: the chances of winning, and progress."""

from collections.abc import Sequence
from dataclasses import replace

from yatzy_tui.config import CHANCES
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.meters import Reading, readings
from yatzy_tui.drawing.table_layout import TableLayout, lay_out_table
from yatzy_tui.drawing.turn_view import TurnView
from yatzy_tui.host import commands, events
from yatzy_tui.host.events import Errand
from yatzy_tui.solver.answers import Chances
from yatzy_tui.tui.screens.card_page import CardPage
from yatzy_tui.tui.screens.page import Session


class CoachedPage(CardPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.host.table)
        self.view = TurnView({})
        # The last chances stay on the card until those for a newer position have come.
        self._chances: Chances | None = None
        self._readings: Sequence[Reading] = ()
        self._show_progress()

    @property
    def offers_chances(self) -> bool:
        return not self.table.setup.strict and len(self.table.game.players) > 1

    @property
    def shows_chances(self) -> bool:
        return self.offers_chances and CHANCES.get() == "on"

    def lay_out(self) -> None:
        super().lay_out()
        if not self.shows_chances:
            self._chances = self.view.preparing_chances = None
        self.send(commands.FollowChances(self.shows_chances))
        self._readings = readings(self._chances) if self._chances else ()

    def planned(self, width: int, height: int) -> TableLayout:
        return lay_out_table(self.table, width, height, shows_chances=self.shows_chances)

    def picture(self) -> CardPicture:
        return replace(super().picture(), chances=self._readings)

    def show_events(self, heard: Sequence[events.Event]) -> None:
        for event in heard:
            if isinstance(event, events.ChancesKnown) and self.shows_chances:
                self._chances, self._readings = event.chances, readings(event.chances)
        self._show_progress()
        news = events.ChancesKnown | events.CoachProgressed
        super().show_events([each for each in heard if not isinstance(each, news)])

    def _show_progress(self) -> None:
        busy, view = self.host.coaching.busy, self.view
        view.building, view.long_build = busy.get(Errand.MOVE), busy.get(Errand.LONG_BUILD)
        view.preparing_chances = busy.get(Errand.CHANCES) if self.shows_chances else None
