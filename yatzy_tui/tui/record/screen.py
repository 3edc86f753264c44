"""The record's screen, which turns its pages and acts on the games that they point at."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from rich.cells import cell_len
from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.commands import Resume
from yatzy_tui.host.host import Host
from yatzy_tui.records.games import delete_game
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import RECORD_TROUBLES, trouble
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Question
from yatzy_tui.tui.record.page import Page
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.paint import QUIET, clickable

TITLES = {
    "tonight": N_("Tonight"),
    "records": N_("Records"),
    "players": N_("Players"),
    "games": N_("Games"),
}


class PageTabs(Widget):
    """The pages' titles on a line, which is gold under the current one.

    Textual's `Tabs` would slide that mark along for longer than a page takes to read.
    """

    DEFAULT_CSS = """
    PageTabs { height: 2; text-wrap: nowrap; }
    """

    current = reactive("")

    def on_mount(self) -> None:
        self.auto_links = False

    def render(self) -> Content:
        titles = {name: f" {_(title)} " for name, title in TITLES.items()}
        margin = max(0, self.size.width - sum(map(cell_len, titles.values()))) // 2
        words, line = Content(" " * margin), Content.styled("─" * margin, "$rule")
        for name, title in titles.items():
            style, mark, paint = (
                ("bold", "━", "$ink-gold") if name == self.current else (QUIET, "─", "$rule")
            )
            words += clickable(Content.styled(title, style), f"screen.turn_to({name!r})")
            line += Content.styled(mark * cell_len(title), paint)
        rest = "─" * (self.size.width - line.cell_length)
        return Content.assemble(words, "\n", line, (rest, "$rule"))


class RecordScreen(BaseScreen):
    """Four pages under their tabs. A page is made, and reads the record, when it is first shown."""

    PLACE = Place.RECORD
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host, page: str = "tonight", rules: RuleSet | None = None) -> None:
        """It opens on this `page`. The records begin with these `rules`."""
        super().__init__(host)
        self._tabs, self._first_rules = PageTabs(), rules
        self._current = page
        self._pages = {page: self._new_page(page)}
        self._up_to_date: set[str] = set()

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield self._pages[self._current]
        yield from super().compose()

    def on_mount(self) -> None:
        self._enter_page()

    async def action_turn_page(self, by: int) -> None:
        names = list(TITLES)
        await self.action_turn_to(names[(names.index(self._current) + by) % len(names)])

    async def action_turn_to(self, name: str) -> None:
        with self.app.batch_update():
            self._pages[self._current].display = False
            if name not in self._pages:
                self._pages[name] = self._new_page(name)
                await self.mount(self._pages[name], after=self._tabs)
            self._current = name
            self._enter_page()

    async def action_page(self, action: str) -> None:
        """Run one of the page's actions, for a button on it."""
        await self._pages[self._current].run_action(action)

    def _enter_page(self) -> None:
        page, self._tabs.current = self._pages[self._current], self._current
        page.display = True
        self.set_focus(page)
        if self._current not in self._up_to_date:
            self._up_to_date.add(self._current)
            page.reload()

    def _new_page(self, name: str) -> Page[Any]:
        """Make a page. Each is imported only then, so that the first opens sooner."""
        match name:
            case "tonight":
                from yatzy_tui.tui.record.tonight import TonightPage

                return TonightPage(self.host)
            case "records":
                from yatzy_tui.tui.record.records import RecordsPage

                return RecordsPage(self.host, self._first_rules)
            case "players":
                from yatzy_tui.tui.record.players import PlayersPage

                return PlayersPage(self.host)
        from yatzy_tui.tui.record.games import GamesPage

        return GamesPage(self.host)

    @on(Page.RecordChanged)
    def _read_again(self) -> None:
        self._up_to_date = {self._current}
        self._pages[self._current].reload()

    # What can be done with a game

    @on(Page.GameChosen)
    def _act(self, message: Page.GameChosen) -> None:
        with self._reporting_trouble():
            match message.deed:
                case "open":
                    self._open(self.host.store.find(message.game_id))
                case "resume":
                    self._resume(self.host.store.find(message.game_id))
                case "share":
                    self._share(self.host.store.find(message.game_id))
                case "delete":
                    self._delete(message.game_id)

    def _open(self, saved: SavedGame) -> None:
        from yatzy_tui.tui.results.saved_game import SavedGameScreen

        card = SavedGameScreen(self.host, saved)
        self.app.push_screen(card, lambda _result: self._read_again())  # it may be corrected there

    def _share(self, saved: SavedGame) -> None:
        from yatzy_tui.tui.dialogs.sharing import ShareDialog

        self.app.push_screen(ShareDialog(saved))

    def _resume(self, saved: SavedGame) -> None:
        if saved.table.game.is_over:
            self.tell(_("Game {id} is finished.").format(id=saved.id))
        else:
            self.host.send(Resume(saved))

    @work
    async def _delete(self, game_id: int) -> None:
        if self.host.store.is_open(game_id):
            self.tell(_("This game is on the table. Start or resume another before deleting it."))
            return
        asking = _("Delete game {id} for good? It will leave the statistics too.")
        if await self.app.push_screen_wait(Question(asking.format(id=game_id), _("Delete"))):
            with self._reporting_trouble():
                delete_game(self.host.store.database, game_id)
                self._read_again()

    @contextmanager
    def _reporting_trouble(self) -> Iterator[None]:
        try:
            yield
        except RECORD_TROUBLES as error:
            self.tell(trouble(error))
