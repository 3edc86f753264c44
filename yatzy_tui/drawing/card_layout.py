"""Which rows and columns of the card fit in a given space."""

from enum import Enum, auto
from typing import NamedTuple

from rich.cells import cell_len

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _

MARK_AND_KEY = 3  # the cells before a row's name
_ROOMY_COLUMN = 9
_WIDEST_COLUMN = 22
_SHORT_NAME = 15
_DIE = 4  # a die of a box's picture, and the gap after it


class Row(Enum):
    NAMES = auto()
    MORE_NAMES = auto()
    COLUMNS = auto()
    RULE = auto()
    SPACE = auto()
    SUM = auto()
    TO_BONUS = auto()
    BONUS = auto()
    EXTRA = auto()
    SAVED_ROLLS = auto()
    TOTAL = auto()
    EVERYONE = auto()  # every total, where each player has several columns
    MORE_TOTALS = auto()
    CHANCES = auto()


def row_label(row: Row, rules: RuleSet) -> str:
    # Translators: rows of the card, with room for 15 characters.
    labels = {
        Row.SUM: _("Sum"),
        Row.TO_BONUS: _("Still needed"),
        Row.BONUS: _("Bonus at {target}").format(target=rules.bonus_at),
        Row.EXTRA: _("Joker extra"),
        Row.SAVED_ROLLS: _("Saved rolls"),
        Row.TOTAL: _("Total"),
        Row.CHANCES: _("Chance to win"),
    }
    return labels.get(row, "")


class CardLayout(NamedTuple):
    rows: tuple[Box | Row, ...]
    label_width: int
    picture_width: int  # the part of the label that is for pictures, if they stand beside names
    figure_width: int
    column_width: int
    columns: int  # how many players are in view
    lanes: int  # and how many columns of each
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

    def showing_column(self, first_column: int, column: int) -> int:
        return max(column - self.lanes + 1, min(first_column, column))

    @property
    def foot(self) -> int:
        """How many rows stay at the bottom of a card that scrolls."""
        return 1 + (Row.CHANCES in self.rows)

    def hidden_rows(self, height: int) -> int:
        return max(0, len(self.rows) - height)

    def rows_in_view(self, first_row: int, height: int) -> tuple[Box | Row, ...]:
        """The names and the totals stay, and the rest scrolls between them."""
        if not (hidden := self.hidden_rows(height)):
            return self.rows
        first = 1 + max(0, min(first_row, hidden))
        return (
            self.rows[0],
            *self.rows[first : first + height - 1 - self.foot],
            *self.rows[-self.foot :],
        )

    def showing(self, first_row: int, box: Box, height: int) -> int:
        """The nearest scroll position that has this box in view."""
        at = self.rows.index(box) - 1
        nearest = max(at - height + 2 + self.foot, min(first_row, at))
        return max(0, min(nearest, self.hidden_rows(height)))


def card_width(game: Game, players: int, column_width: int = 0, with_pictures: bool = False) -> int:
    """The width that this many players need."""
    rules = game.rules
    label = _label_width(rules, _SHORT_NAME) + with_pictures * _DIE * rules.dice
    return label + players * len(rules.columns) * max(column_width, _figure_width(rules) + 1)


