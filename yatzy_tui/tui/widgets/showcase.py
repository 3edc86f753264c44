"""The panel of boxes that a large terminal has beside the set-up."""

from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.showcase import rules_showcase
from yatzy_tui.host.draft import Draft
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas


class Showcase(Canvas):
    def __init__(self, draft: Draft) -> None:
        super().__init__(self._paint, "showcase")
        self._draft = draft

    def _paint(self, width: int, height: int) -> list[Line]:
        return rules_showcase(self._draft.rules, palette_of(self.app.theme), width, height)
