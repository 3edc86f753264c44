"""The set-up's list of players."""

from typing import ClassVar

from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.drawing.rows import player_row
from yatzy_tui.host.draft import Draft
from yatzy_tui.tui import bindings
from yatzy_tui.tui.widgets.canvas import Pressed
from yatzy_tui.tui.widgets.line_list import LineList


class LineUp(LineList):
    BINDINGS: ClassVar = [*bindings.LINE_UP]

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    @property
    def seat(self) -> int:
        return self.highlighted or 0

    def draw_row(self, row: int, pointed_at: bool, palette: Palette, width: int) -> list[Line]:
        draft = self._draft
        return [player_row(draft.players[row], row, draft.allows_tips, pointed_at, palette, width)]

    async def row_clicked(self, action: str, was_pointed_at: bool) -> None:
        self.post_message(Pressed(action))
