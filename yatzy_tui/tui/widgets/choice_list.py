"""A list of settings, each with a few values to choose among."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from yatzy_tui.text.preferences import Setting
from yatzy_tui.tui.actions import Place, bindings


class ChoiceList(OptionList):
    """Shows what `settings` returns. ← and →, Enter, Space or a click change the one pointed at."""

    BINDINGS: ClassVar[list[BindingType]] = [*bindings(Place.CHOICES), ("space", "select")]
    DEFAULT_CSS = """
    ChoiceList { text-wrap: nowrap; text-overflow: ellipsis; }
    """

    class Changed(Message):
        """A setting has a new value."""

    def __init__(self, settings: Callable[[], Sequence[Setting]], id: str | None = None) -> None:
        super().__init__(id=id, compact=True)
        self._read, self._settings = settings, settings()
        self.add_options(self._row(setting, 0) for setting in self._settings)
        self.highlighted = 0

    @property
    def setting(self) -> Setting:
        """The setting that is pointed at."""
        return self._settings[self.highlighted or 0]

    def on_resize(self) -> None:
        self.reload()

    def reload(self) -> None:
        """Read the settings again, since one may have changed the others or their language."""
        self._settings, highlighted = self._read(), self.highlighted or 0
        padding = self.get_component_styles("option-list--option").padding.width
        width = self.scrollable_content_region.width - padding
        scrolled = self.scroll_y
        self.set_options(self._row(setting, width) for setting in self._settings)
        self.scroll_y = scrolled
        self.highlighted = min(highlighted, self.option_count - 1)

    def action_change(self, by: int) -> None:
        self.setting.step(by)
        self.reload()
        self.post_message(self.Changed())

    def action_select(self) -> None:
        self.action_change(1)

    def _row(self, setting: Setting, width: int) -> Content:
        value = setting.names[setting.value]
        gap = max(1, width - cell_len(f"{setting.label}‹ {value} ›"))
        return Content.assemble(setting.label, " " * gap, f"‹ {value} ›")
