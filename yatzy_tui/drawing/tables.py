"""The look that all of the game's Rich tables share."""

from collections.abc import Container, Iterator, Sequence

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from yatzy_tui.render.palette import Palette


def plain_table(palette: Palette, *headings: str, figures: Container[int] = ()) -> Table:
    """`figures` are the columns of numbers. Give it `Text` cells, which are never markup."""
    table = Table(box=None, pad_edge=False, header_style=palette.quiet)
    for at, heading in enumerate(headings):
        table.add_column(
            Text(heading), justify="right" if at in figures else "left", overflow="fold"
        )
    return table


def split_tables(
    palette: Palette,
    headings: Sequence[str],
    rows: Sequence[Sequence[Text]],
    width: int,
    charts: Container[int] = (),
) -> Iterator[Table | str]:
    """Names and their figures. Columns with no room go on in another table."""
    widths = [
        max(*map(cell_len, heading.split()), *(row[at].cell_len for row in rows), 0)
        for at, heading in enumerate(headings)
    ]
    parts: list[list[int]] = [[]]
    for at in range(1, len(headings)):
        needed = min(widths[0], width // 3) + sum(widths[each] + 2 for each in [*parts[-1], at])
        if parts[-1] and needed > width:
            parts.append([])
        parts[-1].append(at)
    for part in parts:
        shown = [0, *part]
        figures = [place for place, at in enumerate(part, 1) if at not in charts]
        table = plain_table(palette, *(headings[at] for at in shown), figures=figures)
        spare = width - widths[0] - sum(widths[at] + 2 for at in part)
        for column, at in zip(table.columns[1:], part, strict=True):
            # A heading with no room breaks between its words, and never inside one.
            wanted = max(0, cell_len(headings[at]) - widths[at])
            column.width = widths[at] + max(0, min(spare, wanted))
            spare -= wanted
        table.columns[0].width = min(
            widths[0], width - sum((c.width or 0) + 2 for c in table.columns[1:])
        )
        for row in rows:
            table.add_row(*(row[at] for at in shown))
        yield from [""] * (part is not parts[0])
        yield table
