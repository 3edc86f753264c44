"""The dialogs that save a page, say where it is, and offer to open it."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Label

from yatzy_tui.engine import RuleSet
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.store import SavedGame
from yatzy_tui.render import sharing
from yatzy_tui.text.language import _
from yatzy_tui.text.records import trouble
from yatzy_tui.text.sharing import copied, not_opened, saved_as
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Dialog, DialogBox
from yatzy_tui.tui.keymap import keys_of
from yatzy_tui.tui.widgets.key_bar import KeyButton


class PageDialog(Dialog[None]):
    """Saves a page as it opens. A subclass says which page, and may show some lines above it."""

    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.PAGE)
    DEFAULT_CSS = """
    PageDialog {
        & > DialogBox { width: 68; }
        & VerticalScroll { height: auto; max-height: 42vh; margin-bottom: 1; scrollbar-size: 1 1; }
        & #lines { width: 100%; padding: 0 1; background: $panel; }
        & #copied { color: $text-muted; }
        & #news.-failed { color: $error; }
        & .buttons > KeyButton { width: 1fr; }
        & .buttons > #open { margin-right: 1; }
    }
    """

    def __init__(self, title: str, lines: str = "") -> None:
        super().__init__()
        self._title, self._lines = title, lines
        self._path: Path | None = None

    def save(self) -> Path:
        """Save the page, and return where. Raises `RecordFault`."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        keys = keys_of(Place.PAGE)
        with DialogBox(self._title):
            if self._lines:
                with VerticalScroll():
                    yield Label(Content(self._lines), id="lines")
                yield Label(Content(copied()), id="copied")
            yield Label(id="news")
            with HorizontalGroup(classes="buttons"):
                yield KeyButton("open", keys["page_open"], _("Open"), "gold", id="open")
                yield KeyButton("dismiss", keys["back"], _("Back"))

    def on_mount(self) -> None:
        if self._lines:
            self.app.copy_to_clipboard(self._lines)
        try:
            self._path = self.save()
        except RecordFault as fault:
            self._say(trouble(fault), has_failed=True)
        else:
            self._say(saved_as(self._path))
        self.query_one("#open").display = self._can_open

    @property
    def _can_open(self) -> bool:
        return self._path is not None and sharing.can_open_pages()

    def _say(self, news: str, has_failed: bool = False) -> None:
        label = self.query_one("#news", Label)
        label.update(Content(news))
        label.set_class(has_failed, "-failed")

    def action_open(self) -> None:
        """Open the page. Where there is nothing to open it with, the same key just leads back."""
        if self._path and self._can_open:
            try:
                sharing.open_page(self._path)
            except OSError as error:
                self._say(f"{not_opened(error)} {saved_as(self._path)}", has_failed=True)
                return
        self.dismiss()


class ShareDialog(PageDialog):
    """Shares a game: it copies and shows a few lines for a chat, and saves the game's page."""

    DEFAULT_CSS = """
    ShareDialog.-short, ShareDialog.-narrow {
        & > DialogBox { height: 100%; max-height: 22; }
        & VerticalScroll { height: 1fr; max-height: 100%; }
        & DialogBox > .title, & VerticalScroll { margin: 0; }
    }
    """

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(_("Share"), "\n".join(sharing.lines_of(saved)))
        self._saved = saved

    def save(self) -> Path:
        return sharing.save_page(self._saved)


class SheetDialog(PageDialog):
    """Saves a blank sheet to print."""

    def __init__(self, rules: RuleSet) -> None:
        super().__init__(_("Blank sheet"))
        self._rules = rules

    def save(self) -> Path:
        return sharing.save_sheet(self._rules)
