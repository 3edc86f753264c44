"""Cards between turns, reduced to what their future depends on.

That is an upper section and a lower section, which are numbered apart:

- upper: the boxes written and the points needed for the bonus. Cards that have earned it and
  cards that no longer can have the same future, and share the value 0.
- lower: the boxes written, and whether jokers earn extra.

Boxes are bits, by their place on the card.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from yatzy_tui.engine import Card, RuleSet


class Section(NamedTuple):
    written: int
    bonus_needs: int = 0  # only in the upper section
    earns_extra: bool = False  # only in the lower


class States:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.upper_boxes = [at for at, box in enumerate(rules.boxes) if box.face]
        self.lower_boxes = [at for at, box in enumerate(rules.boxes) if not box.face]
        self._room = {0: rules.dice * sum(box.face or 0 for box in rules.boxes)}
        start = Section(0, rules.bonus_at if rules.bonus else 0)
        self.uppers = self._reachable(start, self.upper_boxes, self.after_upper)
        self.lowers = self._reachable(Section(0), self.lower_boxes, self.after_lower)

    def outcomes(self, box: int) -> list[int]:
        """One score for each different future that writing this box can lead to."""
        rules = self.rules
        if face := rules.boxes[box].face:
            return [face * count for count in range(rules.dice + 1)]
        return [0, 1] if box == rules.yatzy and rules.joker_extra else [0]

    def outcome_of(self, box: int, points: int) -> int:
        return min(points, self.outcomes(box)[-1])

    def after_upper(self, section: Section, box: int, points: int) -> Section:
        written = section.written | 1 << box
        if written not in self._room:
            most = self.rules.dice * (self.rules.boxes[box].face or 0)
            self._room[written] = self._room[section.written] - most
        needed = section.bonus_needs - points
        return Section(written, needed if 0 < needed <= self._room[written] else 0)

    def after_lower(self, section: Section, box: int, points: int) -> Section:
        earns_extra = points and box == self.rules.yatzy and self.rules.joker_extra
        return Section(
            section.written | 1 << box, earns_extra=bool(earns_extra) or section.earns_extra
        )

    def bonus_for(self, section: Section, points: int) -> int:
        return self.rules.bonus if 0 < section.bonus_needs <= points else 0

    def of(self, card: Card) -> tuple[Section, Section]:
        """The lower section and the upper."""
        upper, lower = next(iter(self.uppers)), Section(0)
        for box, points in enumerate(card.points):
            if points is not None and box in self.upper_boxes:
                upper = self.after_upper(upper, box, points)
            elif points is not None:
                lower = self.after_lower(lower, box, points)
        return lower, upper

    def _reachable(
        self, start: Section, boxes: Iterable[int], after: Callable[[Section, int, int], Section]
    ) -> dict[Section, int]:
        """Each section that can be reached, with its number."""
        sections = [start]
        # The order of the boxes makes no difference to where they lead.
        for box in boxes:
            scores = self.outcomes(box)
            sections += dict.fromkeys(
                after(section, box, points) for section in sections for points in scores
            )
        return {section: at for at, section in enumerate(sections)}
