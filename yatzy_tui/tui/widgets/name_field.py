"""The field that names are typed in."""

from textual.widgets import Input

from yatzy_tui.table.players import is_control

_UNSHOWABLE = "\ufffd"


class NameField(Input):
    def __init__(self, value: str = "") -> None:
        super().__init__(value, compact=True, select_on_focus=False)
        # A blinking cursor would keep an idle game awake.
        self.cursor_blink = False

    async def take_key(self, key: str, character: str | None) -> None:
        """Edit at once, so that a fast typist's letters and Enter stay in order."""
        if character:
            self.replace(character, *self.selection)
        elif active := self.screen.active_bindings.get(key):
            await self.app.run_action(active.binding.action, active.node)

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
