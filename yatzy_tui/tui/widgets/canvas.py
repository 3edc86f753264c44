"""A widget that shows lines, and repaints only those that changed."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from yatzy_tui.drawing.lines import PLAIN, Line

Painter = Callable[[int, int], list[Line]]


class Pressed(Message):
    """A click or a turn of the wheel. `action` says what it does, if anything."""

    def __init__(self, canvas: "Canvas", action: Callable[[], str], where: object = None) -> None:
        super().__init__()
        self.canvas, self.action, self.where = canvas, action, where


class Canvas(Widget):
    """Shows what its painter draws for a width and a height."""

    ALLOW_SELECT = False

    def __init__(self, painter: Painter, id: str, wheel: str = "") -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.lines: list[Line] = []
        self._painter = painter
        self._wheel = wheel
        self._base, self._width = PLAIN, 0
        self._painted_for: Size | None = None

    def repaint(self) -> None:
        width, height = self.size
        if not width or self._painted_for is None:
            return
        old, self.lines = self.lines, self._painter(width, height)
        if len(old) != len(self.lines) and self.styles.is_auto_height:
            self.refresh(layout=True)
        elif changed := [y for y in range(height) if old[y : y + 1] != self.lines[y : y + 1]]:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._painter(width, 0))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works these out afresh at every use, which costs more than drawing a line.
        self._base, size = self.rich_style, self.size
        if size != self._painted_for:
            # Not on Resize, which comes a frame later.
            self._painted_for, self._width = size, size.width
            self.lines = self._painter(*size)
        if any(self.styles.gutter) or self.app.no_color:
            return super().render_lines(crop)
        # With no border, padding or filter to add, Textual would only copy each line.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        base = self._base
        line = self.lines[y] if y < len(self.lines) else []
        segments = [Segment(span.text, base + span.style) for span in line if span.text]
        return Strip(Segment.adjust_line_length(segments, self._width, base), self._width)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and event.button == 1:
            self.post_message(Pressed(self, partial(self._action_at, *offset), event.screen_offset))

    def on_mouse_scroll_up(self) -> None:
        if self._wheel:
            self.post_message(Pressed(self, lambda: f"{self._wheel}(-1)"))

    def on_mouse_scroll_down(self) -> None:
        if self._wheel:
            self.post_message(Pressed(self, lambda: f"{self._wheel}(1)"))

    def _action_at(self, x: int, y: int) -> str:
        for span in self.lines[y] if y < len(self.lines) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span.action
        return ""
