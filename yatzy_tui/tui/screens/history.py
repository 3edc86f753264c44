"""The games in the record. Only those in view are read, so a long record costs nothing."""

from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult

from yatzy_tui.drawing.history import outcome, started, tips_legend
from yatzy_tui.drawing.lines import (
    Line,
    Span,
    cut,
    cut_line,
    left,
    padded,
    right,
    width_of,
    wrapped,
)
from yatzy_tui.drawing.palette import pen
from yatzy_tui.records.faults import DamagedGame, RecordFault
from yatzy_tui.records.history import Summary, count_games, delete_game, summaries
from yatzy_tui.records.saved_table import SavedTable
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.text.records import empty_record, trouble
from yatzy_tui.text.rules import rules_name
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.screens.question import Question
from yatzy_tui.tui.screens.saved_game import SavedGameScreen
from yatzy_tui.tui.widgets.canvas import Canvas
from yatzy_tui.tui.widgets.controls import Hint, enter_key, escape_key, record_tabs


class HistoryScreen(Page):
    KEYS: ClassVar = {
        "escape": "close",
        "q": "close",
        "s": "close",
        "tab": "app.statistics",
        "shift+tab": "app.statistics",
        "up": "step(-1)",
        "down": "step(1)",
        "pageup": "step(-10)",
        "pagedown": "step(10)",
        "home": "step(-1000000000)",
        "end": "step(1000000000)",
        "enter": "open",
        "r": "resume",
        "d": "delete",
        "delete": "delete",
    }

    def __init__(self) -> None:
        super().__init__()
        self._cursor = self._first = self._rules_width = 0
        self._pointed_at: int | None = None  # the id of the game that the player sees marked

    def content(self) -> ComposeResult:
        yield Canvas(self._paint_tabs, "tabs")
        yield Canvas(self._paint, "games", wheel="step")

    def hints(self) -> list[Hint]:
        return [
            Hint(escape_key(), _("back"), "close"),
            Hint(enter_key(), _("open"), "open"),
            Hint("R", _("resume"), "resume"),
            Hint(pgettext("key", "Del"), _("delete"), "delete"),
        ]

    def action_step(self, by: int) -> None:
        self._cursor += by

    def action_click_game(self, row: int) -> None:
        if row == self._cursor:
            self.action_open()
        self._cursor = row

    def action_open(self) -> None:
        if self._pointed_at is not None:
            self.app.push_screen(SavedGameScreen(self._load(self._pointed_at)))

    def action_resume(self) -> None:
        if self._pointed_at is None:
            return
        table = self._load(self._pointed_at)
        if table.game.is_over:
            self.tell(_("Game {id} is finished.").format(id=table.game_id))
        else:
            self.yatzy.play(table)

    def action_delete(self) -> None:
        game_id = self._pointed_at
        if game_id is None:
            return
        if self.yatzy.games.in_play(game_id):
            self.tell(_("This game is on the table. Start or resume another before deleting it."))
            return
        question = _("Delete game {id} for good? It will leave the statistics too.").format(
            id=game_id
        )
        self.app.push_screen(
            Question(question, _("Delete"), lambda: delete_game(self.yatzy.database, game_id))
        )

    def _load(self, game_id: int) -> SavedTable:
        return self.yatzy.games.in_play(game_id) or SavedTable.load(self.yatzy.database, game_id)

    def _paint_tabs(self, width: int, height: int) -> list[Line]:
        (tabs,) = record_tabs("history", self.palette)
        return [[*tabs, Span(right(tips_legend(), width - width_of(tabs)), self.palette.quiet)]]

    def _paint(self, width: int, height: int) -> list[Line]:
        self._pointed_at = None
        try:
            count = count_games(self.yatzy.database)
            self._cursor = max(0, min(self._cursor, count - 1))
            self._first = max(
                0, self._cursor - height + 1, min(self._first, self._cursor, count - height)
            )
            games = summaries(self.yatzy.database, height, self._first)
        except RecordFault as fault:
            return wrapped(trouble(fault), width, self.palette.warning)
        if not games:
            return wrapped(empty_record(), width)
        ids = [game.id if isinstance(game, Summary) else game.game_id for game in games]
        self._pointed_at = ids[min(self._cursor - self._first, len(ids) - 1)]
        names = (rules_name(game.rules) for game in games if isinstance(game, Summary))
        self._rules_width = min(16, max(map(cell_len, names), default=0))
        return [
            self._row(self._first + at, f"{ids[at]:>{len(str(ids[0]))}}", game, width)
            for at, game in enumerate(games)
        ]

    def _row(self, row: int, number: str, game: Summary | DamagedGame, width: int) -> Line:
        palette, pointed_at = self.palette, row == self._cursor
        mark = f"{'▶' if pointed_at else ' '}{number} "
        line = [Span(mark, palette.chip(palette.gold) if pointed_at else palette.quiet)]
        if isinstance(game, DamagedGame):
            line.append(Span(" " + _("Damaged"), palette.warning))
        else:
            rules = left(cut(rules_name(game.rules), self._rules_width), self._rules_width + 2)
            line += [Span(f" {started(game)}  {rules}", palette.quiet), *outcome(game, palette)]
        behind = pen(palette.ink, palette.tint(palette.gold) if pointed_at else None)
        spans = padded(cut_line(line, width), width)
        return [Span(span.text, behind + span.style, f"click_game({row})") for span in spans]
