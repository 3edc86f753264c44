"""Reading matter that scrolls."""

from collections.abc import Callable
from functools import lru_cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.reactive import var

from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.tui import bindings
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas

Drawing = Callable[[Palette, int, int], list[Line]]  # for a width, and a height that it may fill


class Sheet(VerticalScroll):
    BINDINGS: ClassVar = [*bindings.SCROLLING]

    drawing: var[Drawing] = var(lambda: lambda palette, width, height: [], init=False)

    def __init__(self, drawing: Drawing | None = None, lines_taken: int = 2) -> None:
        """`lines_taken` are those of the terminal that the rest of the screen has."""
        super().__init__()
        self._lines_taken = lines_taken
        self._canvas = Canvas(self._paint, "sheet")
        self._drawn = lru_cache(maxsize=2)(lambda drawing, *given: drawing(*given))
        if drawing:
            self.set_reactive(Sheet.drawing, drawing)

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_resize(self) -> None:
        self._canvas.redraw()

    def watch_drawing(self) -> None:
        self._canvas.redraw()

    def _paint(self, width: int, height: int) -> list[Line]:
        palette, room = palette_of(self.app.theme), self.app.size.height - self._lines_taken
        lines: list[Line] = self._drawn(self.drawing, palette, width, room)
        return lines
