"""Rules and moves as they are stored."""

import json
from collections.abc import Iterable
from dataclasses import MISSING, fields
from functools import cache
from itertools import chain
from typing import Any

from yatzy_tui.engine import Move, Roll, RuleSet, Write
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.rule_sets import HOUSE_ID, RULE_SETS
from yatzy_tui.table.players import clean_name

# What decoding a damaged row may raise. IllegalMove is a ValueError.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)

_MOST_POINTS = 1000
_MOST_ROLLS = 10

MoveRow = tuple[str | None, str | None, str | None]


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
    rules = RuleSet(boxes=boxes, **stored)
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
        and _whole_numbers([rules.rolls], 1, _MOST_ROLLS)
        and _whole_numbers([rules.bonus, rules.bonus_at, rules.joker_extra or 0], 0, _MOST_POINTS)
        and type(rules.forced_order) is type(rules.saves_rolls) is bool
        and 0 < len(rules.boxes) == len(set(rules.box_ids))
        and all(map(_is_a_box, rules.boxes))
    )


def _is_a_box(box: Box) -> bool:
    """Whether it takes the same dice as a built-in box of its id, for a sensible score."""
    return (
        any(
            (box.id, box.face, box.runs, box.groups) == (own.id, own.face, own.runs, own.groups)
            for rules in RULE_SETS
            for own in rules.boxes
        )
        and _whole_numbers(chain([box.face or 1], box.groups, *box.runs), 1, len(FACES))
        and _whole_numbers([box.points or 0], 0, _MOST_POINTS)
        and type(box.counts_all) is type(box.groups_may_match) is bool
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


def encode_move(move: Move) -> MoveRow:
    if isinstance(move, Write):
        return None, None, move.box
    return digits(move.dice), digits(sorted(move.held)), None


def decode_move(dice: str, held: str, box: str | None) -> Move:
    return Roll(map(int, dice), map(int, held)) if box is None else Write(box)
