"""The record: the history and the statistics."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label, Select, TabbedContent, TabPane

from yatzy_tui.drawing.history import tips_legend
from yatzy_tui.host.commands import Resume
from yatzy_tui.records.games import delete_game
from yatzy_tui.text.language import _
from yatzy_tui.text.records import RECORD_TROUBLES, empty_record, trouble
from yatzy_tui.tui import bindings, sizes
from yatzy_tui.tui.screens.name_dialog import rename_dialog
from yatzy_tui.tui.screens.page import Page, Session
from yatzy_tui.tui.screens.question import Question
from yatzy_tui.tui.screens.saved_game import SavedGameScreen
from yatzy_tui.tui.widgets.game_list import GameList
from yatzy_tui.tui.widgets.game_preview import GamePreview
from yatzy_tui.tui.widgets.statistics_pane import StatisticsPane


class RecordScreen(Page):
    AUTO_FOCUS = "GameList"
    BINDINGS: ClassVar = [*bindings.RECORD]
    HORIZONTAL_BREAKPOINTS = sizes.WIDTHS
    VERTICAL_BREAKPOINTS = sizes.HEIGHTS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._store = self.host.store
        self._games = GameList(self._store.database)
        self._preview = GamePreview(self._store.database.path)
        self._caption = Label(markup=False, id="caption")
        self._statistics = StatisticsPane(
            self._store.database, self.host.coaching.workshop.new_runner()
        )

    def content(self) -> ComposeResult:
        with TabbedContent():
            yield TabPane(
                _("History"), self._caption, Horizontal(self._games, self._preview), id="history"
            )
            yield TabPane(_("Statistics"), self._statistics, id="statistics")

    def on_mount(self) -> None:
        for widget in self.query("Tabs, Button"):
            widget.can_focus = False  # the keys stay with the list or the sheet
        self._read_games()

    def lay_out(self) -> None:
        is_narrow = self.app.size.width < sizes.NARROW_BELOW or sizes.is_roomy(self.app.size)
        self._games.row_height = sizes.TAP_HEIGHT if is_narrow else 1
        if self.is_mounted:
            self._preview_game()

    def redraw(self) -> None:
        super().redraw()
        self._games.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not any(select.expanded for select in self.query(Select))

    def action_other_page(self) -> None:
        tabs = self.query_one(TabbedContent)
        tabs.active = "history" if tabs.active == "statistics" else "statistics"
        self._focus_page(tabs.active)

    @on(TabbedContent.TabActivated)
    def _open_page(self, event: TabbedContent.TabActivated) -> None:
        self._focus_page(self.query_one(TabbedContent).active)

    @on(GameList.OptionHighlighted, "GameList")
    def _preview_game(self) -> None:
        if sizes.is_roomy(self.app.size):
            self._preview.show(self._games.game_id)

    @on(GameList.OptionSelected, "GameList")
    def _open_game(self) -> None:
        with self._reporting_trouble():
            saved = self._store.find(self._games.game_id or 0)
            self.app.push_screen(SavedGameScreen(self.session, saved), lambda _: self._read_games())

    def action_resume(self) -> None:
        if self._games.game_id is None:
            return
        with self._reporting_trouble():
            saved = self._store.find(self._games.game_id)
            if saved.table.game.is_over:
                self.tell(_("Game {id} is finished.").format(id=saved.id))
            else:
                self.send(Resume(saved))

    def action_delete(self) -> None:
        game_id = self._games.game_id
        if game_id is None:
            return
        if self._store.is_open(game_id):
            self.tell(_("This game is on the table. Start or resume another before deleting it."))
            return

        def answered(yes: bool | None) -> None:
            with self._reporting_trouble():
                if yes:
                    delete_game(self._store.database, game_id)
                    self._read_games()

        asked = _("Delete game {id} for good? It will leave the statistics too.").format(id=game_id)
        self.app.push_screen(Question(asked, _("Delete")), answered)

    def action_rename(self) -> None:
        def renamed(name: str | None) -> None:
            if name:
                self._statistics.reload(name)
                self._read_games()

        if self._statistics.player:
            self.app.push_screen(rename_dialog(self.host, self._statistics.player), renamed)
        else:
            self.tell(_("Choose the player first, with ← →."))

    def _focus_page(self, page: str) -> None:
        wanted = self._statistics.sheet if page == "statistics" else self._games
        if self.focused is not wanted:
            self.set_focus(wanted)
            if page == "statistics":
                self._statistics.reload()

    def _read_games(self) -> None:
        try:
            self._games.reload()
            said = tips_legend() if self._games.option_count else empty_record()
        except RECORD_TROUBLES as error:
            said = trouble(error)
        self._caption.update(said)
        self._caption.set_class(bool(self._games.option_count), "-legend")
        self._preview_game()

    @contextmanager
    def _reporting_trouble(self) -> Iterator[None]:
        try:
            yield
        except RECORD_TROUBLES as error:
            self.tell(trouble(error))
