"""A list of things to do, and of settings that ← and → change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual.message import Message

from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.drawing.rows import option_row, setting_row
from yatzy_tui.text.preferences import Setting
from yatzy_tui.tui import bindings
from yatzy_tui.tui.widgets.line_list import LineList


class MenuList(LineList):
    """Selecting a setting changes it. Selecting any other row posts `OptionSelected`."""

    BINDINGS: ClassVar = [*bindings.CHANGING, ("space", "select")]

    @dataclass
    class Changed(Message):
        setting: Setting

    def __init__(self, rows: Sequence[Setting | str] = (), id: str | None = None) -> None:
        super().__init__(id)
        self.show(rows)

    @property
    def row(self) -> Setting | str:
        return self.rows[self.highlighted or 0]

    def show(self, rows: Sequence[Setting | str]) -> None:
        self.rows = rows
        labels = (row.label for row in rows if isinstance(row, Setting))
        self.label_width = max(map(cell_len, labels), default=0) + 2
        self.show_rows(len(rows))

    def draw_row(self, row: int, pointed_at: bool, palette: Palette, width: int) -> list[Line]:
        shown = self.rows[row]
        if isinstance(shown, str):
            return [option_row(shown, pointed_at, palette, width)]
        value, action = shown.names[shown.value], self.value_action(row)
        return [
            setting_row(shown.label, value, self.label_width, pointed_at, palette, width, action)
        ]

    def value_action(self, row: int) -> str:
        """What a click on a setting's value does."""
        return "change(1)"

    def action_change(self, by: int) -> None:
        if isinstance(setting := self.row, Setting):
            setting.step(by)
            self.post_message(self.Changed(setting))

    def action_select(self) -> None:
        if isinstance(self.row, Setting):
            self.action_change(1)
        else:
            super().action_select()
