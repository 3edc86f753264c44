"""The app: it passes keys and clicks to the screen in front, and moves between screens."""

import os
from typing import ClassVar

from textual import events
from textual.app import App

from yatzy_tui.drawing.palette import DARK, LIGHT, NO_COLOUR, THEMES, Palette
from yatzy_tui.engine import RuleSet
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Entry, Table
from yatzy_tui.text.language import _, use_language
from yatzy_tui.tui.draft import Draft
from yatzy_tui.tui.screens.help import HelpScreen
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.screens.question import Question
from yatzy_tui.tui.screens.results import ResultsScreen
from yatzy_tui.tui.screens.setup import SetupScreen
from yatzy_tui.tui.screens.table import TableScreen
from yatzy_tui.tui.terminal import exit_on_signals, steady_driver
from yatzy_tui.tui.themes import textual_theme
from yatzy_tui.tui.widgets.canvas import Pressed
from yatzy_tui.tui.widgets.name_field import NameField


class YatzyApp(App[None], inherit_bindings=False):
    TITLE = "Yatzy"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    KEYS: ClassVar = {"ctrl+c": "app.quit", "ctrl+q": "app.quit", "f2": "app.switch_theme"}

    def __init__(self, opening: Table | Draft) -> None:
        self._colourless = bool(os.environ.get("NO_COLOR"))
        if not self._colourless:
            # An empty NO_COLOR means nothing by the convention, but Textual would obey it.
            os.environ.pop("NO_COLOR", None)
        super().__init__(driver_class=steady_driver(), ansi_color=self._colourless or None)
        self._opening = opening
        self.table: Table | None = None
        self.theme_name = DARK.name
        self._apply_theme()

    @property
    def palette(self) -> Palette:
        return NO_COLOUR if self._colourless else THEMES[self.theme_name]

    def on_mount(self) -> None:
        if not self.is_headless:
            exit_on_signals(self)
        if isinstance(self._opening, Table):
            self.play(self._opening)
        else:
            self._show(SetupScreen(self._opening))

    async def on_event(self, event: events.Event) -> None:
        # Bindings would lose the key's time, and let type-ahead overtake a change of screen.
        if isinstance(event, events.Key) and not event.is_forwarded and await self._take_key(event):
            return
        await super().on_event(event)

    async def on_pressed(self, message: Pressed) -> None:
        if isinstance(self.screen, Page):
            await self._perform(self.screen, message.action, message.time)

    async def _take_key(self, event: events.Key) -> bool:
        page = self.screen
        if not isinstance(page, Page):
            return False
        typed = event.character if event.is_printable else None
        if (
            page.fits
            and isinstance(page.focused, NameField)
            and page.focused.take_key(event.key, typed)
        ):
            return True
        key = typed.lower() if typed else event.key
        action = self.KEYS.get(key) or page.action_for(key)
        if action and (page.fits or action == "app.quit"):
            await self._perform(page, action, event.time)
        return action is not None

    async def _perform(self, page: Page, action: str, time: float) -> None:
        await page.perform(action, time)
        if page is self.screen:
            page.repaint()

    def start(self, setup: Setup) -> None:
        self.play(Table(setup))

    def play(self, table: Table, taken_back: Entry | None = None) -> None:
        self.table = table
        self._show(ResultsScreen(table) if table.game.is_over else TableScreen(table, taken_back))

    def show_help(self, rules: RuleSet) -> None:
        self.push_screen(HelpScreen(rules))

    def speak(self, language: str) -> None:
        use_language(language)

    def action_set_up(self) -> None:
        self._show(SetupScreen(Draft.like(self.table.setup) if self.table else Draft()))

    def action_switch_theme(self) -> None:
        self.theme_name = (LIGHT if self.theme_name == DARK.name else DARK).name
        self._apply_theme()

    async def action_quit(self) -> None:
        already_asked = isinstance(self.screen, Question) and self.screen.on_yes == self.exit
        if self.table and self.table.moves and not self.table.game.is_over and not already_asked:
            self.push_screen(Question(_("Quit, and lose this game?"), _("Quit"), self.exit))
        else:
            self.exit()

    def _show(self, page: Page) -> None:
        """Make this the only screen."""
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(page)

    def _apply_theme(self) -> None:
        theme = textual_theme(self.palette)
        self.register_theme(theme)
        self.theme = theme.name
