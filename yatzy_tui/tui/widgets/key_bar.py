"""The keys of a screen: the line of them at its foot, and buttons that show theirs."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Button

from yatzy_tui.tui.keymap import Hint, hints
from yatzy_tui.tui.widgets.paint import Colour, clickable, light

# Where not all hints fit, those that lead to all the others are kept first.
_KEPT_FIRST = ("menu", "back", "help", "setup_help", "other_page", "setup_quit", "editor_back")


class KeyBar(Widget):
    """Lists the screen's active keys. Textual's `Footer` can't show a range of them as one."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"key-bar--key"}
    DEFAULT_CSS = """
    KeyBar {
        height: 1;
        color: $text-muted;
        text-align: center;
        text-wrap: nowrap;
        & > .key-bar--key { color: $foreground; text-style: bold; }
    }
    """

    hints: reactive[Sequence[Hint]] = reactive(())

    def on_mount(self) -> None:
        self.auto_links = False
        self.screen.bindings_updated_signal.subscribe(self, lambda _screen: self._read_bindings())
        self._read_bindings()

    def _read_bindings(self) -> None:
        active = (each.binding for each in self.screen.active_bindings.values())
        self.hints = hints(active, lambda binding: binding.description)

    def render(self) -> Content:
        shown, gap = fitting(self.hints, self.size.width)
        return Content(" " * gap).join(map(self._hint, shown))

    def _hint(self, hint: Hint) -> Content:
        content = Content.assemble((hint.keys, ".key-bar--key"), f" {hint.does}")
        if len(hint.bindings) > 2:  # a click can't say which of them is meant
            return content
        return clickable(content, f"app.simulate_key({hint.bindings[-1].key!r})")


def fitting(hints: Sequence[Hint], width: int) -> tuple[list[Hint], int]:
    """Return the hints that fit on one line, in their order, and the gap to leave between them."""
    lengths = {hint.does: cell_len(f"{hint.keys} {hint.does}") for hint in hints}
    if sum(lengths.values()) + 3 * (len(hints) - 1) <= width:
        return list(hints), 3
    kept, room = set(), width + 2
    for hint in sorted(hints, key=lambda hint: hint.bindings[0].id not in _KEPT_FIRST):
        if lengths[hint.does] + 2 <= room:
            kept.add(hint.does)
            room -= lengths[hint.does] + 2
    return [hint for hint in hints if hint.does in kept], 2


class KeyButton(Button, can_focus=False):
    """A button that runs one of its screen's actions, and shows the key that does the same."""

    def __init__(
        self,
        action: str,
        key: str = "",
        label: str = "",
        colour: Colour | None = None,
        id: str | None = None,
    ) -> None:
        action = action if action.startswith("app.") else f"screen.{action}"
        super().__init__(Content(f"{key}  {label}".strip()), action=action, id=id, compact=True)
        self.active_effect_duration = 0  # while that lasts, Textual ignores clicks
        light(self, colour)

    def show(self, key: str, label: str, colour: Colour | None = None) -> None:
        """Change the words. With a colour, this is the button to press next."""
        self.label = Content(f"{key}  {label}".strip())
        light(self, colour)
