"""Cards between turns, reduced to what their future depends on. Counting them needs no numpy.

That is an upper section and a lower section, which are numbered apart:

- upper: the boxes written and the points needed for the bonus. Cards that no longer can earn it
  have the same future as those that have, and share the value 0, unless the bonus goes on growing.
  With only Sixes free, needing 1 is the same as needing 6, so a need is rounded up.
- lower: the boxes written, and whether jokers earn extra.

Boxes are bits, by their place on the card. Points are those of a column that counts once.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.columns import Column

GROWING = -1  # what an earned bonus needs, if each further point adds to it


class Section(NamedTuple):
    written: int
    bonus_needs: int = 0  # only in the upper section
    earns_extra: bool = False  # only in the lower


class States:
    """Of one column. Where there are several, a plain one stands for them all."""

    def __init__(self, rules: RuleSet) -> None:
        column = rules.columns[0] if len(rules.columns) == 1 else Column()
        self.times, self.first_roll = column.times, column.first_roll
        self.rules = rules.with_columns([replace(column, times=1)])
        self.upper_boxes = [at for at, box in enumerate(rules.boxes) if box.face]
        self.lower_boxes = [at for at, box in enumerate(rules.boxes) if not box.face]
        # The box whose points let jokers earn extra.
        self.extra_box = rules.yatzy if rules.joker_extra else None
        self._sums: dict[int, list[int]] = {}
        self._start = self.upper_section(0, rules.bonus_at if rules.has_bonus else 0)

    @cached_property
    def uppers(self) -> dict[Section, int]:
        return self._reachable(self._start, self.upper_boxes, self.after_upper)

    @cached_property
    def lowers(self) -> dict[Section, int]:
        return self._reachable(Section(0), self.lower_boxes, self.after_lower)

    @property
    def lower_count(self) -> int:
        """`len(lowers)` without listing them: there may be millions."""

        def ways(box: int | None) -> int:
            """To go on, among the boxes that wait for this one."""
            count = 1
            for later in self.lower_boxes:
                if self._waits_for(later, self.lower_boxes) == box:
                    count *= 1 + len(self.outcomes(later)) * ways(later)
            return count

        return ways(None)

    def outcomes(self, box: int) -> list[int]:
        """One score for each different future that writing this box can lead to."""
        if face := self.rules.boxes[box].face:
            return [face * count for count in range(self.rules.dice + 1)]
        return [0, 1] if box == self.extra_box else [0]

    def outcome_of(self, box: int, points: int) -> int:
        return points if self.rules.boxes[box].face else int(box == self.extra_box and points != 0)

    def upper_section(self, written: int, needed: int, earns_more: bool = False) -> Section:
        """`earns_more` says that the bonus was still to be had, or growing, before the last box."""
        sums = self._sums_left(written)
        if earns_more and needed <= 0 and self.rules.bonus_per_point and sums[-1]:
            return Section(written, GROWING)
        if not 0 < needed <= sums[-1]:
            return Section(written)
        is_rounded = not self.rules.bonus_per_point
        return Section(written, sums[bisect_left(sums, needed)] if is_rounded else needed)

    def after_upper(self, section: Section, box: int, points: int) -> Section:
        written, needs = section.written | 1 << box, section.bonus_needs
        return self.upper_section(written, needs - points, earns_more=needs != 0)

    def after_lower(self, section: Section, box: int, points: int) -> Section:
        earns_extra = section.earns_extra or (box == self.extra_box and points != 0)
        return Section(section.written | 1 << box, 0, earns_extra)

    def bonus_for(self, needs: int, points: int) -> int:
        """What these upper points add to the bonus."""
        if not needs:
            return 0
        so_far = self.rules.bonus_at - max(needs, 0)
        return self.rules.bonus_for(so_far + points) - self.rules.bonus_for(so_far)

    def scores(self, roll: tuple[int, ...], is_first_roll: bool) -> tuple[int, ...]:
        """By box, for a roll that is no joker."""
        is_late = self.first_roll and not is_first_roll
        return self.rules.least_scores if is_late else self.rules.scores(roll)

    def upper_of(self, column: Sequence[int | None], times: int) -> Section:
        upper = self._start
        for box in self.upper_boxes:
            if (points := column[box]) is not None:
                upper = self.after_upper(upper, box, points // times)
        return upper

    def card_with(self, written: int) -> list[int | None]:
        """Points to ask the engine with."""
        return [0 if written >> box & 1 else None for box in range(len(self.rules.boxes))]

    def with_earlier(self, box: int | None) -> int:
        """This box, and all that the column's order puts before it."""
        return 0 if box is None else 1 << box | self.with_earlier(self.rules.waits_for[box])

    def _sums_left(self, written: int) -> list[int]:
        """All that the free upper boxes can add up to, least first."""
        if written not in self._sums:
            sums = {0}
            for box in self.upper_boxes:
                if not written >> box & 1:
                    sums = {each + points for each in sums for points in self.outcomes(box)}
            self._sums[written] = sorted(sums)
        return self._sums[written]

    def _waits_for(self, box: int, among: list[int]) -> int | None:
        earlier = self.rules.waits_for[box]
        return earlier if earlier in among else None

    def _reachable(
        self, start: Section, boxes: list[int], after: Callable[[Section, int, int], Section]
    ) -> dict[Section, int]:
        """Each section that can be reached, with its number."""
        sections = [start]
        # Any order of writing leads to the same sections, so one that the column allows will do.
        for box in sorted(boxes, key=lambda box: self.with_earlier(box).bit_count()):
            scores, earlier = self.outcomes(box), self._waits_for(box, boxes)
            sections += dict.fromkeys(
                after(section, box, points)
                for section in sections
                if earlier is None or section.written >> earlier & 1
                for points in scores
            )
        return {section: at for at, section in enumerate(sections)}


states_of = lru_cache(maxsize=16)(States)  # listing the sections takes a while
