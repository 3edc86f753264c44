"""The review of a finished game: its summary, and the way into its moves."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult

from yatzy_tui.coach.review import GameReview
from yatzy_tui.drawing.big_buttons import Button, button_row
from yatzy_tui.drawing.controls import Hint
from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.palette import Palette
from yatzy_tui.drawing.review import review_sheet
from yatzy_tui.host.reviews import Stepper, review_in_full
from yatzy_tui.table.table import Table
from yatzy_tui.text.coach import reviewing
from yatzy_tui.text.language import _
from yatzy_tui.text.review import no_more_mistakes
from yatzy_tui.tui import bindings
from yatzy_tui.tui.keymap import key_names
from yatzy_tui.tui.screens.page import Page, Session
from yatzy_tui.tui.screens.steps import StepsScreen
from yatzy_tui.tui.widgets.sheet import Sheet
from yatzy_tui.tui.widgets.slow_job import SlowJob


class ReviewScreen(Page):
    AUTO_FOCUS = "Sheet"
    BINDINGS: ClassVar = [*bindings.REVIEW]

    def __init__(self, session: Session, table: Table) -> None:
        super().__init__(session)
        self._table = table
        self._stepper: Stepper | None = None

    def content(self) -> ComposeResult:
        yield SlowJob(reviewing(), self.host.coaching.workshop.new_runner())
        yield Sheet()

    def on_mount(self) -> None:
        self.query_one(SlowJob).begin(partial(review_in_full, self._table))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._stepper is not None or action not in ("step_through", "next_mistake")

    def action_step_through(self) -> None:
        """From wherever it was left."""
        if self._stepper:
            runner = self.query_one(SlowJob).runner
            self.app.push_screen(StepsScreen(self.session, self._stepper, runner))

    def action_go_to(self, at: int) -> None:
        if self._stepper and self._stepper.go_to(at):
            self.action_step_through()

    def action_next_mistake(self) -> None:
        if self._stepper and self._stepper.go_to_first_mistake():
            self.action_step_through()
        else:
            self.tell(no_more_mistakes())

    @on(SlowJob.Done)
    def _show_review(self, done: SlowJob.Done) -> None:
        self._stepper = Stepper(done.result)
        self.query_one(Sheet).drawing = partial(self._draw, done.result)
        self.refresh_bindings()

    def _draw(self, review: GameReview, palette: Palette, width: int, height: int) -> list[Line]:
        keys = key_names(bindings.REVIEW, self.session.keymap)
        buttons = [
            Button(Hint(keys["step_through"], _("Step through"), "step_through"), palette.gold),
            Button(Hint(keys["next_mistake"], _("First mistake"), "next_mistake")),
        ]
        top = [*button_row(buttons, palette, width, large=False), []]
        return top + review_sheet(review, palette, width, height - len(top))
