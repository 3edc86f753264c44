"""A row of names to choose among."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.paint import QUIET, clickable, lit

T = TypeVar("T")

_WIDEST_LABEL = 28
_ARROWS = 8  # cells, with the gaps beside them


class Choice(NamedTuple, Generic[T]):
    """One of a row's choices. A player's has their colour."""

    value: T
    label: str
    colour: int | None = None


class ChoiceRow(Widget, Generic[T]):
    """Shows as many of the choices as fit, and arrows that lead to the others.

    Textual's `Tabs` would need a widget for each, and there may be a thousand players.
    """

    DEFAULT_CSS = """
    ChoiceRow { height: 1; text-align: center; text-wrap: nowrap; }
    """

    class Changed(Message):
        """A key or a click has made another choice."""

    def __init__(self, id: str | None = None, lights: bool = False) -> None:
        """With `lights`, the chosen player is lit in their colour, and not merely marked."""
        super().__init__(id=id)
        self.auto_links = False
        self.choices: list[Choice[T]] = []
        self._lights, self._at = lights, 0

    @property
    def value(self) -> T | None:
        """What is chosen, unless there is nothing to choose."""
        return self.choices[self._at].value if self.choices else None

    @property
    def shows_all(self) -> bool:
        return len(self._in_view()) == len(self.choices)

    def offer(self, choices: Iterable[Choice[T]], value: T | None = None) -> None:
        """Replace the choices, and choose `value`, or else as before, or else the first."""
        value = self.value if value is None else value
        self.choices = list(choices)
        self._at = next((at for at, each in enumerate(self.choices) if each.value == value), 0)
        self.refresh()

    def step(self, by: int) -> None:
        """Choose the next one, or with -1 the one before. After the last comes the first."""
        self.action_choose(self._at + by)

    def action_choose(self, at: int) -> None:
        if self.choices and at % len(self.choices) != self._at:
            self._at = at % len(self.choices)
            self.refresh()
            self.post_message(self.Changed())

    def on_resize(self) -> None:
        self.refresh_bindings()  # a screen may have a key for those that don't fit

    def render(self) -> Content:
        in_view = self._in_view()
        parts = [self._part(at) for at in in_view]
        if len(in_view) < len(self.choices):
            back, onward = _link(" ‹ ", QUIET, in_view.start - 1), _link(" › ", QUIET, in_view.stop)
            parts = [back, *parts, onward]
        return Content(" ").join(parts)

    def _label(self, at: int) -> str:
        return f" {cut(self.choices[at].label, _WIDEST_LABEL)} "

    def _in_view(self) -> range:
        """Divide the choices into pages that fill the row, and return the chosen one's page."""
        widths = [cell_len(self._label(at)) + 1 for at in range(len(self.choices))]
        if sum(widths) <= self.size.width + 1:
            return range(len(widths))
        first = used = 0
        for at, width in enumerate(widths):
            if used and used + width > self.size.width + 1 - _ARROWS:
                if at > self._at:
                    return range(first, at)
                first, used = at, 0
            used += width
        return range(first, len(widths))

    def _part(self, at: int) -> Content:
        colour = self.choices[at].colour
        if at != self._at:
            style = QUIET if colour is None else f"$ink-{colour}"
        elif self._lights and colour is not None:
            style = lit(colour)
        else:
            style = "bold $foreground on $panel"
        return _link(self._label(at), style, at)


def _link(text: str, style: str, at: int) -> Content:
    return clickable(Content.styled(text, style), f"choose({at})")
