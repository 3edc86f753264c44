"""Saving house rules, with nothing lost of a file that someone wrote by hand."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from yatzy_tui.config.folders import config_folder
from yatzy_tui.config.house_rules import rules_from
from yatzy_tui.config.typed_files import LARGEST_FILE, decode
from yatzy_tui.files import drafted
from yatzy_tui.table.players import name_key

Settings = Mapping[str, Any]

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows has no files with these names
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|(#.*)""")
_TABLES = ("points", "boxes", "columns")


class RuleFile:
    """A file as it was when it was opened."""

    def __init__(self, path: Path, name: str, settings: Settings) -> None:
        self.path, self.name, self.settings = path, name, settings
        self.content = _content(path)


class Saved(NamedTuple):
    path: Path
    original: Path | None = None  # a copy of the file as it was, if something of it is gone


def save(settings: Settings, opened: RuleFile | None = None) -> Saved:
    """Under another name, rules get a file of their own. Raises `OSError` and `BadRules`."""
    text, is_whole = _text(settings, opened)
    if opened is None or name_key(opened.name) != name_key(settings["name"]):
        return Saved(_new_file(config_folder(), file_stem(settings["name"]), ".toml", text.encode()))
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
    return f"{stem}-rules" if _DEVICE.fullmatch(stem) else stem


def spelled_in(keys: Iterable[str], key: object) -> str:
    """How these spell a key, whatever its letter case, spaces and hyphens. Empty if they lack it."""

    def letters(word: object) -> str:
        return re.sub(r"[\W_]", "", name_key(str(word)))

    return next((each for each in keys if letters(each) == letters(key)), "")


def _text(settings: Settings, opened: RuleFile | None) -> tuple[str, bool]:
    """The file's new text, and whether that still has all that the old one had."""
    import tomlkit

    rules = rules_from(settings, settings["name"])
    old, document = "", None
    if opened and opened.content:
        with suppress(ValueError, tomlkit.exceptions.TOMLKitError):  # it is not strict TOML
            old = decode(opened.content)
            edited = tomlkit.parse(old)
            _change(_keys_of(edited), opened.settings, settings)
            if rules_from(_keys_of(tomlkit.parse(edited.as_string()).unwrap()), opened.name) == rules:
                document = edited
    text = tomlkit.dumps(settings if document is None else document)
    kept = _comments(text)
    if strays := [comment for comment in _comments(old) if comment not in kept]:
        text = "\n".join([text.rstrip("\n"), "", *strays, ""])
    is_whole = opened is not None and _own_work(opened.settings) <= _own_work(settings)
    return text, is_whole and document is not None


def _keys_of(document: Any) -> Any:
    """They may all stand under a heading, such as [rules]."""
    if len(document) == 1:
        ((heading, table),) = document.items()
        if isinstance(table, dict) and not spelled_in(_TABLES, heading):
            return table
    return document


def _change(table: Any, old: Settings, new: Settings) -> None:
    """Touches only what differs, so that the rest keeps its spelling and its comments."""
    for key in {**old, **new}:
        before, after, spelled = old.get(key), new.get(key), spelled_in(table, key)
        if before == after:
            continue
        if key == "order" and (older_key := spelled_in(table, "forced_order")):
            del table[older_key]
        if after is None:
            table.pop(spelled, None)
        elif spelled and isinstance(before, dict):
            _change(table[spelled], before, after)
        elif spelled and key == "columns" and before:
            for column, was, now in zip(table[spelled], before, after, strict=False):
                _change(column, was, now)
            for _gone in before[len(after) :]:
                table[spelled].pop()
            table[spelled].extend(after[len(before) :])
        else:
            table[spelled or key] = after


def _comments(text: str) -> list[str]:
    found = (match[1] for match in _STRING_OR_COMMENT.finditer(text))
    return [re.sub(r"[\0-\x08\n-\x1f\x7f]", " ", each).rstrip() for each in found if each]


def _own_work(settings: Settings) -> set[tuple[str, str]]:
    """What the editor can take away but not bring back."""
    names = [column["name"] for column in settings.get("columns", []) if "name" in column]
    return {("box", box) for box in settings.get("boxes", {})} | {("column", n) for n in names}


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
