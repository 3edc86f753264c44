"""Counts the cards that a game can reach, to choose a kind of table and estimate its cost.

None of this needs numpy. A card between two turns is reduced to what its future depends on: an
upper section and a lower section, which are numbered apart.

An upper section is the boxes written and the points needed for the bonus. Cards that no longer can
earn it have the same future as those that have, and share the need 0, unless the bonus goes on
growing. With only Sixes free, needing 1 is the same as needing 6, so a need is rounded up. A lower
section is the boxes written, and whether further Yatzys earn extra. A highest joker counts as such
an extra here, since a 0 in the Yatzy box forfeits both.

Boxes are bits, by their place on the card. Points are those of a column that counts once.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.columns import Column
from yatzy_tui.engine.moves import Dice

GROWING = -1  # what an earned bonus needs, if each further point adds to it


class Section(NamedTuple):
    """The upper or the lower half of a column, as far as it matters for the rest of the game."""

    written: int
    bonus_needs: int = 0  # only in the upper section
    earns_extra: bool = False  # only in the lower


def extra_box_of(rules: RuleSet) -> int | None:
    """Return the box that must hold points for further Yatzys to earn extra, if they can."""
    return rules.yatzy if rules.extra_yatzy or rules.highest_jokers else None


def has_jokers_after_a_zero(rules: RuleSet) -> bool:
    """Return whether a further Yatzy is a joker even when the Yatzy box has a 0."""
    return rules.has_jokers and not rules.highest_jokers


def first_roll_differs(rules: RuleSet) -> bool:
    """Return whether a turn's first roll can be worth more than the same dice later."""
    return rules.has_first_roll_points or any(column.first_roll for column in rules.columns)


