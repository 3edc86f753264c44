"""House rules that are being changed in the editor. They may be impossible on the way."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from yatzy_tui.config.house_rules import BadRules, read_settings, rules_from
from yatzy_tui.config.points import points_text, with_points
from yatzy_tui.config.rule_saving import RuleFile, spelled_in
from yatzy_tui.config.rule_writer import settings_for
from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS
from yatzy_tui.table.players import LONGEST_NAME


class Scale(NamedTuple):
    least: int
    most: int
    step: int = 1

    def around(self, number: int) -> list[int]:
        """A number between its neighbours, which are whole steps."""
        below, above = (number - 1) // self.step, number // self.step + 1
        return sorted({max(self.least, below * self.step), number, min(self.most, above * self.step)})


NUMBERS = {
    "rolls": Scale(1, 10),
    "bonus": Scale(0, 500, 5),
    "bonus_at": Scale(1, 126),
    "bonus_per_point": Scale(0, 10),
}
POINTS, COLUMNS, TIMES = Scale(0, 500, 5), Scale(1, 6), Scale(1, 10)

_LOOSENED = {"four_alike_is_two_pairs": "two_pairs", "five_alike_is_full_house": "full_house"}
_UNNAMED = "?"


class Counts(StrEnum):
    """Which dice a box adds to its number, as a file says it."""

    NONE = ""
    ALL = "dice"
    MATCHED = "matched"
    MINUS = "-dice"


class Worth(NamedTuple):
    number: int
    counts: Counts

    @classmethod
    def of(cls, box: Box) -> "Worth":
        if box.points is not None:
            return cls(box.points, Counts.NONE)
        counts = Counts.ALL if box.counts_all else Counts.MATCHED
        return cls(box.plus, Counts.MINUS if box.subtracts else counts)

    @property
    def typed(self) -> str:
        if not self.counts:
            return str(self.number)
        has_number = self.number and self.counts is not Counts.MINUS
        return f"{self.number} + {self.counts}" if has_number else str(self.counts)


class RuleEdit:
    def __init__(self, rules: RuleSet, path: Path | None = None) -> None:
        """Starts from the file if there is one. Raises `BadRules` if that has gone bad."""
        given: Mapping[str, Any] = {"base": rules.id}
        if path:
            given = read_settings(path)
            rules = rules_from(given, path.stem[:LONGEST_NAME])
        elif rules.name:
            given = settings_for(rules)
        self._given = given
        bases = {each.id: each for each in RULE_SETS}
        self.base = rule_set(spelled_in(bases, self._as_given("base")) or DEFAULT_RULES.id)
        self.name, self.ticked = rules.name, set(rules.box_ids)
        self._usual = {box.id: box for box in _every_box(self.base)}
        self.boxes = self._usual | {box.id: box for box in rules.boxes}
        self.numbers: dict[str, int] = {key: getattr(rules, key) for key in NUMBERS}
        self.saves_rolls, self.jokers = rules.saves_rolls, _jokers(rules)
        self.column_count = len(rules.columns)
        # Those past the count are kept, so that taking one away can be undone.
        self._columns = [*rules.columns, *[Column()] * COLUMNS.most]
        self._first = self.settings()
        self.file = RuleFile(path, rules.name, self._first) if path else None
        self._last_valid = rules

    @property
    def columns(self) -> list[Column]:
        return self._columns[: self.column_count]

    @property
    def is_changed(self) -> bool:
        return self.settings() != self._first

    def tick(self, box: str) -> None:
        self.ticked ^= {box}

    def set_worth(self, box: str, worth: Worth) -> None:
        """Puts the box on the card too. Raises `BadRules`."""
        self.boxes[box] = with_points(self.boxes[box], worth.typed)
        self.ticked.add(box)

    def change_column(self, at: int, **changes: Any) -> None:
        self._columns[at] = replace(self._columns[at], **changes)

    def rules(self) -> RuleSet:
        """Raises `BadRules`. The name is checked when they are saved."""
        self._last_valid = rules_from(self.settings() | {"name": _UNNAMED}, _UNNAMED)
        return self._last_valid

    def fault(self) -> BadRules | None:
        try:
            self.rules()
        except BadRules as error:
            return error
        return None

    def shown(self) -> RuleSet:
        """The rules as they were when they could last be played."""
        self.fault()
        return self._last_valid

    def settings(self) -> dict[str, Any]:
        """As a file holds them: what differs from the base, and what the file says already."""
        base, ticked = self.base, [box for box in self.boxes if box in self.ticked]
        own = self._own_boxes()
        order = base.columns[0].order
        # Each key's value, and the value that goes without saying.
        keys: dict[str, tuple[Any, Any]] = {
            "name": (self.name, None),
            "base": (base.id, None),
            "without": ([box for box in base.box_ids if box not in ticked], []),
            "with": ([box for box in ticked if box not in base.box_ids and box not in own], []),
            **{key: (number, getattr(base, key)) for key, number in self.numbers.items()},
            "saves_rolls": (self.saves_rolls, base.saves_rolls),
            "jokers": (self.jokers, _jokers(base)),
        }
        for key, box in _LOOSENED.items():
            keys[key] = (box in ticked and box not in own and self.boxes[box].groups_may_match, False)
        is_plain = self.columns == [Column(order=self.columns[0].order)] and len(base.columns) == 1
        if is_plain and self._as_given("columns") is None:
            keys["order"] = (str(self.columns[0].order), order)
        else:
            keys["columns"] = (list(map(_column, self.columns)), list(map(_column, base.columns)))
        said = self._as_given("points") or {}
        points = {
            box: _points(self.boxes[box])
            for box in ticked
            if box not in own
            and (spelled_in(said, box) or Worth.of(self.boxes[box]) != Worth.of(self._usual[box]))
        }
        keys |= {"points": (points, {}), "boxes": (own, {})}
        return {
            key: value
            for key, (value, usual) in keys.items()
            if value != usual or self._as_given(key) is not None
        }

    def _own_boxes(self) -> dict[str, Any]:
        """What they ask of the dice stays as it was written."""
        given, own = self._as_given("boxes") or {}, {}
        for box in self.boxes.values():
            if box.id in self.ticked and (spelled := spelled_in(given, box.id)):
                table = own[box.id] = deepcopy(dict(given[spelled]))
                table[spelled_in(table, "points") or "points"] = _points(box)
        return own

    def _as_given(self, key: str) -> Any:
        return self._given.get(spelled_in(self._given, key))


def _every_box(base: RuleSet) -> tuple[Box, ...]:
    """The base's boxes, among those of other sets that its dice can fit."""

    def adding(boxes: list[str]) -> RuleSet:
        return rules_from({"base": base.id, "with": boxes}, _UNNAMED)

    def possible() -> Iterator[str]:
        for box in dict.fromkeys(box for rules in RULE_SETS for box in rules.box_ids):
            with suppress(BadRules):
                if box not in base.box_ids and adding([box]):
                    yield box

    return adding(list(possible())).boxes


def _jokers(rules: RuleSet) -> str:
    return "none" if rules.joker_extra is None else "free" if rules.free_jokers else "forced"


def _points(box: Box) -> int | str:
    return points_text(box) if box.points is None else box.points


def _column(column: Column) -> dict[str, Any]:
    return {
        **({"name": column.name} if column.name else {}),
        "order": str(column.order),
        **({"times": column.times} if column.times > 1 else {}),
        **({"first_roll": True} if column.first_roll else {}),
    }
