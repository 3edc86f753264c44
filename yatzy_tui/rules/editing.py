"""House rules while they are being changed in the editor, where they may be unplayable for now."""

import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.rules.model import (
    BUILT_IN_BOXES,
    MOST_BOXES,
    HouseRules,
    OwnBox,
    OwnColumn,
    can_be_rolled,
    readers_of,
)
from yatzy_tui.rules.reading import read_file, read_keys
from yatzy_tui.rules.values import COLUMNS, BadRules, BoxNames, Flaw, Scale, Worth, meant
from yatzy_tui.rules.writing import OpenedFile, Saved, describe, save, text_of

# The keys that hold one number, each with its scale.
NUMBERS = {key: read for key, read in readers_of(HouseRules).items() if isinstance(read, Scale)}


class RuleEdit:
    """An edit holds the rules that the editor started from, and the changes so far.

    Nothing that it holds is changed in place, so a `copy` can be tried out and thrown away.
    """

    def __init__(
        self, start: RuleSet, path: Path | None = None, box_names: BoxNames = tuple
    ) -> None:
        """Start from the rules' file if they have one. Raises `BadRules` if that has gone bad."""
        if path:
            self._opened = read_file(path, box_names)
        else:
            self._opened = describe(start) if start.name else HouseRules(base=start.id)
        self.start = start
        self.house = self._opened  # with the changes so far
        self.dice = self._opened.base_rules.dice
        self._box_names = box_names
        self._unchanged = self.shortened()
        self.file = OpenedFile(path, text_of(path), self._unchanged, box_names) if path else None
        # What is taken away is kept, so that it can come back as it was.
        self._spare_columns = [Column()] * COLUMNS.most
        self._taken_off: frozenset[str] = frozenset()

    @property
    def listed(self) -> list[Box]:
        """The boxes on the card, and in their places those that were taken off it here."""
        house = self.house.with_card({*self.house.card(), *self._taken_off})
        return list(map(house.box, house.card()))

    @property
    def spare(self) -> list[str]:
        """The ids of the boxes that could be put on the card."""
        fitting = (box.id for box in BUILT_IN_BOXES.values() if can_be_rolled(box, self.dice))
        card = self.house.card()
        return [box for box in (*fitting, *self.house.boxes) if box not in card]

    @property
    def is_changed(self) -> bool:
        return self.shortened() != self._unchanged

    def free_id(self, name: str) -> str:
        """Return an id for a new box. It is the box's name, if a file can have that."""
        numbered = (f"box_{number}" for number in count(1))
        ids = map(_as_an_id, chain([re.sub(r"\W+", " ", name).strip()], numbered))
        return next(box for box in ids if box and not meant(box, self.house.boxes))

    def set(self, key: str, value: Any) -> None:
        """Give one of a file's keys a new value."""
        self.house = self.house._replace(**{key: value})

    def toggle_box(self, box: str) -> None:
        """Put a box on the card, or take it off."""
        self.house = self.house.with_card({*self.house.card()} ^ {box})
        self._taken_off |= {box}

    def set_box(self, box: Box) -> None:
        """Add or replace a family's own box. A built-in one takes only the name and the points."""
        if box.id not in BUILT_IN_BOXES:
            self._set_in("boxes", box.id, OwnBox.of(box))
            return
        self._set_in("names", box.id, box.name)
        if not box.face:
            self._set_in("points", box.id, Worth.of(box))

    def set_first_roll(self, box: str, points: int) -> None:
        self._set_in("first_roll", box, points)

    def set_column_count(self, count: int) -> None:
        columns = [*self.house.card_columns(), *self._spare_columns]
        self._spare_columns = columns[count:]
        self.set("columns", tuple(map(OwnColumn.of, columns[:count])))

    def set_column(self, at: int, column: Column) -> None:
        columns = list(self.house.card_columns())
        columns[at] = column
        self.set("columns", tuple(map(OwnColumn.of, columns)))

    def shortened(self) -> HouseRules:
        """Return the rules as they would be saved. A new box that was taken off is left out."""
        wanted = {*self.house.card(), *self._opened.boxes}
        boxes = {box: own for box, own in self.house.boxes.items() if box in wanted}
        return self.house._replace(boxes=boxes).shortened(keeping=self._opened)

    def rules(self) -> RuleSet:
        """Return the rule set as it stands. Raises `BadRules` if it can't be played."""
        house = self.shortened()
        if len(house.boxes) > MOST_BOXES:  # with those that are off the card, as a file counts
            raise BadRules(Flaw.TOO_MANY_BOXES, key="boxes", most=MOST_BOXES)
        return house.rules(self._box_names)

    def fault(self) -> BadRules | None:
        """Return why the rules can't be played, or None if they can."""
        try:
            self.rules()
        except BadRules as error:
            return error
        return None

    def save(self) -> Saved:
        """Write the rules, which must be playable and have a name. Raises `OSError`."""
        return save(self.shortened(), self.file)

    def _set_in(self, table: str, box: str, value: object) -> None:
        self.set(table, {**getattr(self.house, table), box: value})


def _as_an_id(words: str) -> str | None:
    """Return the id that these words would be in a file, or None if it would refuse them."""
    with suppress(BadRules):
        return min(read_keys({"boxes": {words: {}}}).boxes)
    return None
