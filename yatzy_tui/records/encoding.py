"""Rules, names and moves as they are stored, and the checks that tell them from damage.

What a release has stored must open for ever. So these checks are apart from those on what is
typed, and they may only ever be loosened.
"""

import json
import re
import sys
from collections.abc import Iterable
from dataclasses import MISSING, fields
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Any

from yatzy_tui.engine import Roll, RuleSet, Write
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.rule_sets import HOUSE_ID, RULE_SETS
from yatzy_tui.table.log import (
    Change,
    Correction,
    Entry,
    LastRound,
    NotAllowed,
    PadScore,
    Seating,
    TurnBegun,
)
from yatzy_tui.table.players import is_control
from yatzy_tui.table.replay import BadCorrection, SpoilsLaterTurn
from yatzy_tui.table.table import Undone

# What decoding a damaged row may raise. IllegalMove is a ValueError.
UNREADABLE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    NotAllowed,
    BadCorrection,
    SpoilsLaterTurn,
)

_MOST_BOXES = 24
_MOST_COLUMNS = 6
_MOST_POINTS = 1000
_MOST_ROLLS = 10
_LARGEST_FACTOR = 10
_LARGEST_SUM = 36
_MOST_HEAD_START = 500

MOVE_COLUMNS = "dice, held, box, kind, seat, points, count"
MoveRow = tuple[Any, ...]


def encode_rules(rules: RuleSet) -> str:
    return json.dumps(rules, default=_fields_that_are_set, separators=(",", ":"), sort_keys=True)


def _fields_that_are_set(value: Any) -> dict[str, Any]:
    # Defaults are left out, so that the stored text stays the same when a release adds a field.
    pairs = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: v for field, v in pairs if field.default is MISSING or v != field.default}


@cache
def decode_rules(definition: str) -> RuleSet:
    """Return stored rules. Raises one of `UNREADABLE` if no release could have stored them."""
    stored = json.loads(definition)
    boxes = tuple(Box(**{k: _frozen(v) for k, v in box.items()}) for box in stored.pop("boxes"))
    columns = (
        Column(**{**c, "order": Order(c.get("order", "any"))})
        for c in stored.pop("own_columns", ())
    )
    rules = RuleSet(boxes=boxes, own_columns=tuple(columns), **stored)
    if not _are_playable(rules):
        raise ValueError("damaged rules")
    return rules


def _are_playable(rules: RuleSet) -> bool:
    if rules.id == HOUSE_ID:
        is_named = _is_a_name(rules.name)
    else:
        is_named = rules.name == "" and any(rules.id == own.id for own in RULE_SETS)
    return (
        is_named
        and _whole_numbers([rules.dice], 5, 6)
        and _whole_numbers([rules.rolls], 1, _MOST_ROLLS)
        and _whole_numbers([rules.bonus, rules.bonus_at, rules.joker_extra or 0], 0, _MOST_POINTS)
        and _whole_numbers([rules.extra_without_jokers], 0, _MOST_POINTS)
        and type(rules.highest_jokers) is bool
        and not (rules.highest_jokers and (rules.free_jokers or rules.joker_extra is None))
        and not (rules.extra_without_jokers and rules.joker_extra is not None)
        and _whole_numbers([rules.bonus_per_point], 0, _LARGEST_FACTOR)
        and type(rules.forced_order) is type(rules.saves_rolls) is type(rules.free_jokers) is bool
        and 0 < len(rules.boxes) == len(set(rules.box_ids)) <= _MOST_BOXES
        and all(_is_a_box(box, rules.dice) for box in rules.boxes)
        and _whole_numbers([len(rules.columns)], 1, _MOST_COLUMNS)
        and all(map(_is_a_column, rules.columns))
        and rules == rules.with_columns(rules.columns)
    )


