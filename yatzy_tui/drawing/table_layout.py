"""How the table shares a terminal between the panel and the card."""

from typing import NamedTuple

from yatzy_tui.drawing.card_layout import CardLayout, card_width, lay_out_card, players_wanted
from yatzy_tui.drawing.dice import SMALL, TINY, DieSize, large_sizes
from yatzy_tui.table.table import Table

_SIDE_BY_SIDE = 80  # columns; in fewer, the panel stands above the card
_LINES_BESIDE_DICE = 16
_LINES_FOR_EXTRAS = 12  # that a roomy panel keeps for large buttons, the standings and the race
_ROOMY = 112, 32
_MARGINS = 2
_NARROW_PANEL = 41


class TableLayout(NamedTuple):
    die_size: DieSize
    panel_width: int
    panel_height: int
    card: CardLayout
    card_height: int
    is_stacked: bool = False
    is_roomy: bool = False

    @property
    def is_compact(self) -> bool:
        """Whether the panel must do with a line for each thing that it shows."""
        return self.panel_height < SMALL.height + _LINES_BESIDE_DICE


def lay_out_table(
    table: Table, width: int, height: int, shows_dice: bool = True, shows_chances: bool = False
) -> TableLayout:
    """`height` is without the key bar."""
    game, has_young = table.game, any(player.young for player in table.setup.players)
    if width < _SIDE_BY_SIDE:
        least = 8 if shows_dice else 9
        above = max(least, min(height // 2 - 1, 11), min(height - len(game.rules.boxes) - 6, 22))
        card = lay_out_card(game, width, height - above, has_young, True, shows_chances)
        size = SMALL if above >= 11 and SMALL.row_width(game.rules.dice) < width - 1 else TINY
        return TableLayout(size, width, above, card, height - above, is_stacked=True)

    # The card's pictures come before larger dice, and a crowd's card can spare less.
    is_roomy = width >= _ROOMY[0] and height >= _ROOMY[1]
    columns = players_wanted(game, max(4, width // 24))
    wanted = card_width(game, columns, column_width=7, with_pictures=True)
    lines = height - _LINES_BESIDE_DICE - (_LINES_FOR_EXTRAS if is_roomy else 3)
    sizes = [
        size
        for size in large_sizes()
        if size.row_width(game.rules.dice) + 2 * _MARGINS <= width - wanted and size.height <= lines
    ]
    small_width = SMALL.row_width(game.rules.dice) + _MARGINS
    has_room = small_width <= max(_NARROW_PANEL, width - card_width(game, players_wanted(game, 4)))
    size = sizes[0] if sizes else SMALL if has_room else TINY
    panel = max(_NARROW_PANEL, size.row_width(game.rules.dice) + _MARGINS * (1 + is_roomy))
    if is_roomy:
        panel = max(panel, min(width - wanted - 1, width // 2 - 4))
    card = lay_out_card(game, width - panel, height, has_young, is_roomy, shows_chances)
    if is_roomy or width - card.width - panel < 12:
        panel = width - card.width
    return TableLayout(size, panel, height, card, height, is_roomy=is_roomy)
