"""House rules while they are being changed in the editor, where they may be unplayable for now."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.rules.model import (
    BUILT_IN_BOXES,
    HouseRules,
    OwnBox,
    OwnColumn,
    can_be_rolled,
    readers_of,
)
from yatzy_tui.rules.reading import read_file
from yatzy_tui.rules.values import COLUMNS, BadRules, BoxNames, Scale, Worth
from yatzy_tui.rules.writing import OpenedFile, Saved, describe, save, text_of

# The keys that hold one number, each with its scale.
NUMBERS = {key: read for key, read in readers_of(HouseRules).items() if isinstance(read, Scale)}


class RuleEdit:
    """One visit to the editor: the rules that it started from, and the changes so far."""

    def __init__(
        self, rules: RuleSet, path: Path | None = None, box_names: BoxNames = tuple
    ) -> None:
        """Start from the rules' file if they have one. Raises `BadRules` if that has gone bad."""
        if path:
            self._opened = read_file(path, box_names)
        else:
            self._opened = describe(rules) if rules.name else HouseRules(base=rules.id)
        self.house = self._opened
        self._first = self.shortened()
        self.file = OpenedFile(path, text_of(path), self._first, box_names) if path else None
        self._last_playable = self.rules()
        # Columns that were taken away are kept here, so that they can come back as they were.
        self._spare_columns = [Column()] * COLUMNS.most
        dice = self.house.base_rules.dice
        fitting = tuple(box.id for box in BUILT_IN_BOXES.values() if can_be_rolled(box, dice))
        self._offered = self.house._replace(with_=fitting, without=()).card()

    @property
    def boxes(self) -> dict[str, Box]:
        """Every box that can be put on the card, by id."""
        return {box: self.house.box(box) for box in self._offered}

    @property
    def is_changed(self) -> bool:
        return self.shortened() != self._first

    def set(self, key: str, value: Any) -> None:
        """Give one of a file's keys a new value."""
        self.house = self.house._replace(**{key: value})

    def tick(self, box: str) -> None:
        """Put a box on the card, or take it off."""
        self.house = self.house.with_card({*self.house.card()} ^ {box})

    def set_worth(self, box: str, worth: Worth) -> None:
        """Give a lower box its points, and put it on the card."""
        house = self.house = self.house.with_card([*self.house.card(), box])
        if box in house.boxes:
            self.set("boxes", {**house.boxes, box: OwnBox.of(worth.given_to(house.box(box)))})
        else:
            self.set("points", {**house.points, box: worth})

    def set_column_count(self, count: int) -> None:
        columns = [*self.house.card_columns(), *self._spare_columns]
        self._spare_columns = columns[count:]
        self.set("columns", tuple(map(OwnColumn.of, columns[:count])))

    def change_column(self, at: int, **changes: Any) -> None:
        columns = list(self.house.card_columns())
        columns[at] = replace(columns[at], **changes)
        self.set("columns", tuple(map(OwnColumn.of, columns)))

    def shortened(self) -> HouseRules:
        """Return the rules as they would be saved."""
        return self.house.shortened(keeping=self._opened)

    def rules(self) -> RuleSet:
        """Return the rule set as it stands. Raises `BadRules` if it can't be played."""
        self._last_playable = self.shortened().rules()
        return self._last_playable

    def fault(self) -> BadRules | None:
        """Return why the rules can't be played, or None if they can."""
        try:
            self.rules()
        except BadRules as error:
            return error
        return None

    def last_playable(self) -> RuleSet:
        """Return the rules as they stand, or as they were before they became unplayable."""
        self.fault()
        return self._last_playable

    def save(self) -> Saved:
        """Write the rules, which must be playable and have a name. Raises `OSError`."""
        return save(self.shortened(), self.file)
