"""Practice: it deals the positions, hands them to the table, and ends with the score."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult

from yatzy_tui.drawing.practice_score import score_sheet
from yatzy_tui.host.practice import Learner, Practice, deal
from yatzy_tui.text.lessons import dealing
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.page import Page, Session
from yatzy_tui.tui.screens.puzzle import PuzzleScreen
from yatzy_tui.tui.widgets.sheet import Sheet
from yatzy_tui.tui.widgets.slow_job import SlowJob


class PracticeScreen(Page):
    AUTO_FOCUS = "Sheet"
    BINDINGS: ClassVar = [*bindings.PRACTICE]

    def __init__(self, session: Session, learner: Learner) -> None:
        super().__init__(session)
        self._learner = learner

    def content(self) -> ComposeResult:
        yield SlowJob(dealing(), self.host.coaching.workshop.new_runner())
        yield Sheet()

    def on_mount(self) -> None:
        self.query_one(SlowJob).begin(partial(deal, self.host.store.database.path, self._learner))

    def action_leave(self) -> None:
        """`yatzy-tui practice` has no game to go back to."""
        if self.app.screen_stack[1] is self:
            self.app.exit()
        else:
            self.dismiss()

    @on(SlowJob.Done)
    def _begin(self, done: SlowJob.Done) -> None:
        practice = Practice(done.result)

        def ended(_result: None) -> None:
            if practice.answers:
                self.query_one(Sheet).drawing = partial(score_sheet, practice)
            else:
                self.call_later(self.action_leave)

        self.app.push_screen(PuzzleScreen(self.session, practice), ended)
