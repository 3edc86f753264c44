"""An `OptionList` whose rows are drawn only when they come into view, and have parts to click."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.css.styles import RulesMap
from textual.reactive import var
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from yatzy_tui.drawing.controls import heightened
from yatzy_tui.drawing.lines import Line, action_at
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import as_strip


class _Row(Visual):
    def __init__(self, draw: Callable[[int], list[Line]], height: int) -> None:
        self._draw, self._height = draw, height

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return [as_strip(line, width, style.rich_style) for line in self._draw(width)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height


class LineList(OptionList):
    row_height = var(1, init=False)

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id, compact=True)

    def draw_row(self, row: int, pointed_at: bool, palette: Palette, width: int) -> list[Line]:
        """One line is heightened to fill the row; more must be `row_height` many."""
        raise NotImplementedError

    def watch_row_height(self) -> None:
        self.set_class(self.row_height > 1, "-tall-rows")
        self.redraw()

    async def row_clicked(self, action: str, was_pointed_at: bool) -> None:
        await (self.run_action(action) if action else self.run_action("select"))

    def show_rows(self, count: int, kept: int = 0) -> None:
        """The first `kept` rows haven't changed."""
        pointed_at, top = self.highlighted or 0, self.scroll_y
        if kept != self.option_count:
            self.clear_options()
        rows = range(self.option_count, count)
        self.add_options(_Row(partial(self._draw, row), self.row_height) for row in rows)
        self.scroll_y = top
        self.highlighted = min(pointed_at, count - 1) if count else None

    def redraw(self) -> None:
        self.show_rows(self.option_count)

    async def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        row = event.style.meta.get("option")
        if row is not None and event.button == 1:
            line = self._draw(row, self.scrollable_content_region.width)[0]
            was_pointed_at, self.highlighted = row == self.highlighted, row
            await self.row_clicked(action_at(line, event.x), was_pointed_at)

    def _draw(self, row: int, width: int) -> list[Line]:
        pointed_at = row == self.highlighted and self.has_focus
        lines = self.draw_row(row, pointed_at, palette_of(self.app.theme), width)
        return heightened(lines[0], self.row_height) if len(lines) == 1 else lines
