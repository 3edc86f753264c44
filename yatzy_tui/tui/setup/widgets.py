"""The set-up's smaller widgets: the logo, the name field and the newcomers."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.widgets.name_field import NameField
from yatzy_tui.tui.widgets.paint import can_paint, clickable, lit

_LOGO = {0: "Y", 4: "A", 2: "T", 1: "Z", 3: "Y"}  # by colour
_LONGEST_OFFER = 16


class Logo(Widget):
    """The game's name on five square tiles, with half a line of air above and below."""

    DEFAULT_CSS = """
    Logo { height: 3; text-align: center; text-wrap: nowrap; }
    """

    def render(self) -> Content:
        tiles = [self._tile(letter, colour) for colour, letter in _LOGO.items()]
        return Content("\n").join(Content(" ").join(line) for line in zip(*tiles, strict=True))

    def _tile(self, letter: str, colour: int) -> list[Content]:
        height = self.size.height
        width = 2 * height - 1  # a cell is twice as tall as it is wide
        edges = "▄▀" if can_paint(self) else "  "
        top, bottom = (Content.styled(edge * width, f"$patch-{colour}") for edge in edges)
        face = (letter if y == height // 2 else "" for y in range(1, height - 1))
        return [top, *(Content.styled(each.center(width), lit(colour)) for each in face), bottom]


class NewNameField(NameField):
    """A name field that leaves `?` to the help while it is empty, since some terminals keep F1."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return super().check_consume_key(key, character) and (character != "?" or bool(self.value))


class Offer(NamedTuple):
    """Someone who can be seated with one click."""

    label: str
    action: str


class Newcomers(Widget, can_focus=True):
    """One row of buttons that each seat somebody. It has as many known players as fit."""

    BINDINGS: ClassVar[list[BindingType]] = [*bindings(Place.CHOICES), ("space", "pick")]
    DEFAULT_CSS = """
    Newcomers { height: 1; text-wrap: nowrap; }
    """

    known: reactive[Sequence[Offer]] = reactive(())
    others: reactive[Sequence[Offer]] = reactive(())  # always shown, after the known players
    pointer = reactive(-1)  # from the end, so that it stays put as known players take their seats

    def on_mount(self) -> None:
        self.auto_links = False

    def action_change(self, by: int) -> None:
        self.pointer = min(-1, max(self.pointer + by, -len(self._shown())))

    async def action_pick(self) -> None:
        await self.run_action(self._pointed_at().action)

    def render(self) -> Content:
        return self._row(self._shown(), self._pointed_at() if self.has_focus else None)

    def _row(self, offers: Sequence[Offer], pointed_at: Offer | None = None) -> Content:
        return Content(" ").join(self._button(each, each is pointed_at) for each in offers)

    def _button(self, offer: Offer, is_pointed_at: bool) -> Content:
        label = Content(offer.label).truncate(_LONGEST_OFFER, ellipsis=True).pad(1, 1)
        style = "bold $pip on $die" if is_pointed_at else "$foreground on $panel"
        return clickable(label.stylize(style), offer.action)

    def _pointed_at(self) -> Offer:
        shown = self._shown()
        return shown[max(self.pointer, -len(shown))]

    def _shown(self) -> list[Offer]:
        known = list(self.known)
        while known and self._row([*known, *self.others]).cell_length > self.size.width:
            known.pop()
        return [*known, *self.others]
