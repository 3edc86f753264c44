"""The two ways in which reports show figures: a table of players, and a chart of columns."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from rich import box
from rich.console import RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from yatzy_tui.render.palette import Palette, pen
from yatzy_tui.text.language import _

GAP = 2  # between the columns of a table
_SHORT_NAME = 10  # a longer name is wrapped, if that makes room for more figures
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_THICKEST = 3
_RULED_HEAD = box.Box("    \n    \n────\n    \n    \n    \n    \n    \n")


class Figures(NamedTuple):
    """A column of a table, with a cell for each player."""

    heading: str
    cells: Sequence[Text]

    @property
    def width(self) -> int:
        return max(cell.cell_len for cell in (Text(self.heading), *self.cells))


def player_name(name: str, colour: int, palette: Palette) -> Text:
    """Return a name in its player's colour."""
    return Text.styled(name, pen(palette.player(colour), bold=True))


def ruled_table(palette: Palette) -> Table:
    """Return an empty table with a rule under its headings, as the score card has."""
    return Table(
        box=_RULED_HEAD,
        show_edge=False,
        padding=(0, 0, 0, GAP - 1),  # the box adds a blank of its own
        pad_edge=False,
        header_style=palette.quiet,
        border_style=palette.ruled,
    )


def players_table(names: Sequence[Text], columns: Sequence[Figures], palette: Palette) -> Table:
    """Return a table of names and figures. If it is too wide, only the names give way."""
    table = ruled_table(palette)
    table.add_column(Text(_("Player")), overflow="fold")
    for column in columns:
        table.add_column(Text(column.heading), justify="right", no_wrap=True)
    for row in zip(names, *(column.cells for column in columns), strict=True):
        table.add_row(*row)
    return table


def fits(names: Sequence[Text], columns: Sequence[Figures], width: int) -> bool:
    """Return whether a table of these names and figures can be read at this width."""
    for_names = min(Figures(_("Player"), names).width, max(_SHORT_NAME, width // 4))
    return for_names + sum(GAP + column.width for column in columns) <= width


def players_tables(
    names: Sequence[Text], columns: Sequence[Figures], palette: Palette, width: int
) -> Iterator[RenderableType]:
    """Yield as many tables as the columns need at this width, each with a blank line after it."""
    if fits(names, columns, width) or len(columns) == 1:
        yield players_table(names, columns, palette)
        yield Text()
    else:
        half = math.ceil(len(columns) / 2)
        yield from players_tables(names, columns[:half], palette, width)
        yield from players_tables(names, columns[half:], palette, width)


def column_of_blocks(share: float, height: int) -> str:
    """Return the characters, from the bottom up, of a column that fills a share of a height."""
    eighths = round(8 * height * share)
    return "".join(_EIGHTHS[min(max(eighths - 8 * line, 0), 8)] for line in range(height))


class ColumnChart(NamedTuple):
    """Draws charts of one size and scale, so that they can be compared. Each starts at zero."""

    top: int
    width: int
    height: int
    palette: Palette

    def of(self, values: Sequence[float], style: Style) -> Text:
        """Return a column for each value. If they are too many, each column is an average."""
        digits, quiet = len(str(self.top)), self.palette.quiet
        room = self.width - digits - 2
        columns = _averaged(values, room)
        each = min(room // len(columns), _THICKEST + 1)
        drawn = [column_of_blocks(value / self.top, self.height) for value in columns]
        chart = Text(no_wrap=True)
        for line in reversed(range(self.height)):
            label = self.top if line == self.height - 1 else ""
            blocks = (column[line] for column in drawn)
            chart.append(f"{label:>{digits}} │", quiet)
            chart.append("".join((b * max(1, each - 1)).rjust(each) for b in blocks) + "\n", style)
        return chart.append(f"{0:>{digits}} ╰" + "─" * each * len(columns), quiet)


def _averaged(values: Sequence[float], most: int) -> list[float]:
    """Return at most this many values, each the average of a stretch of the originals."""
    count = min(most, len(values))
    edges = [len(values) * step // count for step in range(count + 1)]
    return [fmean(values[start:end]) for start, end in pairwise(edges)]
