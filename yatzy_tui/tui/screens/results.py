"""The end of a game that was just played."""

from contextlib import suppress
from typing import ClassVar

from yatzy_tui.drawing.lines import Line
from yatzy_tui.records.bests import beaten_bests
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.saved_table import SavedTable
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _
from yatzy_tui.text.records import new_best
from yatzy_tui.tui.effects import Effects
from yatzy_tui.tui.screens.standings import STANDINGS_KEYS, Standings
from yatzy_tui.tui.widgets.controls import Hint
from yatzy_tui.tui.widgets.tray import celebration


class ResultsScreen(Standings):
    # Space and Enter do nothing here: fingers that just played a game press them by habit.
    KEYS: ClassVar = {
        **STANDINGS_KEYS,
        "r": "rematch",
        "n": "app.set_up",
        "u": "take_back",
        "backspace": "take_back",
    }

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.effects = Effects(self, self.panel.repaint)
        last = table.entries[-1]
        self._news = play.cheers(last, table.game.players[last.seat])
        if isinstance(table, SavedTable):
            with suppress(RecordFault):  # the warning that it isn't saved says why
                self._news += map(new_best, beaten_bests(table))

    def on_mount(self) -> None:
        self.effects.celebrate("YATZY")

    def tell(self, notice: str) -> None:
        self._news.insert(0, notice)

    def hints(self) -> list[Hint]:
        undo = [Hint("U", _("undo"), "take_back")] if self.table.can_take_back else []
        return [*undo, *super().hints()]

    def buttons(self) -> list[Hint]:
        return [Hint("R", _("Rematch"), "rematch"), Hint("N", _("New game"), "app.set_up")]

    def news(self) -> list[str]:
        return self._news

    def decoration(self, width: int) -> list[Line]:
        return [*celebration("YATZY", self.effects.frame, self.palette, width, 7), []]

    def action_rematch(self) -> None:
        self.yatzy.start(self.table.setup.rematch())

    def action_take_back(self) -> None:
        if self.table.can_take_back:
            self.yatzy.play(self.table, taken_back=self.table.take_back())
