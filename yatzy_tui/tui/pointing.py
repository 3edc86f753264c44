"""Where the pointer goes next, among the cells on offer."""

from collections.abc import Mapping

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.columns import Order

Offered = Mapping[str, int]  # points by cell; all 0 before real dice are typed


def best(rules: RuleSet, offered: Offered) -> str | None:
    """Among equal scores, a cell that is hard to fill; but a 0 goes where it costs least."""

    def worth(cell_id: str) -> tuple[int, int]:
        column = rules.columns[rules.cell(cell_id).column]
        is_hard = column.first_roll or column.order is not Order.ANY
        return offered[cell_id], is_hard if offered[cell_id] > 0 else -column.times

    return max(offered, key=worth, default=None)


def in_row(rules: RuleSet, offered: Offered, row: int, pointer: str | None) -> str:
    """The row's best cell, or the next along it. With none on offer, one to be refused."""
    cells = [cell.id for cell in rules.cells_of(rules.box_ids[row])]
    if pointer in cells and pointer in offered:
        return along(rules, offered, pointer, 1)
    return best(rules, {cell: offered[cell] for cell in cells if cell in offered}) or cells[0]


def along(rules: RuleSet, offered: Offered, pointer: str, by: int) -> str:
    row = [cell.id for cell in rules.cells_of(rules.box(pointer).id)]
    cells = [cell for cell in row if cell in offered or cell == pointer]
    return cells[(cells.index(pointer) + by) % len(cells)]


def up_or_down(rules: RuleSet, offered: Offered, pointer: str | None, by: int) -> str | None:
    """To the next row that has a cell on offer, keeping to the column if it can."""
    rows = sorted({rules.cell(cell).row for cell in offered})
    if not rows:
        return None
    now = rules.cell(pointer) if pointer in offered and pointer else None
    row = rows[((rows.index(now.row) if now else min(0, -by)) + by) % len(rows)]
    straight_on = rules.cells_of(rules.box_ids[row])[now.column].id if now else None
    return straight_on if straight_on in offered else in_row(rules, offered, row, None)
