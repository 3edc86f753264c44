"""A question to answer before something is lost."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widgets import Button, Label

from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings
from yatzy_tui.tui.keymap import key_name


def dialog_buttons(agree: str) -> HorizontalGroup:
    return HorizontalGroup(
        Button(f"{key_name('enter')}  {agree}", "primary", id="agree", compact=True),
        Button(f"{key_name('escape')}  " + _("Cancel"), id="cancel", compact=True),
        classes="buttons",
    )


class Question(ModalScreen[bool]):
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
