"""The table's panel: whose turn it is, the dice, and what to do next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from yatzy_tui.drawing.big_buttons import Button, button_column, button_row
from yatzy_tui.drawing.charts import progress_bar
from yatzy_tui.drawing.controls import Hint, banner
from yatzy_tui.drawing.dice import BLANK
from yatzy_tui.drawing.effects import Effect
from yatzy_tui.drawing.lines import (
    Line,
    Span,
    beside,
    blank,
    centred,
    cut,
    cut_line,
    gap,
    indented,
    left,
    width_of,
)
from yatzy_tui.drawing.notes import Notes
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.drawing.so_far import turn_line
from yatzy_tui.drawing.table_layout import TableLayout
from yatzy_tui.drawing.tray import Tray, celebration
from yatzy_tui.drawing.turn_view import TurnView
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name

_MOST_RECENT = 6
_ROOMY_NOTES = 6
_SIDE_BUTTONS = 10


@dataclass
class TurnPanel:
    table: Table
    view: TurnView
    layout: TableLayout
    palette: Palette
    effect: Effect | None
    so_far: Callable[[int, int], list[Line]]  # for a width and a height, where there is room
    saved_rolls_of: Sequence[int] = ()  # seats whose saved rolls the card has no room for

    def __post_init__(self) -> None:
        self.game = self.table.game
        self.colour = self.palette.player(self.table.player.colour)
        self.margin = 0 if self.layout.is_stacked else 1 + self.layout.is_roomy
        self.width = self.layout.panel_width - 2 * self.margin

    def lines(self, height: int, warning: list[Line]) -> list[Line]:
        draw = self._compact if self.layout.is_compact else self._full
        if not (bar := self._work_in_hand()):
            return indented(draw(height, warning), self.margin)
        lines = draw(height - 1, warning)[: height - 1]
        return indented([*lines, *blank(height - 1 - len(lines)), bar], self.margin)

    def dice(self, lifts: bool) -> list[Line]:
        game, view, effect = self.game, self.view, self.effect
        tray = Tray(game.dice or (BLANK,) * game.rules.dice, view.keys, self.table.held)
        if effect and effect.tumbling:
            tray.faces = effect.faces(game.dice)
        elif view.pointer in game.options():
            tray.counted = RatedMove(0, view.pointer).dice_used(game)
            tray.counted = range(len(game.dice)) if game.has_yatzy else tray.counted
        if view.tip and not view.tip.best.box:
            tray.advised = view.tip.best.dice_used(game)
        tray.order, tray.is_yatzy = view.order(game.dice), game.has_yatzy
        return tray.lines(self.layout.die_size, self.palette, lifts)

    def buttons(self) -> list[Button]:
        """One is lit: the one to press next."""
        keys, view = self.view.keys, self.view
        if self.table.bot_to_move:
            return [Button(Hint(keys["roll"], _("Skip ahead"), "roll"))]
        can_roll, pointing = bool(self.game.rolls_left), view.pointer is not None
        lit = self.colour if view.building is None or not self.table.player.young else None
        return [
            Button(
                Hint(keys["roll"], _("Roll"), "roll"),
                lit if can_roll and not pointing else None,
                can_roll,
            ),
            Button(Hint(keys["write"], _("Write"), "write"), lit if pointing else None, pointing),
        ]

    def rolls(self) -> Line:
        used, rolls = self.game.rolls_used, self.game.rolls_used + self.game.rolls_left
        if not used:
            return [Span(_("Ready to roll"), self.palette.quiet)]
        line = [
            Span(_("Roll {roll} of {rolls}").format(roll=used, rolls=rolls), self.palette.strong)
        ]
        marks = [gap(2), Span(" ●" * used, pen(self.colour)), Span(" ○" * (rolls - used))]
        return line + marks if width_of(line + marks) <= self.width else line

    def short_rolls(self) -> str:
        used, left = self.game.rolls_used, self.game.rolls_left
        return "●" * used + "○" * left if used + left <= 5 else f"●{used} ○{left}"

    def _full(self, height: int, warning: list[Line]) -> list[Line]:
        """The top half never moves. Below it, the least needed gives way first."""
        is_roomy, palette = self.layout.is_roomy, self.palette
        air = blank(height >= self.layout.die_size.height + (38 if is_roomy else 22))
        tray = [centred(line, self.width) for line in self._tray(lifts=True, width=self.width)]
        top = [
            *air * is_roomy,
            self._title(),
            *banner(self._whose(self.width - 4), self._tone, palette, self.width),
        ]
        top += [self.rolls(), *air, *tray]
        buttons = button_row(self.buttons(), palette, self.width, large=is_roomy)
        room = height - len(top) - len(buttons) - len(warning)
        notes = Notes(self.table, self.view, palette, self.width)
        if is_roomy:
            said = notes.lines(_ROOMY_NOTES - (not air))
            lines = [*top, *air, *buttons, *said, *warning]
            lines += blank(_ROOMY_NOTES - (not air) - len(said) - len(warning))
            lines += [*self._saved_rolls(), *self._bonus(), *air]
            lines += blank(not self._bonus())
            return lines + self.so_far(self.width, height - len(lines) - len(air))
        said = notes.lines(room - 1)
        spare = room - len(said)
        lines = [*top, *blank(spare > 1), *buttons, *blank(spare > 0), *said, *warning]
        return lines + self._footer(max(0, height - len(lines)), min(_MOST_RECENT, height // 4 - 2))

    def _compact(self, height: int, warning: list[Line]) -> list[Line]:
        palette, width, buttons = self.palette, self.width, self.buttons()
        state = f" {self.short_rolls()} {self.game.round}/{self.game.rules.rounds} "
        whose = left(self._whose(width - len(state) - 1), width - len(state))
        lines: list[Line] = [[Span(whose + state, palette.chip(self._tone))]]
        dice_width = self.layout.die_size.row_width(self.game.rules.dice)
        if len(buttons) <= 2 and dice_width + _SIDE_BUTTONS < width:
            side = button_column(buttons, palette, min(14, width - dice_width - 1))
            lines += beside(
                self._tray(lifts=False, width=dice_width), width - width_of(side[0]), side
            )
        else:
            lines += [
                *self._tray(lifts=False, width=width),
                *button_row(buttons, palette, width, large=False),
            ]
        lines += [cut_line(line, width) for line in warning[:1]]
        said = Notes(self.table, self.view, palette, width).lines(height - len(lines))
        if (spare := height - len(lines) - len(said)) > 1:
            return [*lines, *said, *self._footer(spare, _MOST_RECENT)]
        # A long notice covers the dice until the next key.
        return [*lines[: max(1, height - len(said))], *said][:height]

    def _work_in_hand(self) -> Line:
        """A bar for what the coach does without the game waiting for it."""
        if (share := self.view.preparing_chances) is not None:
            # Translators: beside a progress bar, with room for 24 characters.
            doing = _("Working out chances")
        elif (share := self.view.long_build) is not None:
            # Translators: beside a progress bar, with room for 24 characters.
            doing = _("The coach is studying")
        else:
            return []
        bar = progress_bar(share, self.width - cell_len(doing) - 1, self.palette)
        return [Span(f"{doing} ", self.palette.quiet), *bar]

    def _tray(self, lifts: bool, width: int) -> list[Line]:
        dice = self.dice(lifts)
        if self.effect and self.effect.word:
            return celebration(self.effect.word, self.effect.frame, self.palette, width, len(dice))
        return dice

    @property
    def _tone(self) -> str:
        return self.palette.gold if self.game.has_yatzy else self.colour

    def _whose(self, room: int) -> str:
        sentence = "▶ " + (
            _("{name} is playing") if self.table.bot_to_move else _("{name}, your turn")
        )
        if self.game.has_yatzy:
            sentence = "★ " + _("A Yatzy for {name}!") + " ★"
        name = cut(self.table.player.name, max(3, room - cell_len(sentence.format(name=""))))
        return cut(sentence.format(name=name), room)

    def _title(self) -> Line:
        round_of, palette = play.round_of(self.game), self.palette
        room = self.width - cell_len(round_of) - 1
        name = cut(rules_name(self.game.rules), room)
        brand = "YATZY " if cell_len(name) + 6 <= room else ""
        is_last = self.game.round == self.game.rules.rounds
        return [
            Span(brand, palette.heading),
            Span(left(name, room + 1 - len(brand)), palette.quiet),
            Span(round_of, palette.chip(palette.gold) if is_last else palette.quiet),
        ]

    def _footer(self, room: int, most_recent: int) -> list[Line]:
        standing = [*self._saved_rolls(), *self._bonus()]
        count = max(0, min(most_recent, room - len(standing) - 1))
        turns = self.table.turns[: -count - 1 : -1]
        recent = [turn_line(self.table, turn, self.palette, self.width) for turn in turns]
        footer = [*standing, *blank(room > len(standing) + len(recent) + 1), *recent]
        return blank(room - len(footer)) + footer[:room]

    def _saved_rolls(self) -> list[Line]:
        if not self.saved_rolls_of:
            return []
        line = [Span(_("Saved rolls"), self.palette.quiet)]
        room = (self.width - width_of(line)) // len(self.saved_rolls_of) - 4
        for seat in self.saved_rolls_of:
            player = self.table.setup.players[seat]
            line.append(
                Span(" " + player.name[: max(room, 1)], pen(self.palette.player(player.colour)))
            )
            line.append(Span(f" {self.game.saved_rolls_of(seat)}", self.palette.strong))
        return [cut_line(line, self.width)]

    def _bonus(self) -> list[Line]:
        card, palette = self.game.card, self.palette
        pointer = self.view.pointer
        if not card.rules.has_bonus or (len(card.rules.columns) > 1 and not pointer):
            return []
        column = card.rules.cell(pointer).column if pointer else 0
        words, is_earned = play.bonus_distance(card, column), card.to_bonus_in(column) == 0
        length = max(0, min(self.width // 3, self.width - cell_len(words) - 1))
        filled = min(length, length * card.upper_sum_in(column) // max(1, card.rules.bonus_at))
        line = [
            Span("━" * filled, palette.heading if is_earned else pen(self.colour)),
            Span("─" * (length - filled) + " ", palette.ruled),
            Span(words, palette.quiet),
        ]
        return [line]