def _is_a_box(box: Box, dice: int) -> bool:
    sums = (limit for limit in (box.sum_at_least, box.sum_at_most) if limit is not None)
    return (
        _whole_numbers(chain([box.face or 1], box.groups, box.faces, *box.runs), 1, len(FACES))
        and _whole_numbers(sums, 1, _LARGEST_SUM)
        and _whole_numbers([box.points or 0, box.plus, box.first_roll_points], 0, _MOST_POINTS)
        and type(box.counts_all) is type(box.groups_may_match) is type(box.subtracts) is bool
        and sum(box.groups) <= dice
        and (box.name == "" or _is_a_name(box.name))
        and (_takes_the_usual_dice(box) or _is_a_house_box(box))
    )


def _is_a_house_box(box: Box) -> bool:
    """Whether an own box is well formed. A later release may have a built-in box of its id."""
    return bool(re.fullmatch(r"\w+", box.id)) and box.face is None and bool(box.name)


def _takes_the_usual_dice(box: Box) -> bool:
    """Whether a built-in box of this id asks for the same dice. Those are never withdrawn."""
    asks = attrgetter("id", "face", "runs", "groups", "faces", "sum_at_least", "sum_at_most")
    return any(asks(box) == asks(own) for rules in RULE_SETS for own in rules.boxes)


def _is_a_column(column: Column) -> bool:
    return (
        (column.name == "" or _is_a_name(column.name))
        and _whole_numbers([column.times], 1, _LARGEST_FACTOR)
        and type(column.first_roll) is bool
    )


def _whole_numbers(values: Iterable[object], least: int, most: int) -> bool:
    return all(type(value) is int and least <= value <= most for value in values)


def _is_a_name(stored: str) -> bool:
    return bool(stored.strip()) and not any(map(is_control, stored))


@cache
def decode_name(stored: str) -> str:
    """Return a stored name. Raises one of `UNREADABLE` if it is empty or isn't safe to print."""
    if not _is_a_name(stored):
        raise ValueError("a damaged name")
    return stored


def sound_head_start(table: str) -> str:
    """Return SQL for the head start in a row of `seats` or `players`: NULL if it is damaged."""
    column = f"{table}.head_start"
    is_sound = f"typeof({column}) = 'integer' AND {column} BETWEEN 0 AND {_MOST_HEAD_START}"
    return f"CASE WHEN {is_sound} THEN {column} END"


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))


def encode_move(entry: Entry) -> MoveRow:
    """Return the values of `MOVE_COLUMNS`. Rolls and boxes have no kind, as in format 1."""
    match entry:
        case Roll(dice, held):
            return digits(dice), digits(sorted(held)), None, None, None, None, None
        case Write(box):
            return None, None, box, None, None, None, None
        case PadScore(box, points, rolls, all_alike):
            return None, None, box, "score_alike" if all_alike else "score", None, points, rolls
        case TurnBegun():
            return None, None, None, "begun", None, None, None
        case LastRound():
            return None, None, None, "last_round", None, None, None
        case Seating(change, seat):
            return None, None, None, change.value, seat, None, None
        case Correction(seat, round, box, dice, points, rolls, all_alike):
            kind = "correct_alike" if all_alike else "correct"
            # A correction holds no dice, so that column is free for its number of rolls.
            return digits(dice), str(rolls) if rolls else None, box, kind, seat, points, round


def decode_move(row: MoveRow) -> Entry:
    dice, held, box, kind, seat, points, count = row
    if kind is None:
        return Roll(map(int, dice), map(int, held)) if box is None else Write(box)
    if not _whole_numbers([seat or 0, abs(points or 0), count or 0], 0, sys.maxsize):
        raise ValueError("a damaged entry")
    match kind:
        case "score" | "score_alike":
            return PadScore(box, points, count, kind == "score_alike")
        case "begun":
            return TurnBegun()
        case "last_round":
            return LastRound()
        case "correct" | "correct_alike":
            faces, rolls = tuple(map(int, dice)), int(held) if held else None
            return Correction(seat, count, box, faces, points, rolls, kind == "correct_alike")
    return Seating(Change(kind), seat)


def encode_undone(undone: Iterable[Undone]) -> str:
    return json.dumps([[kept, list(map(encode_move, entries))] for kept, entries in undone])


def decode_undone(stored: str) -> list[Undone]:
    return [Undone(int(kept), list(map(decode_move, rows))) for kept, rows in json.loads(stored)]
