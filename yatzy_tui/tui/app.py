"""The app: it puts up the screen that suits the host's game, and keeps the host ticking.

Each screen is imported when it is first shown, which keeps the start quick.
"""

import gc
import os
from typing import TYPE_CHECKING, ClassVar

from textual import events, on
from textual.app import App
from textual.driver import Driver

from yatzy_tui.config import THEME
from yatzy_tui.host.commands import Confirm, Leave
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.events import Event, NeedsConfirming, Refused
from yatzy_tui.host.host import Host
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.store import latest_unfinished
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.events import question
from yatzy_tui.text.file_faults import bad_settings
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved, trouble
from yatzy_tui.tui import bindings
from yatzy_tui.tui.keyboards import likely_layouts, meant_by
from yatzy_tui.tui.keymap import chosen_keymap
from yatzy_tui.tui.repeats import RepeatGuard
from yatzy_tui.tui.screens.page import Page, PracticeChosen, Session, ThemeChosen
from yatzy_tui.tui.terminal import exit_on_signals, steady
from yatzy_tui.tui.themes import PALETTES, chosen_palette, textual_theme
from yatzy_tui.tui.type_ahead import TypeAheadApp

if TYPE_CHECKING:
    from yatzy_tui.host.practice import Learner


class YatzyApp(TypeAheadApp):
    TITLE = "Yatzy"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar = [*bindings.APP]

    def __init__(
        self,
        host: Host,
        draft: Draft | None = None,
        notice: str = "",
        learner: "Learner | None" = None,
    ) -> None:
        """With no game and no `draft`, it offers the latest unfinished game, or else the set-up.

        For a `learner` it is practice alone.
        """
        if not os.environ.get("NO_COLOR"):
            # An empty NO_COLOR means nothing by the convention, but Textual would obey it.
            os.environ.pop("NO_COLOR", None)
        super().__init__(ansi_color=chosen_palette().is_named or None)
        keymap, bad_key = chosen_keymap()
        self.session = Session(host, keymap)
        self._draft, self._notice = draft, notice or bad_key or bad_settings(with_folder=False)
        self._learner = learner
        self._last_table: Table | None = None
        self._held_back: list[Event] = []  # while the game's screen is being replaced
        self._guard = RepeatGuard()
        self._layouts = likely_layouts()
        for palette in PALETTES.values():
            self.register_theme(textual_theme(palette))
        # Assigning to `theme` would parse the stylesheet a second time.
        self.set_reactive(App.theme, chosen_palette().name)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def host(self) -> Host:
        return self.session.host

    def get_driver_class(self) -> type[Driver]:
        return steady(super().get_driver_class())

    def on_load(self) -> None:
        if not self.is_headless:
            exit_on_signals(self)

    def on_mount(self) -> None:
        if self.session.keymap:
            self.set_keymap(self.session.keymap)
        page = self._first_page()
        self.push_screen(page)
        if self._notice:
            page.call_later(page.tell, self._notice)
        self.set_timer(1, _collect_garbage_again)
        self._stop_listening = self.host.subscribe(self._hear)
        self.run_worker(self.host.run())

    async def on_unmount(self) -> None:
        gc.enable()
        self._stop_listening()
        self.host.send(Leave())
        await self.host.close()

    def prepare_input(self, event: events.Event) -> events.Event | None:
        press = None
        if isinstance(event, events.Key):
            event = self._as_meant(event)
            press = self._guard.note(event.key, event.time)
        elif isinstance(event, events.MouseDown):
            press = self._guard.note_click(event.x, event.y, event.time)
        if not isinstance(self.screen, Page):
            return event
        self.screen.note_input(press)
        return event if self.screen.fits or self._quits(event) else None

    @on(ThemeChosen)
    def _apply_theme(self) -> None:
        self.theme = chosen_palette().name

    @on(PracticeChosen)
    def _practise(self, chosen: PracticeChosen) -> None:
        from yatzy_tui.host.practice import Learner
        from yatzy_tui.text.lessons import anyone
        from yatzy_tui.tui.screens.practice import PracticeScreen

        learner = Learner(chosen.name, anyone(), chosen.rules)
        self.push_screen(PracticeScreen(self.session, learner))

    def action_switch_theme(self) -> None:
        THEME.set(THEME.values[(THEME.values.index(THEME.get()) + 1) % len(THEME.values)])
        self._apply_theme()

    def action_record(self) -> None:
        from yatzy_tui.tui.screens.record import RecordScreen

        self.push_screen(RecordScreen(self.session))

    async def action_quit(self) -> None:
        doubts = [each for each in self.host.send(Leave()) if isinstance(each, NeedsConfirming)]
        if not doubts or not self.host.fault:
            self.exit()
            return
        from yatzy_tui.tui.screens.question import Question

        def answered(yes: bool | None) -> None:
            self.host.send(Confirm(bool(yes)))
            if yes:
                self.exit()

        asked = f"{not_saved(self.host.fault)} {question(doubts[0])}"
        self.push_screen(Question(asked, _("Quit")), answered)

    def _hear(self, event: Event) -> None:
        """Pass an event to the screen at the bottom, once that is the right one for the game."""
        if len(self.screen_stack) < 2:
            return
        page = self.screen_stack[1]
        assert isinstance(page, Page)
        if self._held_back or page.is_outdated_by(event):
            self._held_back.append(event)
            if len(self._held_back) == 1:
                self.call_later(self._replace_page)
        elif not isinstance(event, Refused | NeedsConfirming):
            page.show_events([event])
        elif isinstance(self.screen, Page):  # a dialog reads the answer to its own command
            self.screen.show_events([event])

    async def _replace_page(self) -> None:
        page, known = self._page_for_the_game(), len(self._held_back)
        with self.batch_update():
            while len(self.screen_stack) > 2:
                await self.pop_screen()
            await self.switch_screen(page)
        heard, self._held_back = self._held_back, []
        page.show_events(heard[:known])
        for event in heard[known:]:
            self._hear(event)

    def _first_page(self) -> Page:
        if self._learner:
            from yatzy_tui.tui.screens.practice import PracticeScreen

            return PracticeScreen(self.session, self._learner)
        return self._page_for_the_game() if self.host.has_game or self._draft else self._welcome()

    def _page_for_the_game(self) -> Page:
        if not self.host.has_game:
            from yatzy_tui.tui.screens.setup import SetupScreen

            draft, self._draft = self._draft, None
            last = self._last_table.those_present() if self._last_table else None
            draft = draft or Draft.prepared(
                self.host.store.database, like=last, box_names=translated_box_names
            )
            return SetupScreen(self.session, draft)
        table = self._last_table = self.host.table
        if table.game.is_over:
            from yatzy_tui.tui.screens.results import ResultsScreen

            return ResultsScreen(self.session)
        if table.setup.real_dice:
            from yatzy_tui.tui.screens.score_pad import ScorePadScreen

            return ScorePadScreen(self.session)
        from yatzy_tui.tui.screens.table import DiceScreen

        return DiceScreen(self.session)

    def _welcome(self) -> Page:
        try:
            unfinished, damaged = latest_unfinished(self.host.store.database)
        except RecordFault:  # the set-up says why
            return self._page_for_the_game()
        if damaged:
            self._notice = trouble(damaged[0])
        if unfinished is None:
            return self._page_for_the_game()
        from yatzy_tui.tui.screens.saved_game import WelcomeScreen

        return WelcomeScreen(self.session, unfinished)

    def _as_meant(self, key: events.Key) -> events.Key:
        """Outside a text field, Caps Lock and the keyboard's layout make no difference."""
        typed = key.character if key.is_printable else None
        if not typed or (self.focused and self.focused.check_consume_key(key.key, typed)):
            return key
        is_remapped = any(key.key in keys.split(",") for keys in self.session.keymap.values())
        if is_remapped or (meant := meant_by(typed, self._layouts)) == typed:
            return key
        other = events.Key(meant, meant)
        other.time = key.time
        return other

    def _quits(self, event: events.Event) -> bool:
        active = (
            self.screen.active_bindings.get(event.key) if isinstance(event, events.Key) else None
        )
        return active is not None and active.binding.action.endswith("quit")


def _collect_garbage_again() -> None:
    """The command line turns the collector off for the start. What was loaded then is for good."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
