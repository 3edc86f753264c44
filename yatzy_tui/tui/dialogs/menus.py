"""The menus, which are made from the list of actions, and the settings."""

from collections.abc import Mapping
from typing import ClassVar

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets.option_list import Option

from yatzy_tui.table.table import Table
from yatzy_tui.text import preferences
from yatzy_tui.text.language import _
from yatzy_tui.text.preferences import Setting
from yatzy_tui.tui.actions import Action, Menu, Place, SettingsChanged, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox, Pick
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.widgets.choice_list import ChoiceList
from yatzy_tui.tui.widgets.key_bar import KeyButton

_ROW_WIDTH = 32  # fits the smallest terminal


class MenuDialog(Pick[Action | None]):
    """A menu. A row that doesn't apply just now is dimmed, so that the others keep their places."""

    DEFAULT_CSS = """
    MenuDialog > DialogBox { width: 40; }
    """

    def __init__(self, menu: Menu, actions: Mapping[Action, bool], keys: Mapping[str, str]) -> None:
        """`actions` says of each whether it can be chosen, and `keys` names their keys by id."""
        rows: list[tuple[Option, Action | None]] = []
        if menu is Menu.MAIN:  # so that Tab and Enter by mistake change nothing
            rows.append((Option(_row(_("Back to the game"), "")), None))
        for action, can in actions.items():
            row = _row(_(action.title), keys.get(action.id, ""))
            rows.append((Option(row, disabled=not can), action))
        super().__init__(_("Menu") if menu is Menu.MAIN else _("Players"), rows)


def _row(title: str, key: str) -> Content:
    return Content.assemble(title, " " * max(1, _ROW_WIDTH - cell_len(title + key)), (key, "dim"))


class SettingsDialog(Dialog[None]):
    """The settings that apply to a game. Each takes effect at once."""

    AUTO_FOCUS = "ChoiceList"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.MENU)
    DEFAULT_CSS = """
    SettingsDialog > DialogBox { width: 50; }
    SettingsDialog KeyButton { width: 100%; margin-top: 1; }
    """

    def __init__(self, table: Table | None) -> None:
        super().__init__()
        self._table = table

    def compose(self) -> ComposeResult:
        back = KeyButton("dismiss", keys_of(Place.MENU)["back"], _("Back"))
        yield DialogBox(_("Settings"), ChoiceList(self._settings), back)

    @on(ChoiceList.Changed)
    def _apply(self) -> None:
        self.query_one(DialogBox).heading.update(_("Settings"))
        self.query_one(KeyButton).show(keys_of(Place.MENU)["back"], _("Back"))
        self.app.post_message(SettingsChanged())

    def _settings(self) -> list[Setting]:
        settings = [
            preferences.theme(),
            preferences.language(),
            preferences.effects(),
            preferences.sound(),
        ]
        if (table := self._table) and not table.game.is_over:
            if not table.setup.real_dice:
                settings.append(preferences.sorted_dice())
            if any(player.bot for player in table.setup.players):
                settings.append(preferences.pace())
            if table.has_chances:
                settings.append(preferences.chances())
        return settings
