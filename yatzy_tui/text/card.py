"""The rows of the card and the marks on it, which are the same on the screen and on paper."""

from enum import Enum, auto

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.text.boxes import column_name
from yatzy_tui.text.language import _, pgettext

FREE, CORRECTED = "·", "*"
_ORDER_MARKS = {Order.ANY: "", Order.DOWN: "↓", Order.UP: "↑", Order.UPPER_FIRST: "1-6"}


class Row(Enum):
    """The rows of the card that aren't boxes."""

    SPACE = auto()
    RULE = auto()
    ANIMALS = auto()  # stands once for each line of the pictures
    NAMES = auto()
    COLUMNS = auto()
    BONUS = auto()
    EXTRA = auto()
    EXTRA_WITHOUT_JOKERS = auto()
    HEAD_START = auto()
    SAVED_ROLLS = auto()
    COLUMN_SUMS = auto()
    TOTAL = auto()
    CHANCES = auto()
    OTHERS = auto()  # the totals of the players who are out of view


def row_label(row: Row, is_wide: bool = False) -> str:
    """Return the words at the start of a row. Wide lanes show the way to the bonus as `45/63`."""
    match row:
        # Translators: rows of the card, with room for 15 characters.
        case Row.BONUS:
            return _("Bonus") if is_wide else _("To the bonus")
        case Row.EXTRA:
            return _("Joker extra")
        case Row.EXTRA_WITHOUT_JOKERS:
            return _("Extra points")
        case Row.HEAD_START:
            return _("Head start")
        case Row.SAVED_ROLLS:
            return _("Saved rolls")
        case Row.COLUMN_SUMS:
            return _("Sum")
        case Row.TOTAL:
            return _("Total")
        case Row.CHANCES:
            return _("Chance to win")
    return ""


def sections(rules: RuleSet, head_start: bool = False) -> tuple[list[Box | Row], list[Box | Row]]:
    """Return the upper and the lower rows that hold points. Either list may be empty."""
    upper: list[Box | Row] = [box for box in rules.boxes if box.face]
    lower: list[Box | Row] = [box for box in rules.boxes if not box.face]
    upper += [Row.BONUS] if rules.has_bonus else []
    if rules.has_further_yatzys:
        lower.append(Row.EXTRA if rules.has_jokers else Row.EXTRA_WITHOUT_JOKERS)
    lower += [Row.HEAD_START] if head_start else []
    return upper, lower


def column_marks(column: Column) -> str:
    """Return the marks for a column's order and multiplier. A plain column has none."""
    marks = _ORDER_MARKS[column.order]
    if column.first_roll:
        # Translators: over a column that scores only on the first roll, with room for 4 characters.
        marks += pgettext("column", "1st")
    if column.times > 1:
        marks += f"×{column.times}"
    return marks


def plain_column_mark(rules: RuleSet) -> str:
    """Return what stands over a plain column, to set it off from these rules' others."""
    return "×1" if any(column.times > 1 for column in rules.columns) else "↕"


def column_headings(rules: RuleSet) -> list[str]:
    """Return a short heading for each column: its marks, or its number if the marks repeat."""
    marks = [column_marks(column) or plain_column_mark(rules) for column in rules.columns]
    return marks if len(set(marks)) == len(marks) else [str(at + 1) for at in range(len(marks))]


def column_legend(rules: RuleSet) -> list[str]:
    """Return each heading that needs explaining, with its column's name."""
    names = [column_name(column, rules) for column in rules.columns]
    if len(set(names)) == 1:
        return []
    pairs = zip(column_headings(rules), names, strict=True)
    return [f"{heading} = {name}" for heading, name in pairs if heading != name]
