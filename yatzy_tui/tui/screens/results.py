"""The end of a game that was just played."""

from typing import ClassVar

from yatzy_tui.drawing.effects import CHEER_FRAMES, Effect
from yatzy_tui.drawing.evening import evening_lines
from yatzy_tui.drawing.places import PlacesPanel
from yatzy_tui.host.commands import Start, TakeBack
from yatzy_tui.host.events import Event, TookBack
from yatzy_tui.text import play
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import _
from yatzy_tui.text.records import new_best
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.page import Session
from yatzy_tui.tui.screens.standings import Standings


class ResultsScreen(Standings):
    BINDINGS: ClassVar = [*bindings.RESULTS]

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.host.table)

    def lay_out(self) -> None:
        super().lay_out()
        self._bests, self._evening = self.host.beaten_bests(), self.host.evening(bot_name)

    def on_mount(self) -> None:
        self.effects.play(Effect(CHEER_FRAMES))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "take_back" or self.table.can_take_back

    def is_outdated_by(self, event: Event) -> bool:
        return isinstance(event, TookBack) or super().is_outdated_by(event)

    def buttons(self) -> dict[str, str]:
        return {"rematch": _("Rematch"), "new_game": _("New game")}

    def places_panel(self) -> PlacesPanel:
        panel, last = super().places_panel(), self.table.turns[-1]
        cheers = play.cheers(last, self.table.game.players[last.seat])
        panel.news, panel.effect = [*cheers, *map(new_best, self._bests)], self.effects.now
        panel.notice = [*self.save_warning(), *panel.notice]
        if self._evening:
            panel.evening = evening_lines(self._evening, self.palette, panel.evening_width)
        return panel

    def action_rematch(self) -> None:
        if not self.press.is_repeat:  # R also rolls, and may still be down
            self.send(Start(self.table.those_present().rematch()))

    def action_take_back(self) -> None:
        self.send(TakeBack())
