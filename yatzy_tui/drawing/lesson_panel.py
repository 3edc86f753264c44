"""What the panels for a reviewed move and for practice share: the table's dice, and a heading."""

from dataclasses import dataclass, replace

from rich.cells import cell_len

from yatzy_tui.coach.analysis import Choice, Tip
from yatzy_tui.drawing.controls import banner
from yatzy_tui.drawing.lines import Line, Span, centred, cut, left
from yatzy_tui.render.palette import Palette
from yatzy_tui.drawing.table_layout import TableLayout
from yatzy_tui.drawing.turn_panel import TurnPanel
from yatzy_tui.drawing.turn_view import TurnView
from yatzy_tui.table.table import Table
from yatzy_tui.text import play


def show_choice(view: TurnView, choice: Choice | None) -> None:
    """The move made is pointed at, and the answer is marked as a tip would be."""
    view.point(choice.chosen.box if choice else None)
    view.tip = Tip([choice.answer], None) if choice else None


@dataclass
class LessonPanel:
    table: Table
    view: TurnView
    layout: TableLayout
    palette: Palette

    def __post_init__(self) -> None:
        self.game = self.table.game
        view, tip = self.view, self.view.tip
        # The box pointed at would dim the dice that should have been held.
        view = replace(view, pointer=None) if tip and not tip.best.box else view
        self.turn = TurnPanel(self.table, view, self.layout, self.palette, None, lambda *_size: [])
        self.width, self.margin, self.colour = self.turn.width, self.turn.margin, self.turn.colour

    def title(self, name: str) -> Line:
        round_of, palette = play.round_of(self.game), self.palette
        room = self.width - cell_len(round_of)
        return [
            Span(left(cut(name, room - 1), room), palette.heading),
            Span(round_of, palette.quiet),
        ]

    def heading(self, words: str, state: str, colour: str, is_tall: bool) -> list[Line]:
        room = self.width - cell_len(state) - 2
        text = left(cut(words, room - 1), room) + state
        if is_tall:
            top, _words, bottom = banner(" ", colour, self.palette, self.width)
            return [top, [Span(f" {text} ", self.palette.chip(colour))], bottom]
        return [[Span(f" {text} ", self.palette.chip(colour))]]

    def rolls(self, beside: str) -> str:
        """In words, if there is room for those. Nobody knows the rolls of real dice."""
        if not self.game.dice or self.game.real_dice:
            return ""
        words = self.turn.rolls()[0].text
        return words if cell_len(words + beside) + 4 <= self.width else self.turn.short_rolls()

    def dice(self, lifts: bool) -> list[Line]:
        return [centred(line, self.width) for line in self.turn.dice(lifts)]
