"""The page of players: a card for each, with three figures, a few words and one chart."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Label

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.stats import PlayerStats, statistics
from yatzy_tui.render.figures import column_of_blocks
from yatzy_tui.table.players import Player
from yatzy_tui.text import record_pages as words
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import _
from yatzy_tui.text.records import empty_record, no_finished_games
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.players import rename_dialog
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.record.page import Page, everyone
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.choice_row import Choice, ChoiceRow
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.large_number import LargeNumber
from yatzy_tui.tui.widgets.paint import QUIET, can_paint, wash
from yatzy_tui.tui.widgets.picture import Line, as_content

_SCALE_STEP = 50  # the chart's top is a multiple of this
_WIDEST_SLOT = 10
_FEW_ROWS = 4  # a chart as low as this has none to spare for its caption


class TotalsChart(Widget):
    """A column for each of the latest games that fit, from zero, with its total above it.

    The recent games, which the sentence over the chart is about, are the bright ones.
    """

    totals: reactive[Sequence[int]] = reactive(())
    colour = reactive(0)

    def render(self) -> Content:
        rows = self.size.height - 2  # the others have the highest total and the axis
        if not self.totals or rows < 2:
            return Content()
        if is_roomy := rows > _FEW_ROWS:
            rows = (rows - 1) // 2 * 2  # one goes to the caption, and the scale gets a middle
        digits = max(len(str(total)) for total in (*self.totals, _top_for(self.totals)))
        room = self.size.width - digits - 2
        shown = self.totals[-max(1, room // (digits + 1)) :]
        top, slot = _top_for(shown), min(room // len(shown), _WIDEST_SLOT)
        columns = [
            self._column(total, top, rows, slot, len(shown) - at) for at, total in enumerate(shown)
        ]
        marks = {rows: top} | ({} if rows % 2 else {rows // 2: top // 2})
        lines = []
        for row in range(rows + 1, 0, -1):
            # A mark's line is at the top of its cell, which is where a column of that height ends.
            mark = f"{marks[row]:>{digits}} ▔" if row in marks else " " * (digits + 2)
            lines.append(
                [(mark, QUIET), *(piece for column in columns for piece in column[row - 1])]
            )
        axis = f"{0:>{digits}} " + "▔" * (1 + slot * len(shown))
        lines.append([(axis, QUIET)])
        if is_roomy:
            lines.append([(words.chart_caption(len(shown)).center(len(axis)).rstrip(), QUIET)])
        return as_content(lines)

    def _column(self, total: int, top: int, rows: int, slot: int, age: int) -> list[Line]:
        """Return a game's column from the bottom up. The latest game's `age` is 1."""
        is_recent, width = age <= words.recent_games(self.totals), slot - math.ceil(slot / 4)
        # On a light background, a darker shade would stand out more than the recent games do.
        earlier = f"$shade-{self.colour}" if self.app.current_theme.dark else "$rule"
        paint = f"$patch-{self.colour}" if is_recent else earlier
        # A painted background has no seams, unlike a full block.
        full = (" " * width, f"on {paint}") if can_paint(self) else ("█" * width, paint)
        blocks = column_of_blocks(total / top, rows).rstrip()
        pieces = [full if block == "█" else (block * width, paint) for block in blocks]
        pieces.append((str(total).center(width), "bold" if is_recent else QUIET))
        pieces += [("", "")] * (rows - len(blocks))
        return [((" " * (slot - len(text)), ""), (text, style)) for text, style in pieces]


def _top_for(totals: Sequence[int]) -> int:
    """Return the round number at which the chart's scale ends."""
    return _SCALE_STEP * max(1, math.ceil(max(totals) / _SCALE_STEP))


class Figure(Vertical):
    """A large number, and the words that follow it."""

    def __init__(self) -> None:
        super().__init__()
        self._number, self._words = LargeNumber(), Label()

    def compose(self) -> ComposeResult:
        yield from (self._number, self._words)

    def show(self, number: int | None, said: str) -> None:
        self.display = number is not None
        self._number.number = number or 0
        self._words.update(Content(said))


class PlayerCard(VerticalScroll):
    """How a player has done under one rule set."""

    def __init__(self) -> None:
        super().__init__()
        self._animal, self._figures = AnimalPicture(), [Figure(), Figure(), Figure()]
        self._remarks, self._trend = Label(id="remarks"), Label(id="trend")
        self._chart = TotalsChart()
        self._summary = VerticalGroup(
            HorizontalGroup(*self._figures, id="figures"), self._remarks, id="summary"
        )

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._animal, self._summary, id="portrait")
        yield Vertical(self._trend, self._chart, id="story")

    def show(self, player: Player, figures: PlayerStats | None) -> None:
        """Show a player. One who has finished no game has no `figures`."""
        self._animal.player, self._chart.colour = player, player.colour
        wash(self._summary, player.colour)
        totals = figures.totals if figures else []
        self.update_classes({"-newcomer": figures is None, "-charted": len(totals) > 1})
        said = words.remarks(figures) if figures else no_finished_games()
        self._remarks.update(Content(said))
        if figures:
            for figure, parts in zip(self._figures, words.main_figures(figures), strict=True):
                figure.show(*parts)
        if len(totals) > 1:
            self._trend.update(Content(words.trend(totals)))
            self._chart.totals = totals


class _Cards(NamedTuple):
    """Everyone in the record, and each one's figures by rule set. Both go by name."""

    players: dict[str, Player]
    figures: dict[str, dict[RuleSet, PlayerStats]]


class PlayersPage(Page[_Cards]):
    """The players' names, over the card of the one who is chosen."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.PLAYERS)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._player: ChoiceRow[str] = ChoiceRow("player", lights=True)
        self._rules: ChoiceRow[RuleSet] = ChoiceRow("rules")
        self._card, self._cards = PlayerCard(), _Cards({}, {})
        self._renamed_to: str | None = None

    def body(self) -> ComposeResult:
        keys = keys_of(Place.PLAYERS)
        yield self._player
        yield self._card
        with HorizontalGroup(id="below"):
            yield self._rules
            yield KeyButton("page('details')", keys["details"], _("Details"), id="details")
            yield KeyButton("page('rename')", keys["rename"], _("Rename"), id="rename")

    def read(self, database: Database) -> _Cards | str:
        players = {player.name: player for player in everyone(database).values()}
        figures: dict[str, dict[RuleSet, PlayerStats]] = defaultdict(dict)
        for each in statistics(database, bot_name=bot_name).players:
            figures[each.name][each.rules] = each
        return _Cards(players, figures) if players else empty_record()

    def show(self, found: _Cards) -> None:
        self._cards = found
        choices = (Choice(name, name, player.colour) for name, player in found.players.items())
        self._player.offer(choices, self._renamed_to)
        self._renamed_to = None
        self._show_card()

    @on(ChoiceRow.Changed)
    def _show_card(self) -> None:
        assert self._player.value
        figures = self._cards.figures[self._player.value]
        self._rules.offer(map(Choice, figures, words.distinct_names(list(figures))))
        chosen = figures[self._rules.value] if self._rules.value else None
        self._card.show(self._cards.players[self._player.value], chosen)
        self.refresh_bindings()

    def action_details(self) -> None:
        from yatzy_tui.tui.record.details import DetailsScreen

        self.app.push_screen(DetailsScreen(self.host, self._player.value))

    @work(group="dialog")
    async def action_rename(self) -> None:
        assert self._player.value
        if name := await self.app.push_screen_wait(rename_dialog(self.host, self._player.value)):
            self._renamed_to = name
            self.post_message(self.RecordChanged())
