"""A widget that shows hand-drawn lines, and repaints only those that changed."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.dom import DOMNode
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from yatzy_tui.drawing.lines import PLAIN, Line, action_at

Painter = Callable[[int, int], list[Line]]


class Pressed(Message):
    """A click or a turn of the wheel, as an action for the screen or for `target`."""

    def __init__(self, action: str, target: DOMNode | None = None) -> None:
        super().__init__()
        self.action, self.target = action, target


def as_strip(line: Line, width: int, base: Style) -> Strip:
    segments = [Segment(span.text, base + span.style) for span in line if span.text]
    return Strip(Segment.adjust_line_length(segments, width, base), width)


class Canvas(Widget):
    """Shows what its painter draws for a width and a height. `wheel` is an action, given ±1."""

    def __init__(self, painter: Painter, id: str, wheel: str = "") -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.lines: list[Line] = []
        self._painter, self._wheel = painter, wheel
        self._base = PLAIN
        self._painted_for = Size(0, 0)
        self._strips: dict[int, Strip] = {}  # Textual asks for unchanged lines too

    def redraw(self) -> None:
        width, height = self._painted_for
        if not width:
            return
        old, self.lines = self.lines, self._painter(width, height)
        changed = [y for y in range(height) if old[y : y + 1] != self.lines[y : y + 1]]
        for y in changed:
            self._strips.pop(y, None)
        if len(old) != len(self.lines) and self.styles.is_auto_height:
            self.refresh(layout=True)
        elif changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._painter(width, 0))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works these two out afresh at every use, which costs more than drawing a line.
        base, size = self.rich_style, self.size
        if (base, size) != (self._base, self._painted_for):
            self._base, self._strips = base, {}
        if size != self._painted_for:  # not left to Resize, which comes a frame later
            self._painted_for, self.lines = size, self._painter(*size)
        if any(self.styles.gutter) or self.app.no_color:
            return super().render_lines(crop)
        # With no border, padding or filter to add, Textual would only copy each line.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            line = self.lines[y] if y < len(self.lines) else []
            self._strips[y] = as_strip(line, self._painted_for.width, self._base)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        is_on_a_line = offset is not None and offset.y < len(self.lines)
        if offset is not None and is_on_a_line and event.button == 1:
            self.press(action_at(self.lines[offset.y], offset.x))

    def press(self, action: str) -> None:
        if action:
            self.post_message(Pressed(action))

    def on_mouse_scroll_up(self) -> None:
        if self._wheel:
            self.press(f"{self._wheel}(-1)")

    def on_mouse_scroll_down(self) -> None:
        if self._wheel:
            self.press(f"{self._wheel}(1)")
