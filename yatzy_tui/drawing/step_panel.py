"""The panel for one move of a reviewed game."""

from collections.abc import Mapping
from dataclasses import dataclass

from yatzy_tui.drawing import verdict
from yatzy_tui.drawing.big_buttons import Button, button_row
from yatzy_tui.drawing.chance_chart import TURNING_MARK, ChanceChart
from yatzy_tui.drawing.controls import Hint
from yatzy_tui.drawing.lesson_panel import LessonPanel
from yatzy_tui.drawing.lines import Line, Span, blank, indented, wrapped
from yatzy_tui.render.palette import pen
from yatzy_tui.host.reviews import Stepper
from yatzy_tui.text import lessons, play
from yatzy_tui.text.language import _
from yatzy_tui.text.review import played_roughly, turning_point

LINES_WANTED = 10  # beside the dice's own, when the panel stands above the card
_TALL = 24  # lines beside the dice's own
_WIDEST_WORDS = 100


@dataclass
class StepPanel(LessonPanel):
    stepper: Stepper
    chart: ChanceChart
    keys: Mapping[str, str]

    def lines(self, height: int) -> list[Line]:
        """Each part has the same room at every step, so that nothing jumps."""
        is_tall = height - self.layout.die_size.height >= _TALL
        air, is_compact = blank(is_tall and self.layout.is_roomy), self.layout.is_compact
        top = [] if is_compact else [*air, self.title(_("Review"))]
        top += [*self._heading(is_tall), *self.dice(lifts=not is_compact)]
        if is_tall:
            top += [*air, *button_row(self._buttons(), self.palette, self.width, bool(air)), []]
        room = height - len(top) - len(air)
        for_words = min(9, max(3, (room + 1) // 2 if room > 8 else room - 3))
        words = self._words(for_words)
        words += blank(for_words - len(words))
        lines = [*top, *words, *self._chart(room - len(words))]
        return indented(lines[:height], self.margin)

    def _heading(self, is_tall: bool) -> list[Line]:
        """It has the arrows that a mouse steps with."""
        game, arrows = self.game, " ◀  ▶"
        state = f"  {game.round}/{game.rules.rounds}" * self.layout.is_compact + f" {arrows}"
        name = self.table.player.name
        lines = self.heading(name, self.rolls(name + state) + state, self.colour, is_tall)
        text, style, _action = lines[is_tall][0]
        lines[is_tall] = [
            Span(text[: -len(arrows) - 1], style),
            Span(" ◀ ", style, "step(-1)"),
            Span(" ▶ ", style, "step(1)"),
        ]
        return lines

    def _buttons(self) -> list[Button]:
        keys, choice = self.keys, self.stepper.step.choice
        invites = self.colour if choice and choice.is_mistake else None
        return [
            Button(Hint(keys["next_mistake"], _("Next mistake"), "next_mistake")),
            Button(Hint(keys["try_again"], _("Try again"), "try_again"), invites, bool(choice)),
        ]

    def _words(self, room: int) -> list[Line]:
        """The moves themselves always show, even if the chart must give way."""
        stepper, palette, width = self.stepper, self.palette, min(self.width, _WIDEST_WORDS)
        choice, review = stepper.step.choice, stepper.review
        is_turning = review.turning_point and review.turning_point.step == stepper.at
        turning = f"{TURNING_MARK} {turning_point(review)}" if is_turning else ""
        if choice is None:
            wrote = play.wrote(stepper.turn, self.table.player.name)
            said = (wrote, palette.strong), (turning, palette.heading)
            blocks = [wrapped(words, width, style) for words, style in said]
            blocks.append(wrapped(lessons.not_judged(), width, palette.quiet))
            return verdict.as_many_as_fit(blocks, room)
        style, lost = (
            pen(verdict.tone(choice, palette), bold=True),
            verdict.points_lost(choice.cost),
        )
        figure = lost if review.is_exact else f"{lost} " + _("(estimate)")
        lines = verdict.with_figure(verdict.headline(choice), figure, style, width)
        lines += verdict.moves_compared(choice, palette, width)
        blocks = [wrapped(turning, width, palette.heading)]
        if stepper.player.was_rough(choice):
            blocks.append(wrapped(played_roughly(stepper.player), width, pen(palette.ink)))
        blocks += verdict.explanation(choice, palette, width)
        return [*lines, *verdict.as_many_as_fit(blocks, room - len(lines))]

    def _chart(self, room: int) -> list[Line]:
        chart, palette, at = self.chart, self.palette, self.stepper.at
        if room < 2:
            return []
        legend = chart.legend(palette, self.width, at)
        legend = legend if room - len(legend) >= 3 else []
        title = [[Span(chart.title, palette.quiet)]] if room - len(legend) >= 5 else []
        height = room - len(legend) - len(title)
        return [*title, *chart.lines(palette, self.width, height, at), *legend]
