"""A column's order and multiplier, in the few cells over it."""

from rich.cells import cell_len

from yatzy_tui.drawing.lines import cut
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.columns import Order
from yatzy_tui.text.language import pgettext

_ORDER_MARKS = {Order.ANY: "", Order.DOWN: "↓", Order.UP: "↑", Order.UPPER_FIRST: "1-6"}


def column_heading(rules: RuleSet, at: int, width: int) -> str:
    """The marks come first, and then as much of the name as fits."""
    column = rules.columns[at]
    # Translators: over a column that scores only on the first roll, with room for 4 characters.
    marks = _ORDER_MARKS[column.order] + pgettext("column", "1st") * column.first_roll
    marks += f"×{column.times}" * (column.times > 1)
    room = width - cell_len(marks) - bool(marks)
    name = cut(column.name, room) if room >= min(4, cell_len(column.name)) else ""
    plain = "×1" if any(other.times > 1 for other in rules.columns) else "↕"
    return f"{marks} {name}".strip()[: width + 1] or plain
