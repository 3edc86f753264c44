"""The card. Only the columns in view are drawn, so 1,000 players cost what 4 do."""

from textual.reactive import var

from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.lines import Line
from yatzy_tui.tui.widgets.canvas import Canvas


class ScoreCard(Canvas):
    picture: var[CardPicture | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__(self._paint, "card", wheel="scroll_card")

    def watch_picture(self) -> None:
        self.redraw()

    def _paint(self, width: int, height: int) -> list[Line]:
        return self.picture.lines(height) if self.picture else []
