"""Rules and moves as they are stored."""

import json
from collections.abc import Iterable
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from yatzy_tui.engine import Move, Roll, RuleSet, Write
from yatzy_tui.engine.boxes import Box

# What reading a row that someone has tampered with may raise. IllegalMove is a ValueError.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)

MoveRow = tuple[str | None, str | None, str | None]


def encode_rules(rules: RuleSet) -> str:
    return json.dumps(rules, default=_fields_that_are_set, separators=(",", ":"), sort_keys=True)


def _fields_that_are_set(value: Any) -> dict[str, Any]:
    # Without the defaults, a rule set reads the same after a release adds a field.
    pairs = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: v for field, v in pairs if field.default is MISSING or v != field.default}


@cache
def decode_rules(definition: str) -> RuleSet:
    rules = json.loads(definition)
    boxes = tuple(Box(**{k: _frozen(v) for k, v in box.items()}) for box in rules.pop("boxes"))
    return RuleSet(boxes=boxes, **rules)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))


def encode_move(move: Move) -> MoveRow:
    if isinstance(move, Write):
        return None, None, move.box
    return digits(move.dice), digits(sorted(move.held)), None


def decode_move(dice: str, held: str, box: str | None) -> Move:
    return Roll(map(int, dice), map(int, held)) if box is None else Write(box)
