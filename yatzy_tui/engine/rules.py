"""A rule set: its boxes, columns, dice, rolls and bonus, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Cell, Column, Order
from yatzy_tui.engine.moves import FACES, Dice, IllegalMove, Reason


@dataclass(frozen=True)
class RuleSet:
    """Everything that differs between one Yatzy and another. Get one from `rule_set`.

    Saved games store the fields that aren't at their default, so one card has one spelling: a
    single plain column has no `own_columns`, and is `forced_order` if it goes down.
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
        alike = [(face,) * self.dice for face in FACES]
        scores = {*self.mixed_scores[cell.row], *map(cell.box.score, alike)}
        if self.has_jokers:
            scores |= set(map(cell.box.in_full, alike))
        if self.columns[cell.column].first_roll:
            scores.add(self.least_scores[cell.row])
        return sorted(score * cell.times for score in scores)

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

    def scores(self, dice: Dice) -> tuple[int, ...]:
        """Return what valid dice are worth in each box, in card order."""
        key = tuple(sorted(dice))
        if key not in self._known_scores:
            self._known_scores[key] = tuple(box.score(key) for box in self.boxes)
        return self._known_scores[key]

    @cached_property
    def _known_scores(self) -> dict[Dice, tuple[int, ...]]:
        # A few hundred entries at most, and replaying a game meets each many times.
        return {}

    @cached_property
    def _places(self) -> dict[str, int]:
        return {cell_id: at for at, cell_id in enumerate(self.cell_ids)}
