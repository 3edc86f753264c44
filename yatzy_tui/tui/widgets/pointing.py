"""Where the pointer goes next, among the cells on offer."""

from collections.abc import Mapping, Sequence

from yatzy_tui.coach.thumb import sound_cell
from yatzy_tui.engine import RuleSet

Offered = Mapping[str, int | None]  # points by cell; None before real dice are typed


def in_row(rules: RuleSet, offered: Offered, row: int, pointer: str | None) -> str:
    """Return a row's best cell, or the next along it. With none on offer, one to be refused."""
    cells = [cell.id for cell in rules.cells_of(rules.box_ids[row])]
    if pointer in cells and pointer in offered:
        return along(rules, offered, pointer, 1)
    if unscored := [cell for cell in cells if offered.get(cell, 0) is None]:
        return unscored[0]  # with no dice to go by, no cell is better than the first
    return (
        sound_cell(rules, {cell: offered[cell] or 0 for cell in cells if cell in offered})
        or cells[0]
    )


def along(rules: RuleSet, offered: Offered, pointer: str, by: int) -> str:
    """Return the next cell on offer in the pointer's row, going round."""
    row = [cell.id for cell in rules.cells_of(rules.box(pointer).id)]
    cells = [cell for cell in row if cell in offered or cell == pointer]
    return cells[(cells.index(pointer) + by) % len(cells)]


def up_or_down(
    rules: RuleSet, offered: Offered, order: Sequence[int], pointer: str | None, by: int
) -> str | None:
    """Return a cell of the next row in `order` that has one on offer, straight on if it can."""
    open_rows = {rules.cell(cell).row for cell in offered}
    rows = [row for row in order if row in open_rows]
    if not rows:
        return None
    now = rules.cell(pointer) if pointer in offered and pointer else None
    row = rows[((rows.index(now.row) if now else min(0, -by)) + by) % len(rows)]
    straight_on = rules.cells_of(rules.box_ids[row])[now.column].id if now else None
    return straight_on if straight_on in offered else in_row(rules, offered, row, None)
