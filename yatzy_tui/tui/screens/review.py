"""The review of a finished game."""

from typing import ClassVar

from yatzy_tui.coach.coach import can_solve
from yatzy_tui.coach.review import PlayerReview
from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.lines import Line, wrapped
from yatzy_tui.drawing.review import review_sheet
from yatzy_tui.records.reviews import coach_for, review_and_note
from yatzy_tui.table.table import Table
from yatzy_tui.text.coach import cannot_solve, getting_ready
from yatzy_tui.tui.screens.sheet import SHEET_KEYS, Sheet


class ReviewScreen(Sheet):
    KEYS: ClassVar = {**SHEET_KEYS, "v": "close"}

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._accounts: list[PlayerReview] = []

    def on_mount(self) -> None:
        if can_solve(self._table.setup.rules):
            self._ask_the_coach()

    def draw(self, width: int) -> list[Line]:
        setup, palette = self._table.setup, self.palette
        if self._accounts:
            return review_sheet(self._accounts, setup.real_dice, palette, width)
        if not can_solve(setup.rules):
            return [[], *wrapped(cannot_solve(), width)]
        share = coach_for(setup.rules).progress or 0
        return [[], *wrapped(getting_ready(), width), progress_bar(share, min(width, 50), palette)]

    def _ask_the_coach(self) -> None:
        if solution := coach_for(self._table.setup.rules).solution_if_ready():
            self._accounts = review_and_note(solution, self._table)
        else:
            self.set_timer(0.1, self._ask_the_coach)
        self.redraw()
