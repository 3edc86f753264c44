"""A reviewed game, move by move."""

from typing import ClassVar

from yatzy_tui.drawing.chance_chart import ChanceChart
from yatzy_tui.drawing.lesson_panel import show_choice
from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.step_panel import LINES_WANTED, StepPanel
from yatzy_tui.drawing.table_layout import TableLayout
from yatzy_tui.host.practice import Practice
from yatzy_tui.host.reviews import Stepper
from yatzy_tui.host.worker import JobFailed, Runner
from yatzy_tui.text import lessons, review
from yatzy_tui.text.events import coach_failed
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.lesson_page import LessonPage
from yatzy_tui.tui.screens.page import Session
from yatzy_tui.tui.screens.puzzle import PuzzleScreen

_LEAST_OF_THE_CARD = 5


class StepsScreen(LessonPage):
    BINDINGS: ClassVar = [*bindings.STEPS]

    def __init__(self, session: Session, stepper: Stepper, runner: Runner) -> None:
        """The `runner` made the review, and so has the coach's tables at hand."""
        super().__init__(session, stepper.table, panel_wheel="step")
        self.stepper, self._runner = stepper, runner
        self._chart = ChanceChart(stepper.review)
        show_choice(self.view, stepper.step.choice)

    def lines_wanted(self, plan: TableLayout) -> int:
        most = plan.panel_height + plan.card_height - _LEAST_OF_THE_CARD
        return min(most, plan.die_size.height + LINES_WANTED)

    def paint_panel(self, width: int, height: int) -> list[Line]:
        shown = self.stepper, self._chart, self.keys
        return StepPanel(self.table, self.view, self.plan, self.palette, *shown).lines(height)

    def action_step(self, by: int) -> None:
        self.action_go_to(self.stepper.at + by)

    def action_go_to(self, at: int) -> None:
        self._follow(self.stepper.go_to(at))

    def action_last_step(self) -> None:
        self.action_go_to(len(self.stepper.review.steps) - 1)

    def action_round(self, by: int) -> None:
        self._follow(self.stepper.go_to_round(self.stepper.step.game.round + by))

    def action_next_mistake(self) -> None:
        if not self._follow(self.stepper.go_to_mistake()):
            self.tell(review.no_more_mistakes())

    async def action_try_again(self) -> None:
        """It is waited for, so that keys typed ahead reach the position."""
        if (job := self.stepper.puzzle_job()) is None:
            self.tell(lessons.not_judged())
            return
        try:
            self.app.push_screen(
                PuzzleScreen(self.session, Practice([await self._runner.run(job)]))
            )
        except JobFailed as failure:
            self.tell(coach_failed(str(failure)))

    def _follow(self, has_moved: bool) -> bool:
        if has_moved:
            show_choice(self.view, self.stepper.step.choice)
            self.show(self.stepper.table)
        return has_moved
