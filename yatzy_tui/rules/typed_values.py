"""Words, numbers and lists as people type them. Each reader raises `BadRules`."""

import re
from collections.abc import Callable, Iterable, Mapping

from yatzy_tui.rules.bad_rules import BadRules, Flaw
from yatzy_tui.table.players import LONGEST_NAME, BadName, clean_name, name_key

# Gives (a translated name, its box's id). It is called only for a word that is no id.
BoxNames = Callable[[], Iterable[tuple[str, str]]]

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_NEAR_ENOUGH = 0.75


def letters(word: str) -> str:
    """What spellings of a word share, whatever their letter case, spaces and hyphens."""
    return re.sub(r"[\W_]", "", name_key(word))


def meant(typed: object, valid: Iterable[str], aliases: Mapping[str, str] = {}) -> str | None:
    """The keys of `aliases` are `letters`."""
    ids = {**aliases, **{letters(each): each for each in valid}}
    return ids.get(letters(typed)) if isinstance(typed, str) else None


def nearest(typed: object, valid: Iterable[str], aliases: Mapping[str, str] = {}) -> str | None:
    from difflib import get_close_matches

    ids = {**aliases, **{letters(each): each for each in valid}}
    near = get_close_matches(letters(str(typed))[:100], ids, n=1, cutoff=_NEAR_ENOUGH)
    return ids[near[0]] if near else None


def choice(key: str, typed: object, valid: Iterable[str], aliases: Mapping[str, str]) -> str:
    if word := meant(str(typed), valid, aliases):
        return word
    raise BadRules(Flaw.NOT_A_CHOICE, key=key, given=typed, valid=", ".join(valid))


def name(key: str, typed: object) -> str:
    """Empty if none is given."""
    try:
        if type(typed) in (str, int):
            return "" if typed == "" else clean_name(str(typed).replace("\xa0", " "))
    except BadName:
        pass
    raise BadRules(Flaw.BAD_NAME, key=key, most=LONGEST_NAME)


def number(key: str, typed: object, least: int, most: int) -> int:
    whole = re.fullmatch(r"\+?([0-9]{1,9})(?:\.0)?", str(typed).strip())
    if not whole or not least <= int(whole[1]) <= most:
        raise BadRules(Flaw.OUT_OF_RANGE, key=key, given=typed, least=least, most=most)
    return int(whole[1])


def truth(key: str, typed: object) -> bool:
    if (word := str(typed).strip().lower()) not in _TRUTHS:
        raise BadRules(Flaw.NOT_TRUE_OR_FALSE, key=key, given=typed)
    return _TRUTHS[word]


def items(key: str, typed: object) -> list[object]:
    if isinstance(typed, str):
        return [item.strip() for item in typed.split(",") if item.strip()]
    if not isinstance(typed, list | tuple):
        raise BadRules(Flaw.NOT_A_LIST, key=key)
    return list(typed)


def digits(key: str, typed: object, example: str, *, spans: bool = True) -> list[int]:
    """Numbers from 1 to 6: `[1, 2, 3]`, `123`, `1-2-3`, or with `spans` also `1-3`."""
    text = ",".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed)
    text = re.sub("[‐-―−]", "-", name_key(text))
    if spans and (ends := re.fullmatch(r"([1-6]) ?(?:-|to|\.\.) ?([1-6])", text)):
        low, high = sorted(map(int, ends.groups()))
        return list(range(low, high + 1))
    if text and not re.fullmatch(r"[1-6][1-6 ,;+-]*+", text):
        raise BadRules(Flaw.NOT_DICE, key=key, given=typed, example=example)
    return [int(digit) for digit in text if digit.isdigit()]
