"""A choice from a list."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Label

from yatzy_tui.tui import bindings, sizes
from yatzy_tui.tui.screens.dialog import Dialog
from yatzy_tui.tui.widgets.menu_list import MenuList


class Pick(Dialog[int]):
    """Its result is the place of the row that was picked."""

    AUTO_FOCUS = "MenuList"
    BINDINGS: ClassVar = [*bindings.MENU]

    def __init__(self, title: str, rows: Sequence[str] = ()) -> None:
        super().__init__()
        self.heading, self.list = Label(title, markup=False), MenuList(rows)

    def compose(self) -> ComposeResult:
        yield VerticalGroup(self.heading, self.list, classes="dialog")

    def on_resize(self) -> None:
        terminal = self.app.size
        around = 4 if terminal.height < sizes.SHORT_BELOW else 6  # the frame and the heading
        room = terminal.height - around
        has_room = sizes.is_roomy(terminal) and self.list.option_count * sizes.TAP_HEIGHT <= room
        self.list.row_height = (
            sizes.TAP_HEIGHT if has_room else 2 if sizes.is_roomy(terminal) else 1
        )
        self.list.styles.max_height = room

    def on_option_list_option_selected(self, event: MenuList.OptionSelected) -> None:
        self.dismiss(event.option_index)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:  # beside the dialog
            self.dismiss()
