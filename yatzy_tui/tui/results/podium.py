"""The podium: a step for each player, with their animal on it and their award under it."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Label

from yatzy_tui.table.players import Player
from yatzy_tui.text.language import _
from yatzy_tui.text.results import more_players
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.widgets import animal
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.large_number import LargeNumber
from yatzy_tui.tui.widgets.paint import ink, light

_LOWEST_STEP = 4  # the places from here on stand equally low
_MOST_STEPS = 8
_SLIM_STEP = 16  # cells, below which a detail takes several lines
_HIGH_STEPS = 24  # lines, which animals and numbers of twice the size need
# What makes way, as a class of the steps, when they have fewer lines than this.
_MAKES_WAY = {"-no-air": 14, "-small-numbers": 11, "-no-animals": 8}


class Placing(NamedTuple):
    """A player, and what their step says."""

    player: Player
    total: int
    place: int | None = None  # none for a player who is away, or alone
    is_away: bool = False
    has_won: bool = False
    honour: str = ""  # such as "Best comeback"
    detail: Content = Content()  # such as "from 34 behind"

    @property
    def title(self) -> str:
        """The place and the name."""
        return f"{self.place}. {self.player.name}" if self.place else self.player.name


class Step(Vertical):
    """An animal on a block, which is the higher the better the place. A winner jumps."""

    DEFAULT_CSS = """
    Step {
        & > .air { height: 4fr; }
        & > AnimalPicture { width: 100%; height: 42%; min-height: 7; margin-bottom: 1; }
        & > .name { width: 100%; text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
        & > .block { height: 4fr; min-height: 3; }
        & LargeNumber { height: 1fr; max-height: 3; }
        & .away { dock: bottom; width: 100%; text-align: center; text-style: bold; }

        /* The air above and the block below share what the animal leaves. */
        &.-place-1 > .air { display: none; }
        &.-place-2 > .air { height: 1fr; }
        &.-place-3 > .air { height: 2fr; }

        &.-colour-0 > .block { background: $wash-0; color: $ink-0; }
        &.-colour-1 > .block { background: $wash-1; color: $ink-1; }
        &.-colour-2 > .block { background: $wash-2; color: $ink-2; }
        &.-colour-3 > .block { background: $wash-3; color: $ink-3; }
        &.-colour-4 > .block { background: $wash-4; color: $ink-4; }
        &.-colour-5 > .block { background: $wash-5; color: $ink-5; }
        &.-colour-6 > .block { background: $wash-6; color: $ink-6; }
        &.-colour-7 > .block { background: $wash-7; color: $ink-7; }
        &.-away > .name { background: $panel; }
        &.-away > .block { background: $surface; color: $text-muted; }

        /* Sixteen colours have no washes, so an outline shows the block. */
        &:ansi > .block { border-left: solid $rule; border-right: solid $rule; }
    }
    """

    def __init__(self, placing: Placing) -> None:
        super().__init__()
        self.placing = placing
        self.add_class("-away" if placing.is_away else f"-colour-{placing.player.colour}")
        if placing.place and placing.place < _LOWEST_STEP:
            self.add_class(f"-place-{placing.place}")

    def compose(self) -> ComposeResult:
        placing = self.placing
        name = Label(Content(placing.title), classes="name")
        light(name, None if placing.is_away else placing.player.colour)
        yield Label(classes="air")
        yield AnimalPicture(placing.player)
        yield name
        with Vertical(classes="block"):
            yield LargeNumber(placing.total)
            if placing.is_away:
                yield Label(Content(_("Away")), classes="away")

    def on_mount(self) -> None:
        if self.placing.has_won:
            self.query_one(AnimalPicture).jump(times=6)


class Steps(Horizontal):
    """A row of steps, which makes do with the height that the captions leave."""

    DEFAULT_CSS = """
    Steps {
        &.-alone .air, &.-level .air { display: none; }
        &.-no-air Step > AnimalPicture { min-height: 6; margin: 0; }
        &.-small-numbers Step > .block { min-height: 1; }
        &.-small-numbers Step LargeNumber { max-height: 1; }
        &.-no-animals Step > AnimalPicture { display: none; }
    }
    """

    def on_resize(self) -> None:
        for name, lines in _MAKES_WAY.items():
            self.set_class(self.size.height < lines, name)
        # The last line that keeps the animals leaves none to make one step higher than another.
        self.set_class(self.size.height == _MAKES_WAY["-no-animals"], "-level")
        self.set_class(self.size.height >= _HIGH_STEPS, "-high")


class Caption(VerticalGroup):
    """What stands under a step: an honour in the player's colour, and its detail."""

    DEFAULT_CSS = """
    Caption {
        & > Label { width: 100%; text-align: center; }
        & > .detail { color: $text-muted; }
    }
    """

    def __init__(self, placing: Placing) -> None:
        super().__init__()
        self._placing = placing

    def compose(self) -> ComposeResult:
        placing = self._placing
        yield Label(Content.styled(placing.honour, ink(placing.player.colour)))
        if placing.detail:
            yield Label(placing.detail, classes="detail")


class Podium(Widget, can_focus=True):
    """As many steps as fit. The others are on further pages, so even a crowd opens at once."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.PODIUM)
    DEFAULT_CSS = """
    Podium {
        width: 1fr;
        height: 1fr;
        & > Steps, & > #captions { align-horizontal: center; }
        & Step, & Caption { max-width: 24; margin-left: 1; }
        & Step:first-child, & Caption:first-child { margin-left: 0; }
        & > #pages > Label { width: 1fr; height: 1; padding: 0 1; color: $text-muted; }
        & > #pages > #later { text-align: right; }
    }
    """

    placings: reactive[Sequence[Placing]] = reactive((), recompose=True)
    page = reactive(0, recompose=True)
    room = reactive(0, recompose=True)  # the width, which decides how many steps there are

    def __init__(self, placings: Sequence[Placing] = ()) -> None:
        super().__init__()
        self.set_reactive(Podium.placings, placings)

    @property
    def _steps_on_a_page(self) -> int:
        return max(1, min((self.room + 1) // (animal.WIDTH + 1), _MOST_STEPS))

    def compose(self) -> ComposeResult:
        first = self.page * self._steps_on_a_page
        end = first + self._steps_on_a_page
        shown = _winner_in_the_middle(self.placings[first:end])
        steps, captions = list(map(Step, shown)), list(map(Caption, shown))
        # With `1fr` the widths would differ by a cell, and so might the animals' sizes.
        width = max(1, (self.room + 1) // max(1, len(shown)) - 1)
        for widget in *steps, *captions:
            widget.styles.width = width
        yield Steps(*steps, classes="-alone" if len(self.placings) == 1 else "")
        if any(placing.honour or placing.detail for placing in shown):
            yield HorizontalGroup(
                *captions, id="captions", classes="-slim" if width < _SLIM_STEP else ""
            )
        earlier, later = self.placings[:first], self.placings[end:]
        if earlier or later:
            with HorizontalGroup(id="pages"):
                if earlier:
                    yield Label(Content(f"← {_more_players(earlier)}"), id="earlier")
                if later:
                    yield Label(Content(f"{_more_players(later)} →"), id="later")

    def on_resize(self) -> None:
        self.room = self.size.width

    def watch_room(self) -> None:
        self.page = 0

    def validate_page(self, page: int) -> int:
        return max(0, min(page, (len(self.placings) - 1) // self._steps_on_a_page))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return len(self.placings) > self._steps_on_a_page

    def action_turn_page(self, by: int) -> None:
        self.page += by

    def action_first_page(self) -> None:
        self.page = 0

    def action_last_page(self) -> None:
        self.page = len(self.placings)

    @on(events.MouseScrollUp)
    @on(events.Click, "#earlier")
    def _turn_back(self) -> None:
        self.page -= 1

    @on(events.MouseScrollDown)
    @on(events.Click, "#later")
    def _turn_on(self) -> None:
        self.page += 1


def _winner_in_the_middle(placings: Sequence[Placing]) -> Sequence[Placing]:
    """Return the second before the first, as on a real podium, if there is a third."""
    if len(placings) >= 3 and (placings[0].place, placings[1].place) == (1, 2):
        return [placings[1], placings[0], *placings[2:]]
    return placings


def _more_players(placings: Sequence[Placing]) -> str:
    """Say who is on the other pages: how many they are, or all about the only one."""
    if len(placings) == 1:
        return f"{placings[0].title}  {placings[0].total}"
    return more_players(len(placings))
