"""The record's screen, which turns its pages and acts on the games that they point at."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import ContentSwitcher, Tab, Tabs

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.commands import Resume
from yatzy_tui.host.host import Host
from yatzy_tui.records.games import delete_game
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.records import RECORD_TROUBLES, trouble
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Question
from yatzy_tui.tui.record.games import GamesPage
from yatzy_tui.tui.record.page import Page
from yatzy_tui.tui.record.players import PlayersPage
from yatzy_tui.tui.record.records import RecordsPage
from yatzy_tui.tui.record.tonight import TonightPage
from yatzy_tui.tui.screen import BaseScreen

TITLES = {
    "tonight": N_("Tonight"),
    "records": N_("Records"),
    "players": N_("Players"),
    "games": N_("Games"),
}


class RecordScreen(BaseScreen):
    """Four pages under their tabs. A page is made, and reads the record, when it is first shown."""

    PLACE = Place.RECORD
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host, page: str = "tonight", rules: RuleSet | None = None) -> None:
        """It opens on this `page`. The records begin with these `rules`."""
        super().__init__(host)
        tabs = (Tab(_(title), id=name) for name, title in TITLES.items())
        self._tabs, self._switcher = Tabs(*tabs, active=page), ContentSwitcher()
        self._tabs.can_focus = False  # the keys stay with the page
        self._first_page, self._first_rules = page, rules
        self._pages: dict[str, Page[Any]] = {}
        self._current = ""
        self._up_to_date: set[str] = set()

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield self._switcher
        yield from super().compose()

    @on(events.Mount)
    async def _open_first_page(self) -> None:
        await self._turn_to(self._first_page)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "close" or self._current != "games"  # there its key shares a game

    def action_close(self) -> None:
        self.dismiss()

    async def action_turn_page(self, by: int) -> None:
        names = list(TITLES)
        name = self._tabs.active = names[(names.index(self._current) + by) % len(names)]
        await self._turn_to(name)  # at once, so that the next key is the new page's

    async def action_page(self, action: str) -> None:
        """Run one of the page's actions, for a button on it."""
        await self._pages[self._current].run_action(action)

    @on(Tabs.TabActivated)
    async def _follow_tabs(self) -> None:
        if self._tabs.active != self._current:  # else a key has turned the page already
            await self._turn_to(self._tabs.active)

    async def _turn_to(self, name: str) -> None:
        self._current = name
        if name not in self._pages:
            self._pages[name] = self._new_page(name)
            await self._switcher.add_content(self._pages[name])
        page = self._pages[name]
        self._switcher.current = page.id
        self.set_focus(page)
        if name not in self._up_to_date:
            self._up_to_date.add(name)
            page.reload()

    def _new_page(self, name: str) -> Page[Any]:
        id = f"{name}-page"
        match name:
            case "tonight":
                return TonightPage(self.host, id)
            case "records":
                return RecordsPage(self.host, id, self._first_rules)
            case "players":
                return PlayersPage(self.host, id)
        return GamesPage(self.host, id)

    @on(Page.RecordChanged)
    def _read_again(self) -> None:
        self._up_to_date = {self._current}
        self._pages[self._current].reload()

    # What can be done with a game

    @on(Page.GameChosen)
    def _open(self, message: Page.GameChosen) -> None:
        from yatzy_tui.tui.results.saved_game import SavedGameScreen

        with self._reporting_trouble():
            card = SavedGameScreen(self.host, self.host.store.find(message.game_id))
            self.app.push_screen(card, lambda _result: self._read_again())  # it may be corrected

    @on(GamesPage.Asked)
    def _act(self, message: GamesPage.Asked) -> None:
        with self._reporting_trouble():
            match message.deed:
                case "resume":
                    self._resume(self.host.store.find(message.game_id))
                case "delete":
                    self._delete(message.game_id)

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
