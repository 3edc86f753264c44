"""The look that all of the game's Rich tables share."""

from collections.abc import Container

from rich.table import Table
from rich.text import Text

from yatzy_tui.drawing.palette import Palette


def plain_table(palette: Palette, *headings: str, figures: Container[int] = ()) -> Table:
    """`figures` are the columns of numbers. Give it `Text` cells, which are never markup."""
    table = Table(box=None, pad_edge=False, header_style=palette.quiet)
    for at, heading in enumerate(headings):
        table.add_column(
            Text(heading), justify="right" if at in figures else "left", overflow="fold"
        )
    return table
