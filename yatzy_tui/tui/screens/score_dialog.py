"""The scores that a box can hold, to pick from."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.geometry import Region
from textual.widgets import Button, Label

from yatzy_tui.drawing.controls import heightened
from yatzy_tui.drawing.lines import Line, Span, wrapped
from yatzy_tui.drawing.rows import SCORE_WIDTH, score_grid, setting_row
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings, sizes
from yatzy_tui.tui.screens.dialog import Dialog, dialog_buttons
from yatzy_tui.tui.themes import palette_of
from yatzy_tui.tui.widgets.canvas import Canvas, Pressed


class Picked(NamedTuple):
    box: str
    points: int | None = None
    dice: Dice = ()


class ScoreDialog(Dialog[Picked]):
    """Digits pick a score as soon as they can mean no other."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar = [*bindings.SCORES]

    def __init__(self, title: str, box: str, scores: Sequence[int]) -> None:
        super().__init__()
        self._title, self.box, self.scores = title, box, scores
        self.pointer: int | None = scores[0] if len(scores) == 1 else None
        self.typed = ""
        self._grid = Canvas(self.paint, "scores")

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._title, markup=False)
            yield self._grid
            yield Label(markup=False, classes="complaint")
            yield dialog_buttons(_("Write"))

    def on_mount(self) -> None:
        for button in self.query(Button):
            button.can_focus = False

    def paint(self, width: int, height: int) -> list[Line]:
        return score_grid(self.scores, self.pointer, palette_of(self.app.theme), width, self._pitch)

    @property
    def _pitch(self) -> int:
        """The lines that a row of scores takes."""
        terminal = self.app.size
        if sizes.is_roomy(terminal):
            return sizes.TAP_HEIGHT
        return 1 if terminal.height < sizes.SHORT_BELOW or terminal.width < 64 else 2

    def action_type(self, digit: int) -> None:
        self.typed += str(digit)
        fitting = [score for score in self.scores if str(abs(score)).startswith(self.typed)]
        self.pointer = next((s for s in fitting if str(abs(s)) == self.typed), None)
        if len(fitting) == 1 and self.pointer is not None:
            self.action_agree()
        elif fitting:
            self.pointer = fitting[0] if len(fitting) == 1 else self.pointer
            self.show()
        else:
            self.refuse()

    def action_erase(self) -> None:
        self.typed, self.pointer = "", None
        self.show()

    def action_move(self, across: int, down: int) -> None:
        by = across + down * max(1, self._grid.size.width // SCORE_WIDTH)
        at = self.scores.index(self.pointer) + by if self.pointer in self.scores else -(by < 0)
        self.typed, self.pointer = "", self.scores[at % len(self.scores)]
        self.show()

    def action_pick(self, points: int) -> None:
        self.dismiss(Picked(self.box, points))

    @on(Button.Pressed, "#agree")
    def action_agree(self) -> None:
        if self.pointer is not None:
            self.action_pick(self.pointer)
        else:
            self.refuse()

    def refuse(self) -> None:
        said = _("No dice give {points} here. Pick one of these.").format(points=self.typed)
        complaint, self.typed, self.pointer = said if self.typed else _("Pick a score."), "", None
        self.show(complaint)

    def show(self, complaint: str = "") -> None:
        self._grid.redraw()
        label = self.query_one(".complaint", Label)
        label.update(complaint)
        self.call_after_refresh(label.scroll_visible if complaint else self._show_pointer)

    def _show_pointer(self) -> None:
        """On a small terminal the dialog scrolls."""
        for y, line in enumerate(self._grid.lines):
            if any(span.action == f"pick({self.pointer})" for span in line):
                row = Region(0, self._grid.virtual_region.y + y, 1, 1)
                self.query_one(".dialog").scroll_to_region(row, animate=False)

    @on(Button.Pressed, "#cancel")
    def _cancel(self) -> None:
        self.dismiss()

    @on(Pressed)
    async def _run_clicked_action(self, message: Pressed) -> None:
        await self.run_action(message.action)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and event.chain == 1:  # beside the dialog
            self.dismiss()


class CorrectionDialog(ScoreDialog):
    """It takes dice too, and another box, so it waits for Enter."""

    BINDINGS: ClassVar = [*bindings.CORRECTION]

    def __init__(
        self, title: str, rules: RuleSet, box: str, kept: Mapping[str, int | None]
    ) -> None:
        """`kept` has the boxes to choose from, and what the turn as it stands would score there."""
        super().__init__(title, box, rules.possible_points(box))
        self._rules, self._kept = rules, kept
        self.pointer = kept[box]

    def paint(self, width: int, height: int) -> list[Line]:
        palette, label = palette_of(self.app.theme), _("Box")
        boxes = setting_row(
            label, box_name(self.box, self._rules), len(label) + 2, False, palette, min(width, 36)
        )
        advice = _("Type points or dice. Tab or a letter changes the box.")
        typed = Span(self.typed, palette.heading) if self.typed else Span(advice, palette.quiet)
        scores, said = super().paint(width, height), wrapped(typed.text, width, typed.style)
        return [*heightened(boxes, self._pitch), *scores, *said]

    def action_type(self, digit: int) -> None:
        self.typed = (self.typed + str(digit))[-self._rules.dice :]
        self.pointer = next((s for s in self.scores if str(abs(s)) == self.typed), None)
        self.show()

    def action_change(self, by: int) -> None:
        boxes = list(self._kept)
        self._choose(boxes[(boxes.index(self.box) + by) % len(boxes)])

    def action_point(self, at: int) -> None:
        row = [cell for cell in self._kept if self._rules.cell(cell).row == at]
        if row:
            self._choose(row[(row.index(self.box) + 1) % len(row) if self.box in row else 0])

    def action_pick(self, points: int) -> None:
        """The dice stay known if they give those points."""
        self.dismiss(Picked(self.box, None if points == self._kept[self.box] else points))

    def refuse(self) -> None:
        if len(self.typed) == self._rules.dice:
            self.dismiss(Picked(self.box, dice=tuple(map(int, self.typed))))
        else:
            super().refuse()

    def _choose(self, box: str) -> None:
        self.box, self.scores = box, self._rules.possible_points(box)
        self.typed, self.pointer = "", self._kept[box]
        self.show()
