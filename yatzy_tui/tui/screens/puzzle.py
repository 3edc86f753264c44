"""Positions to try with the table's keys, for Try again and for practice."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from yatzy_tui.drawing.lesson_panel import show_choice
from yatzy_tui.drawing.lines import Line
from yatzy_tui.drawing.puzzle_panel import PuzzlePanel
from yatzy_tui.drawing.table_layout import TableLayout
from yatzy_tui.drawing.turn_view import Tone
from yatzy_tui.engine import IllegalMove
from yatzy_tui.host.commands import PointAt, RollDice, ToggleHold, WriteBox
from yatzy_tui.host.practice import Practice
from yatzy_tui.table.log import NotAllowed
from yatzy_tui.text.language import _
from yatzy_tui.text.play import why_not
from yatzy_tui.tui import bindings, pointing
from yatzy_tui.tui.screens.lesson_page import LessonPage
from yatzy_tui.tui.screens.page import Session
from yatzy_tui.tui.screens.pointing_page import PointingPage

_ANSWERING = ("hold", "point", "step", "click_box", "click_row")


class PuzzleScreen(LessonPage, PointingPage):
    BINDINGS: ClassVar = [*bindings.PUZZLE]

    def __init__(self, session: Session, practice: Practice) -> None:
        super().__init__(session, practice.table)
        self.practice = practice

    def planned(self, width: int, height: int) -> TableLayout:
        self.view.keys = self.keys
        return super().planned(width, height)

    def lines_wanted(self, plan: TableLayout) -> int:
        return self._panel(plan).lines_wanted()

    def paint_panel(self, width: int, height: int) -> list[Line]:
        return self._panel(self.plan).lines(height)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.practice.verdict:
            return action not in _ANSWERING
        return action != "start_over" and bindings.applies(
            action, parameters, self.table.game.rules
        )

    def tell(self, notice: str) -> None:
        self.view.say(notice, Tone.WARNING)
        self.redraw()

    def action_hold(self, place: int) -> None:
        with self._refusals_told():
            self.practice.send(ToggleHold(self.view.order(self.table.game.dice)[place]))
            self.view.point(None)
            self.redraw()

    def action_roll(self) -> None:
        if self.practice.verdict:
            self._go_on()
        elif not self.press.is_repeat:
            with self._refusals_told():
                self.practice.send(RollDice())
                self._follow()

    def action_write(self) -> None:
        if self.practice.verdict:
            self._go_on()
        elif self.view.pointer:
            self.write_box(self.view.pointer)
        else:
            self.tell(_("Choose a box first, with its letter or ↑ ↓."))

    def action_start_over(self) -> None:
        self.practice.start_over()
        self._follow()

    def action_leave(self) -> None:
        """As at the table, it first takes the pointer away."""
        if self.view.pointer and not self.practice.verdict:
            self.move_pointer(None)
        else:
            self.dismiss()

    def on_offer(self) -> pointing.Offered:
        return {} if self.practice.verdict else super().on_offer()

    def write_box(self, box: str) -> None:
        self.practice.send(WriteBox(box))
        self._follow()

    def move_pointer(self, cell: str | None) -> None:
        with self._refusals_told():
            self.practice.send(PointAt(cell))
            self.view.point(cell)
            self.follow_turn()
            self.redraw()

    def _go_on(self) -> None:
        if self.press.is_repeat:  # a double tap must not skip the verdict
            return
        if self.practice.is_last:
            self.dismiss()
        else:
            self.practice.go_on()
            self._follow()

    def _follow(self) -> None:
        show_choice(self.view, self.practice.verdict)
        self.show(self.practice.table)
        self.refresh_bindings()

    def _panel(self, plan: TableLayout) -> PuzzlePanel:
        return PuzzlePanel(self.table, self.view, plan, self.palette, self.practice)

    @contextmanager
    def _refusals_told(self) -> Iterator[None]:
        try:
            yield
        except (IllegalMove, NotAllowed) as error:
            self.tell(why_not(error, self.table.game))
