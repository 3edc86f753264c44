"""The game's name, as large as its place allows."""

from yatzy_tui.drawing.lines import Line, blank, centred
from yatzy_tui.drawing.tray import word_in_dice
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas

_NAME = "YATZY"


class Logo(Canvas):
    def __init__(self) -> None:
        super().__init__(self._paint, "logo")

    def _paint(self, width: int, height: int) -> list[Line]:
        palette = palette_of(self.app.theme)
        if self.screen.has_class("-roomy"):
            from yatzy_tui.drawing.big_text import largest_text

            lines = largest_text(_NAME, palette.players, palette, width, height)
        else:
            lines = word_in_dice(_NAME, palette)
        return blank((height - len(lines)) // 2) + [centred(line, width) for line in lines]
