"""The dialog in which a player's head start is set."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Button, Label

from yatzy_tui.table.players import MOST_HEAD_START, Player
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox, dialog_buttons
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.name_field import NameField

_STEPS = (-50, -10, -1, 1, 10, 50)


class HeadStartDialog(Dialog[None]):
    """Asks for the points, which are typed, or stepped to with the mouse."""

    AUTO_FOCUS = "NameField"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.NUMBER | Place.DIALOG)
    DEFAULT_CSS = """
    HeadStartDialog #steps { margin-top: 1; layout: grid; grid-size: 6; grid-gutter: 0 1; }
    HeadStartDialog #steps > KeyButton { width: 100%; }
    """

    def __init__(self, player: Player, take: Callable[[int], object]) -> None:
        super().__init__()
        self._player, self._take = player, take
        self._field, self._complaint = NameField(), Label(markup=False, classes="complaint")

    def compose(self) -> ComposeResult:
        yield DialogBox(
            _("Head start for {name}").format(name=self._player.name),
            self._field,
            HorizontalGroup(*(KeyButton(f"add({n})", label=f"{n:+}") for n in _STEPS), id="steps"),
            self._complaint,
            dialog_buttons(_("Set")),
        )

    def on_mount(self) -> None:
        self.action_add(self._player.head_start)

    def action_add(self, by: int) -> None:
        try:
            points = int(self._field.value)
        except ValueError:
            points = 0
        self._field.fill(str(max(0, min(points + by, MOST_HEAD_START))))
        self._field.select_all()

    @on(Button.Pressed, "#agree")
    def action_agree(self) -> None:
        typed = self._field.value.strip() or "0"
        if self.focused is not None and self.focused.id == "cancel":
            self.dismiss()
        elif typed.isdecimal() and len(typed) < 10 and int(typed) <= MOST_HEAD_START:
            self._take(int(typed))
            self.dismiss()
        else:
            said = _("Type a whole number from {least} to {most}.")
            self._complaint.update(said.format(least=0, most=MOST_HEAD_START))

    @on(Button.Pressed, "#cancel")
    def _cancel(self) -> None:
        self.dismiss()
