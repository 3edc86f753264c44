"""Reading a rule file: finding the key or the box that each typed word stands for."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from yatzy_tui.config import config_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.files import UnreadableFile, read_text
from yatzy_tui.rules.lenient_toml import read_toml
from yatzy_tui.rules.model import (
    BUILT_IN_BOXES,
    MOST_BOXES,
    TABLES,
    HouseRules,
    OwnBox,
    OwnColumn,
    readers_of,
)
from yatzy_tui.rules.values import (
    COLUMNS,
    BadRules,
    BoxNames,
    Flaw,
    letters,
    meant,
    nearest,
    read_name,
    read_points,
    read_worth,
)
from yatzy_tui.table.players import LONGEST_NAME, name_key

_READERS = readers_of(HouseRules)
_BOX_READERS = readers_of(OwnBox) | {"first_roll": read_points}
_KEYS = (*_READERS, *TABLES)
# Early files had only these keys, and could put them under any title, even [points].
_EARLY_KEYS = (
    *("name", "base", "bonus", "bonus_at", "rolls", "without", "forced_order"),
    *("four_alike_is_two_pairs", "five_alike_is_full_house"),
)
# These keys are younger than own boxes, so a box that has such an id or name keeps it.
_YIELDING_KEYS = ("extra_yatzy", "first_roll", "names")
_KEY_ALIASES = {
    **{"box": "boxes", "column": "columns", "joker": "jokers", "saverolls": "saves_rolls"},
    **{"group": "groups", "run": "runs", "multiplier": "times", "score": "points"},
    **dict.fromkeys(["extrayahtzee", "extrakniffel", "extrayams"], "extra_yatzy"),
}
_BOX_ALIASES = {
    **{"aces": "ones", "onepair": "pair", "twopair": "two_pairs", "2pairs": "two_pairs"},
    **{"3ofakind": "three_of_a_kind", "4ofakind": "four_of_a_kind", "5ofakind": "five_of_a_kind"},
    **dict.fromkeys(["yahtzee", "yams", "kniffel"], "yatzy"),
}
_LONGEST_ID = 40
# A box's id heads a column of the CSV, beside these. A spreadsheet would convert the last two.
_CSV_WORDS = (
    *("game", "started", "rules", "finished", "seat", "name", "total", "won", "bonus"),
    *("extra", "bot", "used_tips", "left", "true", "false"),
)


def find_rules_file(given: str) -> Path | None:
    """Return the file that `--rules` names: a path, or else a file in the config folder."""
    folder = config_folder()
    for path in Path(given), folder / given, folder / f"{given}.toml":
        if given and os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a long name
            return path
    return Path(given) if given.lower().endswith(".toml") else None


def read_house_rules(path: Path, box_names: BoxNames = tuple) -> RuleSet:
    """Return the rule set that a file makes. Raises `BadRules`."""
    return read_file(path, box_names).rules()


def read_file(path: Path, box_names: BoxNames = tuple) -> HouseRules:
    """Return what a file says, named after the file if it has no name. Raises `BadRules`."""
    try:
        try:
            house = read_keys(read_toml(read_text(path)), box_names)
        except UnreadableFile as error:
            raise BadRules(Flaw.UNREADABLE, cause=error) from None
        if not house.name:
            house = house._replace(name=read_name("name", path.stem[:LONGEST_NAME]))
        house.rules(box_names)  # so that unplayable rules are refused with their file's path
    except BadRules as error:
        error.path = path
        raise
    return house


def read_keys(parsed: Mapping[str, object], box_names: BoxNames = tuple) -> HouseRules:
    """Return what the tables of a file say, with each value checked by itself."""
    stated: dict[str, Any] = {}
    own: dict[str, dict[str, Any]] = {}
    # These may be about boxes that are defined further down, so they are read last.
    later = []
    for word, typed in _entries(parsed):
        match _key(word.removeprefix("points."), _KEYS):
            case key if key is None or key in ("points", *_YIELDING_KEYS):
                later.append((key, word, typed))
            case "boxes":
                _add_own_boxes(own, typed)
            case "columns":
                _state(stated, "columns", _columns(typed), "columns")
            case key:
                _state(stated, key, _READERS[key](key, typed), key)

    base = HouseRules(base=stated.get("base", "")).base_rules
    known = {box.id: box.name for box in base.boxes} | {box: own[box]["name"] for box in own}
    finder = _BoxFinder(own, known, box_names)
    by_box: dict[str, dict[str, Any]] = {"points": {}, "first_roll": {}, "names": {}}
    for box, keys in own.items():
        if "first_roll" in keys:
            by_box["first_roll"][box] = keys.pop("first_roll")
    # Names come first, so that the other keys can use them.
    for key, word, typed in sorted(later, key=lambda entry: entry[0] != "names"):
        is_a_box = not isinstance(typed, Mapping) and finder.find(word.removeprefix("points."))
        if key not in _YIELDING_KEYS or is_a_box:
            box = _box_given_points(word, finder)
            path = f"points.{box}"
            table, place = (own[box], "points") if box in own else (by_box["points"], box)
            _state(table, place, read_worth(path, typed), path)
        elif key == "extra_yatzy":
            _state(stated, key, read_points(key, typed), key)
        else:
            _add_by_box(by_box[key], key, typed, finder)
            finder = _BoxFinder(own, known | by_box["names"], box_names)

    added, removed = (finder.find_all(key, stated.pop(key, [])) for key in ("with", "without"))
    for box in own:
        own[box]["name"] = by_box["names"].pop(box, "") or own[box]["name"]
    boxes = {box: OwnBox(**keys) for box, keys in own.items()}
    stated |= by_box
    return HouseRules(with_=added, without=removed, boxes=boxes, **stated)


def _box_given_points(word: str, finder: "_BoxFinder") -> str:
    """Return the box that a line gives points to, whether or not it stands under [points]."""
    if word.startswith("points."):
        (box,) = finder.find_all("points", [word.removeprefix("points.")])
        return box
    if found := finder.find(word):
        return found
    raise _unknown_key(word, word, _KEYS, or_boxes=BUILT_IN_BOXES)


def _add_by_box(by_box: dict[str, Any], key: str, typed: object, finder: "_BoxFinder") -> None:
    """Read the lines under [names] or [first_roll], each of which is about one box."""
    read = read_name if key == "names" else read_points
    for table in _tables(key, typed, f"[{key}]"):
        for word, value in table.items():
            if (misplaced := _key(word, _KEYS)) and not finder.find(word):
                raise BadRules(Flaw.MISPLACED_KEY, key=misplaced, given=key)
            (box,) = finder.find_all(key, [word])
            _state(by_box, box, read(f"{key}.{word}", value), f"{key}.{word}")


def _entries(parsed: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """Yield a file's keys and values, with each line under [points] as `points.BOX`."""
    entries = list(parsed.items())
    # A title over the keys, such as [rules], changes nothing.
    if entries and isinstance(under := entries[0][1], dict):
        is_early = len(entries) == 1 and all(
            meant(word, _EARLY_KEYS) and not isinstance(typed, dict)
            for word, typed in under.items()
        )
        if is_early or not _key(entries[0][0], TABLES):
            entries[:1] = under.items()
    for word, typed in entries:
        if _key(word, _KEYS) == "points":
            for table in _tables("points", typed, "[points]"):
                yield from ((f"points.{box}", points) for box, points in table.items())
        else:
            yield word, typed


