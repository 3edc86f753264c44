"""The yardstick: the least Textual app that echoes a key."""

from textual.app import App, ComposeResult
from textual.events import Key
from textual.widgets import Static


class Bare(App[None]):
    def compose(self) -> ComposeResult:
        self._echo = Static("Press a key")
        yield self._echo

    def on_key(self, event: Key) -> None:
        self._echo.update(f"You pressed {event.key}")


if __name__ == "__main__":
    Bare().run()
