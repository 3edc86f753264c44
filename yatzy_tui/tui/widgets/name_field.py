"""The field that names are typed in."""

from textual import events
from textual.message import Message
from textual.widgets import Input

from yatzy_tui.table.players import is_control

_UNSHOWABLE = "\ufffd"


class NameField(Input):
    """A one-line field that takes a pasted list of names, and shows no control character."""

    class ListPasted(Message):
        """Several lines were pasted."""

        def __init__(self, lines: list[str]) -> None:
            super().__init__()
            self.lines = lines

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder, compact=True, select_on_focus=False)
        self.cursor_blink = False  # blinking would keep an idle game awake

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        first, *others = [line for line in event.text.splitlines() if line.strip()] or [""]
        self.replace(first, *self.selection)
        if others:
            self.post_message(self.ListPasted([self.typed, *others]))

    def validate_value(self, value: str) -> str:
        # A pasted control character must not reach the terminal, nor vanish unseen.
        return "".join(_UNSHOWABLE if is_control(character) else character for character in value)

    def fill(self, value: str) -> None:
        self.value = value
        self.cursor_position = len(value)

    @property
    def typed(self) -> str:
        """The text, with a control character wherever one was pasted."""
        return self.value.replace(_UNSHOWABLE, "\0")
