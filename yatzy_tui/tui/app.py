"""The app: it moves between screens, and keeps the game on the table saved.

Each screen is imported when it is first shown, which keeps the start quick.
"""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import ClassVar

from textual.app import App
from textual.driver import Driver

from yatzy_tui.config import settings
from yatzy_tui.drawing.palette import DARK, LIGHT, NO_COLOUR, THEMES, Palette
from yatzy_tui.engine import RuleSet
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame, RecordFault
from yatzy_tui.records.saved_table import OtherWindow, SavedTable, latest_unfinished
from yatzy_tui.table.players import BadName
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Entry, Table
from yatzy_tui.text.language import _, use_language
from yatzy_tui.text.play import name_fault
from yatzy_tui.text.records import RECORD_TROUBLES, not_saved, other_window, saved_again, trouble
from yatzy_tui.tui.dispatch import Dispatcher
from yatzy_tui.tui.draft import Draft, prepared_draft
from yatzy_tui.tui.open_games import OpenGames
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.screens.question import Question
from yatzy_tui.tui.terminal import exit_on_signals, steady
from yatzy_tui.tui.themes import textual_theme


class YatzyApp(Dispatcher):
    TITLE = "Yatzy"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    KEYS: ClassVar = {"ctrl+c": "app.quit", "ctrl+q": "app.quit", "f2": "app.switch_theme"}

    def __init__(
        self,
        opening: Table | Draft | None = None,
        database: Database | None = None,
        notice: str = "",
    ) -> None:
        """With no `opening`, it offers the latest unfinished game, or else the set-up."""
        self._colourless = bool(os.environ.get("NO_COLOR"))
        if not self._colourless:
            # An empty NO_COLOR means nothing by the convention, but Textual would obey it.
            os.environ.pop("NO_COLOR", None)
        super().__init__(ansi_color=self._colourless or None)
        # The game has neither, and every screen would build widgets for both.
        self._disable_tooltips = self._disable_notifications = True
        self._opening, self._notice = opening, notice
        self.database = database or Database()
        self.games = OpenGames()
        self.theme_name = THEMES.get(settings.remembered("theme"), DARK).name
        # Setting `theme` the usual way would parse the stylesheet a second time.
        self.set_reactive(App.theme, self._registered_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def table(self) -> Table | None:
        return self.games.table

    @property
    def palette(self) -> Palette:
        return NO_COLOUR if self._colourless else THEMES[self.theme_name]

    def on_load(self) -> None:
        if not self.is_headless:
            exit_on_signals(self)

    def on_mount(self) -> None:
        if isinstance(self._opening, Table):
            self.play(self._opening)
        elif self._opening:
            self._set_up(self._opening)
        else:
            self.welcome()
        self._tell(self._notice)
        self.set_timer(1, _collect_garbage_again)
        self.set_interval(1, lambda: self.call_later(self._sync))

    def get_driver_class(self) -> type[Driver]:
        return steady(super().get_driver_class())

    def on_unmount(self) -> None:
        gc.enable()
        self.games.unsaved()
        self.database.close()

    async def perform(self, page: Page, action: str, time: float) -> None:
        with self.reporting_trouble(page):
            await page.perform(action, time)

    @contextmanager
    def reporting_trouble(self, page: Page) -> Iterator[None]:
        """Around anything that a screen does: it shows what went wrong, and repaints."""
        try:
            yield
        except OtherWindow as news:
            self._catch_up(news)
        except RECORD_TROUBLES as error:
            self._tell(trouble(error))
        except BadName as error:
            self._tell(name_fault(error))
        if page is self.screen:
            page.repaint()

    def start(self, setup: Setup) -> None:
        self.play(SavedTable.begin(self.database, setup))

    def play(self, table: Table, taken_back: Entry | None = None) -> None:
        self.games.put_on_table(table)
        if table.game.is_over:
            from yatzy_tui.tui.screens.results import ResultsScreen

            self._show(ResultsScreen(table))
        elif table.setup.real_dice:
            from yatzy_tui.tui.screens.score_pad import ScorePadScreen

            self._show(ScorePadScreen(table, taken_back))
        else:
            from yatzy_tui.tui.screens.table import TableScreen

            self._show(TableScreen(table, taken_back))

    def show_help(self, rules: RuleSet, real_dice: bool) -> None:
        from yatzy_tui.tui.screens.help import HelpScreen

        self.push_screen(HelpScreen(rules, real_dice))

    def show_review(self, table: Table) -> None:
        from yatzy_tui.tui.screens.review import ReviewScreen

        self.push_screen(ReviewScreen(table))

    def speak(self, language: str) -> None:
        use_language(language)
        settings.remember("language", language)

    def refresh_names(self, old: str, new: str) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page):
                page.renamed(old, new)

    def action_history(self) -> None:
        from yatzy_tui.tui.screens.history import HistoryScreen

        self._show_record(HistoryScreen())

    def action_statistics(self) -> None:
        from yatzy_tui.tui.screens.statistics import StatisticsScreen

        self._show_record(StatisticsScreen())

    def action_set_up(self) -> None:
        self._set_up(Draft.like(self.table.setup) if self.table else None)

    def action_switch_theme(self) -> None:
        self.theme_name = (LIGHT if self.theme_name == DARK.name else DARK).name
        self.theme = self._registered_theme()
        settings.remember("theme", self.theme_name)

    async def action_quit(self) -> None:
        fault = self.games.unsaved()
        already_asked = isinstance(self.screen, Question) and self.screen.on_yes == self.exit
        if fault and not already_asked:
            question = not_saved(fault) + " " + _("Quit, and lose the moves that are not saved?")
            self.push_screen(Question(question, _("Quit"), self.exit))
        else:
            self.exit()

    def welcome(self) -> None:
        unfinished, damaged = None, list[DamagedGame]()
        with suppress(RecordFault):  # the set-up says why
            unfinished, damaged = latest_unfinished(self.database)
        if unfinished:
            from yatzy_tui.tui.screens.saved_game import WelcomeScreen

            self._show(WelcomeScreen(unfinished))
        else:
            self._set_up(None)
        if damaged:
            self._tell(trouble(damaged[0]))

    def _set_up(self, draft: Draft | None) -> None:
        from yatzy_tui.tui.screens.setup import SetupScreen

        self.games.put_on_table(None)
        draft, notice = prepared_draft(self.database, draft)
        self._show(SetupScreen(draft))
        self._tell(notice)

    def _sync(self) -> None:
        """Once a second: save what was missed, and notice moves made in another window."""
        table = self.table
        was_faulty = isinstance(table, SavedTable) and table.fault
        try:
            # Whoever is reading the help or the record isn't disturbed.
            self.games.sync(catch_up=len(self.screen_stack) <= 2)
        except OtherWindow as news:
            self._catch_up(news)
        else:
            if was_faulty and isinstance(table, SavedTable) and not table.fault:
                self._tell(saved_again())

    def _catch_up(self, news: OtherWindow) -> None:
        assert self.table is not None
        self.play(self.table)
        self._tell(other_window(news))

    def _tell(self, notice: str) -> None:
        if notice and isinstance(self.screen, Page):
            self.screen.tell(notice)
            self.screen.repaint()

    def _show_record(self, page: Page) -> None:
        """The record's pages replace each other, over whatever they were opened from."""
        if self.screen.has_class("-record"):
            self.pop_screen()
        self.push_screen(page.add_class("-record"))

    def _show(self, page: Page) -> None:
        """Make this the only screen."""
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(page)

    def _registered_theme(self) -> str:
        theme = textual_theme(self.palette)
        self.register_theme(theme)
        return theme.name


def _collect_garbage_again() -> None:
    """The command line turns the collector off for the start. What was loaded then is for good."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
