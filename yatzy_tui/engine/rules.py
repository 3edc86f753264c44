"""A rule set: its boxes, columns, dice, rolls and bonus, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import combinations_with_replacement

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Cell, Column, Order
from yatzy_tui.engine.moves import FACES, Dice, IllegalMove, Reason


class Jokers(StrEnum):
    """A kind of jokers says what all the dice alike may do once the Yatzy box is written."""

    NONE = auto()
    FORCED = auto()  # its own upper box first, and then a lower box in full
    FREE = auto()  # any box, and in full once its own upper box is written
    HIGHEST = auto()  # any box, for the most that it can hold, unless the Yatzy box has a 0


@dataclass(frozen=True)
class RuleSet:
    """Everything that differs between one Yatzy and another. Get one from `rule_set`.

    Saved games store the fields that aren't at their default, so one card has one spelling: a
    single plain column has no `own_columns`, and is `forced_order` if it goes down. Set columns
    through `with_columns` and jokers through `with_jokers`, which see to that.
    """

    id: str
    boxes: tuple[Box, ...]  # the upper ones first
    dice: int
    rolls: int
    bonus: int
    bonus_at: int
    forced_order: bool = False
    saves_rolls: bool = False
    joker_extra: int | None = None  # None when there are no jokers
    name: str = ""  # house rules have one; a built-in set is named by its id
    bonus_per_point: int = 0  # over `bonus_at`
    free_jokers: bool = False  # may go in any free box
    own_columns: tuple[Column, ...] = ()
    highest_jokers: bool = False  # may go in any free box, for the most that it can hold
    extra_without_jokers: int = 0  # `extra_yatzy` is this or `joker_extra`, whichever applies

    def with_jokers(self, jokers: Jokers, extra_yatzy: int) -> "RuleSet":
        """Return these rules with other jokers, and with what a further Yatzy earns."""
        has_none = jokers is Jokers.NONE
        return replace(
            self,
            joker_extra=None if has_none else extra_yatzy,
            extra_without_jokers=extra_yatzy if has_none else 0,
            free_jokers=jokers is Jokers.FREE,
            highest_jokers=jokers is Jokers.HIGHEST,
        )

    def with_columns(self, columns: Iterable[Column]) -> "RuleSet":
        """Return these rules with other columns. The same columns always give equal rules."""
        given = tuple(columns)
        is_forced = given == (Column(order=Order.DOWN),)
        own = () if is_forced or given == (Column(),) else given
        return replace(self, forced_order=is_forced, own_columns=own)

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        """The card's columns from left to right. There is always at least one."""
        return self.own_columns or (Column(order=Order.DOWN if self.forced_order else Order.ANY),)

    @cached_property
    def box_ids(self) -> tuple[str, ...]:
        """The ids of the boxes, in card order."""
        return tuple(box.id for box in self.boxes)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, column by column. A turn writes one, so there is a round for each."""
        has_several = len(self.columns) > 1
        return tuple(
            Cell(f"{box.id}@{at + 1}" if has_several else box.id, box, row, at, column.times)
            for at, column in enumerate(self.columns)
            for row, box in enumerate(self.boxes)
        )

    @cached_property
    def cell_ids(self) -> tuple[str, ...]:
        return tuple(cell.id for cell in self.cells)

    @property
    def rounds(self) -> int:
        return len(self.cells)

    @cached_property
    def yatzy(self) -> int | None:
        """The row of the box for all the dice alike, whatever their face, or None without one."""
        alike = [(face,) * self.dice for face in FACES]
        rows = [
            at
            for at, box in enumerate(self.boxes)
            if box.groups == (self.dice,) and all(map(box.counted, alike))
        ]
        return min(rows, key=lambda at: self.boxes[at].id != "yatzy", default=None)

    @cached_property
    def has_jokers(self) -> bool:
        return self.joker_extra is not None and self.yatzy is not None

    @property
    def jokers(self) -> Jokers:
        """The kind of jokers. They need a Yatzy box too, which `has_jokers` asks about."""
        if self.joker_extra is None:
            return Jokers.NONE
        if self.highest_jokers:
            return Jokers.HIGHEST
        return Jokers.FREE if self.free_jokers else Jokers.FORCED

    @cached_property
    def extra_yatzy(self) -> int:
        """What a further Yatzy earns while the Yatzy box holds points, with jokers or without."""
        return 0 if self.yatzy is None else self.joker_extra or self.extra_without_jokers

    @cached_property
    def has_further_yatzys(self) -> bool:
        """Whether a further Yatzy is more than an ordinary roll: a joker, or worth extra."""
        return self.has_jokers or self.extra_yatzy > 0

    @cached_property
    def has_first_roll_points(self) -> bool:
        """Whether some box is worth more after a turn's first roll."""
        return any(box.first_roll_points for box in self.boxes)

    @property
    def has_bonus(self) -> bool:
        return bool(self.bonus or self.bonus_per_point)

    @cached_property
    def waits_for(self) -> tuple[int | None, ...]:
        """For each cell, the place of the cell that must be written before it."""
        return tuple(
            None if row is None else at * len(self.boxes) + row
            for at, column in enumerate(self.columns)
            for row in column.waits_for(self.boxes)
        )

    def bonus_for(self, upper_sum: int) -> int:
        """Return the bonus that this upper sum earns in a column that counts once."""
        over = upper_sum - self.bonus_at
        return self.bonus + over * self.bonus_per_point if over >= 0 else 0

    def most_upper_points(self, boxes: Iterable[Box]) -> int:
        """Return the most that these boxes can add to the upper sum of one column."""
        return sum(box.on_first_roll(box.face * self.dice) for box in boxes if box.face)

    def score(self, box: str, dice: Iterable[int]) -> int:
        """Return what these dice are worth in a box or a cell, whatever the card holds.

        >>> from yatzy_tui.engine import rule_set
        >>> rule_set("basic").score("two_pairs", (2, 2, 5, 5, 5))
        14
        """
        faces = tuple(dice)
        self.check_dice(faces)
        if box in self.box_ids and box not in self._places:
            return self.scores(faces)[self.box_ids.index(box)]
        cell = self.cell(box)
        return self.scores(faces)[cell.row] * cell.times

    def possible_points(self, cell_id: str) -> list[int]:
        """Return every score that a cell can hold, lowest first."""
        cell = self.cell(cell_id)
        ways = [self.scores, self.joker_scores] if self.has_jokers else [self.scores]
        alike = {
            scores((face,) * self.dice, is_first_roll)[cell.row] * cell.times
            for scores in ways
            for face in FACES
            for is_first_roll in self.rolls_that_score(cell)
        }
        return sorted(alike | self.mixed_points[cell.id])

    def rolls_that_score(self, cell: Cell) -> tuple[bool, ...]:
        """Return the values of `is_first_roll` that between them give all of a cell's scores."""
        is_first_only = self.rolls == 1 or self.columns[cell.column].first_roll
        return (True,) if is_first_only or not cell.box.first_roll_points else (True, False)

    @cached_property
    def mixed_points(self) -> dict[str, frozenset[int]]:
        """By cell id, all that dice which aren't all alike can write there, on any roll."""
        return {cell.id: self._mixed_points_in(cell) for cell in self.cells}

    def _mixed_points_in(self, cell: Cell) -> frozenset[int]:
        scores = {
            cell.box.on_first_roll(score) if is_first_roll else score
            for score in self.mixed_scores[cell.row]
            for is_first_roll in self.rolls_that_score(cell)
        }
        if self.columns[cell.column].first_roll:
            scores.add(self.least_scores[cell.row])
        return frozenset(score * cell.times for score in scores)

    @cached_property
    def mixed_scores(self) -> tuple[frozenset[int], ...]:
        """For each box, the scores of the dice that aren't all alike, and so are never a joker."""
        rolls = combinations_with_replacement(FACES, self.dice)
        by_roll = (self.scores(dice) for dice in rolls if dice[0] != dice[-1])
        return tuple(map(frozenset, zip(*by_roll, strict=True)))

    @cached_property
    def least_scores(self) -> tuple[int, ...]:
        """For each box, what it takes when it is written too late for a first-roll column."""
        rolls = list(combinations_with_replacement(FACES, self.dice))
        return tuple(min(0, *map(box.score, rolls)) if box.subtracts else 0 for box in self.boxes)

    def index(self, cell_id: str) -> int:
        """Return a cell's place on the card. Raises `IllegalMove` if there is no such cell."""
        if not isinstance(cell_id, str) or cell_id not in self._places:
            raise IllegalMove(Reason.UNKNOWN_BOX, cell_id)
        return self._places[cell_id]

    def cell(self, cell_id: str) -> Cell:
        return self.cells[self.index(cell_id)]

    def cells_of(self, box: str) -> tuple[Cell, ...]:
        """Return the cells in a box's row, from left to right."""
        return self.cells[self.box_ids.index(box) :: len(self.boxes)]

    def box(self, box: str) -> Box:
        """Return a box by its own id, or by that of one of its cells."""
        return self.boxes[self.box_ids.index(box)] if box in self.box_ids else self.cell(box).box

    def check_dice(self, dice: Dice) -> None:
        """Raise `IllegalMove` unless these are the right number of dice, with true faces."""
        if len(dice) != self.dice:
            raise IllegalMove(Reason.WRONG_DICE_COUNT)
        # True == 1 and 2.0 == 2, but neither is a face.
        if any(type(face) is not int or face not in FACES for face in dice):
            raise IllegalMove(Reason.BAD_FACE)

    def scores(self, dice: Dice, is_first_roll: bool = False) -> tuple[int, ...]:
        """Return what valid dice are worth in each box, in card order."""
        key = tuple(sorted(dice))
        if key not in self._known_scores:
            self._known_scores[key] = tuple(box.score(key) for box in self.boxes)
        if is_first_roll and self.has_first_roll_points:
            return tuple(map(Box.on_first_roll, self.boxes, self._known_scores[key]))
        return self._known_scores[key]

    def joker_scores(self, dice: Dice, is_first_roll: bool = False) -> tuple[int, ...]:
        """Return what a joker is worth in each box, wherever it scores in full."""
        if self.highest_jokers:
            return self.highest_scores[is_first_roll]
        if dice not in self._known_joker_scores:
            self._known_joker_scores[dice] = tuple(box.in_full(dice) for box in self.boxes)
        scores = self._known_joker_scores[dice]
        return tuple(map(Box.on_first_roll, self.boxes, scores) if is_first_roll else scores)

    @cached_property
    def highest_scores(self) -> dict[bool, tuple[int, ...]]:
        """The most that any dice score in each box, by whether they are a turn's first roll."""
        rolls = list(combinations_with_replacement(FACES, self.dice))
        by_roll = {first: [self.scores(dice, first) for dice in rolls] for first in (False, True)}
        return {first: tuple(map(max, *scores)) for first, scores in by_roll.items()}

    @cached_property
    def _known_scores(self) -> dict[Dice, tuple[int, ...]]:
        # A few hundred entries at most, and replaying a game meets each many times.
        return {}

    @cached_property
    def _known_joker_scores(self) -> dict[Dice, tuple[int, ...]]:
        return {}

    @cached_property
    def _places(self) -> dict[str, int]:
        return {cell_id: at for at, cell_id in enumerate(self.cell_ids)}
