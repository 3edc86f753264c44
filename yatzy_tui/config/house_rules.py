"""House rules: a TOML file of changes to a built-in rule set."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from yatzy_tui.config.folders import config_folder
from yatzy_tui.config.typed_files import LARGEST_FILE, decode, read_toml
from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, HOUSE_ID, RULE_SETS
from yatzy_tui.table.players import LONGEST_NAME, BadName, clean_name, name_key

_RANGES = {"bonus": (0, 500), "bonus_at": (1, 126), "rolls": (1, 10)}
# The keys that let a box's two groups show the same face, each with its box.
_LOOSENED = {"four_alike_is_two_pairs": "two_pairs", "five_alike_is_full_house": "full_house"}
_KEYS = ("name", "base", *_RANGES, "without", "forced_order", *_LOOSENED)
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Flaw(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    NOT_TOML = auto()
    UNKNOWN_KEY = auto()
    KEY_TWICE = auto()
    BAD_NAME = auto()
    UNKNOWN_BASE = auto()
    OUT_OF_RANGE = auto()
    NOT_TRUE_OR_FALSE = auto()
    NOT_A_LIST = auto()
    UNKNOWN_BOX = auto()
    NO_BOXES = auto()
    NEEDS_BOX = auto()
    BONUS_OUT_OF_REACH = auto()


class BadRules(ValueError):
    def __init__(self, flaw: Flaw, **facts: object) -> None:
        super().__init__(flaw, facts)
        self.flaw, self.facts = flaw, facts
        self.path = Path()


def find_rules_file(given: str) -> Path | None:
    """A path as given, or else a file of that name in the config folder."""
    folder = config_folder()
    for path in Path(given), folder / given, folder / f"{given}.toml":
        if given and os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a long name
            return path
    return Path(given) if given.lower().endswith(".toml") else None


def read_house_rules(path: Path) -> RuleSet:
    try:
        settings = _settings(_parsed(path))
        if settings.get("name", "") == "":
            settings["name"] = path.stem[:LONGEST_NAME]
        return _house_rules(settings)
    except BadRules as error:
        error.path = path
        raise


def _parsed(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadRules(Flaw.UNREADABLE, detail=error.strerror) from None
    if len(data) > LARGEST_FILE:
        raise BadRules(Flaw.TOO_LARGE, most=LARGEST_FILE // 1024)
    try:
        text = decode(data)
    except UnicodeDecodeError:
        raise BadRules(Flaw.NOT_TEXT) from None
    if "\0" in text or text.startswith("{\\rtf"):
        raise BadRules(Flaw.NOT_TEXT)
    try:
        parsed = read_toml(text)
        repr(parsed)  # raises on a number too long to put in a message
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        at = re.search(r"at line (\d+)", str(error))
        number = min(int(at[1]), len(lines)) if at else len(lines)
        if "Cannot overwrite" in str(error):
            raise BadRules(Flaw.KEY_TWICE, key=lines[number - 1].split("=")[0].strip()) from None
        raise BadRules(Flaw.NOT_TOML, line=number, given=lines[number - 1].strip()) from None
    # A heading over all the keys, such as [rules], changes nothing.
    first = next(iter(parsed.values()), None)
    return first if len(parsed) == 1 and isinstance(first, dict) else parsed


def _settings(parsed: Mapping[str, object]) -> dict[str, object]:
    settings: dict[str, object] = {}
    for typed, value in parsed.items():
        key = _one_of(typed, _KEYS, Flaw.UNKNOWN_KEY)
        if settings.setdefault(key, value) != value:
            raise BadRules(Flaw.KEY_TWICE, key=key)
    return settings


def _house_rules(settings: Mapping[str, object]) -> RuleSet:
    bases = [rules.id for rules in RULE_SETS]
    base = rule_set(_one_of(settings.get("base", DEFAULT_RULES.id), bases, Flaw.UNKNOWN_BASE))
    without = {_one_of(box, base.box_ids, Flaw.UNKNOWN_BOX) for box in _list(settings, "without")}
    boxes = {box.id: box for box in base.boxes if box.id not in without}
    if not boxes:
        raise BadRules(Flaw.NO_BOXES)
    for key, box in _LOOSENED.items():
        if _truth(settings, key, default=False):
            if box not in boxes:
                raise BadRules(Flaw.NEEDS_BOX, key=key, box=box)
            boxes[box] = replace(boxes[box], groups_may_match=True)

    rules = replace(
        base,
        id=HOUSE_ID,
        name=_name(settings["name"]),
        boxes=tuple(boxes.values()),
        rolls=_number(settings, "rolls", base.rolls),
        bonus=_number(settings, "bonus", base.bonus),
        bonus_at=_number(settings, "bonus_at", base.bonus_at),
        forced_order=_truth(settings, "forced_order", base.forced_order),
    )
    most = rules.dice * sum(box.face or 0 for box in rules.boxes)
    if rules.bonus and rules.bonus_at > most:
        raise BadRules(Flaw.BONUS_OUT_OF_REACH, target=rules.bonus_at, most=most)
    return rules


def _one_of(typed: object, valid: Iterable[str], flaw: Flaw) -> str:
    """The id that was meant, whatever its letter case, spaces and hyphens."""

    def letters(word: str) -> str:
        return re.sub(r"[\W_]", "", name_key(word))

    ids = {letters(each): each for each in valid}
    if letters(str(typed)) in ids and isinstance(typed, str):
        return ids[letters(typed)]
    from difflib import get_close_matches

    (nearest,) = get_close_matches(letters(str(typed))[:100], ids, n=1, cutoff=0)
    raise BadRules(flaw, given=typed, nearest=ids[nearest], valid=", ".join(ids.values()))


def _name(value: object) -> str:
    try:
        if type(value) in (str, int):
            return clean_name(str(value).replace("\xa0", " "))
    except BadName:
        pass
    raise BadRules(Flaw.BAD_NAME, most=LONGEST_NAME)


def _number(settings: Mapping[str, object], key: str, default: int) -> int:
    value, (least, most) = settings.get(key, default), _RANGES[key]
    whole = re.fullmatch(r"\+?([0-9]{1,9})(?:\.0)?", str(value).strip())
    if not whole or not least <= int(whole[1]) <= most:
        raise BadRules(Flaw.OUT_OF_RANGE, key=key, given=value, least=least, most=most)
    return int(whole[1])


def _truth(settings: Mapping[str, object], key: str, default: bool) -> bool:
    value = settings.get(key, default)
    truth = _TRUTHS.get(str(value).strip().lower())
    if truth is None:
        raise BadRules(Flaw.NOT_TRUE_OR_FALSE, key=key, given=value)
    return truth


def _list(settings: Mapping[str, object], key: str) -> list[object]:
    value = settings.get(key, [])
    if isinstance(value, str):
        return [item for item in value.split(",") if item.strip()]
    if not isinstance(value, list):
        raise BadRules(Flaw.NOT_A_LIST, key=key)
    return value
