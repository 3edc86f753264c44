"""The left half of the table when the dice are real."""

from yatzy_tui.drawing.controls import Hint, button
from yatzy_tui.drawing.dice import BLANK
from yatzy_tui.drawing.lines import Line, Span, flowed
from yatzy_tui.drawing.palette import pen
from yatzy_tui.drawing.tray import tray
from yatzy_tui.drawing.turn_panel import TurnPanel
from yatzy_tui.engine.moves import FACES
from yatzy_tui.text.language import _


class ScorePadPanel(TurnPanel):
    def _rolls(self) -> Line:
        rules, palette = self.game.rules, self.palette
        if not rules.saves_rolls:
            return [Span(_("Real dice"), palette.quiet)]
        counted = _("Rolls: {n} of {most}").format(
            n=self.view.rolls or rules.rolls, most=self.table.most_rolls
        )
        key = Hint(self.view.keys["roll"], _("Count a roll"), "roll")
        return [Span(counted + " ", palette.strong, "roll"), *button(key, palette)]

    def _dice(self) -> list[Line]:
        typed = self.game.dice or self.view.typed
        faces = typed + (BLANK,) * (self.game.rules.dice - len(typed))
        *dice, _numbers = tray(faces, (), self.die_size, self.palette, self.view.keys)
        return [[span._replace(action="mend") for span in line] for line in (*dice, [])]

    def _buttons(self) -> list[Line]:
        palette = self.palette
        mend = [Span(" ← ", pen(palette.ink, palette.raised, bold=True), "mend")]
        if self.game.dice:
            pointing = self.view.pointer is not None
            write = Hint(self.view.keys["write"], _("Write"), "write")
            keys = [button(write, palette, self.colour if pointing else None, pointing)]
        else:
            style = palette.chip(self.colour)
            keys = [[Span(f" {face} ", style, f"type_face({face})")] for face in FACES]
        return flowed([*keys, mend], self.width, between=1)
