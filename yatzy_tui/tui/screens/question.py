"""A question to answer before something is lost."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Button, Label

from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.dialog import Dialog, dialog_buttons


class Question(Dialog[bool]):
    AUTO_FOCUS = "#agree"
    BINDINGS: ClassVar = [*bindings.QUESTION]

    def __init__(self, question: str, agree: str) -> None:
        super().__init__()
        self._question, self._agree = question, agree

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._question, markup=False)
            yield dialog_buttons(self._agree)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "agree")
