"""The statistics, of everyone or of one player, over an evening, a year or all time."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from rich.console import Group
from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Select, Static
from textual.worker import get_current_worker

from yatzy_tui.host.reviews import review_backlog
from yatzy_tui.host.worker import Runner
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import Evening, latest_evening
from yatzy_tui.records.faults import PlayerFault, RecordFault
from yatzy_tui.records.games import unreviewed_games
from yatzy_tui.records.players import known_names, shown_names
from yatzy_tui.records.results import ALL_TIME, Period
from yatzy_tui.records.stats import Statistics, statistics
from yatzy_tui.render.evening import EveningSheet
from yatzy_tui.render.stats import DiceSheet, PlayersSheet
from yatzy_tui.text.coach import bot_name, reviewing
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import empty_record, trouble
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.progress import Progress

_EVERYONE = ""
_EVENING, _YEAR, _EVER = N_("The evening"), N_("This year"), N_("All time")
_PERIODS = _EVENING, _YEAR, _EVER


class _Report(NamedTuple):
    """What was read from the record. It has the evening's standings if that is the period."""

    statistics: Statistics
    evening: Evening | None


class StatisticsPage(VerticalScroll):
    """The sheets that `stats` prints, under a choice of player and period."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.STATISTICS)

    report: var[_Report | str] = var("", init=False)  # or a sentence on why there is none

    def __init__(self, database: Database, runner: Runner) -> None:
        super().__init__()
        self._database, self._runner = database, runner
        self._names = [_EVERYONE]
        self._player = Select([(_("Everyone"), _EVERYONE)], allow_blank=False, compact=True)
        periods = [(_(period), period) for period in _PERIODS]
        self._period = Select(periods, value=_EVER, allow_blank=False, compact=True)
        self._has_opened = False

    @property
    def player(self) -> str:
        """The name of the player who is chosen. It is empty for everyone."""
        return self._player.selection or _EVERYONE

    @property
    def is_choosing(self) -> bool:
        """Whether a list of choices is open, and so needs all the keys."""
        return self._player.expanded or self._period.expanded

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="controls"):
            rename = KeyButton("rename", label=_("Rename"))
            yield HorizontalGroup(self._player, self._period, rename, id="choices")
            yield Progress()
        yield VerticalGroup(Static(id="players"), Static(id="dice"), id="sheets")

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _theme: self.watch_report())

    async def on_unmount(self) -> None:
        self.workers.cancel_node(self)
        await self._runner.close()

    def reload(self, player: str | None = None) -> None:
        """Read the players and the figures again, and choose this player if one is given."""
        player = player or self.player
        with suppress(RecordFault):  # the report says why
            self._names = [_EVERYONE, *shown_names(self._database, bot_name)]
            if not self._has_opened and (backlog := unreviewed_games(self._database)):
                self._review(backlog)
        self._has_opened = True
        with self.prevent(Select.Changed):
            self._player.set_options((Content(name or _("Everyone")), name) for name in self._names)
            self._player.value = player if player in self._names else _EVERYONE
        self._read_report()

    def watch_report(self) -> None:
        players, dice = self.query_one("#players", Static), self.query_one("#dice", Static)
        if isinstance(self.report, str):
            players.update(Content(self.report))
            dice.update()
            return
        (figures, evening), palette = self.report, palette_of(self.app.theme)
        standings = (EveningSheet(evening, palette), Text()) if evening and evening.games else ()
        players.update(Group(*standings, PlayersSheet(figures, palette)))
        dice.update(DiceSheet(figures.dice, palette))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.is_choosing

    def action_choose(self, by: int) -> None:
        self._player.value = self._names[(self._names.index(self.player) + by) % len(self._names)]

    def action_next_period(self) -> None:
        at = _PERIODS.index(self._period.selection)
        self._period.value = _PERIODS[(at + 1) % len(_PERIODS)]

    @on(Select.Changed)
    def _follow_choice(self) -> None:
        if self._has_opened:  # a `Select` reports its first value too
            self.focus()
            self.scroll_home(animate=False)
            self._read_report()

    @work(group="backlog")
    async def _review(self, backlog: list[int]) -> None:
        job = partial(review_backlog, self._database.path, backlog)
        await self.query_one(Progress).run(self._runner, job, reviewing())
        self._read_report()

    def _read_report(self) -> None:
        self._read(self._database.path, self.player, self._period.selection)

    @work(thread=True, exclusive=True)
    def _read(self, record: Path, player: str, period: str | None) -> None:
        report: _Report | str
        try:
            with Database(record) as database:  # a connection belongs to one thread
                has_games = known_names(database)
                report = _report(database, player or None, period) if has_games else empty_record()
        except (RecordFault, PlayerFault) as fault:
            report = trouble(fault)
        if not get_current_worker().is_cancelled:
            self.call_later(setattr, self, "report", report)


def _report(database: Database, player: str | None, chosen: str | None) -> _Report:
    evening, period = None, ALL_TIME
    if chosen == _EVENING:
        evening = latest_evening(database, bot_name)
        period = Period(games=tuple(evening.games))
    elif chosen == _YEAR:
        period = Period(since=date.today().replace(month=1, day=1))
    return _Report(statistics(database, player, bot_name, period), evening)
