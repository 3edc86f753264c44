"""The figures behind the players' cards: the sheets that the `stats` command prints."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.widgets import Static

from yatzy_tui.host.host import Host
from yatzy_tui.host.reviews import review_backlog
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import latest_evening
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.games import unreviewed_games
from yatzy_tui.records.results import ALL_TIME, Period
from yatzy_tui.records.stats import Statistics, statistics
from yatzy_tui.render.stats import DiceSheet, PlayersSheet
from yatzy_tui.text.coach import bot_name, reviewing
from yatzy_tui.text.language import N_, _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.record.page import Page, everyone
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.choice_row import Choice, ChoiceRow
from yatzy_tui.tui.widgets.progress import Progress

_EVER, _EVENING, _YEAR = N_("All time"), N_("The evening"), N_("This year")


class DetailsPage(Page[Statistics]):
    """The sheets of everyone or of one player, over all time, an evening or this year."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.DETAILS)

    def __init__(self, host: Host, player: str | None) -> None:
        super().__init__(host)
        self._player: ChoiceRow[str | None] = ChoiceRow("player", lights=True)
        self._period: ChoiceRow[str] = ChoiceRow("period")
        self._first_player = player
        self._players, self._dice = Static(id="figures"), Static(id="dice")
        self._sheets = VerticalScroll(VerticalGroup(self._players, self._dice, id="sheets"))
        self._runner = host.coaching.workshop.new_runner()

    def body(self) -> ComposeResult:
        yield VerticalGroup(self._player, self._period, classes="choices")
        yield Progress()
        yield self._sheets

    def on_mount(self) -> None:
        database = self.host.store.database
        self._period.offer(Choice(period, _(period)) for period in (_EVER, _EVENING, _YEAR))
        with suppress(RecordFault):  # reading the figures says why
            players = everyone(database).values()
            choices = (Choice[str | None](each.name, each.name, each.colour) for each in players)
            self._player.offer([Choice(None, _("Everyone")), *choices], self._first_player)
            if backlog := unreviewed_games(database):
                self._review(backlog)
        self.app.theme_changed_signal.subscribe(self, lambda _theme: self.reload())
        self.reload()

    async def on_unmount(self) -> None:
        self.workers.cancel_node(self)
        await self._runner.close()

    def read(self, database: Database) -> Statistics:
        period = ALL_TIME
        if self._period.value == _EVENING:
            period = Period(games=tuple(latest_evening(database).games))
        elif self._period.value == _YEAR:
            period = Period(since=date.today().replace(month=1, day=1))
        return statistics(database, self._player.value, bot_name, period)

    def show(self, found: Statistics) -> None:
        palette = palette_of(self.app.theme)
        self._players.update(PlayersSheet(found, palette))
        self._dice.update(DiceSheet(found.dice, palette))

    @on(ChoiceRow.Changed)
    def _follow_choice(self) -> None:
        self._sheets.scroll_home(animate=False)
        self.reload()

    @work(group="backlog")
    async def _review(self, backlog: list[int]) -> None:
        job = partial(review_backlog, self.host.store.database.path, backlog)
        await self.query_one(Progress).run(self._runner, job, reviewing())
        self.reload()


class DetailsScreen(BaseScreen):
    """Shows the details, beginning with those of the player whose card they were opened from."""

    PLACE = Place.DETAILS_SCREEN
    AUTO_FOCUS = "DetailsPage"
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "details.tcss"

    def __init__(self, host: Host, player: str | None) -> None:
        super().__init__(host)
        self._player = player

    def compose(self) -> ComposeResult:
        yield DetailsPage(self.host, self._player)
        yield from super().compose()
