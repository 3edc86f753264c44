"""The table as a score pad, for people who roll real dice."""

from typing import ClassVar

from yatzy_tui.drawing.score_pad_panel import ScorePadPanel
from yatzy_tui.drawing.turn_panel import TurnPanel
from yatzy_tui.engine.moves import Dice
from yatzy_tui.host.commands import LayDice, PointAt, WriteBox
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.tui import bindings
from yatzy_tui.tui.pointing import Offered, in_row
from yatzy_tui.tui.screens.score_dialog import Picked, ScoreDialog
from yatzy_tui.tui.screens.table import TableScreen


class ScorePadScreen(TableScreen):
    BINDINGS: ClassVar = [*bindings.SCORE_PAD]

    def turn_panel(self, kind: type[TurnPanel]) -> TurnPanel:
        return super().turn_panel(ScorePadPanel if self.table.wants_typed_dice else kind)

    def on_offer(self) -> Offered:
        return super().on_offer() or dict.fromkeys(self.table.game.open_cells(), 0)

    def write_box(self, box: str) -> None:
        if self.table.game.dice or self.table.bot_to_move:
            self.send(WriteBox(box, rolls=self.view.rolls))
        else:
            self._ask_for_points(box)

    def action_point(self, row: int) -> None:
        """Where the row has several cells on offer, a letter only points."""
        rules = self.table.game.rules
        if sum(rules.cell(cell).row == row for cell in self.on_offer()) > 1:
            self.send(PointAt(in_row(rules, self.on_offer(), row, self.view.pointer)))
        else:
            super().action_point(row)

    def point_at(self, cell: str) -> None:
        """With no dice typed, choosing a cell offers its scores."""
        super().point_at(cell)
        if self.view.pointer == cell and self.table.wants_typed_dice and not self.table.game.dice:
            self._ask_for_points(cell)

    def action_roll(self) -> None:
        """Where rolls are saved, the roll key counts those made at the table."""
        if self.table.wants_typed_dice and self.table.game.rules.saves_rolls:
            self.view.rolls = (self.view.rolls or 0) % self.table.most_rolls + 1
            self.redraw()
        else:
            super().action_roll()

    def _ask_for_points(self, box: str) -> None:
        def write(picked: Picked | None) -> None:
            self.send(
                WriteBox(box, (), picked.points, self.view.rolls) if picked else PointAt(None)
            )

        title = f"{self.table.player.name}: {box_name(box, self.table.game.rules)}"
        self.app.push_screen(
            ScoreDialog(title, box, list(self.table.game.points_on_offer(box))), write
        )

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
