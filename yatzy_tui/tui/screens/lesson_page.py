"""A position that isn't the game's own, with the table's card and dice."""

from dataclasses import replace

from yatzy_tui.config import SORTED_DICE
from yatzy_tui.drawing.card import CardPicture
from yatzy_tui.drawing.table_layout import TableLayout
from yatzy_tui.drawing.turn_view import TurnView
from yatzy_tui.table.table import Table
from yatzy_tui.tui import pointing
from yatzy_tui.tui.screens.card_page import CardPage
from yatzy_tui.tui.screens.page import Session


class LessonPage(CardPage):
    def __init__(self, session: Session, table: Table, panel_wheel: str = "") -> None:
        super().__init__(session, table, panel_wheel)
        self.view = TurnView({}, sorts_dice=SORTED_DICE.get() == "on")

    def lines_wanted(self, plan: TableLayout) -> int:
        """By the panel, when it stands above the card."""
        raise NotImplementedError

    def planned(self, width: int, height: int) -> TableLayout:
        plan = super().planned(width, height)
        if not plan.is_stacked:
            return plan
        above = min(height, max(plan.panel_height, self.lines_wanted(plan)))
        # Without its names, a box and its totals, the card may as well go.
        above = above if height - above >= 3 else height
        return plan._replace(panel_height=above, card_height=height - above)

    def follow_turn(self) -> None:
        """The box pointed at comes into view too, and the one advised if both fit."""
        super().follow_turn()
        game, card, view = self.table.game, self.plan.card, self.view
        advised = view.tip.best.box if view.tip else None
        for shown in pointing.best(game.rules, game.options()), advised, view.pointer:
            if shown:
                cell = game.rules.cell(shown)
                self.first_row = card.showing(self.first_row, cell.box, self.plan.card_height)
                self.first_column = card.showing_column(self.first_column, cell.column)

    def picture(self) -> CardPicture:
        return replace(
            super().picture(),
            keys=self.view.keys,
            pointer=self.view.pointer,
            advised=self.view.tip.best.box if self.view.tip else None,
            options=self.table.game.options(),
        )

    def show(self, table: Table) -> None:
        self.table = table
        self.lay_out()
        self.redraw()
