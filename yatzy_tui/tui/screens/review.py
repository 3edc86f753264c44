"""The review of a finished game."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult

from yatzy_tui.drawing.review import review_sheet
from yatzy_tui.host.reviews import review_table
from yatzy_tui.table.table import Table
from yatzy_tui.text.coach import reviewing
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.page import Page, Session
from yatzy_tui.tui.widgets.sheet import Sheet
from yatzy_tui.tui.widgets.slow_job import SlowJob


class ReviewScreen(Page):
    AUTO_FOCUS = "Sheet"
    BINDINGS: ClassVar = [*bindings.REVIEW]

    def __init__(self, session: Session, table: Table) -> None:
        super().__init__(session)
        self._table = table

    def content(self) -> ComposeResult:
        yield SlowJob(reviewing())
        yield Sheet()

    def on_mount(self) -> None:
        self.query_one(SlowJob).begin(partial(review_table, self._table))

    @on(SlowJob.Done)
    def _show_review(self, done: SlowJob.Done) -> None:
        real_dice = self._table.setup.real_dice
        self.query_one(Sheet).drawing = partial(review_sheet, done.result, real_dice)
