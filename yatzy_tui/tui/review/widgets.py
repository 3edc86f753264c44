"""The parts of the review: a moment, the chart and the figures."""

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Label

from yatzy_tui.coach.review import GameReview, PlayerReview
from yatzy_tui.render.palette import TIP_MARK
from yatzy_tui.render.review import RoundChart
from yatzy_tui.text import review as words
from yatzy_tui.text.review import Moment, Story
from yatzy_tui.tui.practice.verdict import marked_tiles
from yatzy_tui.tui.widgets.dice_tray import DiceTray
from yatzy_tui.tui.widgets.paint import QUIET, ink
from yatzy_tui.tui.widgets.picture import as_content


class MomentCard(VerticalGroup):
    """A best or a costliest moment. Its dice are tiles, or have pips where there is room."""

    DEFAULT_CSS = """
    MomentCard {
        padding: 0 1;
        background: $surface;
        pointer: pointer;
        & > Label { width: 100%; }
        & > DiceTray { display: none; }
    }
    """

    class Clicked(Message):
        """The card was clicked."""

        def __init__(self, moment: Moment) -> None:
            super().__init__()
            self.moment = moment

    def __init__(self, key: str, dice: int) -> None:
        super().__init__()
        self.moment: Moment | None = None
        self._key, self._tray = key, DiceTray(dice)
        self._title, self._tiles, self._said = Label(), Label(classes="tiles"), Label()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._tiles, self._tray, self._said)

    def show(self, moment: Moment | None, colour: int) -> None:
        """Show this moment, if any, in place of the last. The dice that count get this colour."""
        self.moment, self._tray.colour, self.display = moment, colour, moment is not None
        if moment is None:
            return
        key = f"{self._key}  " if moment.step else ""
        self._title.update(
            Content.assemble((key, QUIET), (moment.title, "bold"), "  ", (moment.when, QUIET))
        )
        self._tiles.update(marked_tiles(moment.dice, moment.marked))
        self._tray.faces, self._tray.counted = moment.dice, moment.marked
        self._tray.visible = bool(moment.dice)
        better = f"\n{TIP_MARK} {moment.better}" if moment.better else ""
        self._said.update(Content.assemble(moment.said, (better, "bold")))

    def on_click(self) -> None:
        if self.moment:
            self.post_message(self.Clicked(self.moment))


class StoryChart(Widget):
    """A player's game as a bar for each round, in their colour."""

    story: reactive[Story | None] = reactive(None)
    colour = reactive(0)

    class RoundClicked(Message):
        """A round's bar was clicked."""

        def __init__(self, round: int) -> None:
            super().__init__()
            self.round = round

    def render(self) -> Content:
        if self.story is None:
            return Content()
        # An even number of rows has a middle to label.
        width, height = self.size.width, self.size.height // 2 * 2
        # On a light background, a darker shade would stand out more than the key round does.
        bar = f"$shade-{self.colour}" if self.app.current_theme.dark else "$rule"
        key = f"$patch-{self.colour}"
        return as_content(RoundChart(self.story, width).lines(height, bar, key, QUIET))

    def on_click(self, event: events.Click) -> None:
        if self.story and (round := RoundChart(self.story, self.size.width).round_at(event.x)):
            self.post_message(self.RoundClicked(round))


def figures(review: PlayerReview) -> Content:
    """Return the sum that makes a player's total, one figure to a line."""
    parts = words.sum_of_the_total(review)
    width = max(map(cell_len, parts))
    *lines, total = (f"{label:{width}}{figure:>9}" for label, figure in parts.items())
    return Content.assemble("\n".join(lines), "\n", (total, ink(review.player.colour)))


def small_print(review: PlayerReview, whole: GameReview | None) -> Content:
    """Return what to bear in mind about a player's figures."""
    about_all = words.notes(whole) if whole else ()
    return Content("\n".join([*words.remarks(review), *about_all]))
