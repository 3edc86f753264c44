"""What a box is worth, as a rule file says it: `25`, `"dice"`, `"50 + matched"`, `"-dice"`."""

import re
from dataclasses import replace

from yatzy_tui.engine.boxes import Box
from yatzy_tui.rules.bad_rules import BadRules, Flaw
from yatzy_tui.rules.rule_limits import MOST_POINTS
from yatzy_tui.rules.typed_values import letters
from yatzy_tui.table.players import name_key

_NUMBER = re.compile(r"([0-9]{1,9})(?:\.0)? ?(?:points?|pts|p)?")
_ALL_DICE = re.compile(
    r"(?:(?:sum|total)of)?(?:all)?(?:the)?(?:dice|pips|spots|eyes|sum|total)(?:sum|total)?"
)
_MATCHED = re.compile(r"(?:the)?match(?:ed|ing)?(?:dice|pips)?")


def with_points(box: Box, typed: object, key: str = "") -> Box:
    """Raises `BadRules`, which names `key`, or else the box's place under `[points]`."""
    key = key or f"points.{box.id}"
    if box.face:
        raise BadRules(Flaw.UPPER_POINTS, key=key)
    bad = BadRules(Flaw.BAD_POINTS, key=key, given=typed, most=MOST_POINTS)
    text = re.sub("[‐-―−]", "-", name_key(str(typed))).removeprefix("+").removesuffix(".")
    bare = replace(box, points=None, plus=0, counts_all=False, subtracts=False)
    if (taken := re.fullmatch(r"(?:-|minus) ?([a-z ]+)", text)) and _is(_ALL_DICE, taken[1]):
        return replace(bare, counts_all=True, subtracts=True)

    terms = [term.strip() for term in re.split(r"\+|\bplus\b", text)]
    numbers = [int(number[1]) for term in terms if (number := _NUMBER.fullmatch(term))]
    words = [term for term in terms if not _NUMBER.fullmatch(term)]
    if len(numbers) > 1 or len(words) > 1 or sum(numbers) > MOST_POINTS:
        raise bad
    if not words:
        return replace(bare, points=numbers[0])
    if not _is(_ALL_DICE, words[0]) and not _is(_MATCHED, words[0]):
        raise bad
    # With no groups and no run, all the dice are the ones that match.
    counts_all = _is(_ALL_DICE, words[0]) or not (box.groups or box.runs)
    return replace(bare, plus=sum(numbers), counts_all=counts_all)


def points_text(box: Box) -> int | str:
    """What `with_points` reads back."""
    if box.points is not None:
        return box.points
    if box.subtracts:
        return "-dice"
    dice = "dice" if box.counts_all else "matched"
    return f"{box.plus} + {dice}" if box.plus else dice


def _is(words: re.Pattern[str], term: str) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z _]*", term) and words.fullmatch(letters(term)))
