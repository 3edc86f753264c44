"""Which rows and columns of the card fit in a given space."""

from enum import Enum, auto
from typing import NamedTuple

from rich.cells import cell_len

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _

_ROOMY_COLUMN = 9
_WIDEST_COLUMN = 22


class Row(Enum):
    NAMES = auto()
    MORE_NAMES = auto()
    RULE = auto()
    SPACE = auto()
    SUM = auto()
    TO_BONUS = auto()
    BONUS = auto()
    EXTRA = auto()
    SAVED_ROLLS = auto()
    TOTAL = auto()


def row_label(row: Row, rules: RuleSet) -> str:
    # Translators: rows of the card, with room for 15 characters.
    labels = {
        Row.SUM: _("Sum"),
        Row.TO_BONUS: _("Still needed"),
        Row.BONUS: _("Bonus at {target}").format(target=rules.bonus_at),
        Row.EXTRA: _("Joker extra"),
        Row.SAVED_ROLLS: _("Saved rolls"),
        Row.TOTAL: _("Total"),
    }
    return labels.get(row, "")


class CardLayout(NamedTuple):
    rows: tuple[Box | Row, ...]
    label_width: int
    figure_width: int
    column_width: int
    columns: int
    seats: int
    width: int

    def clamp(self, scrolled: int) -> int:
        return max(0, min(scrolled, self.seats - self.columns))

    def following(self, scrolled: int, seat: int) -> int:
        """The nearest scroll position that has this seat among its neighbours."""
        return self.clamp(max(seat - self.columns + 1, min(scrolled, seat)))

    def seats_in_view(self, scrolled: int, current: int | None) -> list[int]:
        """The current player's column sticks to the edge while the others scroll past."""
        first = self.clamp(scrolled)
        seats = list(range(first, first + self.columns))
        if current is None or current in seats:
            return seats
        return [current, *seats[1:]] if current < first else [*seats[:-1], current]


def card_width(game: Game, columns: int, column_width: int = 0) -> int:
    """The width that this many columns need."""
    return _label_width(game.rules) + columns * max(column_width, _figure_width(game.rules) + 1)


def card_height(rules: RuleSet) -> int:
    """The fewest lines that the card can be drawn in."""
    return sum(not rank for rank, _row in _ranked_rows(rules, staggered=False))


def lay_out_card(game: Game, width: int, height: int) -> CardLayout:
    rules, seats = game.rules, len(game.players)
    label_width, figure_width = _label_width(rules), _figure_width(rules)
    room = width - label_width
    name_width = max(map(cell_len, game.players)) + 2

    # Up to four players squeeze in; further columns come only with room for a short name.
    squeezed = min(4, room // (figure_width + 1))
    columns = max(1, min(seats, max(squeezed, room // max(figure_width + 1, min(name_width, 6)))))
    column_width = min(room // columns, max(_ROOMY_COLUMN, min(name_width, _WIDEST_COLUMN)))
    staggered = columns > 1 and name_width - 1 > column_width
    used = label_width + columns * column_width
    ranked = _ranked_rows(rules, staggered)
    useless = {Row.TO_BONUS: game.is_over, Row.SAVED_ROLLS: game.is_over}
    rows = _fitting(
        [(rank, row) for rank, row in ranked if isinstance(row, Box) or not useless.get(row)],
        height,
    )
    return CardLayout(
        rows, label_width, figure_width, column_width, columns, seats, min(width, used + 1)
    )


def _label_width(rules: RuleSet) -> int:
    rows = (row for _rank, row in _ranked_rows(rules, staggered=False))
    labels = [
        *map(box_name, rules.box_ids),
        *(row_label(row, rules) for row in rows if isinstance(row, Row)),
    ]
    return 3 + max(map(cell_len, labels))


def _figure_width(rules: RuleSet) -> int:
    return max(len(f"({box.points or 10})") for box in rules.boxes)


def _ranked_rows(rules: RuleSet, staggered: bool) -> list[tuple[int, Box | Row]]:
    """Every row that the card could have. Rank 0 must show, and the highest ranks go first."""

    def spaced(boxes: list[Box]) -> list[tuple[int, Box | Row]]:
        rows: list[tuple[int, Box | Row]] = []
        for box in boxes:
            rows += [(7, Row.SPACE), (0, box)]
        return rows[1:]

    return [
        (6, Row.SPACE),
        (0, Row.NAMES),
        *([(2, Row.MORE_NAMES)] if staggered else []),
        (5, Row.RULE),
        *spaced([box for box in rules.boxes if box.face]),
        *([(6, Row.RULE), (0, Row.SUM), (3, Row.TO_BONUS), (0, Row.BONUS)] if rules.bonus else []),
        *([(1, Row.RULE)] if len({bool(box.face) for box in rules.boxes}) > 1 else []),
        *spaced([box for box in rules.boxes if not box.face]),
        *([(0, Row.EXTRA)] if rules.has_jokers else []),
        (4, Row.RULE),
        (0, Row.TOTAL),
        *([(1, Row.SAVED_ROLLS)] if rules.saves_rolls else []),
        (6, Row.SPACE),
    ]


def _fitting(ranked: list[tuple[int, Box | Row]], height: int) -> tuple[Box | Row, ...]:
    for most in sorted({rank for rank, _row in ranked}, reverse=True):
        rows = tuple(row for rank, row in ranked if rank <= most)
        if len(rows) <= height:
            break
    return rows
