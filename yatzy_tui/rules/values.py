"""The values in a rule file, as people type them, and the reasons for refusing a file.

Each `read_…` function takes a key, for its messages, and what was typed there. It returns the value
in its one proper form, or raises `BadRules`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Order
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.table.players import LONGEST_NAME, BadName, clean_name, name_key

# Gives pairs of a translated name and its box's id. Loading every language is slow, so it is
# called only for a word that is no id.
BoxNames = Callable[[], Iterable[tuple[str, str]]]

# 1.000 is one in English, and a thousand in German or Danish.
AMBIGUOUS_NUMBER = r"\+?([1-9][0-9]{0,2})\.000"

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_ORDERS = {
    **{"free": "any", "forced": "down", "toptobottom": "down", "bottomtotop": "up"},
    **{"libre": "any", "descendante": "down", "montante": "up"},
}
_JOKERS = {"false": "none", "no": "none", "true": "forced", "yes": "forced"}
_SAME_GAMES = {"yahtzee": "american", "tripleyahtzee": "triple", "maxiyatzy": "maxi"}
_SIMILAR_GAMES = {"generala": "yacht"}
_ALL_DICE = r"((sum|total)of)?(all)?(the)?(dice|pips|spots|eyes|sum|total)(sum|total)?"
_MATCHED_DICE = r"(the)?match(ed|ing)?(dice|pips)?"


class Flaw(Enum):
    """What is wrong with house rules. `text.file_faults` has a sentence for each."""

    UNREADABLE = auto()
    NOT_TOML = auto()
    UNKNOWN_KEY = auto()
    MISPLACED_KEY = auto()
    KEY_TWICE = auto()
    CONTRADICTION = auto()
    BAD_NAME = auto()
    UNKNOWN_BASE = auto()
    OUT_OF_RANGE = auto()
    AMBIGUOUS_NUMBER = auto()
    NOT_TRUE_OR_FALSE = auto()
    NOT_A_CHOICE = auto()
    NOT_A_LIST = auto()
    NOT_A_TABLE = auto()
    NOT_DICE = auto()
    EMPTY = auto()
    BAD_POINTS = auto()
    NO_POINTS = auto()
    UPPER_POINTS = auto()
    UNKNOWN_BOX = auto()
    NOT_IN_BASE = auto()
    BAD_BOX_ID = auto()
    BOX_ID_TAKEN = auto()
    BOX_NAME_TAKEN = auto()
    NO_DICE_FIT = auto()
    NO_BOXES = auto()
    TOO_MANY_BOXES = auto()
    NEEDS_BOX = auto()
    BONUS_OUT_OF_REACH = auto()


class BadRules(ValueError):
    """House rules are refused. The `facts` fill in the sentence for the `flaw`."""

    def __init__(self, flaw: Flaw, **facts: object) -> None:
        super().__init__(flaw, facts)
        self.flaw, self.facts = flaw, facts
        self.path: Path | None = None  # of the file, if the rules came from one


class Scale(NamedTuple):
    """The whole numbers that a key takes, and the size of the editor's steps through them."""

    least: int
    most: int
    step: int = 1

    def __call__(self, key: str, typed: object) -> int:
        """Read a number on this scale, as a `read_…` function would."""
        _refuse_ambiguous_number(key, typed)
        whole = re.fullmatch(r"\+?([0-9]{1,9})(?:\.0)?", str(typed).strip())
        if not whole or not self.least <= int(whole[1]) <= self.most:
            raise BadRules(Flaw.OUT_OF_RANGE, key=key, given=typed, **self._asdict())
        return int(whole[1])

    def around(self, number: int) -> list[int]:
        """Return the number with the whole steps below and above it, as far as the scale goes."""
        below = (number - 1) // self.step * self.step
        above = (number // self.step + 1) * self.step
        return sorted({max(self.least, below), number, min(self.most, above)})


POINTS, COLUMNS, TIMES = Scale(0, 1000, step=5), Scale(1, 6), Scale(1, 10)


class Counts(StrEnum):
    """Which dice a box scores on top of its fixed points. The values are a rule file's words."""

    NONE = ""
    ALL = "dice"
    MATCHED = "matched"
    MINUS = "-dice"


class Worth(NamedTuple):
    """What a lower box scores when the dice fit: `25`, `"dice"`, `"50 + matched"` or `"-dice"`."""

    number: int
    counts: Counts

    @classmethod
    def of(cls, box: Box) -> "Worth":
        if box.points is not None:
            return cls(box.points, Counts.NONE)
        if box.subtracts:
            return cls(0, Counts.MINUS)
        return cls(box.plus, Counts.ALL if box.counts_all else Counts.MATCHED)

    def given_to(self, box: Box) -> Box:
        """Return the box with these points in place of its own."""
        bare = replace(box, points=None, plus=0, counts_all=False, subtracts=False)
        if self.counts is Counts.NONE:
            return replace(bare, points=self.number)
        if self.counts is Counts.MINUS:
            return replace(bare, counts_all=True, subtracts=True)
        # With no groups and no run, all the dice are the ones that match.
        counts_all = self.counts is Counts.ALL or not (box.groups or box.runs)
        return replace(bare, plus=self.number, counts_all=counts_all)

    def as_written(self) -> int | str:
        if self.counts is Counts.NONE:
            return self.number
        return f"{self.number} + {self.counts}" if self.number else self.counts.value


def letters(word: str) -> str:
    """Return what all spellings of a word share, whatever their letter case, spaces and hyphens."""
    return re.sub(r"[\W_]", "", name_key(word))


def meant(typed: object, valid: Iterable[str], aliases: Mapping[str, str] = {}) -> str | None:
    """Return the valid word that `typed` spells, if any. Aliases are keyed by their `letters`."""
    words = {**aliases, **{letters(word): word for word in valid}}
    return words.get(letters(typed)) if isinstance(typed, str) else None


def nearest(typed: object, valid: Iterable[str], aliases: Mapping[str, str] = {}) -> str | None:
    """Return the valid word that `typed` is probably a slip for, if any."""
    from difflib import get_close_matches

    words = {**aliases, **{letters(word): word for word in valid}}
    near = get_close_matches(letters(str(typed))[:100], words, n=1, cutoff=0.75)
    return words[near[0]] if near else None


def read_name(key: str, typed: object) -> str:
    if type(typed) not in (str, int):
        raise BadRules(Flaw.BAD_NAME, key=key, most=LONGEST_NAME)
    try:
        return "" if typed == "" else clean_name(str(typed).replace("\xa0", " "))
    except BadName:
        raise BadRules(Flaw.BAD_NAME, key=key, most=LONGEST_NAME) from None


def read_base(key: str, typed: object) -> str:
    """Return the id of the built-in rule set that a word stands for."""
    ids = [rules.id for rules in RULE_SETS]
    if found := meant(typed, ids, _SAME_GAMES):
        return found
    near = nearest(typed, ids, _SAME_GAMES | _SIMILAR_GAMES)
    raise BadRules(Flaw.UNKNOWN_BASE, key=key, given=typed, nearest=near, valid=", ".join(ids))


def read_truth(key: str, typed: object) -> bool:
    if (word := str(typed).strip().lower()) not in _TRUTHS:
        raise BadRules(Flaw.NOT_TRUE_OR_FALSE, key=key, given=typed)
    return _TRUTHS[word]


def read_order(key: str, typed: object) -> Order:
    return Order(_choice(key, typed, list(Order), _ORDERS))


def read_jokers(key: str, typed: object) -> str:
    return _choice(key, typed, [kind.value for kind in Jokers], _JOKERS)


def read_times(key: str, typed: object) -> int:
    return TIMES(key, str(typed).strip("xX×* ") or typed)


def read_list(key: str, typed: object) -> list[object]:
    if isinstance(typed, str):
        return [item.strip() for item in typed.split(",") if item.strip()]
    if not isinstance(typed, list):
        raise BadRules(Flaw.NOT_A_LIST, key=key)
    return typed


def read_groups(key: str, typed: object) -> tuple[int, ...]:
    return _digits(key, typed, "[3, 2]", has_spans=False)


def read_faces(key: str, typed: object) -> tuple[int, ...]:
    return tuple(dict.fromkeys(_digits(key, typed, "[1, 3, 5]")))


def read_runs(key: str, typed: object) -> tuple[str, ...]:
    example = '["1234", "2345"]'
    listed = typed if isinstance(typed, list) else re.split(r"[,;/|]|\bor\b", str(typed))
    runs = [_digits(key, run, example) for run in listed if _plain(run)]
    if not runs:
        raise BadRules(Flaw.EMPTY, key=key, example=example)
    if all(len(run) == 1 for run in runs):
        runs = [tuple(face for (face,) in runs)]  # [1, 2, 3, 4] is one run
    if any(len(run) < 2 or len(set(run)) < len(run) for run in runs):
        raise BadRules(Flaw.NOT_DICE, key=key, given=typed, example=example)
    return tuple(dict.fromkeys("".join(map(str, sorted(run))) for run in runs))


def read_worth(key: str, typed: object) -> Worth:
    _refuse_ambiguous_number(key, typed)
    text = _plain(str(typed)).removeprefix("+").removesuffix(".")
    if (minus := re.fullmatch(r"(?:-|minus) ?([a-z ]+)", text)) and _says(_ALL_DICE, minus[1]):
        return Worth(0, Counts.MINUS)
    bad = BadRules(Flaw.BAD_POINTS, key=key, given=typed, most=POINTS.most)
    numbers, dice = [], []
    for term in map(str.strip, re.split(r"\+|\bplus\b", text)):
        if number := re.fullmatch(r"([0-9]{1,9})(?:\.0)? ?(?:points?|pts|p)?", term):
            numbers.append(int(number[1]))
        elif _says(_ALL_DICE, term):
            dice.append(Counts.ALL)
        elif _says(_MATCHED_DICE, term):
            dice.append(Counts.MATCHED)
        else:
            raise bad
    if len(numbers) > 1 or len(dice) > 1 or sum(numbers) > POINTS.most:
        raise bad
    return Worth(sum(numbers), dice[0] if dice else Counts.NONE)


def read_points(key: str, typed: object) -> int:
    """Read a plain number of points, such as `5`, `+5` or `5 points`."""
    said = re.fullmatch(r"\+? ?([0-9]{1,9}) ?(?:points?|pts|p)?", _plain(str(typed)))
    return POINTS(key, said[1] if said else typed)


def _choice(key: str, typed: object, valid: list[str], aliases: Mapping[str, str]) -> str:
    if word := meant(str(typed), valid, aliases):
        return word
    raise BadRules(Flaw.NOT_A_CHOICE, key=key, given=typed, valid=", ".join(valid))


def _digits(key: str, typed: object, example: str, *, has_spans: bool = True) -> tuple[int, ...]:
    """Read numbers from 1 to 6, typed as `[1, 2, 3]`, `123`, `1-2-3` or the span `1-3`."""
    text = _plain(typed)
    if not text:
        raise BadRules(Flaw.EMPTY, key=key, example=example)
    if has_spans and (ends := re.fullmatch(r"([1-6]) ?(?:-|to|\.\.) ?([1-6])", text)):
        low, high = sorted(map(int, ends.groups()))
        return tuple(range(low, high + 1))
    if not re.fullmatch(r"[1-6][1-6 ,;+-]*+", text):
        raise BadRules(Flaw.NOT_DICE, key=key, given=typed, example=example)
    return tuple(int(digit) for digit in text if digit.isdigit())


def _plain(typed: object) -> str:
    """Return a value as lower-case text, with a hyphen for every kind of dash."""
    text = ",".join(map(str, typed)) if isinstance(typed, list) else str(typed)
    return re.sub("[‐-―−]", "-", name_key(text))


def _says(pattern: str, term: str) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z _]*", term) and re.fullmatch(pattern, letters(term)))


def _refuse_ambiguous_number(key: str, typed: object) -> None:
    if number := re.fullmatch(AMBIGUOUS_NUMBER, str(typed)):
        small = int(number[1])
        raise BadRules(Flaw.AMBIGUOUS_NUMBER, key=key, given=typed, small=small, large=small * 1000)