def players_wanted(game: Game, columns: int) -> int:
    """How many players make up about this many columns."""
    return max(1, min(len(game.players), columns // len(game.rules.columns)))


def lay_out_card(
    game: Game, width: int, height: int, has_young: bool, fills: bool, chances: bool = False
) -> CardLayout:
    """A young player's pictures take the names' place, unless there is room for both."""
    rules, seats, figure_width = game.rules, len(game.players), _figure_width(game.rules)
    spare = width - card_width(game, players_wanted(game, 4), 7, with_pictures=True)
    picture_width = _DIE * rules.dice * (spare >= 0)
    label_width = _label_width(rules, _SHORT_NAME + max(0, spare)) + picture_width
    if has_young and len(rules.columns) < 4:
        label_width = max(label_width, MARK_AND_KEY + _DIE * 5 - 1)
    if chances and len(rules.columns) == 1:
        label = min(_SHORT_NAME, cell_len(row_label(Row.CHANCES, rules)) + 1)
        label_width = max(label_width, MARK_AND_KEY + picture_width + label)
    room = width - label_width
    name_width = max(map(cell_len, game.players)) + 2 if len(rules.columns) == 1 else 0

    # Up to four columns squeeze in; more come only with room for a short name.
    squeezed = min(4, room // (figure_width + 1))
    fitting = max(1, squeezed, room // max(figure_width + 1, min(name_width, 7)))
    columns, lanes = players_wanted(game, fitting), min(len(rules.columns), fitting)
    widest = max(_ROOMY_COLUMN + 5 * fills, min(name_width, _WIDEST_COLUMN))
    column_width = min(room // (columns * lanes), widest)
    ranked = _ranked_rows(rules, name_width - 1 > column_width, has_pictures=spare >= 0)
    useless = [Row.TO_BONUS, Row.SAVED_ROLLS] * game.is_over + [Row.MORE_TOTALS] * (seats < 4)
    ranked = [(rank, row) for rank, row in ranked if row not in useless]
    rows = _fitting(_with_chances(ranked, height) if chances else ranked, height, fills)
    used = min(width, label_width + columns * lanes * column_width + 1)
    widths = label_width, picture_width, figure_width, column_width
    return CardLayout(rows, *widths, columns, lanes, seats, used)


def _label_width(rules: RuleSet, most: int) -> int:
    """A family's own box may have a name longer than `most`, which is cut."""
    rows = (row for _rank, row in _ranked_rows(rules, long_names=False))
    names = (min(most, cell_len(box_name(box, rules))) for box in rules.box_ids)
    labels = (cell_len(row_label(row, rules)) for row in rows if isinstance(row, Row))
    return MARK_AND_KEY + max(*names, *labels, _SHORT_NAME - 3)


def _figure_width(rules: RuleSet) -> int:
    """Of "(28)", or of a column's highest total. A longer preview does without its brackets."""
    most = rules.bonus + sum(box.points or box.plus + 6 * rules.dice for box in rules.boxes)
    return max(4, len(str(most * max(column.times for column in rules.columns))))


def _ranked_rows(
    rules: RuleSet, long_names: bool, has_pictures: bool = False
) -> list[tuple[int, Box | Row]]:
    """Every row that the card could have. Rank 0 must show, and the others in turn if they fit."""

    def spaced(boxes: list[Box]) -> list[tuple[int, Box | Row]]:
        rows: list[tuple[int, Box | Row]] = []
        for box in boxes:
            rows += [(3 if has_pictures else 8, Row.SPACE), (0, box)]
        return rows[1:]

    has_columns = len(rules.columns) > 1
    return [
        (7, Row.SPACE),
        (has_columns * 1, Row.NAMES),
        *([(0, Row.COLUMNS)] if has_columns else []),
        *([(2, Row.MORE_NAMES)] if long_names else []),
        (6, Row.RULE),
        *spaced([box for box in rules.boxes if box.face]),
        *(
            [(7, Row.RULE), (1, Row.SUM), (4, Row.TO_BONUS), (0, Row.BONUS)]
            if rules.has_bonus
            else []
        ),
        *([(2, Row.RULE)] if len({bool(box.face) for box in rules.boxes}) > 1 else []),
        *spaced([box for box in rules.boxes if not box.face]),
        *([(0, Row.EXTRA)] if rules.has_jokers else []),
        (5, Row.RULE),
        (has_columns * 2, Row.TOTAL),
        *([(1, Row.SAVED_ROLLS)] if rules.saves_rolls else []),
        *([(5, Row.RULE), (0, Row.EVERYONE), (2, Row.MORE_TOTALS)] if has_columns else []),
        (7, Row.SPACE),
    ]


def _with_chances(ranked: list[tuple[int, Box | Row]], height: int) -> list[tuple[int, Box | Row]]:
    """If the card would scroll only for their sake, they take the bonus's line."""
    is_full = sum(rank == 0 for rank, _row in ranked) == height
    dropped = [Row.MORE_TOTALS] + [Row.BONUS] * is_full
    kept = [(rank, row) for rank, row in ranked if row not in dropped]
    under = max(at for at, (_rank, row) in enumerate(kept, 1) if row in (Row.TOTAL, Row.EVERYONE))
    return [*kept[:under], (0, Row.CHANCES), *kept[under:]]


def _fitting(
    ranked: list[tuple[int, Box | Row]], height: int, fills: bool
) -> tuple[Box | Row, ...]:
    """With `fills`, lines to spare go round the rules, and then between the boxes."""
    shown = {0}
    for rank in sorted({rank for rank, _row in ranked}):
        if sum(each in shown or each == rank for each, _row in ranked) <= height:
            shown.add(rank)
    rows = [row for rank, row in ranked if rank in shown]
    if fills and 0 < 2 * rows.count(Row.RULE) <= height - len(rows):
        rows = [
            each
            for row in rows
            for each in ((Row.SPACE, row, Row.SPACE) if row is Row.RULE else [row])
        ]
    return (Row.SPACE,) * ((height - len(rows)) // 2 * fills) + tuple(rows)
