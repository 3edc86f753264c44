"""The app: it runs the host, and puts up the screen that suits the game on the table.

Each screen is imported when it is first shown, which keeps the start quick.
"""

import gc
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events, on, work
from textual.app import App
from textual.binding import BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from yatzy_tui.config import THEME
from yatzy_tui.host import commands
from yatzy_tui.host.events import Event, NeedsConfirming, OtherWindow, TableChanged
from yatzy_tui.host.hand_over import HandOver
from yatzy_tui.host.host import Host
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.store import SavedGame, latest_unfinished
from yatzy_tui.sound import SoundSwitch
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.events import question
from yatzy_tui.text.file_faults import bad_settings
from yatzy_tui.text.language import _
from yatzy_tui.text.records import not_saved, trouble
from yatzy_tui.tui import themes
from yatzy_tui.tui.actions import Place, SettingsChanged, bindings
from yatzy_tui.tui.keymap import chosen_keymap
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.sizes import HEIGHTS, SMALLEST, WIDTHS
from yatzy_tui.tui.terminal.keyboards import likely_layouts, meant_by
from yatzy_tui.tui.terminal.repeats import RepeatGuard
from yatzy_tui.tui.terminal.signals import exit_on_signals, steady
from yatzy_tui.tui.terminal.type_ahead import TypeAheadApp

if TYPE_CHECKING:
    from yatzy_tui.host.draft import Draft
    from yatzy_tui.host.practice import Learner


class Stage(Enum):
    """What goes on at the host's table, when it isn't a hand-over. Each has a screen."""

    SETUP = auto()
    DICE = auto()
    CHILD = auto()
    PAD = auto()
    RESULTS = auto()


def stage_of(host: Host) -> Stage | HandOver:
    """Return what the screen at the bottom of the stack must show."""
    if not host.has_game:
        return Stage.SETUP
    table = host.table
    if table.game.is_over:
        return Stage.RESULTS
    if table.setup.real_dice:
        return Stage.PAD
    return host.keyboard.hand_over or (Stage.CHILD if table.player.is_child else Stage.DICE)


