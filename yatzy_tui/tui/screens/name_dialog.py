"""Asks for a name, until the host takes it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Button, Label

from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.text.events import question, refusal
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.dialog import Dialog, dialog_buttons
from yatzy_tui.tui.screens.question import Question
from yatzy_tui.tui.widgets.name_field import NameField


class NameDialog(Dialog[str]):
    """Its result is the name, if a player was renamed."""

    AUTO_FOCUS = "NameField"
    BINDINGS: ClassVar = [*bindings.DIALOG]

    def __init__(
        self, host: Host, asking: str, agree: str, command: Callable[[str], commands.Command]
    ) -> None:
        super().__init__()
        self._host, self._asking, self._agree, self._command = host, asking, agree, command

    def on_screen_suspend(self) -> None:
        self.query(".dialog").set(visible=False)  # its border would show around a question

    def on_screen_resume(self) -> None:
        self.query(".dialog").set(visible=True)
        self.query(NameField).focus()

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._asking, markup=False)
            yield NameField()
            yield Label(markup=False, classes="complaint")
            yield dialog_buttons(self._agree)

    @on(NameField.Submitted)
    @on(Button.Pressed, "#agree")
    def _submit(self) -> None:
        self._send(self._command(self.query_one(NameField).typed))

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
            elif isinstance(event, events.Renamed | events.Reseated):
                self.dismiss(event.new if isinstance(event, events.Renamed) else None)


def rename_dialog(host: Host, player: str) -> NameDialog:
    asking = _("What should “{name}” be called? Another player's name merges the two.")
    return NameDialog(
        host, asking.format(name=player), _("Rename"), partial(commands.Rename, player)
    )
