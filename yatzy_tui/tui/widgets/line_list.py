"""An `OptionList` whose rows are drawn only when they come into view, and have parts to click."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from yatzy_tui.drawing.lines import Line, action_at
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import as_strip


class _Row(Visual):
    def __init__(self, draw: Callable[[int], Line]) -> None:
        self._draw = draw

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return [as_strip(self._draw(width), width, style.rich_style)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1


class LineList(OptionList):
    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id, compact=True)

    def draw_row(self, row: int, pointed_at: bool, palette: Palette, width: int) -> Line:
        raise NotImplementedError

    async def row_clicked(self, action: str, was_pointed_at: bool) -> None:
        await (self.run_action(action) if action else self.run_action("select"))

    def show_rows(self, count: int, kept: int = 0) -> None:
        """The first `kept` rows haven't changed."""
        pointed_at, top = self.highlighted or 0, self.scroll_y
        if kept != self.option_count:
            self.clear_options()
        self.add_options(_Row(partial(self._draw, row)) for row in range(self.option_count, count))
        self.scroll_y = top
        self.highlighted = min(pointed_at, count - 1) if count else None

    def redraw(self) -> None:
        self.show_rows(self.option_count)

    async def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        row = event.style.meta.get("option")
        if row is not None and event.button == 1:
            line = self._draw(row, self.scrollable_content_region.width)
            was_pointed_at, self.highlighted = row == self.highlighted, row
            await self.row_clicked(action_at(line, event.x), was_pointed_at)

    def _draw(self, row: int, width: int) -> Line:
        pointed_at = row == self.highlighted and self.has_focus
        return self.draw_row(row, pointed_at, palette_of(self.app.theme), width)