def _key(word: str, valid: Collection[str]) -> str | None:
    """Return the valid key that a word stands for. An alias may be of another table's key."""
    key = meant(word, valid, _KEY_ALIASES)
    return key if key in valid else None


def _unknown_key(
    path: str, word: str, valid: Iterable[str], or_boxes: Iterable[str] = ()
) -> BadRules:
    near = nearest(word, [*valid, *or_boxes])
    return BadRules(Flaw.UNKNOWN_KEY, given=path, nearest=near, valid=", ".join(valid))


def _state(table: dict[str, Any], key: str, value: object, path: str) -> None:
    """Set a key, unless another spelling of it has given it another value."""
    if table.setdefault(key, value) != value:
        raise BadRules(Flaw.KEY_TWICE, key=path)


def _tables(path: str, typed: object, heading: str) -> list[Mapping[str, object]]:
    """Return the table under a heading, or all of them if the heading is repeated."""
    tables: list[Any] = typed if isinstance(typed, list) else [typed]
    if not all(isinstance(table, Mapping) for table in tables):
        raise BadRules(Flaw.NOT_A_TABLE, key=path, heading=heading)
    return tables


def _keys_under(
    path: str, table: Mapping[str, object], readers: Mapping[str, Callable[[str, object], Any]]
) -> dict[str, Any]:
    """Read the keys of one box or column."""
    stated: dict[str, Any] = {}
    for word, typed in table.items():
        if key := _key(word, readers):
            _state(stated, key, readers[key](f"{path}.{key}", typed), f"{path}.{key}")
        elif misplaced := _key(word, _KEYS):
            raise BadRules(Flaw.MISPLACED_KEY, key=misplaced, given=path)
        else:
            raise _unknown_key(f"{path}.{word}", word, readers)
    return stated


