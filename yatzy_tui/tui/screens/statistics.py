"""The statistics, for everyone or one player at a time."""

from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult

from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.lines import Line, Span, cut, middle, rendered, wrapped
from yatzy_tui.drawing.stats import stats_sheet
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.players import PlayerFault, known_names
from yatzy_tui.records.reviews import coach_for, review_and_note, unreviewed_games
from yatzy_tui.records.saved_table import SavedTable
from yatzy_tui.records.stats import statistics
from yatzy_tui.table.players import name_key
from yatzy_tui.text.coach import reviewing
from yatzy_tui.text.language import _
from yatzy_tui.text.records import RECORD_TROUBLES, empty_record, trouble
from yatzy_tui.tui.screens.rename import RenameScreen
from yatzy_tui.tui.screens.sheet import SHEET_KEYS, Sheet
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint, record_tabs


class StatisticsScreen(Sheet):
    KEYS: ClassVar = {
        **SHEET_KEYS,
        "s": "close",
        "tab": "app.history",
        "shift+tab": "app.history",
        "left": "choose(-1)",
        "right": "choose(1)",
        "r": "rename",
    }

    def __init__(self) -> None:
        super().__init__()
        self._player: str | None = None
        self._backlog: list[int] = []
        self._reviewed = 0
        self._tabs = Canvas(self._paint_tabs, "tabs")

    def on_mount(self) -> None:
        with suppress(RecordFault):  # the sheet says why
            self._backlog = unreviewed_games(self.yatzy.database)
        self._review_next_soon()

    def _review_next_soon(self) -> None:
        if self._reviewed < len(self._backlog):
            self.set_timer(0.02, self._review_next)

    def _review_next(self) -> None:
        """One game at a time between keys, for the points given up."""
        try:
            table = SavedTable.load(self.yatzy.database, self._backlog[self._reviewed])
            if solution := coach_for(table.setup.rules).solution_if_ready():
                review_and_note(solution, table)
                self._reviewed += 1
        except RECORD_TROUBLES:
            self._reviewed += 1
        if self._reviewed == len(self._backlog):
            self.redraw()
        self._tabs.repaint()
        self._review_next_soon()

    def content(self) -> ComposeResult:
        yield self._tabs
        yield from super().content()

    def hints(self) -> list[Hint]:
        rename = [Hint("R", _("rename or merge"), "rename")] if self._player else []
        return [*super().hints(), Hint("←→", _("player"), "choose(1)"), *rename]

    def draw(self, width: int) -> list[Line]:
        try:
            if not known_names(self.yatzy.database):
                return wrapped(empty_record(), width)
            figures = statistics(self.yatzy.database, self._player)
        except (RecordFault, PlayerFault) as fault:
            return wrapped(trouble(fault), width, self.palette.warning)
        return rendered(stats_sheet(figures, self.palette, width), width)

    def action_choose(self, by: int) -> None:
        with suppress(RecordFault):  # the sheet says why
            everyone = [None, *sorted(known_names(self.yatzy.database), key=name_key)]
            at = everyone.index(self._player) if self._player in everyone else 0
            self._show(everyone[(at + by) % len(everyone)])

    def action_rename(self) -> None:
        if self._player:
            self.app.push_screen(RenameScreen(self._player, self._renamed))
        else:
            self.tell(_("Choose the player first, with ← →."))

    def _renamed(self, name: str) -> None:
        self.yatzy.refresh_names(str(self._player), name)
        self._show(name)

    def _show(self, player: str | None) -> None:
        self._player = player
        self.redraw()
        self.scroller.scroll_home(animate=False)

    def _paint_tabs(self, width: int, height: int) -> list[Line]:
        (tabs,) = record_tabs("statistics", self.palette)
        style = self.palette.strong
        who = middle(cut(self._player or _("Everyone"), 20), 20)
        lines = [
            [
                *tabs,
                Span("  "),
                Span(" ◀ ", style, "choose(-1)"),
                Span(who + " ▶ ", style, "choose(1)"),
            ]
        ]
        if self._reviewed < len(self._backlog):
            bar = progress_bar(self._reviewed / len(self._backlog), 30, self.palette)
            lines.append([*bar, Span("  " + reviewing(), self.palette.quiet)])
        return lines
