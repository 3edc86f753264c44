"""Writing rule files, with nothing lost of a file that someone wrote by hand."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from yatzy_tui.config import config_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import HOUSE_ID, RULE_SETS
from yatzy_tui.files import UnreadableFile, drafted, read_text
from yatzy_tui.rules.lenient_toml import STRING, read_toml, with_plain_line_ends
from yatzy_tui.rules.model import TABLES, HouseRules, as_written
from yatzy_tui.rules.reading import read_keys
from yatzy_tui.rules.values import BadRules, BoxNames, meant
from yatzy_tui.table.players import name_key

_WINDOWS_DEVICE = r"con|prn|aux|nul|(com|lpt)\d"  # no file can have such a name there


class OpenedFile(NamedTuple):
    """A rule file as it was when the editor opened it."""

    path: Path
    text: str | None
    house: HouseRules
    box_names: BoxNames


class Saved(NamedTuple):
    """Where rules were saved."""

    path: Path
    original: Path | None = None  # a copy of the file as it was, if something of it is gone


def describe(rules: RuleSet) -> HouseRules:
    """Return the fewest changes to a built-in set that give these rules.

    A built-in set is named by its id. Raises `ValueError` for rules that no file can give.
    """
    wanted = replace(rules, id=HOUSE_ID, name=rules.name or rules.id)
    # Rules don't remember their base, and not every base leads to them.
    ways = (HouseRules.describing(wanted, base) for base in RULE_SETS)
    for house in sorted(ways, key=lambda house: _size(as_written(house))):
        with suppress(BadRules):
            if read_keys(as_written(house)).rules() == wanted:
                return house
    raise ValueError("no file of house rules gives these rules")


def as_toml(house: HouseRules) -> str:
    return tomlkit.dumps(as_written(house))


def save(house: HouseRules, opened: OpenedFile | None = None) -> Saved:
    """Save rules in the file they came from, or in a new one if they have a new name.

    Raises `OSError`.
    """
    text, is_whole = _updated_text(opened, house) if opened else (as_toml(house), True)
    if opened is None or name_key(opened.house.name) != name_key(house.name):
        return Saved(_new_file(config_folder(), file_stem(house.name), ".toml", text.encode()))
    path, original = opened.path, None
    was_edited_meanwhile = text_of(path) != opened.text
    if house == opened.house and not was_edited_meanwhile:
        return Saved(path)
    if was_edited_meanwhile or not is_whole:
        with suppress(FileNotFoundError):
            original = _new_file(path.parent, path.name, ".bak", path.read_bytes())
    with drafted(path) as draft:
        draft.write_bytes(text.encode())
    return Saved(path, original)


def text_of(path: Path) -> str | None:
    """Return a rule file's text, or None if it can't be read."""
    with suppress(UnreadableFile):
        return with_plain_line_ends(read_text(path))
    return None


def file_stem(name: str) -> str:
    """Return a file name of letters, digits and hyphens, which any system and any shell takes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    stem = "-".join(words)[:50] or "house-rules"
    is_taken = re.fullmatch(_WINDOWS_DEVICE, stem) or any(stem == rules.id for rules in RULE_SETS)
    return f"{stem}-rules" if is_taken else stem


def _size(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + sum(map(_size, value)) if isinstance(value, list) else 1


def _updated_text(opened: OpenedFile, house: HouseRules) -> tuple[str, bool]:
    """Return the file's new text, and whether that still has all that the old one had."""
    old, text, is_whole = opened.text or "", as_toml(house), False
    # A file that isn't strict TOML, or says a thing in a way of its own, is written anew.
    with suppress(ValueError, TOMLKitError):
        patched = _patched(old, as_written(opened.house), as_written(house))
        read_back = read_keys(read_toml(patched), opened.box_names)
        if read_back._replace(name=read_back.name or opened.house.name).rules() == house.rules():
            names = {"", *(column.name for column in house.columns)}
            text, is_whole = patched, all(column.name in names for column in opened.house.columns)
    kept = _comments(text)
    if strays := [comment for comment in _comments(old) if comment not in kept]:
        text = "\n".join([text.rstrip("\n"), "", *strays, ""])
    return text, is_whole


def _patched(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    document = tomlkit.parse(text)
    heading, first = next(iter(document.items()), ("", None))
    # The keys may stand under a title such as [rules].
    top = first if isinstance(first, dict) and not meant(heading, TABLES) else document
    for key in old | new:
        table = document if key in TABLES and not meant(key, top) else top
        _patch(table, {key: old.get(key)}, {key: new.get(key)})
    return document.as_string()


def _patch(table: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    """Change only the keys that differ, so that the rest keep their spelling and comments."""
    for key in old | new:
        before, after, spelled = old.get(key), new.get(key), meant(key, table) or key
        if before == after:
            continue
        if key == "order":
            table.pop(meant("forced_order", table) or "", None)
        written: Any = table.get(spelled)
        if after is None:
            table.pop(spelled, None)
        elif isinstance(written, dict) and isinstance(before, dict):
            _patch(written, before, after)
        elif key == "columns" and before and _is_a_list_of_tables(written):
            for column, was, now in zip(written, before, after, strict=False):
                _patch(column, was, now)
            while len(written) > len(after):
                written.pop()
            written.extend(after[len(before) :])
        else:
            table[spelled] = after


def _is_a_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _comments(text: str) -> list[str]:
    """Return a text's comments, with spaces for the control characters that TOML forbids."""
    found = filter(None, re.findall(f"{STRING}|(#.*)", text))
    return [re.sub(r"[\0-\x08\n-\x1f\x7f]", " ", comment).rstrip() for comment in found]


def _new_file(folder: Path, stem: str, suffix: str, content: bytes) -> Path:
    """Write a file that doesn't exist yet. If the name is taken, the stem gets a number."""
    folder.mkdir(parents=True, exist_ok=True)
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    path = next(path for each in stems if not os.path.lexists(path := folder / f"{each}{suffix}"))
    path.touch(exist_ok=False)
    try:
        with drafted(path) as draft:
            draft.write_bytes(content)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
