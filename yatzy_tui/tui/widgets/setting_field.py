"""A field that shows one setting."""

from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.text.preferences import Setting
from yatzy_tui.tui.actions import Place, bindings


class SettingField(Widget, can_focus=True):
    """A setting's value, which ← and → change. Space or a click changes it too, or opens its list.

    Textual's `Select` would mount the whole list before the first screen is shown.
    """

    BINDINGS: ClassVar[list[BindingType]] = [*bindings(Place.CHOICES), ("space", "press")]
    DEFAULT_CSS = """
    SettingField {
        height: 1;
        padding: 0 1;
        background: $panel;
        content-align-vertical: middle;
        text-wrap: nowrap;
        &:focus { background: $patch-gold; color: $on-patch-gold; text-style: bold; }
    }
    """

    setting: reactive[Setting | None] = reactive(None)

    class Changed(Message):
        """The setting has a new value."""

    def __init__(self, opens: str = "") -> None:
        """`opens` is the action that shows the list of values, if there is one."""
        super().__init__()
        self._opens = opens

    def action_change(self, by: int) -> None:
        if self.setting:
            self.setting.step(by)
            self.post_message(self.Changed())

    async def action_press(self) -> None:
        await self.run_action(self._opens or "change(1)")

    async def on_click(self) -> None:
        await self.action_press()

    def render(self) -> Content:
        value = self.setting.names[self.setting.value] if self.setting else ""
        mark = " ▼" if self._opens else " ›"
        room = self.size.width - cell_len(mark)
        return Content(value).truncate(room, ellipsis=True, pad=True) + mark
