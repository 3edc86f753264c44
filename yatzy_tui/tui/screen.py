"""What every screen has: the host, a key bar, a place for notices, and the menus."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from typing_extensions import TypeVar

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES
from yatzy_tui.host.events import Event, NeedsConfirming, Refused
from yatzy_tui.host.host import Host
from yatzy_tui.table.table import Table
from yatzy_tui.text.events import news
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Action, Menu, Place, actions_of
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.sizes import SMALLEST, add_size_classes
from yatzy_tui.tui.terminal.repeats import Press
from yatzy_tui.tui.widgets.key_bar import KeyBar
from yatzy_tui.tui.widgets.notice import Notice, Tone

Result = TypeVar("Result", default=None)


class BaseScreen(Screen[Result]):
    """A full screen. A subclass names its `PLACE`, and composes its widgets and then this one's."""

    PLACE: ClassVar[Place]
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    BaseScreen {
        overflow: hidden hidden;
        layers: content cover;
        & > #foot { dock: bottom; }
        & > #foot > Notice { display: none; padding: 0 1; text-align: center; }
        & > TooSmall { display: none; layer: cover; dock: top; }
        &.-too-narrow > TooSmall, &.-too-short > TooSmall { display: block; }
    }
    """

    table: Table | None = None  # the game that the screen is about, if any
    opens_on_records = False  # whether the record, opened from here, begins with that page

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.press = Press()  # the key or click that is being handled
        self._notice = Notice()
        add_size_classes(self)

    @property
    def keys(self) -> dict[str, str]:
        """What the key of each of this screen's actions is called, by the action's id."""
        return keys_of(self.PLACE)

    @property
    def rules(self) -> RuleSet:
        """The rules of the screen's game, or with no game the default ones."""
        return self.table.setup.rules if self.table else DEFAULT_RULES

    @property
    def unsaved(self) -> str:
        """The question to ask before quitting, if that would lose work on this screen."""
        return ""

    def compose(self) -> ComposeResult:
        yield VerticalGroup(self._notice, KeyBar(), id="foot")
        yield TooSmall(self.host)

    def on_mount(self) -> None:
        self._stop_listening = self.host.subscribe(self._hear_if_meant)

    def on_unmount(self) -> None:
        self._stop_listening()

    def _hear_if_meant(self, event: Event) -> None:
        """Leave the answer to a command to whichever screen or dialog is on top, and sent it."""
        if not self.is_running:
            return  # a closing screen loses its widgets before it is unmounted
        if self.is_active or not isinstance(event, Refused | NeedsConfirming):
            self.hear(event)

    def hear(self, event: Event) -> None:
        """Take note of something that the host has published."""
        if said := news(event):
            self.tell(said, Tone.WARNING if isinstance(event, Refused) else Tone.NEWS)

    def tell(self, text: str, tone: Tone = Tone.WARNING) -> None:
        """Show a notice until the next key or click."""
        self._say_at_the_foot(text, tone)

    def _say_at_the_foot(self, text: str, tone: Tone = Tone.NEWS) -> None:
        self._notice.say(text, tone)
        self._notice.display = bool(text)

    def note_press(self, press: Press) -> None:
        """Take note of a key or a click, just before it is handled."""
        self.press = press

    def clear_notice(self) -> None:
        """Take away the notice at the foot of the screen."""
        if self._notice.content:
            self._say_at_the_foot("")

    def can(self, action: Action) -> bool:
        """Return whether an action's row in a menu can be chosen now. If not, it is dimmed."""
        return True

    def action_menu(self) -> None:
        self._open_menu(Menu.MAIN)

    def action_players(self) -> None:
        self._open_menu(Menu.PLAYERS)

    def action_settings(self) -> None:
        from yatzy_tui.tui.dialogs.menus import SettingsDialog

        self.app.push_screen(SettingsDialog(self.table))

    @work
    async def action_rename(self) -> None:
        from yatzy_tui.tui.dialogs.players import rename_player

        assert self.table
        await rename_player(self.app, self.host, self.table)

    @work
    async def _open_menu(self, menu: Menu) -> None:
        from yatzy_tui.tui.dialogs.menus import MenuDialog

        actions = (action for action in actions_of(self.PLACE) if action.menu is menu)
        rows = {each: self.can(each) for each in actions if self.check_action(each.run, ())}
        if action := await self.app.push_screen_wait(MenuDialog(menu, rows, self.keys)):
            self.call_later(self.run_action, action.run)


class TooSmall(Widget):
    """Covers a screen that has too little room, and says what to do about it."""

    DEFAULT_CSS = """
    TooSmall {
        width: 100%;
        height: 100%;
        padding: 0 1;
        content-align: center middle;
        text-align: center;
        background: $background;
    }
    """

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def render(self) -> Content:
        saved = self._host.store.current
        goes_on = saved and saved.id and not saved.table.game.is_over
        command = f"resume {saved.id} --plain" if saved and goes_on else "play --plain NAME..."
        bigger = _("Make the window bigger: the game needs {needed}, and this is {actual}.").format(
            needed="{}x{}".format(*SMALLEST), actual="{}x{}".format(*self.app.size)
        )
        plain = _("Or quit, and play in lines of text: {command}")
        return Content(f"{bigger} {plain.format(command=f'yatzy-tui {command}')}")