class States:
    """The sections that one column can reach. Of several columns, a plain one stands for all."""

    def __init__(self, rules: RuleSet) -> None:
        column = rules.columns[0] if len(rules.columns) == 1 else Column()
        self.times, self.first_roll = column.times, column.first_roll
        self.rules = rules.with_columns([replace(column, times=1)])
        self.upper_boxes = [at for at, box in enumerate(rules.boxes) if box.face]
        self.lower_boxes = [at for at, box in enumerate(rules.boxes) if not box.face]
        self.extra_box = extra_box_of(rules)
        self._sums: dict[int, list[int]] = {}
        self._start = self.upper_section(0, rules.bonus_at if rules.has_bonus else 0)

    @cached_property
    def uppers(self) -> dict[Section, int]:
        """Every upper section that can be reached, with its number."""
        return self._reachable(self._start, self.upper_boxes, self.after_upper)

    @cached_property
    def lowers(self) -> dict[Section, int]:
        """Every lower section that can be reached, with its number."""
        return self._reachable(Section(0), self.lower_boxes, self.after_lower)

    @property
    def lower_count(self) -> int:
        """The length of `lowers`, found without listing them: there may be millions."""

        def ways(box: int | None) -> int:
            """Count the states of the boxes that wait for this one, once it is written."""
            count = 1
            for later in self.lower_boxes:
                if self._waits_for(later, self.lower_boxes) == box:
                    count *= 1 + len(self.outcomes(later)) * ways(later)
            return count

        return ways(None)

    def outcomes(self, box: int) -> list[int]:
        """Return one score for each different future that writing this box can lead to."""
        if face := self.rules.boxes[box].face:
            scores = [face * count for count in range(self.rules.dice + 1)]
            return sorted({*scores, *map(self.rules.boxes[box].on_first_roll, scores)})
        return [0, 1] if box == self.extra_box else [0]

    def outcome_of(self, box: int, points: int) -> int:
        """Return the one of a box's `outcomes` that has the same future as these points."""
        return points if self.rules.boxes[box].face else int(box == self.extra_box and points != 0)

    def upper_section(self, written: int, needed: int, earns_more: bool = False) -> Section:
        """Return the section that stands for these boxes and this need.

        `earns_more` says that the bonus was still to be had, or growing, before the last box.
        """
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
        """Return what these upper points add to the bonus, in a section with this need."""
        if not needs:
            return 0
        so_far = self.rules.bonus_at - max(needs, 0)
        return self.rules.bonus_for(so_far + points) - self.rules.bonus_for(so_far)

    def scores(self, roll: Dice, is_first_roll: bool, in_full: bool = False) -> tuple[int, ...]:
        """Return what a roll scores in each box: as it lies, or `in_full` as a joker."""
        if self.first_roll and not is_first_roll:
            return self.rules.least_scores
        return (self.rules.joker_scores if in_full else self.rules.scores)(roll, is_first_roll)

    def upper_of(self, column: Sequence[int | None], times: int) -> Section:
        """Return the upper section of a card's column, whose points count `times`."""
        upper = self._start
        for box in self.upper_boxes:
            if (points := column[box]) is not None:
                upper = self.after_upper(upper, box, points // times)
        return upper

    def card_with(self, written: int) -> list[int | None]:
        """Return a card's points with 1 in these boxes, to ask the engine with."""
        return [1 if written >> box & 1 else None for box in range(len(self.rules.boxes))]

    def with_earlier(self, box: int | None) -> int:
        """Return the bits of this box and of all that the column's order puts before it."""
        return 0 if box is None else 1 << box | self.with_earlier(self.rules.waits_for[box])

    def _sums_left(self, written: int) -> list[int]:
        """Return all that the free upper boxes can add up to, least first."""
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
        """Number each section that can be reached by writing some of these boxes."""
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


MOST_SAVED = 14  # saved rolls that a low-rank table or an endgame tells apart
MOST_SAVED_FITTED = 7  # and that a fitted table does
RANK = 20  # pivots in each block of a low-rank table
REFINEMENTS = 5  # of a fitted table

_MOST_DICE = 5  # for a full table
_ALWAYS_FULL = 16  # boxes
# More boxes get a full table too, if they need no more than 16 can without first-roll points.
_MOST_CARDS = 3_100_000
_MOST_LOWER_SECTIONS = 3 << 15
_MOST_LOW_RANK_SECTIONS = 3 << 14  # Maxi with one more box, and jokers

_SCANDINAVIAN_PASSES = 830_000 * 4  # over a card's handfuls: one for its boxes, one for each roll
_ROUGH_COST = 0.7  # what fitting a rough table may take, in builds of `scandinavian`


class Method(StrEnum):
    """The three kinds of table. Only a full one is exact."""

    FULL = auto()
    LOW_RANK = auto()
    FITTED = auto()


class Part(StrEnum):
    """The files that can be built for a rule set. The first three are the `Method`s' tables."""

    FULL = auto()
    LOW_RANK = auto()
    FITTED = auto()
    ROUGH = auto()  # stands in while a slow table is built
    FULL_SPREAD = auto()  # for chances of winning, beside a full table
    FITTED_SPREAD = auto()  # the same, beside any other


@lru_cache(maxsize=64)
def method_for(rules: RuleSet) -> Method:
    """Return the most exact kind of table that the rules are small enough for."""
    if len(rules.columns) > 1 or (rules.saves_rolls and rules.columns[0].first_roll):
        return Method.FITTED
    states = states_of(rules)
    lowers, is_usual = states.lower_count, rules.dice <= _MOST_DICE and not rules.saves_rolls
    is_small = lowers <= _MOST_LOWER_SECTIONS and lowers * len(states.uppers) <= _MOST_CARDS
    if is_usual and (is_small or len(rules.boxes) <= _ALWAYS_FULL):
        return Method.FULL
    return Method.LOW_RANK if lowers <= _MOST_LOW_RANK_SECTIONS else Method.FITTED


def saved_counts(rules: RuleSet, most: int = MOST_SAVED) -> int:
    """Return how many different numbers of saved rolls a table has figures for."""
    return 1 + most if rules.saves_rolls and rules.rolls > 1 else 1


@lru_cache(maxsize=64)
def build_cost(rules: RuleSet) -> float:
    """Estimate the CPU time of the real table's build, as a multiple of `scandinavian`'s.

    The factors here and in `_fitting_cost` come from timing builds.
    """
    method = method_for(rules)
    if method is Method.FITTED:
        # A refinement plays its own games, at 8 times the cost of a fit, and fits all so far.
        solved = sum(8 + so_far for so_far in range(1, REFINEMENTS + 1))
        return solved * games_per_refinement(rules) * _fitting_cost(rules)
    states = states_of(rules)
    lowers, uppers = states.lower_count, len(states.uppers)
    cards, passes = lowers * uppers, rules.rolls + 1
    if method is Method.LOW_RANK:
        sampled = uppers * (len(states.lower_boxes) + 1) + lowers * len(states.upper_boxes) // 2
        cards = min(cards, 2 * RANK * sampled)
        passes = 3 * (passes + saved_counts(rules)) // 2
        if rules.saves_rolls and rules.has_first_roll_points:
            passes *= 2
    passes += sum([rules.has_further_yatzys, first_roll_differs(rules)])
    return cards * passes * _dice_cost(rules) / _SCANDINAVIAN_PASSES


def rough_games(rules: RuleSet) -> int:
    """Return how many games the rough table is fitted on: fewer where each costs more."""
    return min(int(_ROUGH_COST / _fitting_cost(rules)), 256)


def games_per_refinement(rules: RuleSet) -> int:
    """Return how many games join a fitted table's sample each time that it is refined."""
    return 128 if rules.saves_rolls else 256


def _fitting_cost(rules: RuleSet) -> float:
    """Estimate what one sample game costs a fitted table, in builds of `scandinavian`."""
    saved = saved_counts(rules, MOST_SAVED_FITTED)
    passes = saved + rules.rolls - 1
    writings = passes if saved > 1 else 1
    if first_roll_differs(rules):
        passes, writings = passes + saved // 2, writings + saved
    per_writing = len(rules.boxes) / 12 + rules.rounds / (20 if rules.has_further_yatzys else 40)
    per_turn = 3 + 2 * passes + writings * per_writing
    return rules.rounds * per_turn * _dice_cost(rules) / _SCANDINAVIAN_PASSES


def _dice_cost(rules: RuleSet) -> int:
    return 2 if rules.dice > _MOST_DICE else 1  # six dice make twice the handfuls of five
