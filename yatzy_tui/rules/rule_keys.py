"""The keys of a rule file, from what was typed to one proper spelling of each key and value."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Order
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.rules import typed_values as read
from yatzy_tui.rules.bad_rules import BadRules, Flaw
from yatzy_tui.rules.points import points_text, with_points
from yatzy_tui.rules.rule_limits import (
    LONGEST_ID,
    MOST_BOXES,
    RANGES,
    USUAL_BOXES,
    is_taken,
    is_well_formed,
)
from yatzy_tui.rules.typed_values import BoxNames, letters, meant, nearest
from yatzy_tui.table.players import name_key

Settings = dict[str, Any]

# The keys that let a box's two groups show the same face, each with its box.
LOOSENED = {"four_alike_is_two_pairs": "two_pairs", "five_alike_is_full_house": "full_house"}
JOKERS = ("none", "forced", "free")
_TABLES = ("points", "boxes", "columns")
_FIRST_KEYS = ("name", "base", "bonus", "bonus_at", "rolls", "without", "forced_order", *LOOSENED)
_KEYS = (*_FIRST_KEYS, "with", "bonus_per_point", "saves_rolls", "jokers", "order", *_TABLES)
_BOX_KEYS = ("name", "points", "groups", "runs", "faces", "sum_at_least", "sum_at_most")
_COLUMN_KEYS = ("name", "order", "times", "first_roll")

_OTHER_KEYS = {
    **{"box": "boxes", "column": "columns", "joker": "jokers", "saverolls": "saves_rolls"},
    **{"group": "groups", "run": "runs", "multiplier": "times", "score": "points"},
}
_OTHER_BOXES = {
    **{"aces": "ones", "onepair": "pair", "twopair": "two_pairs", "2pairs": "two_pairs"},
    **{"3ofakind": "three_of_a_kind", "4ofakind": "four_of_a_kind", "5ofakind": "five_of_a_kind"},
    **dict.fromkeys(["yahtzee", "yams", "kniffel"], "yatzy"),
}
_OTHER_ORDERS = {
    **{"free": "any", "forced": "down", "toptobottom": "down", "bottomtotop": "up"},
    **{"libre": "any", "descendante": "down", "montante": "up"},
}
_OTHER_JOKERS = {"false": "none", "no": "none", "true": "forced", "yes": "forced"}
_OTHER_RULES = {"yahtzee": "american", "tripleyahtzee": "triple", "maxiyatzy": "maxi"}
_SIMILAR_RULES = {"kniffel": "american", "generala": "yacht"}  # not quite the same game


def base_id(typed: object) -> str:
    """The built-in rule set that a word stands for."""
    ids = [rules.id for rules in RULE_SETS]
    if found := meant(typed, ids, _OTHER_RULES):
        return found
    near = nearest(typed, ids, _OTHER_RULES | _SIMILAR_RULES)
    raise BadRules(Flaw.UNKNOWN_BASE, given=typed, nearest=near, valid=", ".join(ids))


def without_title(parsed: Mapping[str, object]) -> list[tuple[str, object]]:
    """A heading over all the keys, such as [rules], changes nothing."""
    entries = list(parsed.items())
    if not entries or not isinstance(under := entries[0][1], dict):
        return entries
    # Before [points], [boxes] and [columns] meant something, they were titles like any other.
    is_older = len(entries) == 1 and all(
        meant(key, _FIRST_KEYS) and not isinstance(value, dict) for key, value in under.items()
    )
    if is_older or not _key(entries[0][0], _TABLES):
        return [*under.items(), *entries[1:]]
    return entries


def tidied(entries: Iterable[tuple[str, object]], box_names: BoxNames = tuple) -> Settings:
    """Checks each value by itself. Tidying twice changes nothing."""
    settings: Settings = {}
    points: list[tuple[str, object]] = []
    for typed, value in _with_points_spread(entries):
        key = _key(typed.removeprefix("points."), _KEYS)
        if key is None or key == "points":
            points.append((typed, value))
        elif key == "boxes":
            _add_boxes(settings.setdefault(key, {}), value)
        else:
            _set(settings, key, _value(key, key, value), key)

    own = settings.get("boxes", {})
    boxes = _BoxFinder(own, box_names)
    for key in "with", "without":
        if key in settings:
            settings[key] = list(dict.fromkeys(boxes.get(key, box) for box in settings[key]))
    for typed, value in points:
        if typed.startswith("points."):
            box = boxes.get("points", typed.removeprefix("points."))
        elif not (box := boxes.find(typed) or ""):
            raise _unknown_key(typed, typed, _KEYS, also=USUAL_BOXES)
        table, key = (
            (own[box], "points") if box in own else (settings.setdefault("points", {}), box)
        )
        _set(table, key, _points(f"points.{box}", value), f"points.{box}")
    return settings


def _with_points_spread(entries: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    for typed, value in entries:
        if _key(typed, _KEYS) != "points":
            yield typed, value
            continue
        for table in _tables("points", value, "[points]"):
            yield from ((f"points.{box}", points) for box, points in table.items())


def _key(typed: str, valid: tuple[str, ...]) -> str | None:
    key = meant(typed, valid, _OTHER_KEYS)
    return key if key in valid else None


def _unknown_key(key: str, typed: str, valid: Iterable[str], also: Iterable[str] = ()) -> BadRules:
    near = nearest(typed, [*valid, *also])
    return BadRules(Flaw.UNKNOWN_KEY, given=key, nearest=near, valid=", ".join(valid))


def _set(table: Settings, key: str, value: object, path: str) -> None:
    if table.setdefault(key, value) != value:
        raise BadRules(Flaw.KEY_TWICE, key=path)


def _value(key: str, path: str, typed: object) -> object:
    match key:
        case "name":
            return read.name(path, typed)
        case "base":
            return base_id(typed)
        case "with" | "without":
            return read.items(path, typed)
        case "order":
            return read.choice(path, typed, [order.value for order in Order], _OTHER_ORDERS)
        case "jokers":
            return read.choice(path, typed, JOKERS, _OTHER_JOKERS)
        case "columns":
            return _columns(typed)
        case "points":
            return _points(path, typed)
        case "groups":
            return read.digits(path, typed, "[3, 2]", spans=False)
        case "faces":
            return list(dict.fromkeys(read.digits(path, typed, "[1, 3, 5]")))
        case "runs":
            return _runs(path, typed)
        case "times":
            return read.number(path, str(typed).strip("xX×* ") or typed, *RANGES[key])
    return read.number(path, typed, *RANGES[key]) if key in RANGES else read.truth(path, typed)


def _points(path: str, typed: object) -> int | str:
    return points_text(with_points(Box("", groups=(2,)), typed, path))


def _runs(path: str, typed: object) -> list[str]:
    example = '["1234", "2345"]'
    listed = typed if isinstance(typed, list | tuple) else re.split(r"[,;/|]|\bor\b", str(typed))
    runs = [run for each in listed if (run := read.digits(path, each, example))]
    if runs and all(len(run) == 1 for run in runs):
        runs = [[face for (face,) in runs]]  # [1, 2, 3, 4] is one run
    if any(len(set(run)) < max(len(run), 2) for run in runs):
        raise BadRules(Flaw.NOT_DICE, key=path, given=typed, example=example)
    return list(dict.fromkeys("".join(map(str, sorted(run))) for run in runs))


def _tables(path: str, typed: object, heading: str) -> list[Mapping[str, object]]:
    tables: list[Any] = typed if isinstance(typed, list) else [typed]
    if not all(isinstance(table, Mapping) for table in tables):
        raise BadRules(Flaw.NOT_A_TABLE, key=path, heading=heading)
    return tables


def _table(path: str, typed: Mapping[str, object], valid: tuple[str, ...]) -> Settings:
    table: Settings = {}
    for word, value in typed.items():
        if key := _key(word, valid):
            _set(table, key, _value(key, f"{path}.{key}", value), f"{path}.{key}")
        elif misplaced := _key(word, _KEYS):
            raise BadRules(Flaw.MISPLACED_KEY, key=misplaced, given=path)
        else:
            raise _unknown_key(f"{path}.{word}", word, valid)
    return table


def _add_boxes(boxes: Settings, typed: object) -> None:
    for tables in _tables("boxes", typed, "[boxes.ID]"):
        for word, value in tables.items():
            box = re.sub(r"[\s-]+", "_", name_key(word))
            path = f"boxes.{box}"
            given = _tables(path, value, "[boxes.ID]")
            if not is_well_formed(box):
                raise BadRules(Flaw.BAD_BOX_ID, key=path, most=LONGEST_ID)
            if is_taken(box):
                raise BadRules(Flaw.BOX_ID_TAKEN, key=path)
            if len(given) != 1 or meant(box, boxes):
                raise BadRules(Flaw.KEY_TWICE, key=path)
            boxes[box] = _table(path, given[0], _BOX_KEYS)
            if not boxes[box].get("name"):
                boxes[box]["name"] = read.name(path, word[:1].upper() + word[1:].replace("_", " "))
            if len(boxes) > MOST_BOXES:
                raise BadRules(Flaw.TOO_MANY_BOXES, key=path, most=MOST_BOXES)


def _columns(typed: object) -> list[Settings]:
    if not isinstance(typed, list | Mapping):
        return [{} for _ in range(read.number("columns", typed, *RANGES["columns"]))]
    listed = typed if isinstance(typed, list) else [typed]
    read.number("columns", len(listed), *RANGES["columns"])
    return [
        _table(f"columns.{n}", each if isinstance(each, Mapping) else {"order": each}, _COLUMN_KEYS)
        for n, each in enumerate(listed, 1)
    ]


class _BoxFinder:
    """Finds a box by its id, or else by a name that only it has."""

    def __init__(self, own: Settings, box_names: BoxNames) -> None:
        self._ids = [*USUAL_BOXES, *own]
        self._own, self._box_names = own, box_names

    def find(self, typed: object) -> str | None:
        return meant(typed, self._ids, _OTHER_BOXES) or meant(typed, (), self._names)

    def get(self, key: str, typed: object) -> str:
        if box := self.find(typed):
            return box
        near, valid = nearest(typed, self._ids, self._names), ", ".join(self._ids)
        raise BadRules(Flaw.UNKNOWN_BOX, key=key, given=typed, nearest=near, valid=valid)

    @cached_property
    def _names(self) -> dict[str, str]:
        boxes: dict[str, set[str]] = {}
        for name, box in *self._box_names(), *((t["name"], box) for box, t in self._own.items()):
            boxes.setdefault(letters(name), set()).add(box)
        return {name: min(ids) for name, ids in boxes.items() if name and len(ids) == 1}
