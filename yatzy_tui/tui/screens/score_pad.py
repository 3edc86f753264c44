"""The table as a score pad, for people who roll real dice."""

from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.table.table import Entry, Table
from yatzy_tui.text.language import _
from yatzy_tui.tui.screens.table import NUMBER_ROWS, TableScreen
from yatzy_tui.tui.widgets.controls import Hint
from yatzy_tui.tui.widgets.score_pad_panel import ScorePadPanel
from yatzy_tui.tui.widgets.turn_panel import TurnPanel

_PAD_KEYS = {
    **{
        key: f"type_face({face})"
        for row in NUMBER_ROWS
        for face, key in zip(FACES, row, strict=True)
    },
    **dict.fromkeys("0789", "no_such_face"),
    "backspace": "mend",
}


class ScorePadScreen(TableScreen):
    def __init__(self, table: Table, taken_back: Entry | None = None) -> None:
        super().__init__(table, taken_back)
        self._partly_typed: Dice = ()

    @property
    def typed(self) -> Dice:
        """The game gets the dice once they are all there."""
        return self.table.game.dice or self._partly_typed

    def action_for(self, key: str) -> str | None:
        own = _PAD_KEYS.get(key) if self.table.wants_typed_dice else None
        return own or super().action_for(key)

    def hints(self) -> list[Hint]:
        return [Hint("1-6", _("dice")), *super().hints()[1:]]

    def turn_panel(self) -> TurnPanel:
        if not self.table.wants_typed_dice:
            return super().turn_panel()
        return ScorePadPanel(*self.panel_parts(), typed=self.typed)

    def action_type_face(self, face: int) -> None:
        if self.table.game.dice:
            self.tell(_("All the dice are typed. Choose a box, or mend them with Backspace."))
        else:
            self._type((*self.typed, face))

    def action_mend(self) -> None:
        self._type(self.typed[:-1])

    def action_no_such_face(self) -> None:
        self.tell(_("A die shows 1 to 6."))

    def action_take_back(self) -> None:
        super().action_take_back()
        self._partly_typed = ()

    def _type(self, dice: Dice) -> None:
        whole = len(dice) == self.table.game.rules.dice
        if whole or self.table.game.dice:
            self.table.lay(dice if whole else ())
        self._partly_typed = () if whole else dice
        self.show_position()
