"""The line of keys at the foot of a screen, made from its bindings."""

from textual.reactive import var

from yatzy_tui.drawing.controls import Hint, key_bar, most_useful
from yatzy_tui.drawing.lines import Line, centred, wrapped
from yatzy_tui.tui.bindings import GROUPS
from yatzy_tui.tui.keymap import hints
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas, Pressed

_OURS = {binding.id for group in GROUPS for binding in group}


class KeyBar(Canvas):
    """Textual's `Footer` can't show a range of keys as one, and mounts a widget for each."""

    notice = var("", init=False)

    def __init__(self) -> None:
        super().__init__(self._paint, "keys")
        self._hints: list[Hint] = []

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _screen: self.read_bindings())
        self.read_bindings()

    def read_bindings(self) -> None:
        active = self.screen.active_bindings.values()
        by_node = {each.node: [getattr(b, "id", "") for b in each.node.BINDINGS] for each in active}
        nodes = (self.screen.focused or self.screen).ancestors_with_self
        # A remapped key comes last in Textual's order, but keeps its place here.
        ours = sorted(
            (each for each in active if each.binding.id in _OURS),
            key=lambda each: (nodes.index(each.node), by_node[each.node].index(each.binding.id)),
        )
        self._hints = hints((each.binding for each in ours), lambda binding: binding.description)
        self.redraw()

    def watch_notice(self) -> None:
        self.redraw()

    def press(self, action: str) -> None:
        active = self.screen.active_bindings.values()
        if node := next((each.node for each in active if each.binding.action == action), None):
            self.post_message(Pressed(action, node))

    def _paint(self, width: int, height: int) -> list[Line]:
        palette = palette_of(self.app.theme)
        notice = [centred(line, width) for line in wrapped(self.notice, width - 2, palette.warning)]
        bar = key_bar(self._hints, palette, width)
        if len(bar) > 1:
            bar = key_bar(most_useful(self._hints, width), palette, width)
        is_small = self.app.size.width < 80 or self.app.size.height < 20
        return notice if notice and is_small else notice + bar
