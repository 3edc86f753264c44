"""House rules: a TOML file of changes to a built-in rule set."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations_with_replacement
from pathlib import Path

from yatzy_tui.config import config_folder
from yatzy_tui.engine import RuleSet, rule_set
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, HOUSE_ID
from yatzy_tui.rules import typed_values
from yatzy_tui.rules.bad_rules import BadRules, Flaw
from yatzy_tui.rules.points import with_points
from yatzy_tui.rules.rule_keys import LOOSENED, Settings, tidied, without_title
from yatzy_tui.rules.rule_limits import MOST_BOXES, USUAL_BOXES
from yatzy_tui.rules.typed_values import BoxNames
from yatzy_tui.table.players import LONGEST_NAME
from yatzy_tui.typed_files import LARGEST_FILE, decode, read_toml

__all__ = [
    "BadRules",
    "Flaw",
    "boxes_with",
    "find_rules_file",
    "read_house_rules",
    "read_settings",
    "rules_from",
]

PLAIN_KEYS = ("rolls", "saves_rolls", "bonus", "bonus_at", "bonus_per_point")  # also fields


def find_rules_file(given: str) -> Path | None:
    """A path as given, or else a file of that name in the config folder."""
    folder = config_folder()
    for path in Path(given), folder / given, folder / f"{given}.toml":
        if given and os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a long name
            return path
    return Path(given) if given.lower().endswith(".toml") else None


def read_house_rules(path: Path, box_names: BoxNames = tuple) -> RuleSet:
    with _blaming(path):
        return rules_from(read_settings(path, box_names), path.stem[:LONGEST_NAME])


def read_settings(path: Path, box_names: BoxNames = tuple) -> dict[str, object]:
    """The file's keys, ids and values in their proper spelling. Raises `BadRules`."""
    with _blaming(path):
        return tidied(without_title(_parsed(path)), box_names)


def rules_from(settings: Mapping[str, object], name: str) -> RuleSet:
    """The rules are called `name` unless the settings name them. Raises `BadRules`."""
    given = tidied(settings.items())
    base = rule_set(given.get("base", DEFAULT_RULES.id))
    rules = replace(
        base,
        id=HOUSE_ID,
        name=given.get("name") or typed_values.name("name", name or " "),
        boxes=_boxes(given, base),
        **{key: given[key] for key in PLAIN_KEYS if key in given},
    ).with_columns(_columns(given, base))
    if jokers := given.get("jokers"):
        if jokers != "none" and rules.yatzy is None:
            raise BadRules(Flaw.NEEDS_BOX, key="jokers", box="yatzy")
        extra = None if jokers == "none" else rule_set("american").joker_extra
        rules = replace(rules, joker_extra=extra, free_jokers=jokers == "free")
    most = rules.dice * sum(box.face or 0 for box in rules.boxes)
    if (rules.bonus or given.get("bonus_per_point")) and rules.bonus_at > most:
        raise BadRules(Flaw.BONUS_OUT_OF_REACH, target=rules.bonus_at, most=most)
    return rules


def boxes_with(base: RuleSet, added: list[str]) -> dict[str, Box]:
    """The base's boxes, and each added one after the nearest that usually comes before it."""
    order, boxes = list(base.box_ids), USUAL_BOXES | {box.id: box for box in base.boxes}
    place = 0
    for box in USUAL_BOXES:
        if box in added and box not in order:
            order.insert(place, box)
        if box in order:
            place = order.index(box) + 1
    return {box: boxes[box] for box in order}


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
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
        if re.match("Cannot (overwrite|declare|mutate)|Duplicate", str(error)):
            raise BadRules(Flaw.KEY_TWICE, key=lines[number - 1].split("=")[0].strip()) from None
        raise BadRules(Flaw.NOT_TOML, line=number, given=lines[number - 1].strip()) from None
    return parsed


def _boxes(given: Settings, base: RuleSet) -> tuple[Box, ...]:
    added, own = given.get("with", []), given.get("boxes", {})
    boxes = boxes_with(base, added) | {box: _own_box(box, own[box]) for box in own}
    for box in given.get("without", []):
        if box in added:
            raise BadRules(Flaw.CONTRADICTION, key=f"with: {box}", given=f"without: {box}")
        if not boxes.pop(box, None):
            raise BadRules(Flaw.NOT_IN_BASE, given=box)
    if not boxes:
        raise BadRules(Flaw.NO_BOXES)
    if len(boxes) > MOST_BOXES:
        raise BadRules(Flaw.TOO_MANY_BOXES, key=f"boxes.{list(boxes)[MOST_BOXES]}", most=MOST_BOXES)

    for key, box in LOOSENED.items():
        if given.get(key):
            boxes[box] = replace(_needed(boxes, box, key), groups_may_match=True)
    for box, points in given.get("points", {}).items():
        boxes[box] = with_points(_needed(boxes, box, "points"), points)
    for box in boxes:
        if box not in base.box_ids and not _can_be_rolled(boxes[box], base.dice):
            key = f"boxes.{box}" if box in own else f"with: {box}"
            raise BadRules(Flaw.NO_DICE_FIT, key=key, dice=base.dice)
    return tuple(boxes.values())


def _needed(boxes: Mapping[str, Box], box: str, key: str) -> Box:
    if box not in boxes:
        raise BadRules(Flaw.NEEDS_BOX, key=key, box=box)
    return boxes[box]


def _own_box(box_id: str, given: Settings) -> Box:
    if "points" not in given:
        raise BadRules(Flaw.NO_POINTS, key=f"boxes.{box_id}")
    box = Box(
        box_id,
        name=given["name"],
        groups=tuple(given.get("groups", ())),
        runs=tuple(tuple(map(int, run)) for run in given.get("runs", ())),
        faces=tuple(given.get("faces", ())),
        sum_at_least=given.get("sum_at_least"),
        sum_at_most=given.get("sum_at_most"),
    )
    return with_points(box, given["points"])


def _can_be_rolled(box: Box, dice: int) -> bool:
    rolls = combinations_with_replacement(FACES, dice)
    return sum(box.groups) <= dice and any(map(box.counted, rolls))


def _columns(given: Settings, base: RuleSet) -> list[Column]:
    order, is_forced = given.get("order"), given.get("forced_order")
    if order and is_forced is not None and is_forced != (order == Order.DOWN):
        raise BadRules(Flaw.CONTRADICTION, key="order", given="forced_order")
    if not order and (is_forced or base.forced_order):
        order = Order.ANY if is_forced is False else Order.DOWN
    if "columns" not in given:
        return [replace(column, order=Order(order or column.order)) for column in base.columns]
    return [
        Column(**column | {"order": Order(column.get("order") or order or Order.ANY)})
        for column in given["columns"]
    ]
