"""A reviewed game, move by move."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from yatzy_tui.host.host import Host
from yatzy_tui.host.practice import Practice
from yatzy_tui.host.reviews import Stepper
from yatzy_tui.host.worker import JobFailed, Runner
from yatzy_tui.text import lessons, numbers, play, review
from yatzy_tui.text.coach import estimates
from yatzy_tui.text.events import coach_failed
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.practice.lesson import LessonScreen
from yatzy_tui.tui.practice.puzzle import PuzzleScreen
from yatzy_tui.tui.practice.verdict import VerdictDialog
from yatzy_tui.tui.widgets.key_bar import KeyButton
from yatzy_tui.tui.widgets.notice import Tone


class StepsScreen(LessonScreen):
    """The table as it stood at each move, with what the coach makes of that move."""

    PLACE = Place.STEPS
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)

    def __init__(self, host: Host, stepper: Stepper, runner: Runner) -> None:
        """The `runner` made the review, and so has the coach's tables at hand."""
        super().__init__(host, stepper.table)
        self._stepper, self._runner = stepper, runner
        self._next_button = KeyButton("step(1)")
        self._try_button = KeyButton("try_again", id="try-again")
        self.card.can_focus = False  # the arrows step, and don't point

    def compose_buttons(self) -> ComposeResult:
        yield KeyButton("step(-1)", self.keys["step_back"], id="step-back")
        yield self._next_button
        yield self._try_button

    def on_mount(self) -> None:
        self._show_step()

    def _show_step(self) -> None:
        stepper, whole = self._stepper, self._stepper.review
        choice, player, keys = stepper.step.choice, stepper.table.player, self.keys
        if choice and stepper.withholds_verdict:  # with nothing to hold it against, none is marked
            choice = choice._replace(better=choice.chosen, best=choice.chosen)
        self.show_position(stepper.table, choice)
        if whole.is_contest:
            by_seat, is_exact = whole.chances[stepper.at]
            self.card.chances = [numbers.marked(f, is_exact) for f in numbers.percents(by_seat)]
        if choice and stepper.withholds_verdict:
            self.heading.headline = "", Tone.NEWS
            self.explanation.say(review.move_made(choice), self._turning_point())
        elif choice:
            self.show_verdict(choice, self._turning_point())
        else:
            self.heading.headline = play.wrote(stepper.turn, player.name), Tone.NEWS
            self.explanation.say(self._turning_point(), lessons.not_judged())
        is_mistake = choice and choice.is_mistake  # then Try again is lit, and otherwise Next
        self._next_button.show(keys["step_on"], _("Next"), None if is_mistake else player.colour)
        self._try_button.show(
            keys["try_again"], _("Try again"), player.colour if is_mistake else None
        )

    def _turning_point(self) -> str:
        """Say that the game turned at this step, if it did."""
        whole = self._stepper.review
        is_here = whole.turning_point and whole.turning_point.step == self._stepper.at
        return review.turning_point(whole) if is_here else ""

    def _small_print(self) -> list[str]:
        stepper = self._stepper
        is_rough = stepper.player.was_rough(stepper.step.choice)
        return [
            review.played_roughly(stepper.player) if is_rough else "",
            "" if stepper.review.is_exact else estimates(),
        ]

    def _follow(self, has_moved: bool) -> None:
        if has_moved:
            self._show_step()

    def action_step(self, by: int) -> None:
        self._follow(self._stepper.go_to(self._stepper.at + by))

    def action_first_step(self) -> None:
        self._follow(self._stepper.go_to(0))

    def action_last_step(self) -> None:
        self._follow(self._stepper.go_to(len(self._stepper.review.steps) - 1))

    def action_round(self, by: int) -> None:
        self._follow(self._stepper.go_to_round(self._stepper.step.game.round + by))

    def action_next_mistake(self) -> None:
        if self._stepper.go_to_mistake():
            self._show_step()
        else:
            self.tell(review.no_more_mistakes(), Tone.NEWS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "judge_children":
            return self._stepper.has_child
        return super().check_action(action, parameters)

    def action_judge_children(self) -> None:
        self._stepper.judges_children = not self._stepper.judges_children
        self._show_step()
        self.tell(review.children_judged(self._stepper.judges_children), Tone.NEWS)

    async def action_card(self, action: str) -> None:
        """Pass an action on to the card, which has no focus here."""
        await self.card.run_action(action)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        if event.widget is not self.card:
            self.action_step(-1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        if event.widget is not self.card:
            self.action_step(1)

    def action_details(self) -> None:
        if self._stepper.withholds_verdict:
            self.tell(review.children_judged(False), Tone.NEWS)
        elif choice := self._stepper.step.choice:
            self.app.push_screen(
                VerdictDialog(choice, [self._turning_point(), *self._small_print()])
            )
        else:
            self.tell(lessons.not_judged(), Tone.NEWS)

    async def action_try_again(self) -> None:
        """Wait for the position here and not in a worker, so that keys typed ahead reach it."""
        if (job := self._stepper.puzzle_job()) is None:
            self.tell(lessons.not_judged(), Tone.NEWS)
            return
        try:
            puzzle = await self._runner.run(job)
        except JobFailed as failure:
            self.tell(coach_failed(str(failure)))
        else:
            self.app.push_screen(PuzzleScreen(self.host, Practice([puzzle])))
