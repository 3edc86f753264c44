"""The statistics, for everyone or one player at a time, over an evening, a year or all time."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Select
from textual.worker import get_current_worker

from yatzy_tui.drawing.evening import evening_lines
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.drawing.stats import stats_lines
from yatzy_tui.host.reviews import review_backlog
from yatzy_tui.host.worker import Runner
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import Evening, latest_evening
from yatzy_tui.records.faults import PlayerFault, RecordFault
from yatzy_tui.records.games import unreviewed_games
from yatzy_tui.records.players import known_names, shown_names
from yatzy_tui.records.results import ALL_TIME, Period
from yatzy_tui.records.stats import Statistics, statistics
from yatzy_tui.text.coach import bot_name, reviewing
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import empty_record, trouble
from yatzy_tui.tui import bindings
from yatzy_tui.tui.widgets.sheet import Drawing, Sheet
from yatzy_tui.tui.widgets.slow_job import SlowJob

_EVERYONE = ""
_PERIODS = {"evening": N_("The evening"), "year": N_("This year"), "all": N_("All time")}


class StatisticsPane(Vertical):
    BINDINGS: ClassVar = [*bindings.STATISTICS]

    def __init__(self, database: Database, runner: Runner) -> None:
        super().__init__()
        self._database = database
        self._names = [_EVERYONE]
        self._chooser = Select([(_("Everyone"), _EVERYONE)], allow_blank=False, compact=True)
        periods = [(_(label), period) for period, label in _PERIODS.items()]
        self._periods = Select(periods, value="all", allow_blank=False, compact=True, id="period")
        self._backlog = SlowJob(reviewing(), runner)
        self._has_begun = False
        self.sheet = Sheet(lines_taken=8)

    @property
    def player(self) -> str:
        """Empty for everyone."""
        return self._chooser.selection or _EVERYONE

    @property
    def period(self) -> str:
        return self._periods.selection or "all"

    def compose(self) -> ComposeResult:
        with Horizontal(id="choosers"):
            yield self._chooser
            yield self._periods
            yield Button(_("Rename"), compact=True, action="screen.rename")
        yield self._backlog
        yield self.sheet

    def reload(self, player: str | None = None) -> None:
        player = self.player if player is None else player
        with suppress(RecordFault):  # the sheet says why
            self._names = [_EVERYONE, *shown_names(self._database, bot_name)]
            if not self._has_begun and (backlog := unreviewed_games(self._database)):
                job = partial(review_backlog, self._database.path, backlog)
                self._backlog.begin(job)
        self._has_begun = True
        with self.prevent(Select.Changed):
            self._chooser.set_options(
                (Content(name or _("Everyone")), name) for name in self._names
            )
            self._chooser.value = player if player in self._names else _EVERYONE
        self._read_figures(self._database.path, self.player, self.period)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (self._chooser.expanded or self._periods.expanded)

    def action_choose(self, by: int) -> None:
        self._chooser.value = self._names[(self._names.index(self.player) + by) % len(self._names)]

    def action_next_period(self) -> None:
        periods = list(_PERIODS)
        self._periods.value = periods[(periods.index(self.period) + 1) % len(periods)]

    @on(Select.Changed)
    def _show_choice(self) -> None:
        if self._has_begun:
            self.sheet.focus()
            self.sheet.scroll_home(animate=False)
            self._read_figures(self._database.path, self.player, self.period)

    @on(SlowJob.Done)
    def _show_points_given_up(self) -> None:
        self._read_figures(self._database.path, self.player, self.period)

    @work(thread=True, exclusive=True)
    def _read_figures(self, record: Path, player: str, period: str) -> None:
        drawing: Drawing
        try:
            with Database(record) as database:  # a connection belongs to one thread
                drawing = _read(database, player or None, period)
                if not known_names(database):
                    drawing = partial(_say, empty_record())
        except (RecordFault, PlayerFault) as fault:
            drawing = partial(_say, trouble(fault))
        if not get_current_worker().is_cancelled:
            self.call_later(setattr, self.sheet, "drawing", drawing)


def _read(database: Database, player: str | None, chosen: str) -> Drawing:
    evening, period = None, ALL_TIME
    if chosen == "evening":
        evening = latest_evening(database, bot_name)
        period = Period(games=tuple(evening.games))
    elif chosen == "year":
        period = Period(since=date.today().replace(month=1, day=1))
    return partial(_draw, statistics(database, player, bot_name, period), evening)


def _draw(
    figures: Statistics, evening: Evening | None, palette: Palette, width: int, height: int
) -> list[Line]:
    def standings(room: int) -> list[Line]:
        return [*evening_lines(evening, palette, room), []] if evening and evening.games else []

    return stats_lines(figures, standings, palette, width, height)


def _say(sentence: str, palette: Palette, width: int, height: int) -> list[Line]:
    return wrapped(sentence, width)
