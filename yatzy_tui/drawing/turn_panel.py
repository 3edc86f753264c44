"""The left half of the table: whose turn it is, the dice, and what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from yatzy_tui.drawing.controls import Hint, banner, button
from yatzy_tui.drawing.dice import DieSize
from yatzy_tui.drawing.lines import (
    Line,
    Span,
    blank,
    cut,
    flowed,
    gap,
    indented,
    left,
    width_of,
)
from yatzy_tui.drawing.notes import notes
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.drawing.tray import celebration, tray, tray_height
from yatzy_tui.drawing.turn_view import TurnView
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.log import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.text.rules import rules_name

_MOST_RECENT = 6


@dataclass
class TurnPanel:
    table: Table
    view: TurnView
    die_size: DieSize
    palette: Palette
    width: int
    faces: Dice  # as they show just now, tumbling or not
    cheer: str  # a word that takes the place of the dice
    frame: int
    saved_rolls_of: Sequence[int] = ()  # seats whose saved rolls the card has no room for

    def __post_init__(self) -> None:
        self.game = self.table.game
        self.colour = self.palette.player(self.table.player.colour)

    def lines(self, height: int, warning: list[Line]) -> list[Line]:
        """The top half never moves. Below it, the least needed gives way first."""
        air = blank(height >= tray_height(self.die_size) + 20)
        top = [self._title(), *self._banner(), self._rolls(), *air, *self._tray()]
        buttons = self._buttons()
        room = height - len(top) - len(buttons) - len(warning)
        said = notes(self.table, self.view, self.palette, self.width, room)
        spare = room - len(said)
        lines = [*top, *blank(spare > 1), *buttons, *blank(spare > 0), *said, *warning]
        most_recent = min(_MOST_RECENT, height // 4 - 2)
        return indented(lines + self._footer(max(0, height - len(lines)), most_recent), 1)

    def _footer(self, room: int, most_recent: int) -> list[Line]:
        standing = [*self._saved_rolls(), *self._bonus()]
        count = max(0, min(most_recent, room - len(standing) - 1))
        recent = [self._recent_turn(turn) for turn in self.table.turns[: -count - 1 : -1]]
        footer = [*standing, *blank(room > len(standing) + len(recent) + 1), *recent]
        return blank(room - len(footer)) + footer[:room]

    def _title(self) -> Line:
        round_of = play.round_of(self.game)
        room = self.width - cell_len(round_of) - 1
        name = cut(rules_name(self.game.rules), room)
        brand = "YATZY " if cell_len(name) + 6 <= room else ""
        return [
            Span(brand, self.palette.heading),
            Span(left(name, room + 1 - len(brand)) + round_of, self.palette.quiet),
        ]

    def _banner(self) -> list[Line]:
        sentence = _("{name} is playing") if self.table.bot_to_move else _("{name}, your turn")
        room = self.width - 4 - cell_len(sentence.format(name=""))
        text = "▶ " + sentence.format(name=cut(self.table.player.name, room))
        return banner(text, self.colour, self.palette, self.width)

    def _rolls(self) -> Line:
        used, rolls = self.game.rolls_used, self.game.rolls_used + self.game.rolls_left
        if not used:
            return [Span(_("Ready to roll"), self.palette.quiet)]
        line = [
            Span(_("Roll {roll} of {rolls}").format(roll=used, rolls=rolls), self.palette.strong)
        ]
        marks = [gap(2), Span(" ●" * used, pen(self.colour)), Span(" ○" * (rolls - used))]
        return line + marks if width_of(line + marks) <= self.width else line

    def _tray(self) -> list[Line]:
        if self.cheer:
            height = tray_height(self.die_size)
            return celebration(self.cheer, self.frame, self.palette, self.width, height)
        return self._dice()

    def _dice(self) -> list[Line]:
        tip = self.view.tip
        advised = tip.best.dice_used(self.game) if tip and not tip.best.box else ()
        return tray(
            self.faces, self.table.held, self.die_size, self.palette, self.view.keys, advised
        )

    def _buttons(self) -> list[Line]:
        if self.table.bot_to_move:
            return [button(Hint(self.view.keys["roll"], _("Skip ahead"), "roll"), self.palette)]
        can_roll, pointing = bool(self.game.rolls_left), self.view.pointer is not None
        roll = Hint(self.view.keys["roll"], _("Roll"), "roll")
        write = Hint(self.view.keys["write"], _("Write"), "write")
        return flowed(
            [
                button(
                    roll, self.palette, self.colour if can_roll and not pointing else None, can_roll
                ),
                button(write, self.palette, self.colour if pointing else None, pointing),
            ],
            self.width,
            between=1,
        )

    def _saved_rolls(self) -> list[Line]:
        if not self.saved_rolls_of:
            return []
        line = [Span(_("Saved rolls"), self.palette.quiet)]
        room = (self.width - width_of(line)) // len(self.saved_rolls_of) - 5
        for seat in self.saved_rolls_of:
            player = self.table.setup.players[seat]
            line.append(
                Span("  " + cut(player.name, max(room, 2)), pen(self.palette.player(player.colour)))
            )
            line.append(Span(f" {self.game.saved_rolls_of(seat)}", self.palette.strong))
        return [line]

    def _bonus(self) -> list[Line]:
        card, palette = self.game.card, self.palette
        if not card.rules.bonus:
            return []
        words = play.bonus_distance(card)
        length = max(0, min(self.width // 3, self.width - cell_len(words) - 1))
        filled = length if card.bonus else length * card.upper_sum // max(1, card.rules.bonus_at)
        line = [
            Span("━" * filled, palette.heading if card.bonus else pen(self.colour)),
            Span("─" * (length - filled) + " ", palette.ruled),
            Span(words, palette.quiet),
        ]
        return [line]

    def _recent_turn(self, turn: Turn) -> Line:
        player = self.table.setup.players[turn.seat]
        name_width = min(self.width - 24, 20)
        return [
            Span(
                left(cut(player.name, name_width), name_width),
                pen(self.palette.player(player.colour)),
            ),
            Span(f" {left(box_name(turn.box), 16)}{turn.points:>4}", self.palette.quiet),
            Span(" ★" if turn.yatzy or turn.bonus else "", self.palette.heading),
        ]
