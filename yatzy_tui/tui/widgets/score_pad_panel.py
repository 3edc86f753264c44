"""The left half of the table when the dice are real."""

from dataclasses import dataclass

from yatzy_tui.drawing.dice import BLANK
from yatzy_tui.drawing.lines import Line, Span, flowed
from yatzy_tui.drawing.palette import pen
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.text.language import _
from yatzy_tui.tui.widgets.controls import Hint, button, enter_key
from yatzy_tui.tui.widgets.tray import tray
from yatzy_tui.tui.widgets.turn_panel import TurnPanel


@dataclass
class ScorePadPanel(TurnPanel):
    typed: Dice = ()

    def _rolls(self) -> Line:
        return [Span(_("Real dice"), self.palette.quiet)]

    def _dice(self) -> list[Line]:
        faces = self.typed + (BLANK,) * (self.game.rules.dice - len(self.typed))
        *dice, _numbers = tray(faces, (), self.die_size, self.palette)
        return [[span._replace(action="mend") for span in line] for line in (*dice, [])]

    def _buttons(self) -> list[Line]:
        palette = self.palette
        mend = [Span(" ← ", pen(palette.ink, palette.raised, bold=True), "mend")]
        if self.game.dice:
            pointing = self.turn.pointer is not None
            write = Hint(enter_key(), _("Write"), "write")
            keys = [button(write, palette, self.colour if pointing else None, pointing)]
        else:
            style = palette.chip(self.colour)
            keys = [[Span(f" {face} ", style, f"type_face({face})")] for face in FACES]
        return flowed([*keys, mend], self.width, between=1)
