"""Mends a mistyped player. A name that is already in the record merges the two."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import ModalScreen
from textual.widgets import Button, Label

from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.text.events import question, refusal
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.page import Reported
from yatzy_tui.tui.screens.question import Question, dialog_buttons
from yatzy_tui.tui.widgets.name_field import NameField


class RenameDialog(ModalScreen[str]):
    """Its result is the player's new name."""

    AUTO_FOCUS = "NameField"
    BINDINGS: ClassVar = [*bindings.DIALOG]

    def __init__(self, host: Host, player: str) -> None:
        super().__init__()
        self._host, self._player = host, player

    def compose(self) -> ComposeResult:
        asking = _("What should “{name}” be called? Another player's name merges the two.")
        with VerticalGroup(classes="dialog"):
            yield Label(asking.format(name=self._player), markup=False)
            yield NameField()
            yield Label(markup=False, classes="complaint")
            yield dialog_buttons(_("Rename"))

    @on(NameField.Submitted)
    @on(Button.Pressed, "#agree")
    def _rename(self) -> None:
        self._send(commands.Rename(self._player, self.query_one(NameField).typed))

    @on(Button.Pressed, "#cancel")
    def _cancel(self) -> None:
        self.dismiss()

    def _send(self, command: commands.Command) -> None:
        for event in self._host.send(command):
            if isinstance(event, events.Refused):
                self.query_one(".complaint", Label).update(refusal(event))
            elif isinstance(event, events.NeedsConfirming):
                self.app.push_screen(
                    Question(question(event), _("Merge")),
                    lambda yes: self._send(commands.Confirm(bool(yes))),
                )
            else:
                self.app.post_message(Reported([event]))
                if isinstance(event, events.Renamed):
                    self.dismiss(event.new)
