"""A screen of reading matter that scrolls."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from yatzy_tui.drawing.lines import Line
from yatzy_tui.text.language import _
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint, escape_key

SHEET_KEYS = {
    "escape": "close",
    "q": "close",
    "up": "scroll_sheet(-2)",
    "down": "scroll_sheet(2)",
    "pageup": "turn_page(-1)",
    "pagedown": "turn_page(1)",
    " ": "turn_page(1)",
    "home": "turn_page(-10000)",
    "end": "turn_page(10000)",
}


class Sheet(Page):
    KEYS: ClassVar = SHEET_KEYS

    def __init__(self) -> None:
        super().__init__()
        self.sheet = Canvas(self._paint, "sheet")
        self.scroller = VerticalScroll(self.sheet, can_focus=False)
        self._painted: tuple[object, list[Line]] = (None, [])

    def content(self) -> ComposeResult:
        yield self.scroller

    def hints(self) -> list[Hint]:
        return [Hint(escape_key(), _("back"), "close"), Hint("↑↓", _("scroll"), "turn_page(1)")]

    def draw(self, width: int) -> list[Line]:
        raise NotImplementedError

    def redraw(self) -> None:
        self._painted = (None, [])
        self.repaint()

    def _paint(self, width: int, height: int) -> list[Line]:
        if self._painted[0] != (width, self.palette):
            self._painted = (width, self.palette), self.draw(width)
        return self._painted[1]

    def action_scroll_sheet(self, by: int) -> None:
        self.scroller.scroll_relative(y=by, animate=False, immediate=True)

    def action_turn_page(self, by: int) -> None:
        self.action_scroll_sheet(by * (self.scroller.size.height - 2))
