"""A rule set: its boxes, dice, rolls and bonus, as data."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import FACES, Dice, IllegalMove, Reason


@dataclass(frozen=True)
class RuleSet:
    """Everything that differs between one Yatzy and another. Get one from `rule_set`."""

    id: str
    boxes: tuple[Box, ...]
    dice: int
    rolls: int
    bonus: int
    bonus_at: int
    forced_order: bool = False
    saves_rolls: bool = False
    joker_extra: int | None = None  # None when there are no jokers
    name: str = ""  # house rules have one; a built-in set is named by its id

    @cached_property
    def box_ids(self) -> tuple[str, ...]:
        """The ids of the boxes, in card order."""
        return tuple(box.id for box in self.boxes)

    @cached_property
    def yatzy(self) -> int | None:
        """The place on the card of the box for all the dice alike."""
        return next((at for at, box in enumerate(self.boxes) if box.groups == (self.dice,)), None)

    @cached_property
    def has_jokers(self) -> bool:
        return self.joker_extra is not None and self.yatzy is not None

    @cached_property
    def waits_for(self) -> tuple[int | None, ...]:
        """For each box, the place on the card of the box that must be written before it."""
        return tuple(at - 1 if at and self.forced_order else None for at in range(len(self.boxes)))

    def possible_points(self, box: str) -> list[int]:
        """Every score that some dice give in a box, lowest first."""
        alike = (self.score(box, (face,) * self.dice) for face in FACES)
        return sorted({*alike, *self.mixed_scores[self.index(box)]})

    @cached_property
    def mixed_scores(self) -> tuple[frozenset[int], ...]:
        """For each box, the scores of the dice that aren't all alike, and so are never a joker."""
        rolls = combinations_with_replacement(FACES, self.dice)
        by_roll = (self.scores(dice) for dice in rolls if dice[0] != dice[-1])
        return tuple(map(frozenset, zip(*by_roll, strict=True)))

    def score(self, box: str, dice: Iterable[int]) -> int:
        """What these dice are worth in a box, whatever the card holds.

        >>> from yatzy_tui.engine import rule_set
        >>> rule_set("basic").score("two_pairs", (2, 2, 5, 5, 5))
        14
        """
        faces = tuple(dice)
        self.check_dice(faces)
        return self.scores(faces)[self.index(box)]

    def index(self, box: str) -> int:
        if box not in self.box_ids:
            raise IllegalMove(Reason.UNKNOWN_BOX, box)
        return self.box_ids.index(box)

    def box(self, box: str) -> Box:
        return self.boxes[self.index(box)]

    def check_dice(self, dice: Dice) -> None:
        if len(dice) != self.dice:
            raise IllegalMove(Reason.WRONG_DICE_COUNT)
        # True == 1 and 2.0 == 2, but neither is a face.
        if any(type(face) is not int or face not in FACES for face in dice):
            raise IllegalMove(Reason.BAD_FACE)

    def scores(self, dice: Dice) -> tuple[int, ...]:
        """What valid dice are worth in each box, in card order."""
        key = tuple(sorted(dice))
        if key not in self._known_scores:
            self._known_scores[key] = tuple(box.score(key) for box in self.boxes)
        return self._known_scores[key]

    @cached_property
    def _known_scores(self) -> dict[Dice, tuple[int, ...]]:
        # A few hundred entries at most, and replaying a game meets each many times.
        return {}
