"""The panel for a position to try: the question, and then the verdict."""

from dataclasses import dataclass

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.drawing import verdict
from yatzy_tui.drawing.big_buttons import Button, button_column, button_row
from yatzy_tui.drawing.box_pictures import sum_as_dice
from yatzy_tui.drawing.controls import Hint
from yatzy_tui.drawing.dice import SMALL, in_a_row, tile
from yatzy_tui.drawing.lesson_panel import LessonPanel
from yatzy_tui.drawing.lines import (
    Line,
    Span,
    beside,
    blank,
    centred,
    cut,
    cut_line,
    indented,
    left,
    middle,
    width_of,
    wrapped,
)
from yatzy_tui.drawing.notes import Notes
from yatzy_tui.render.palette import pen
from yatzy_tui.host.practice import Practice
from yatzy_tui.text import lessons as words
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.coach import estimates
from yatzy_tui.text.language import _

_SIDE_BUTTONS = 10
_ROOMY_NOTES = 7
_WIDEST_WORDS = 100
_NAME = 30
_MOVES_RANKED = 3, 8  # the fewest that are worth showing, and the most


@dataclass
class PuzzlePanel(LessonPanel):
    practice: Practice

    @property
    def _is_practice(self) -> bool:
        return len(self.practice.puzzles) > 1

    def lines_wanted(self) -> int:
        """When it stands above the card."""
        choice = self.practice.verdict
        said = sum(map(len, self._verdict(choice))) if choice else 0
        return len(self._compact_top()) + said

    def lines(self, height: int) -> list[Line]:
        choice, is_compact = self.practice.verdict, self.layout.is_compact
        lines = self._compact_top() if is_compact else self._top(height)
        marks = [] if is_compact else self._marks(height - len(lines))
        room = height - len(lines) - len(marks)
        said = verdict.as_many_as_fit(self._verdict(choice), room) if choice else self._asking(room)
        fewest, most = _MOVES_RANKED
        if choice and (count := min(most, room - len(said) - 3)) >= fewest:
            puzzle = self.practice.puzzle
            said += [[], *verdict.ranking(puzzle, choice, self.palette, self.width, count)]
        if choice and not is_compact and lines[-1] and len(said) < room:
            said.insert(0, [])
        if not choice and self.layout.is_roomy:
            said += [*blank(_ROOMY_NOTES - len(said)), *self._on_offer(room - _ROOMY_NOTES - 2)]
        # A long notice covers the dice until the next key.
        lines = [*lines[: max(1, height - len(said))], *said, *blank(room - len(said)), *marks]
        return indented(lines[:height], self.margin)

    def _top(self, height: int) -> list[Line]:
        is_roomy, spare = self.layout.is_roomy, height - self.layout.die_size.height
        air = blank(spare >= 30)
        name = words.position_of(self.practice) if self._is_practice else _("Try again")
        return [
            *air,
            self.title(name),
            *self._heading("", is_tall=True),
            *air,
            *self.dice(lifts=True),
            *air,
            *button_row(self._buttons(), self.palette, self.width, large=is_roomy),
            *blank(spare >= 22 or not self.practice.verdict),
        ]

    def _compact_top(self) -> list[Line]:
        practice, palette, buttons = self.practice, self.palette, self._buttons()
        count = f"  {practice.at + 1}/{len(practice.puzzles)}" * self._is_practice
        lines, dice = self._heading(count, is_tall=False), self.turn.dice(lifts=False)
        if (beside_dice := self.width - width_of(dice[0]) - 1) < _SIDE_BUTTONS:
            return [*lines, *dice, *button_row(buttons, palette, self.width, large=False)]
        side = button_column(buttons, palette, min(14, beside_dice))
        return lines + beside(dice, self.width - width_of(side[0]), side)

    def _heading(self, count: str, is_tall: bool) -> list[Line]:
        if choice := self.practice.verdict:
            lost, tone = verdict.points_lost(choice.cost), verdict.tone(choice, self.palette)
            return self.heading(verdict.headline(choice), lost + count, tone, is_tall)
        whose = "▶ " + _("{name}, your turn").format(name=self.table.player.name)
        return self.heading(whose, self.rolls(whose + count) + count, self.colour, is_tall)

    def _buttons(self) -> list[Button]:
        keys = self.view.keys
        if not self.practice.verdict:
            return self.turn.buttons()[self.game.real_dice :]
        onward = _("Next") if self._is_practice else _("Back")
        return [
            Button(Hint(keys["write"], onward, "write"), self.colour),
            Button(Hint(keys["undo"], _("Again"), "start_over")),
        ]

    def _asking(self, room: int) -> list[Line]:
        """The table's own notes come first if they answer a key."""
        practice, palette, view = self.practice, self.palette, self.view
        asked = [
            wrapped(words.question(practice), self.width, palette.heading),
            wrapped(words.origin(practice) * self._is_practice, self.width, pen(palette.ink)),
        ]
        notes = Notes(self.table, view, palette, self.width)
        if view.notice or view.pointer:
            said = notes.lines(room)
            return verdict.as_many_as_fit(asked, room - len(said)) + said
        said = verdict.as_many_as_fit(asked, room)
        return said + notes.lines(room - len(said))

    def _on_offer(self, room: int) -> list[Line]:
        """The sums behind the card's figures, the highest first. A click points at the box."""
        game, palette = self.game, self.palette
        scoring = sorted(game.options().items(), key=lambda option: -option[1])
        lines = []
        for cell, points in [option for option in scoring if option[1]][: max(0, room)]:
            name = left(cut(box_name(cell, game.rules), _NAME - 1), _NAME)
            line = [Span(name), *sum_as_dice(game.rules.box(cell), game.dice, points, palette)]
            lines.append([span._replace(action=f"click_box({cell!r})") for span in line])
        lines = [cut_line(line, self.width) for line in lines]
        return [[Span(_("What these dice would score"), palette.heading)], *lines] if lines else []

    def _verdict(self, choice: Choice) -> list[list[Line]]:
        palette, width = self.palette, min(self.width, _WIDEST_WORDS)
        is_exact = self.practice.puzzle.is_exact
        return [
            verdict.moves_compared(choice, palette, width),
            wrapped("" if is_exact else estimates(), width, palette.quiet),
            *verdict.explanation(choice, palette, width),
            wrapped(words.in_the_game(self.practice), width, palette.quiet),
        ]

    def _marks(self, room: int) -> list[Line]:
        """How each position went: as dice, if there is room for that."""
        practice, palette = self.practice, self.palette
        if not self._is_practice:
            return []
        marks = [
            (verdict.MARKS[each.grade], verdict.tone(each, palette)) for each in practice.answers
        ]
        to_come = range(len(marks), len(practice.puzzles))
        marks += [(str(at + 1), self.colour if at == practice.at else "") for at in to_come]
        if room > 20 and SMALL.row_width(len(marks)) <= self.width:
            tiles = [
                tile(
                    [" " * 5, middle(mark, 5), " " * 5],
                    palette,
                    colour or palette.raised,
                    palette.paper if colour else palette.faint,
                )
                for mark, colour in marks
            ]
            return [*(centred(line, self.width) for line in in_a_row(tiles, 1)), []]
        row = [
            Span(middle(mark, 3), palette.chip(colour) if colour else palette.quiet)
            for mark, colour in marks
        ]
        return [centred(row, self.width)] if room > 10 or not practice.verdict else []
