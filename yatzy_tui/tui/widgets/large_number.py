"""A number in the same pixels as the animals. Textual's `Digits` has only one size."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.render.pixel_art import number_pixels
from yatzy_tui.tui.widgets.paint import can_paint, has_blocks
from yatzy_tui.tui.widgets.picture import as_content, enlarged, half_blocks


class LargeNumber(Widget):
    """Shows a number as large as it fits, or as ordinary text where it can't be drawn."""

    DEFAULT_CSS = """
    LargeNumber { height: 3; content-align: center top; text-wrap: nowrap; }
    """

    number = reactive(0)
    paint = reactive("$foreground")

    def __init__(self, number: int = 0) -> None:
        super().__init__()
        self.set_reactive(LargeNumber.number, number)

    def render(self) -> Content:
        rows = number_pixels(self.number)
        rows.insert(0, "." * len(rows[0]))  # air above, which also makes the rows pair up
        scale = min(self.size.width // len(rows[0]), 2 * self.size.height // len(rows))
        if not scale or not has_blocks(self):
            return Content.styled(str(self.number), f"bold {self.paint}")
        lines = half_blocks(enlarged(rows, scale), {"#": self.paint})
        if can_paint(self):
            return as_content(lines)
        # Without colour there is no background to paint, so full blocks stand in for it.
        return as_content(
            [(text.replace(" ", "█") if style else text, "") for text, style in line]
            for line in lines
        )
