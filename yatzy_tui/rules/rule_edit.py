"""House rules that are being changed in the editor. They may be impossible on the way."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column
from yatzy_tui.engine.rule_sets import DEFAULT_RULES
from yatzy_tui.rules.bad_rules import BadRules
from yatzy_tui.rules.house_rules import read_settings, rules_from
from yatzy_tui.rules.points import points_text, with_points
from yatzy_tui.rules.rule_keys import LOOSENED, Settings
from yatzy_tui.rules.rule_limits import MOST_POINTS, RANGES, USUAL_BOXES
from yatzy_tui.rules.rule_saving import RuleFile
from yatzy_tui.rules.rule_writer import settings_for
from yatzy_tui.rules.typed_values import BoxNames
from yatzy_tui.table.players import LONGEST_NAME


class Scale(NamedTuple):
    least: int
    most: int
    step: int = 1

    def around(self, number: int) -> list[int]:
        """A number between its neighbours, which are whole steps."""
        below, above = (number - 1) // self.step, number // self.step + 1
        return sorted(
            {max(self.least, below * self.step), number, min(self.most, above * self.step)}
        )


NUMBERS = {
    key: Scale(*RANGES[key], step)
    for key, step in {"rolls": 1, "bonus": 5, "bonus_at": 1, "bonus_per_point": 1}.items()
}
POINTS = Scale(0, MOST_POINTS, 5)
COLUMNS, TIMES = Scale(*RANGES["columns"]), Scale(*RANGES["times"])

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
    def __init__(
        self, rules: RuleSet, path: Path | None = None, box_names: BoxNames = tuple
    ) -> None:
        """Starts from the file if there is one. Raises `BadRules` if that has gone bad."""
        given: Settings = {"base": rules.id}
        if path:
            given = read_settings(path, box_names)
            rules = rules_from(given, path.stem[:LONGEST_NAME])
        elif rules.name:
            given = settings_for(rules)
        self._given, self.base = given, rule_set(given.get("base", DEFAULT_RULES.id))
        self.name, self.ticked = rules.name, set(rules.box_ids)
        self._usual = {box.id: box for box in _every_box(self.base)}
        own = {
            box: _own_box(self.base, box, table) for box, table in given.get("boxes", {}).items()
        }
        self.boxes = self._usual | own | {box.id: box for box in rules.boxes}
        self.numbers: dict[str, int] = {key: getattr(rules, key) for key in NUMBERS}
        self.saves_rolls, self.jokers = rules.saves_rolls, _jokers(rules)
        self.column_count = len(rules.columns)
        # Those past the count are kept, so that taking one away can be undone.
        self._columns = [*rules.columns, *[Column()] * COLUMNS.most]
        self._first = self.settings()
        self.file = RuleFile(path, rules.name, self._first, box_names) if path else None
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
        # A family's own box that is taken off the card stays in the file.
        own = {
            box: table | {"points": points_text(self.boxes[box])}
            for box, table in self._given.get("boxes", {}).items()
        }
        order = base.columns[0].order
        # Each key's value, and the value that goes without saying.
        keys: dict[str, tuple[Any, Any]] = {
            "name": (self.name, None),
            "base": (base.id, None),
            "without": ([box for box in (*base.box_ids, *own) if box not in ticked], []),
            "with": ([box for box in ticked if box not in base.box_ids and box not in own], []),
            **{key: (number, getattr(base, key)) for key, number in self.numbers.items()},
            "saves_rolls": (self.saves_rolls, base.saves_rolls),
            "jokers": (self.jokers, _jokers(base)),
        }
        for key, box in LOOSENED.items():
            keys[key] = (box in ticked and self.boxes[box].groups_may_match, False)
        is_plain = self.columns == [Column(order=self.columns[0].order)] and len(base.columns) == 1
        if is_plain and "columns" not in self._given:
            keys["order"] = (str(self.columns[0].order), order)
        else:
            keys["columns"] = (list(map(_column, self.columns)), list(map(_column, base.columns)))
        points = {
            box: points_text(self.boxes[box])
            for box in ticked
            if box in self._given.get("points", {})
            or (box not in own and points_text(self.boxes[box]) != points_text(self._usual[box]))
        }
        keys |= {"points": (points, {}), "boxes": (own, {})}
        return {
            key: value
            for key, (value, usual) in keys.items()
            if value != usual or key in self._given
        }


def _own_box(base: RuleSet, box: str, table: Settings) -> Box:
    """It may be off the card, and so missing from the file's rules."""
    try:
        return rules_from({"base": base.id, "boxes": {box: table}}, _UNNAMED).box(box)
    except BadRules:  # no dice fit it, which is said if it is ticked
        return with_points(Box(box, name=table["name"], groups=(2,)), table["points"])


def _every_box(base: RuleSet) -> tuple[Box, ...]:
    """The base's boxes, among those of other sets that its dice can fit."""

    def adding(boxes: list[str]) -> RuleSet:
        return rules_from({"base": base.id, "with": boxes}, _UNNAMED)

    def possible() -> Iterator[str]:
        for box in USUAL_BOXES:
            with suppress(BadRules):
                if box not in base.box_ids and adding([box]):
                    yield box

    return adding(list(possible())).boxes


def _jokers(rules: RuleSet) -> str:
    return "none" if rules.joker_extra is None else "free" if rules.free_jokers else "forced"


def _column(column: Column) -> Settings:
    said = {
        **asdict(column),
        "order": column.order.value,
        "times": column.times > 1 and column.times,
    }
    return {key: value for key, value in said.items() if value}
