"""The table's panel when the dice are real."""

from yatzy_tui.drawing.big_buttons import Button
from yatzy_tui.drawing.controls import Hint, button
from yatzy_tui.drawing.dice import BLANK
from yatzy_tui.drawing.lines import Line, Span
from yatzy_tui.drawing.tray import Tray
from yatzy_tui.drawing.turn_panel import TurnPanel
from yatzy_tui.engine.moves import FACES
from yatzy_tui.text.language import _


class ScorePadPanel(TurnPanel):
    def rolls(self) -> Line:
        rules, palette = self.game.rules, self.palette
        if not rules.saves_rolls:
            return [Span(_("Real dice"), palette.quiet)]
        counted = _("Rolls: {n} of {most}").format(n=self._rolls_said, most=self.table.most_rolls)
        key = Hint(self.view.keys["roll"], _("Count a roll"), "roll")
        return [Span(counted + " ", palette.strong, "roll"), *button(key, palette)]

    def short_rolls(self) -> str:
        unused = self.table.most_rolls - self._rolls_said
        return f"●{self._rolls_said} ○{unused}" if self.game.rules.saves_rolls else ""

    def dice(self, lifts: bool) -> list[Line]:
        typed = self.view.typed + (BLANK,) * (self.game.rules.dice - len(self.view.typed))
        tray = Tray(typed).lines(self.layout.die_size, self.palette, lifts)
        *dice, _numbers = super().dice(lifts) if self.game.dice else tray
        return [[span._replace(action="mend") for span in line] for line in dice] + [[]] * lifts

    def buttons(self) -> list[Button]:
        mend = Button(Hint("", "←", "mend"))
        if self.game.dice:
            return [super().buttons()[-1], mend]
        return [*(Button(Hint("", str(n), f"type_face({n})"), self.colour) for n in FACES), mend]

    @property
    def _rolls_said(self) -> int:
        return self.view.rolls or self.game.rules.rolls
