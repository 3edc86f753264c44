"""The record's screen, with a page for the history and one for the statistics."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.widgets import Label, TabbedContent, TabPane, Tabs

from yatzy_tui.host.commands import Resume
from yatzy_tui.host.host import Host
from yatzy_tui.records.games import delete_game
from yatzy_tui.render.history import tips_legend
from yatzy_tui.text.language import _
from yatzy_tui.text.records import RECORD_TROUBLES, empty_record, trouble
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.dialogs.dialog import Question
from yatzy_tui.tui.dialogs.players import rename_dialog
from yatzy_tui.tui.record.history import GameList, GamePreview
from yatzy_tui.tui.record.statistics import StatisticsPage
from yatzy_tui.tui.screen import BaseScreen
from yatzy_tui.tui.widgets.key_bar import KeyButton


class RecordScreen(BaseScreen):
    """Lets games be opened, resumed and deleted, and players be compared and renamed."""

    PLACE = Place.RECORD
    AUTO_FOCUS = "GameList"
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)
    CSS_PATH = "screen.tcss"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        database = host.store.database
        self._games, self._preview = GameList(database), GamePreview(database.path)
        self._caption = Label(markup=False, id="caption")
        self._statistics = StatisticsPage(database, host.coaching.workshop.new_runner())

    def compose(self) -> ComposeResult:
        with TabbedContent():
            with TabPane(_("History"), id="history"):
                delete = KeyButton("delete", label=_("Delete"), id="delete")
                below = HorizontalGroup(self._caption, delete, id="below")
                yield Horizontal(Vertical(self._games, below, id="games"), self._preview)
            yield TabPane(_("Statistics"), self._statistics, id="statistics")
        yield from super().compose()

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False  # the keys stay with the page
        self._read_games()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._statistics.is_choosing

    def action_other_page(self) -> None:
        tabs = self.query_one(TabbedContent)
        tabs.active = "history" if tabs.active == "statistics" else "statistics"
        self._enter_page()  # at once, so that the next key is the new page's

    @on(TabbedContent.TabActivated)
    def _enter_page(self) -> None:
        if self.query_one(TabbedContent).active == "history":
            self.set_focus(self._games)
        elif self.focused is not self._statistics:
            self.set_focus(self._statistics)
            self._statistics.reload()

    # The history

    @on(GameList.OptionHighlighted, "GameList")
    def _preview_game(self) -> None:
        self._preview.game_id = self._games.game_id

    def action_open(self) -> None:
        from yatzy_tui.tui.results.saved_game import SavedGameScreen

        if (game_id := self._games.game_id) is not None:
            with self._reporting_trouble():
                card = SavedGameScreen(self.host, self.host.store.find(game_id))
                self.app.push_screen(card, lambda _result: self._read_games())

    @on(GameList.OptionSelected, "GameList")
    def _open_clicked_game(self) -> None:
        self.action_open()

    def action_resume(self) -> None:
        if (game_id := self._games.game_id) is not None:
            with self._reporting_trouble():
                saved = self.host.store.find(game_id)
                if saved.table.game.is_over:
                    self.tell(_("Game {id} is finished.").format(id=game_id))
                else:
                    self.host.send(Resume(saved))

    @work
    async def action_delete(self) -> None:
        if (game_id := self._games.game_id) is None:
            return
        if self.host.store.is_open(game_id):
            self.tell(_("This game is on the table. Start or resume another before deleting it."))
            return
        asking = _("Delete game {id} for good? It will leave the statistics too.")
        if await self.app.push_screen_wait(Question(asking.format(id=game_id), _("Delete"))):
            with self._reporting_trouble():
                delete_game(self.host.store.database, game_id)
                self._read_games()

    def _read_games(self) -> None:
        try:
            self._games.reload()
            said = tips_legend() if self._games.option_count else empty_record()
        except RECORD_TROUBLES as error:
            said = trouble(error)
        self._caption.update(said)
        self.set_class(not self._games.option_count, "-empty")

    @contextmanager
    def _reporting_trouble(self) -> Iterator[None]:
        try:
            yield
        except RECORD_TROUBLES as error:
            self.tell(trouble(error))

    # The statistics

    @work
    async def action_rename(self) -> None:
        if not (player := self._statistics.player):
            self.tell(_("Choose the player first, with ← →."))
        elif name := await self.app.push_screen_wait(rename_dialog(self.host, player)):
            self._statistics.reload(name)
            self._read_games()
