"""Saving house rules, with nothing lost of a file that someone wrote by hand."""

import os
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from yatzy_tui.config import config_folder
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.files import drafted
from yatzy_tui.rules.house_rules import rules_from
from yatzy_tui.rules.rule_keys import Settings, tidied, without_title
from yatzy_tui.rules.rule_writer import settings_as_toml
from yatzy_tui.rules.typed_values import BoxNames, meant
from yatzy_tui.table.players import name_key
from yatzy_tui.typed_files import LARGEST_FILE, decode, read_toml

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows has no files with these names
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|(#.*)""")
_TABLES = ("points", "boxes", "columns")


class RuleFile:
    """A file as it was when it was opened."""

    def __init__(self, path: Path, name: str, settings: Settings, box_names: BoxNames) -> None:
        self.path, self.name, self.settings, self.box_names = path, name, settings, box_names
        self.content = _content(path)


class Saved(NamedTuple):
    path: Path
    original: Path | None = None  # a copy of the file as it was, if something of it is gone


def save(settings: Settings, opened: RuleFile | None = None) -> Saved:
    """Under another name, rules get a file of their own. Raises `OSError` and `BadRules`."""
    text, is_whole = _text(settings, opened)
    if opened is None or name_key(opened.name) != name_key(settings["name"]):
        return Saved(
            _new_file(config_folder(), file_stem(settings["name"]), ".toml", text.encode())
        )
    path, original = opened.path, None
    present = _content(path)  # it may have been edited meanwhile
    if present == opened.content and settings == opened.settings:
        return Saved(path)
    if present != opened.content or not is_whole:
        with suppress(FileNotFoundError):
            original = _new_file(path.parent, path.name, ".bak", path.read_bytes())
    with drafted(path) as draft:
        draft.write_bytes(text.encode())
    return Saved(path, original)


def file_stem(name: str) -> str:
    """Letters, digits and hyphens, which any system and any shell takes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    stem = "-".join(words)[:50] or "house-rules"
    is_taken = _DEVICE.fullmatch(stem) or any(stem == rules.id for rules in RULE_SETS)
    return f"{stem}-rules" if is_taken else stem


def _text(settings: Settings, opened: RuleFile | None) -> tuple[str, bool]:
    """The file's new text, and whether that still has all that the old one had."""
    rules = rules_from(settings, settings["name"])
    if opened is None:
        return settings_as_toml(settings), True
    old, edited = "", None
    with suppress(ValueError):  # it is not strict TOML, or says a thing in a way of its own
        old = decode(opened.content or b"")
        text = _edited(old, opened.settings, settings)
        if (
            rules_from(tidied(without_title(read_toml(text)), opened.box_names), opened.name)
            == rules
        ):
            edited = text
    text = edited or settings_as_toml(settings)
    kept = _comments(text)
    if strays := [comment for comment in _comments(old) if comment not in kept]:
        text = "\n".join([text.rstrip("\n"), "", *strays, ""])
    return text, bool(edited) and _column_names(opened.settings) <= _column_names(settings)


def _edited(text: str, old: Settings, new: Settings) -> str:
    import tomlkit

    try:
        document = tomlkit.parse(text)
        heading, first = next(iter(document.items()), ("", None))
        # The keys may stand under a heading such as [rules].
        top = first if isinstance(first, dict) and not meant(heading, _TABLES) else document
        for key in {**old, **new}:
            table = document if key in _TABLES and not meant(key, top) else top
            _change(table, {key: old.get(key)}, {key: new.get(key)})
        return document.as_string()
    except tomlkit.exceptions.TOMLKitError as error:
        raise ValueError from error


def _change(table: Any, old: Settings, new: Settings) -> None:
    """Touches only what differs, so that the rest keeps its spelling and its comments."""
    for key in {**old, **new}:
        before, after, spelled = old.get(key), new.get(key), meant(key, table) or key
        if before == after:
            continue
        if key == "order":
            table.pop(meant("forced_order", table) or "", None)
        written: Any = table.get(spelled)
        if after is None:
            table.pop(spelled, None)
        elif isinstance(written, dict) and isinstance(before, dict):
            _change(written, before, after)
        elif (
            before
            and isinstance(written, list)
            and all(isinstance(each, dict) for each in written)
            and key == "columns"
        ):
            for column, was, now in zip(written, before, after, strict=False):
                _change(column, was, now)
            while len(written) > len(after):
                written.pop()
            written.extend(after[len(before) :])
        else:
            table[spelled] = after


def _comments(text: str) -> list[str]:
    found = (match[1] for match in _STRING_OR_COMMENT.finditer(text))
    return [re.sub(r"[\0-\x08\n-\x1f\x7f]", " ", each).rstrip() for each in found if each]


def _column_names(settings: Settings) -> set[str]:
    return {column["name"] for column in settings.get("columns", []) if "name" in column}


def _content(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)
    return None


def _new_file(folder: Path, stem: str, suffix: str, content: bytes) -> Path:
    """With a number after its stem if the name is taken."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    path.touch(exist_ok=False)
    try:
        with drafted(path) as draft:
            draft.write_bytes(content)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
