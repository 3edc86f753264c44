"""How the table shares a terminal between the dice and the card."""

from typing import NamedTuple

from yatzy_tui.drawing.card_layout import CardLayout, card_height, card_width, lay_out_card
from yatzy_tui.drawing.dice import SIZES, SMALL, DieSize
from yatzy_tui.table.table import Table

_LINES_BESIDE_DICE = 20
_MARGINS = 2


class TableLayout(NamedTuple):
    die_size: DieSize
    panel_width: int
    card: CardLayout
    height: int
    keys_under_card: bool  # False when the card needs the last line too


def lay_out_table(table: Table, width: int, height: int) -> TableLayout:
    game = table.game

    def panel_width(die_size: DieSize) -> int:
        return die_size.row_width(game.rules.dice) + _MARGINS + (die_size is not SMALL) * 2

    # Dice grow only into room that the card can spare, and a crowd's card can spare less.
    columns = min(len(game.players), max(4, width // 20))
    spare = width - card_width(game, columns, column_width=7)
    fitting = (
        die_size
        for die_size in SIZES
        if panel_width(die_size) <= spare and die_size.height + _LINES_BESIDE_DICE <= height
    )
    die_size = next(fitting, SMALL)

    keys_under_card = height > card_height(game.rules)
    room = height - keys_under_card
    card = lay_out_card(game, width - panel_width(die_size), room)
    height = min(room, max(len(card.rows), die_size.height + _LINES_BESIDE_DICE))
    return TableLayout(die_size, panel_width(die_size), card, height, keys_under_card)
