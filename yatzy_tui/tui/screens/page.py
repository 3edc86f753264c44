"""What all full screens share: the host, a key bar, and the size that they need."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen
from typing_extensions import TypeVar

from yatzy_tui.drawing.lines import Line, blank, centred, wrapped
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.engine import RuleSet
from yatzy_tui.host.commands import Command, Pause
from yatzy_tui.host.events import Event, OtherWindow, TableChanged
from yatzy_tui.host.host import Host
from yatzy_tui.text.events import news
from yatzy_tui.text.language import _
from yatzy_tui.tui.keymap import Keymap
from yatzy_tui.tui.repeats import Press
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas, Pressed
from yatzy_tui.tui.widgets.key_bar import KeyBar


class Session(NamedTuple):
    """What every screen is given."""

    host: Host
    keymap: Keymap


class ThemeChosen(Message):
    pass


@dataclass
class PracticeChosen(Message):
    name: str | None
    rules: RuleSet


Result = TypeVar("Result", default=None)


class Page(Screen[Result]):
    AUTO_FOCUS = ""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.host = session, session.host
        self.key_bar = KeyBar()
        self.press = Press()  # the key or click being handled

    @property
    def palette(self) -> Palette:
        return palette_of(self.app.theme)

    @property
    def needs(self) -> Size:
        return Size(40, 16)

    @property
    def fits(self) -> bool:
        return self.app.size.width >= self.needs.width and self.app.size.height >= self.needs.height

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def lay_out(self) -> None:
        """Adapt to the terminal's size, for screens that need more than the stylesheet."""

    def redraw(self) -> None:
        """Bring whatever is hand-drawn up to date."""
        for canvas in self.query(Canvas):
            canvas.redraw()

    def tell(self, notice: str) -> None:
        """Show this until the next key."""
        self.key_bar.notice = notice

    def note_input(self, press: Press | None) -> None:
        if press is not None:
            self.press, self.key_bar.notice = press, ""

    def send(self, command: Command) -> None:
        self.host.send(command)

    def is_outdated_by(self, event: Event) -> bool:
        return isinstance(event, TableChanged | OtherWindow)

    def show_events(self, heard: Sequence[Event]) -> None:
        for event in heard:
            self.show_event(event)
        self.redraw()

    def show_event(self, event: Event) -> None:
        if said := news(event):
            self.tell(said)

    def compose(self) -> ComposeResult:
        self._laid_out_for = self.app.size
        self.lay_out()
        yield from self.content()
        yield self.key_bar

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _theme: self._recolour())
        self._cover_if_too_small()

    def on_screen_resume(self) -> None:
        self._pause_unless_watched()

    def on_screen_suspend(self) -> None:
        self._pause_unless_watched()

    def _pause_unless_watched(self) -> None:
        """Whoever is reading the help or the record isn't disturbed."""
        self.send(Pause(len(self.app.screen_stack) > 2 or not self.fits))

    def on_resize(self) -> None:
        if self.app.size != self._laid_out_for:
            self._laid_out_for = self.app.size
            self._cover_if_too_small()
            self._pause_unless_watched()
            self.lay_out()
            self.redraw()

    @on(Pressed)
    async def _run_clicked_action(self, message: Pressed) -> None:
        await self.app.run_action(message.action, message.target or self)

    def _recolour(self) -> None:
        self.key_bar.redraw()
        self.redraw()

    def _cover_if_too_small(self) -> None:
        covers = self.query("#too-small")
        covers.set(display=not self.fits)
        if not self.fits and not covers:
            self.mount(Canvas(self._paint_size_notice, "too-small"))

    def _paint_size_notice(self, width: int, height: int) -> list[Line]:
        said = _("Make the window bigger: the game needs {needed}, and this is {actual}.").format(
            needed="{}x{}".format(*self.needs), actual="{}x{}".format(*self.app.size)
        )
        saved = self.host.store.current
        goes_on = saved and saved.id and not saved.table.game.is_over
        command = f"resume {saved.id} --plain" if saved and goes_on else "play --plain NAME..."
        said += " " + _("Or quit, and play in lines of text: {command}").format(
            command=f"yatzy-tui {command}"
        )
        lines = [centred(line, width) for line in wrapped(said, width - 2, self.palette.heading)]
        return blank((height - len(lines)) // 2) + lines
