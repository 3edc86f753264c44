"""What all dialogs share: a look that follows the terminal's size, and their two buttons."""

from typing import TypeVar

from textual.containers import HorizontalGroup
from textual.screen import ModalScreen
from textual.widgets import Button

from yatzy_tui.text.language import _
from yatzy_tui.tui import sizes
from yatzy_tui.tui.keymap import key_name

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer]):
    HORIZONTAL_BREAKPOINTS = sizes.WIDTHS
    VERTICAL_BREAKPOINTS = sizes.HEIGHTS


def dialog_buttons(agree: str) -> HorizontalGroup:
    return HorizontalGroup(
        Button(f"{key_name('enter')}  {agree}", "primary", id="agree", compact=True),
        Button(f"{key_name('escape')}  " + _("Cancel"), id="cancel", compact=True),
        classes="buttons",
    )
