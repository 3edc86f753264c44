"""A game from the record: the one offered at the start, or one opened in the history."""

from typing import ClassVar

from yatzy_tui.drawing.lines import Line
from yatzy_tui.records.saved_table import SavedTable
from yatzy_tui.text import play
from yatzy_tui.text.language import _
from yatzy_tui.tui.screens.standings import STANDINGS_KEYS, Standings
from yatzy_tui.tui.widgets.controls import Hint, enter_key, escape_key
from yatzy_tui.tui.widgets.tray import word_in_dice


class SavedGameScreen(Standings):
    KEYS: ClassVar = {
        **STANDINGS_KEYS,
        "enter": "resume",
        "r": "resume",
        "escape": "close",
        "q": "close",
        "s": "close",
    }

    def hints(self) -> list[Hint]:
        return [Hint("?", _("help"), "help")]

    def buttons(self) -> list[Hint]:
        back = Hint(escape_key(), _("Back"), "close")
        return (
            [back] if self.table.game.is_over else [Hint(enter_key(), _("Resume"), "resume"), back]
        )

    def headline(self) -> str:
        if self.table.game.is_over:
            return super().headline()
        return _("Unfinished game. {round}.").format(round=play.round_of(self.table.game))

    def action_resume(self) -> None:
        if not self.table.game.is_over:
            self.yatzy.play(self.table)


class WelcomeScreen(SavedGameScreen):
    KEYS: ClassVar = {
        **STANDINGS_KEYS,
        "enter": "resume",
        "r": "resume",
        "n": "app.set_up",
        "escape": "app.set_up",
    }

    def on_screen_resume(self) -> None:
        if isinstance(self.table, SavedTable) and self.table.is_deleted():
            self.app.call_later(self.yatzy.welcome)

    def hints(self) -> list[Hint]:
        return Standings.hints(self)

    def buttons(self) -> list[Hint]:
        return [Hint(enter_key(), _("Resume"), "resume"), Hint("N", _("New game"), "app.set_up")]

    def decoration(self, width: int) -> list[Line]:
        return [*word_in_dice("YATZY", self.palette), []]
