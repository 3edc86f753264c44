"""The menu at the table, for what has no key of its own."""

from collections.abc import Callable

from textual import on

from yatzy_tui.text import preferences
from yatzy_tui.text.language import _
from yatzy_tui.tui.screens.page import ThemeChosen
from yatzy_tui.tui.screens.pick import Pick
from yatzy_tui.tui.widgets.menu_list import MenuList


class Menu(Pick):
    """Settings change at once. Its result is 0 for Back, or the number of an entry from 1."""

    def __init__(self, entries: Callable[[], dict[str, str]], offers_chances: bool = False) -> None:
        super().__init__("")
        self._entries, self._offers_chances = entries, offers_chances

    def on_mount(self) -> None:
        self._fill()

    @on(MenuList.Changed)
    def _apply(self) -> None:
        self.post_message(ThemeChosen())
        self._fill()

    def _fill(self) -> None:
        settings = (
            *([preferences.chances()] if self._offers_chances else []),
            preferences.theme(),
            preferences.language(),
            preferences.pace(),
            preferences.effects(),
            preferences.sorted_dice(),
        )
        self.heading.update(_("Menu"))
        self.list.show([_("Back to the game"), *self._entries().values(), *settings])
