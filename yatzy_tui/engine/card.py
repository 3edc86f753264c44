"""One player's part of the score pad."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from yatzy_tui.engine.moves import IllegalMove, Reason
from yatzy_tui.engine.rules import RuleSet


@dataclass(frozen=True, slots=True)
class Card:
    """One player's scores. `points` runs over the cells, column by column, with None if free."""

    rules: RuleSet = field(repr=False)
    points: tuple[int | None, ...]
    extra: int = 0  # from further Yatzys
    saved_rolls: int = 0
    head_start: int = 0  # given before the first turn
    # These two are stored, since every turn asks them of every card.
    written: int = field(init=False, repr=False, compare=False)  # how many boxes
    total: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "written", len(self.points) - self.points.count(None))
        scored = sum(filter(None, self.points)) + self.bonus + self.extra
        object.__setattr__(self, "total", scored + self.head_start)

    @classmethod
    def blank(cls, rules: RuleSet, head_start: int = 0) -> Self:
        return cls(rules, (None,) * rules.rounds, head_start=head_start)

    @classmethod
    def holding(cls, rules: RuleSet, boxes: Mapping[str, int]) -> Self:
        """Return a card with these points. Raises `IllegalMove` if no game can reach it."""
        for box, points in boxes.items():
            if points not in rules.possible_points(box):
                raise IllegalMove(Reason.IMPOSSIBLE_POINTS, box)
        for box, earlier in zip(rules.cell_ids, rules.waits_for, strict=True):
            if box in boxes and earlier is not None and rules.cell_ids[earlier] not in boxes:
                raise IllegalMove(Reason.OUT_OF_ORDER, rules.cell_ids[earlier])
        return cls(rules, tuple(map(boxes.get, rules.cell_ids)))

    def with_box(self, box: str, points: int, extra: int, saved_rolls: int) -> "Card":
        """Return the card after a turn that wrote this cell, earned `extra` and saved rolls."""
        at = self.rules.index(box)
        written = (*self.points[:at], points, *self.points[at + 1 :])
        return Card(self.rules, written, self.extra + extra, saved_rolls, self.head_start)

    @property
    def boxes(self) -> dict[str, int]:
        """The written boxes and their points, in card order."""
        pairs = zip(self.rules.cell_ids, self.points, strict=True)
        return {box: points for box, points in pairs if points is not None}

    @property
    def upper_sum(self) -> int:
        return sum(self.upper_sum_in(at) * each.times for at, each in enumerate(self.rules.columns))

    @property
    def bonus(self) -> int:
        return sum(map(self.bonus_in, range(len(self.rules.columns))))

    @property
    def to_bonus(self) -> int | None:
        """What `to_bonus_in` says of the first column, which on most cards is the only one."""
        return self.to_bonus_in(0)

    def column(self, at: int) -> tuple[int | None, ...]:
        rows = len(self.rules.boxes)
        return self.points[at * rows : (at + 1) * rows]

    def upper_sum_in(self, column: int) -> int:
        """Return a column's upper sum as it counts towards the bonus, without the multiplier."""
        pairs = zip(self.rules.boxes, self.column(column), strict=True)
        upper = sum(points for box, points in pairs if points and box.face)
        return upper // self.rules.columns[column].times

    def bonus_in(self, column: int) -> int:
        return self.rules.bonus_for(self.upper_sum_in(column)) * self.rules.columns[column].times

    def total_in(self, column: int) -> int:
        """Return a column's points and bonus, without jokers' extra or the head start."""
        return sum(filter(None, self.column(column))) + self.bonus_in(column)

    def to_bonus_in(self, column: int) -> int | None:
        """Return the upper points still needed: 0 once earned, and None once out of reach."""
        needed = max(0, self.rules.bonus_at - self.upper_sum_in(column))
        pairs = zip(self.rules.boxes, self.column(column), strict=True)
        free = (box for box, points in pairs if points is None)
        return needed if needed <= self.rules.most_upper_points(free) else None
