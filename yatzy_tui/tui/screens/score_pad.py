"""The table as a score pad, for people who roll real dice."""

from typing import ClassVar

from yatzy_tui.drawing.score_pad_panel import ScorePadPanel
from yatzy_tui.drawing.turn_panel import TurnPanel
from yatzy_tui.engine.moves import Dice
from yatzy_tui.host.commands import LayDice
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings
from yatzy_tui.tui.screens.table import TableScreen


class ScorePadScreen(TableScreen):
    BINDINGS: ClassVar = [*bindings.SCORE_PAD]

    def turn_panel(self, kind: type[TurnPanel]) -> TurnPanel:
        return super().turn_panel(ScorePadPanel if self.table.wants_typed_dice else kind)

    def action_type_face(self, face: int) -> None:
        if self.table.game.dice and self.table.wants_typed_dice:
            self.tell(
                _("All the dice are typed. Choose a box, or mend them with {mend}.").format_map(
                    self.keys
                )
            )
        else:
            self._type((*self.view.typed, face))

    def action_mend(self) -> None:
        self._type((self.table.game.dice or self.view.typed)[:-1])

    def action_no_such_face(self) -> None:
        self.tell(_("A die shows 1 to 6."))

    def _type(self, dice: Dice) -> None:
        """The game gets the dice once they are all there."""
        is_whole = len(dice) == self.table.game.rules.dice
        self.send(LayDice(dice if is_whole else ()))
        if not is_whole and self.table.wants_typed_dice:
            self.view.typed = dice
            self.redraw()
