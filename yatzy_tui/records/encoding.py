"""Rules and moves as they are stored."""

import json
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
    NotAllowed,
    PadScore,
    Seating,
    TurnBegun,
)
from yatzy_tui.table.players import clean_name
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
    """Raises one of `UNREADABLE`, unless these are rules that the game could have stored."""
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
        is_named = bool(clean_name(rules.name))
    else:
        is_named = rules.name == "" and any(rules.id == own.id for own in RULE_SETS)
    return (
        is_named
        and _whole_numbers([rules.dice], 5, 6)
        and _whole_numbers([rules.rolls], 1, 10)
        and _whole_numbers([rules.bonus, rules.bonus_at, rules.joker_extra or 0], 0, 1000)
        and _whole_numbers([rules.bonus_per_point], 0, 10)
        and type(rules.forced_order) is type(rules.saves_rolls) is type(rules.free_jokers) is bool
        and 0 < len(rules.boxes) == len(set(rules.box_ids)) <= 24
        and all(_is_a_box(box, rules.dice) for box in rules.boxes)
        and _whole_numbers([len(rules.columns)], 1, 6)
        and all(map(_is_a_column, rules.columns))
        and rules == rules.with_columns(rules.columns)
    )


def _is_a_box(box: Box, dice: int) -> bool:
    sums = (limit for limit in (box.sum_at_least, box.sum_at_most) if limit is not None)
    return (
        _whole_numbers(chain([box.face or 1], box.groups, box.faces, *box.runs), 1, len(FACES))
        and _whole_numbers(sums, 1, 36)
        and _whole_numbers([box.points or 0, box.plus], 0, 1000)
        and type(box.counts_all) is type(box.groups_may_match) is type(box.subtracts) is bool
        and sum(box.groups) <= dice
        and (_is_a_familys_own(box) if box.name else _takes_the_usual_dice(box))
    )


def _is_a_familys_own(box: Box) -> bool:
    has_its_own_id = box.id.isidentifier() and all(box.id not in r.box_ids for r in RULE_SETS)
    return has_its_own_id and box.face is None and bool(clean_name(box.name))


def _takes_the_usual_dice(box: Box) -> bool:
    """Whether a built-in box of its id asks for the same."""
    return any(_asks(box) == _asks(own) for rules in RULE_SETS for own in rules.boxes)


_asks = attrgetter("id", "name", "face", "runs", "groups", "faces", "sum_at_least", "sum_at_most")


def _is_a_column(column: Column) -> bool:
    return (
        (column.name == "" or bool(clean_name(column.name)))
        and _whole_numbers([column.times], 1, 10)
        and type(column.first_roll) is bool
    )


def _whole_numbers(values: Iterable[object], least: int, most: int) -> bool:
    return all(type(value) is int and least <= value <= most for value in values)


@cache
def decode_name(stored: str) -> str:
    """Raises one of `UNREADABLE` for what nobody could have typed, such as a control character."""
    return clean_name(stored)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))


def encode_move(entry: Entry) -> MoveRow:
    """In the order of `MOVE_COLUMNS`. Rolls and boxes have no kind, as in the first formats."""
    match entry:
        case Roll(dice, held):
            return digits(dice), digits(sorted(held)), None, None, None, None, None
        case Write(box):
            return None, None, box, None, None, None, None
        case PadScore(box, points, rolls):
            return None, None, box, "score", None, points, rolls
        case TurnBegun():
            return None, None, None, "begun", None, None, None
        case Seating(change, seat):
            return None, None, None, change.value, seat, None, None
        case Correction(seat, round, box, dice, points):
            return digits(dice), None, box, "correct", seat, points, round


def decode_move(row: MoveRow) -> Entry:
    dice, held, box, kind, seat, points, count = row
    if kind is None:
        return Roll(map(int, dice), map(int, held)) if box is None else Write(box)
    if not _whole_numbers([seat or 0, abs(points or 0), count or 0], 0, sys.maxsize):
        raise ValueError("a damaged entry")
    match kind:
        case "score":
            return PadScore(box, points, count)
        case "begun":
            return TurnBegun()
        case "correct":
            return Correction(seat, count, box, tuple(map(int, dice)), points)
    return Seating(Change(kind), seat)


def encode_undone(undone: Iterable[Undone]) -> str:
    return json.dumps([[kept, list(map(encode_move, entries))] for kept, entries in undone])


def decode_undone(stored: str) -> list[Undone]:
    return [Undone(int(kept), list(map(decode_move, rows))) for kept, rows in json.loads(stored)]