def _add_own_boxes(own: dict[str, dict[str, Any]], typed: object) -> None:
    for boxes in _tables("boxes", typed, "[boxes.ID]"):
        for word, value in boxes.items():
            box = re.sub(r"[\s-]+", "_", name_key(word))
            path = f"boxes.{box}"
            tables = _tables(path, value, "[boxes.ID]")
            if not (box[:1].isalpha() and re.fullmatch(r"\w+", box) and len(box) <= _LONGEST_ID):
                raise BadRules(Flaw.BAD_BOX_ID, key=path, most=_LONGEST_ID)
            if meant(box, (*BUILT_IN_BOXES, *_CSV_WORDS)):
                raise BadRules(Flaw.BOX_ID_TAKEN, key=path)
            if len(tables) != 1 or meant(box, own):
                raise BadRules(Flaw.KEY_TWICE, key=path)
            own[box] = _keys_under(path, tables[0], _BOX_READERS)
            if not own[box].get("name"):
                own[box]["name"] = read_name(path, word[:1].upper() + word[1:].replace("_", " "))
            if len(own) > MOST_BOXES:
                raise BadRules(Flaw.TOO_MANY_BOXES, key=path, most=MOST_BOXES)


def _columns(typed: object) -> tuple[OwnColumn, ...]:
    """Read columns that are typed as tables, as a list of orders, or just as a number."""
    if not isinstance(typed, list | Mapping):
        return (OwnColumn(),) * COLUMNS("columns", typed)
    listed = typed if isinstance(typed, list) else [typed]
    COLUMNS("columns", len(listed))
    tables = (each if isinstance(each, Mapping) else {"order": each} for each in listed)
    return tuple(
        OwnColumn(**_keys_under(f"columns.{number}", table, readers_of(OwnColumn)))
        for number, table in enumerate(tables, 1)
    )


class _BoxFinder:
    """Finds a box by its id, or else by a name that no other box has."""

    def __init__(self, own: Iterable[str], names: Mapping[str, str], box_names: BoxNames) -> None:
        self._ids = [*BUILT_IN_BOXES, *own]
        self._names, self._box_names = names, box_names

    def find(self, typed: object) -> str | None:
        return meant(typed, self._ids, _BOX_ALIASES) or meant(typed, (), self._ids_by_name)

    def find_all(self, key: str, listed: Iterable[object]) -> tuple[str, ...]:
        """Return the ids of the boxes listed under a key, each once. Raises `BadRules`."""
        found = []
        for typed in listed:
            if not (box := self.find(typed)):
                near, valid = nearest(typed, self._ids, self._ids_by_name), ", ".join(self._ids)
                raise BadRules(Flaw.UNKNOWN_BOX, key=key, given=typed, nearest=near, valid=valid)
            found.append(box)
        return tuple(dict.fromkeys(found))

    @cached_property
    def _ids_by_name(self) -> dict[str, str]:
        boxes: dict[str, set[str]] = {}
        for name, box in *self._box_names(), *((name, box) for box, name in self._names.items()):
            boxes.setdefault(letters(name), set()).add(box)
        return {name: min(ids) for name, ids in boxes.items() if name and len(ids) == 1}
