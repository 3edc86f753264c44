"""The set-up's list of players."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType
from textual.content import Content
from textual.css.styles import RulesMap
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from yatzy_tui.host.draft import Draft
from yatzy_tui.table.players import Animal, Help, Level, Player
from yatzy_tui.text.setup import animal_name, help_names
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.widgets import animal
from yatzy_tui.tui.widgets.paint import QUIET, can_paint, clickable, ink, lit

# These heights count the line of air between two rows, which the dense ones do without.
_WITH_PICTURE, _AIRY, _DENSE = animal.HEIGHT + 1, 2, 1
_ALL_CHOICES_FROM, _PICTURES_FROM = 48, 54  # columns


class LineUp(OptionList):
    """The players in their seats, with rows as tall as there is room for.

    A click points at its row, and then runs the screen's action for the part that was clicked.
    """

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.LINE_UP)
    DEFAULT_CSS = """
    LineUp {
        height: 1fr;
        text-wrap: nowrap;
        & > .option-list--option-hover { background: transparent; }
        & > .option-list--option-highlighted { background: transparent; text-style: none; }
        &:focus > .option-list--option-highlighted { background: transparent; text-style: bold; }
    }
    """

    class Redrawn(Message):
        """The players or the room have changed, so the rows may have gained or lost pictures."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(compact=True)
        self.auto_links = False
        self.draft = draft
        self.can_focus = bool(draft.players)

    @property
    def seat(self) -> int:
        """The seat that is pointed at."""
        return self.highlighted or 0

    @property
    def has_pictures(self) -> bool:
        """Whether the rows show the animals, and don't just name them."""
        return bool(self.draft.players) and self.row_height() == _WITH_PICTURE

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight)
        self.post_message(self.Redrawn())

    def reload(self, seat: int | None = None) -> None:
        """Read the draft again, and point at `seat` if it is given."""
        seat, scrolled = self.seat if seat is None else seat, self.scroll_y
        count = len(self.draft.players)
        self.set_options(SeatRow(self.draft, each, self.row_height) for each in range(count))
        self.scroll_y, self.highlighted, self.can_focus = scrolled, seat, bool(count)
        self.post_message(self.Redrawn())

    def row_height(self) -> int:
        """Return the tallest kind of row that lets every player be seen, or else the shortest."""
        room = (self.size.height + 1) // max(1, len(self.draft.players))
        if room >= _WITH_PICTURE and self.size.width >= _PICTURES_FROM and can_paint(self):
            return _WITH_PICTURE
        return _AIRY if room >= _AIRY else _DENSE


class SeatRow(Visual):
    """One player's row. It is put together when it comes into view, so a long list is cheap."""

    def __init__(self, draft: Draft, seat: int, height: Callable[[], int]) -> None:
        self._player, self._allows_tips = draft.players[seat], draft.allows_tips
        self._seat, self._height = seat, height

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        is_first_of_airy_rows = self._seat == 0 and self._height() != _DENSE
        return self._height() - 1 if is_first_of_airy_rows else self._height()

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        is_pointed_at = bool(style.bold)  # as the list's stylesheet says it
        name_style = (lit if is_pointed_at else ink)(self._player.colour)
        if self._height() == _WITH_PICTURE:
            lines = self._with_picture(width, name_style)
        else:
            lines = [self._line(width, name_style)]
        if self._seat > 0 and self._height() != _DENSE:
            lines.insert(0, Content())
        return Content("\n").join(lines).render_strips(width, height, style, options)

    def _line(self, width: int, name_style: str) -> Content:
        """Return the row as one line. If that is short, only the chosen help or level shows."""
        swatch, kind, tools = self._swatch(), self._animal_name(), self._tools()
        has_room = width >= _ALL_CHOICES_FROM
        choices = Content(" ").join(self._choices()) if has_room else self._chosen_alone()
        room = width - sum(each.cell_length for each in (swatch, kind, choices, tools))
        needed = cell_len(f" {self._player.name}{self._head_start()} ")
        if self._player.head_start and needed > room:  # the player's name matters more
            kind, room = Content(), room + kind.cell_length
        return Content.assemble(swatch, self._player_name(room, name_style), kind, choices, tools)

    def _with_picture(self, width: int, name_style: str) -> list[Content]:
        gap, swatch, tools = "   ", self._swatch(), self._tools()
        room = width - animal.WIDTH - len(gap) - swatch.cell_length - tools.cell_length
        beside = {
            1: Content.assemble(swatch, self._player_name(room, name_style), tools),
            3: Content(" ").join(self._choices()),
        }
        action = "screen.adjust" if self._player.bot else "screen.next_animal"
        return [
            Content.assemble(clickable(Content.assemble(*pixels), action), gap, beside.get(y, ""))
            for y, pixels in enumerate(animal.animal_lines(self._player))
        ]

    def _swatch(self) -> Content:
        return clickable(Content.styled("  ", lit(self._player.colour)), "screen.next_colour")

    def _player_name(self, width: int, style: str) -> Content:
        """Return the name, and after it any head start."""
        points = self._head_start()
        name = Content(self._player.name).truncate(width - 2 - len(points), ellipsis=True, pad=True)
        return Content.assemble(
            clickable(name.pad_left(1).stylize(style), "screen.rename_seat"),
            clickable(Content.styled(points, ink(self._player.colour)), "screen.head_start"),
            " ",
        )

    def _head_start(self) -> str:
        return f" +{self._player.head_start}" if self._player.head_start else ""

    def _animal_name(self) -> Content:
        if not self._player.animal:
            return Content()
        width = max(cell_len(animal_name(each)) for each in Animal) + 1
        name = Content.styled(animal_name(self._player.animal), QUIET).truncate(width, pad=True)
        return clickable(name, "screen.next_animal")

    def _choices(self) -> Sequence[Content]:
        player = self._player
        names, chosen = _choices_for(player, self._allows_tips)
        verb = "set_level" if player.bot else "set_help"
        return [
            clickable(
                Content.styled(
                    f" {name} ", lit(player.colour) if value is chosen else f"{QUIET} on $surface"
                ),
                f"screen.{verb}({value.value!r})",
            )
            for value, name in names.items()
        ]

    def _chosen_alone(self) -> Content:
        names, chosen = _choices_for(self._player, self._allows_tips)
        width = max(map(cell_len, names.values())) + 2
        name = Content(f" {names[chosen]}").truncate(width, pad=True)
        return clickable(name.stylize("not bold $foreground"), "screen.adjust")

    def _tools(self) -> Content:
        earlier = clickable(Content(" ↑" if self._seat else "  "), "screen.move(-1)")
        return (earlier + clickable(Content(" × "), "screen.remove")).stylize(QUIET)


def _choices_for(player: Player, allows_tips: bool) -> tuple[dict[Help | Level, str], Help | Level]:
    """Return the names of a computer's levels or a person's kinds of help, and the chosen one."""
    if player.bot:
        return {level: "●" * rank for rank, level in enumerate(Level, 1)}, player.bot
    names: dict[Help | Level, str] = {
        kind: name for kind, name in help_names().items() if allows_tips or kind is not Help.TIPS
    }
    return names, player.help if player.help in names else Help.ALONE