class YatzyApp(TypeAheadApp):
    """The full-screen game. The screen at the bottom of its stack follows the host's table."""

    TITLE = "Yatzy"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.APP)
    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        host: Host,
        draft: "Draft | None" = None,
        notice: str = "",
        learner: "Learner | None" = None,
    ) -> None:
        """With no game and no `draft`, it offers the latest unfinished game, or else the set-up.

        For a `learner` it is practice alone.
        """
        if not os.environ.get("NO_COLOR"):
            # An empty NO_COLOR means nothing by the convention, but Textual would obey it.
            os.environ.pop("NO_COLOR", None)
        palette = themes.chosen_palette()
        super().__init__(ansi_color=palette.is_named or None)
        self.host = host
        self._draft, self._learner = draft, learner
        self._first_notice = notice or chosen_keymap().complaint or bad_settings(with_folder=False)
        self._shown: Table | None = None  # the last game that had a screen
        self._played = host.store.current  # the last game in which a move was made
        self._stage = stage_of(host)
        self._unheard: list[Event] = []  # by a screen that is still to be put up
        self._guard, self._layouts = RepeatGuard(), likely_layouts()
        self._last_clicked: Screen[Any] | None = None
        self._stop_listening = host.subscribe(self._hear)
        self._sound = SoundSwitch(host, lambda: self.call_later(self._tell_of_no_sound))
        self._own_filters = themes.line_filters(palette)
        self.register_theme(themes.textual_theme(palette))
        # Assigning to `theme` would parse the stylesheet a second time.
        self.set_reactive(App.theme, palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def finished_game(self) -> SavedGame | None:
        """The game that was played last, if it is over. A rematch counts from its first roll."""
        played = self._played
        return played if played and played.table.game.is_over else None

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return themes.game_variables()

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Return the palette's filters. Textual's own convert colours that no theme here has."""
        return self._own_filters

    def get_driver_class(self) -> type[Driver]:
        return steady(super().get_driver_class())

    def on_load(self) -> None:
        if not self.is_headless:
            exit_on_signals(self)

    def on_mount(self) -> None:
        if keys := chosen_keymap().keys:
            self.set_keymap(keys)
        self.host.send(commands.ShareKeyboard())
        screen = self._first_screen()
        self.push_screen(screen)
        if self._first_notice:
            screen.call_later(screen.tell, self._first_notice)
        self.screen_change_signal.subscribe(self, lambda _screen: self._pause_unless_watched())
        self.run_worker(self.host.run())
        self.set_timer(0.3, self._sound.start)  # once the first screen is drawn
        self.set_timer(1, _collect_garbage_again)

    async def on_unmount(self) -> None:
        gc.enable()
        self._stop_listening()
        self._sound.close()
        self.host.send(commands.Leave())
        await self.host.close()

    def on_resize(self) -> None:
        self.call_later(self._pause_unless_watched)

    # The screen for the game

    def _hear(self, event: Event) -> None:
        """Have the screen replaced when there is another game, or this one is at another stage."""
        if self.host.has_game and self.host.table.moves:
            self._played = self.host.store.current
        is_another_game = isinstance(event, TableChanged | OtherWindow)
        is_outdated = is_another_game or stage_of(self.host) != self._stage
        if is_outdated or self._unheard:
            self._unheard.append(event)
            if len(self._unheard) == 1:
                self.call_later(self._change_screen)

    async def _change_screen(self) -> None:
        with self.batch_update():
            while len(self.screen_stack) > 2:
                await self.pop_screen()
            screen, unheard, self._unheard = self._screen_for_the_game(), self._unheard, []
            await self.switch_screen(screen)
        if isinstance(self._stage, HandOver):
            self.mark_type_ahead()
        for event in unheard:
            screen.hear(event)

    def _first_screen(self) -> BaseScreen:
        if self._learner:
            from yatzy_tui.tui.practice.screen import PracticeScreen

            return PracticeScreen(self.host, self._learner)
        if not self.host.has_game and not self._draft:
            with suppress(RecordFault):  # the set-up says why
                unfinished, damaged = latest_unfinished(self.host.store.database)
                self._first_notice = trouble(damaged[0]) if damaged else self._first_notice
                if unfinished:
                    from yatzy_tui.tui.results.saved_game import WelcomeScreen

                    return WelcomeScreen(self.host, unfinished)
        return self._screen_for_the_game()

    def _screen_for_the_game(self) -> BaseScreen:
        self._stage = stage_of(self.host)
        if self._stage is Stage.SETUP:
            return self._setup_screen()
        self._shown = self.host.table
        match self._stage:
            case HandOver():
                from yatzy_tui.tui.child.hand_over import HandOverScreen

                return HandOverScreen(self.host, self._stage)
            case Stage.CHILD:
                from yatzy_tui.tui.child.screen import ChildScreen

                return ChildScreen(self.host)
            case Stage.RESULTS:
                from yatzy_tui.tui.results.screen import ResultsScreen

                return ResultsScreen(self.host)
            case Stage.PAD:
                from yatzy_tui.tui.game.score_pad import ScorePadScreen

                return ScorePadScreen(self.host)
            case Stage.DICE:
                from yatzy_tui.tui.game.dice_screen import DiceScreen

                return DiceScreen(self.host)

    def _setup_screen(self) -> BaseScreen:
        from yatzy_tui.host.draft import Draft
        from yatzy_tui.tui.setup.screen import SetupScreen

        draft, self._draft = self._draft, None
        like = self._shown.those_present() if self._shown else None
        database = self.host.store.database
        draft = draft or Draft.prepared(database, like=like, box_names=translated_box_names)
        return SetupScreen(self.host, draft)

    def _pause_unless_watched(self) -> None:
        """Keep the computers waiting while the table is covered, or too small to show."""
        self.host.send(commands.Pause(len(self.screen_stack) > 2 or not self._has_room()))

    def _has_room(self) -> bool:
        return self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]

    # Keys and clicks

    def prepare_input(self, event: events.Event) -> events.Event | None:
        press = None
        if isinstance(event, events.Key):
            event = self._as_meant(event)
            press = self._guard.note(event.key, event.time)
        elif isinstance(event, events.MouseDown):
            press = self._guard.note_click(event.x, event.y, event.time)
            first_screen, self._last_clicked = self._last_clicked, self.screen
            if press.is_double_click and first_screen is not self.screen:
                return None  # it would land on whatever the first click opened
        if self.is_typed_ahead:
            return None  # it was meant for the turn before the hand-over
        if isinstance(self.screen, BaseScreen):
            if press:
                self.screen.note_press(press)
            # Not while the button is down: the screen would shift, and the click would miss.
            if isinstance(event, events.Key | events.MouseUp):
                self.screen.clear_notice()
        return event if self._has_room() or self._quits(event) else None

    def _as_meant(self, key: events.Key) -> events.Key:
        """Outside a text field, let Caps Lock and the keyboard's layout make no difference."""
        typed = key.character if key.is_printable else None
        if not typed or (self.focused and self.focused.check_consume_key(key.key, typed)):
            return key
        is_remapped = any(key.key in keys.split(",") for keys in chosen_keymap().keys.values())
        if is_remapped or (meant := meant_by(typed, self._layouts)) == typed:
            return key
        other = events.Key(meant, meant)
        other.time = key.time
        return other

    def _quits(self, event: events.Event) -> bool:
        active = isinstance(event, events.Key) and self.screen.active_bindings.get(event.key)
        return bool(active and active.binding.action.endswith("quit"))

    # Actions that lead from one feature to another

    @on(SettingsChanged)
    def _apply_settings(self) -> None:
        palette = themes.palette_of(self.theme) if self.no_color else themes.chosen_palette()
        self.register_theme(themes.textual_theme(palette))
        self.theme = palette.name
        for screen in self.screen_stack:
            screen.post_message(SettingsChanged())
            screen.query("*").refresh()
            screen.refresh_bindings()

    def _tell_of_no_sound(self) -> None:
        from yatzy_tui.text.preferences import no_sound

        screens = [screen for screen in self.screen_stack if isinstance(screen, BaseScreen)]
        screens[-1].tell(no_sound())

    def action_switch_theme(self) -> None:
        THEME.set(THEME.values[(THEME.values.index(THEME.get()) + 1) % len(THEME.values)])
        self._apply_settings()

    def action_new_game(self) -> None:
        self.host.send(commands.ClearTable())

    def action_help(self) -> None:
        from yatzy_tui.tui.help.screen import HelpScreen

        if isinstance(self.screen, BaseScreen):
            self.push_screen(HelpScreen(self.host, self.screen))

    def action_record(self) -> None:
        from yatzy_tui.tui.record.screen import RecordScreen

        assert isinstance(self.screen, BaseScreen)
        page = "records" if self.screen.opens_on_records else "tonight"
        rules = self.screen.rules if self.screen.table else None
        self.push_screen(RecordScreen(self.host, page, rules))

    @work
    async def action_practice(self) -> None:
        """Begin a practice for one of the people in the game on the screen, under its rules."""
        from yatzy_tui.host.practice import Learner
        from yatzy_tui.text.lessons import anyone
        from yatzy_tui.tui.dialogs.players import pick_seat
        from yatzy_tui.tui.practice.screen import PracticeScreen

        assert isinstance(self.screen, BaseScreen)
        table, name = self.screen.table, None
        assert table
        if people := [seat for seat, player in enumerate(table.setup.players) if not player.bot]:
            asking = _("Who wants to practise?")
            seat = await pick_seat(self, asking, table, people) if people[1:] else people[0]
            if seat is None:
                return
            name = table.game.players[seat]
        self.push_screen(PracticeScreen(self.host, Learner(name, anyone(), table.setup.rules)))

    async def action_quit(self) -> None:
        unsaved = (each.unsaved for each in self.screen_stack if isinstance(each, BaseScreen))
        if self.host.keyboard.is_with_a_child and self._has_room():
            self._quit_if_sure(_("Quit the game?"), then=self._leave)
        elif asking := max(unsaved, default=""):
            self._quit_if_sure(asking, then=self._leave)
        else:
            self._leave()

    def _leave(self) -> None:
        """Exit, unless that would lose moves and the player then thinks better of it."""
        heard = self.host.send(commands.Leave())
        doubt = next((each for each in heard if isinstance(each, NeedsConfirming)), None)
        if doubt and self.host.fault:
            self._quit_if_sure(f"{not_saved(self.host.fault)} {question(doubt)}", then=self.exit)
        else:
            self.exit()

    def _quit_if_sure(self, asking: str, then: Callable[[], None]) -> None:
        from yatzy_tui.tui.dialogs.dialog import ChildproofQuestion, Question

        if not isinstance(self.screen, ChildproofQuestion):  # Ctrl+C works there too
            kind = ChildproofQuestion if self.host.keyboard.is_with_a_child else Question
            self.push_screen(kind(asking, _("Quit")), lambda is_sure: then() if is_sure else None)


def _collect_garbage_again() -> None:
    """Turn on the collector, which is off during the start. What was loaded then is for good."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
