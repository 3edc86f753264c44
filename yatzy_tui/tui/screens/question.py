"""A question to answer before something is lost."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult

from yatzy_tui.drawing.lines import Line, flowed, wrapped
from yatzy_tui.text.language import _
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint, button, enter_key, escape_key


class Question(Page):
    KEYS: ClassVar = {"enter": "agree", "y": "agree", "escape": "close", "n": "close"}

    def __init__(self, question: str, answer: str, on_yes: Callable[[], object]) -> None:
        super().__init__()
        self._question, self._answer, self.on_yes = question, answer, on_yes

    @property
    def fits(self) -> bool:
        # Quitting must be possible in a window of any size.
        return True

    def content(self) -> ComposeResult:
        yield Canvas(self._paint, "dialog")

    def hints(self) -> list[Hint]:
        return []

    def _paint(self, width: int, height: int) -> list[Line]:
        palette = self.palette
        yes = button(Hint(enter_key(), self._answer, "agree"), palette, palette.alert)
        no = button(Hint(escape_key(), _("Cancel"), "close"), palette)
        return [*wrapped(self._question, width, palette.strong), [], *flowed([yes, no], width)]

    def action_agree(self) -> None:
        self.action_close()
        self.on_yes()
