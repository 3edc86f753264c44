"""What the set-up offers once a child is seated."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.text.language import _
from yatzy_tui.tui.widgets.paint import QUIET, clickable


class Suggestion(NamedTuple):
    """Something that a key or a click takes, and the next one undoes."""

    key: str
    action: str
    is_taken: bool
    label: str
    short_label: str = ""  # for a narrow terminal, if the label is long


class ForAChild(Widget):
    """A row of suggestions, under a heading if there is room. It never takes the focus."""

    DEFAULT_CSS = """
    ForAChild { height: 2; text-wrap: nowrap; }
    """

    suggestions: reactive[Sequence[Suggestion]] = reactive(())

    def on_mount(self) -> None:
        self.auto_links = False

    def render(self) -> Content:
        row = Content(" ").join(_button(each, each.label) for each in self.suggestions)
        if row.cell_length > self.size.width:
            buttons = (_button(each, each.short_label or each.label) for each in self.suggestions)
            row = Content(" ").join(buttons)
        if self.size.height == 1:
            return row
        return Content.assemble((_("For a child"), QUIET), "\n", row)


def _button(suggestion: Suggestion, label: str) -> Content:
    mark, style = ("✓", "bold $foreground") if suggestion.is_taken else ("○", "$foreground")
    button = Content.assemble((f" {suggestion.key} ", QUIET), (f"{mark} {label} ", style))
    return clickable(button.stylize_before("on $panel"), f"screen.{suggestion.action}")
