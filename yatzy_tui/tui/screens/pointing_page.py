"""A card with a pointer, which letters, arrows and clicks move among the cells on offer."""

from yatzy_tui.drawing.turn_view import TurnView
from yatzy_tui.tui import pointing
from yatzy_tui.tui.screens.card_page import CardPage


class PointingPage(CardPage):
    view: TurnView

    def on_offer(self) -> pointing.Offered:
        return self.table.game.options()

    def move_pointer(self, cell: str | None) -> None:
        raise NotImplementedError

    def point_at(self, cell: str) -> None:
        """By its letter or a click, which choose a cell where the arrows only pass over it."""
        self.move_pointer(cell)

    def write_box(self, box: str) -> None:
        raise NotImplementedError

    def action_point(self, row: int) -> None:
        rules, pointer = self.table.game.rules, self.view.pointer
        self.point_at(pointing.in_row(rules, self.on_offer(), row, pointer))

    def action_step(self, by: int) -> None:
        rules, pointer = self.table.game.rules, self.view.pointer
        self.move_pointer(pointing.up_or_down(rules, self.on_offer(), pointer, by))

    def action_sideways(self, by: int) -> None:
        rules, pointer = self.table.game.rules, self.view.pointer
        if pointer and len(rules.columns) > 1 and self.on_offer():
            self.move_pointer(pointing.along(rules, self.on_offer(), pointer, by))
        else:
            super().action_sideways(by)

    def action_click_row(self, row: int) -> None:
        pointer = self.view.pointer
        if pointer and self.table.game.rules.cell(pointer).row == row:
            self.write_box(pointer)
        else:
            self.action_point(row)

    def action_click_box(self, box: str) -> None:
        if box == self.view.pointer:
            self.write_box(box)
        else:
            self.point_at(box)
