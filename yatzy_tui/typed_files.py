"""Files that people write in an editor: any usual encoding, and TOML with the usual slips."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

LARGEST_FILE = 64 * 1024

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_QUOTES = "\"'“”„«»‘’"
_SETTING = re.compile(r"\s*+(\w[\w\s-]*+)[=:]\s*+(.*)")
_DOTTED_SETTING = re.compile(rf"\s*+([\w{_QUOTES}][\w\s.{_QUOTES}-]*+)[=:]\s*+(.*)")
_LIST_START = re.compile(r"[^=:]*+[=:]\s*+[\[{]")
_HEADING = re.compile(r"\s*+(\[\[?)([^\[\],#=\\]++)\]\]?\s*+(?:#.*)?")
_TABLE_PART = re.compile(
    rf"""#.*|:|"[^"]*+"|[{_QUOTES}][^{_QUOTES}]*+[{_QUOTES}]"""
    r"|(?P<bare>[^\[\]{},=:#\s][^\[\]{},=:#]*+)"
)
_VALUE = re.compile(
    rf"(?:[{_QUOTES}](?P<quoted>.*?)[{_QUOTES}]\s*+|(?P<bare>[^{_QUOTES}#][^#]*+))(?:#.*)?"
)
_ITEM = re.compile(r"[^\[\],\s][^\[\],]*+")
# A key of 32 dotted parts or more. The memory that tomllib needs grows with the square of that.
_DEEP_KEY = re.compile(
    r"""(?:\.[^\S\n]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[^\S\n]*+){32}"""
)


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if the first bytes of a text show it."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, ASCII in UTF-16 has a zero in every other byte.
    if len(start) >= 4 and not any(start[1:4:2]) and all(start[0:4:2]):
        return "utf-16-le"
    if len(start) >= 4 and not any(start[0:4:2]) and all(start[1:4:2]):
        return "utf-16-be"
    return None


def decode(data: bytes) -> str:
    """Raises `UnicodeDecodeError` for bytes that are no text."""
    try:
        text = data.decode(wide_encoding(data) or "utf-8")
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_toml(text: str) -> dict[str, Any]:
    """TOML, or what someone who doesn't know TOML would write for it. Raises `ValueError`."""
    import tomllib

    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise ValueError(f"Too many dotted parts (at line {line})")
    # Mending keeps the line numbers, so that an error still names the right line.
    lines = text.replace("\xa0", " ").split("\n")
    headings = _headings(lines)
    if len(set(headings.values())) == len({lines[at] for at in headings}):
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text)
    # TOML would part [[columns]] from [[Columns]], and lose their order.
    lines = [headings.get(at, line) for at, line in enumerate(lines)]
    if headings and _is_toml(text):
        return tomllib.loads("\n".join(lines))
    return tomllib.loads("\n".join(_mended(lines)))


def _is_toml(text: str) -> bool:
    import tomllib

    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _headings(lines: list[str]) -> dict[int, str]:
    """By line, each in quotes and as first spelled. One that is repeated heads a list."""
    found, spellings = {}, dict[str, str]()
    depth = 0
    for at, line in enumerate(lines):
        heading = None if depth > 0 else _HEADING.fullmatch(line)
        depth = max(depth, 0) + _opened(line)
        if heading:
            parts = [part.strip(_QUOTES + " \t") for part in heading[2].split(".")]
            key = ".".join(_quoted(spellings.setdefault(part.casefold(), part)) for part in parts)
            found[at] = key, heading[1] == "[["
    counts = Counter(key for key, _ in found.values())
    return {
        at: f"[[{key}]]" if is_list or counts[key] > 1 else f"[{key}]"
        for at, (key, is_list) in found.items()
    }


def _mended(lines: Iterable[str]) -> Iterator[str]:
    depth = 0  # of the lists that are open
    for line in lines:
        setting = _setting(line)
        if line.startswith("```"):  # copied from a web page, fence and all
            yield ""
        elif depth > 0:
            items = _items(line)
            depth += _opened(items)
            yield items + "," * (depth > 0 and items.endswith(('"', "]", "}")))
        elif not setting:
            yield line
        elif setting.value.startswith("[") or _is_a_table(setting):
            items = _items(setting.value)
            depth = _opened(items)
            yield f"{setting.key} = {items}" + "," * (depth > 0 and items.endswith(('"', "]", "}")))
        elif value := _VALUE.fullmatch(setting.value):
            yield f"{setting.key} = {_quoted(value['quoted'] or value['bare'] or '')}"
        else:
            yield line


class _Setting(NamedTuple):
    key: str  # in quotes
    value: str


def _setting(line: str) -> _Setting | None:
    if plain := _SETTING.fullmatch(line):
        return _Setting(_quoted(plain[1]), plain[2])
    dotted = _DOTTED_SETTING.fullmatch(line)
    if not dotted or _is_toml(line):
        return None
    parts = (_quoted(part.strip(_QUOTES + " \t")) for part in dotted[1].split("."))
    return _Setting(".".join(parts), dotted[2])


def _is_a_table(setting: _Setting) -> bool:
    """A name may be in braces, and is still text."""
    return setting.value.startswith("{") and setting.key.lower() != '"name"'


def _opened(line: str) -> int:
    """How many more brackets a line opens than it closes."""
    if not _LIST_START.match(line) and _SETTING.fullmatch(line):
        return 0
    marks = re.sub(r'"[^"]*+"', "", line).partition("#")[0]
    return marks.count("[") - marks.count("]")


def _items(text: str) -> str:
    """Part of a list or of a table in braces, with each item and key in straight quotes."""
    if re.search(r"\{[^{]*?[=:}]", text):
        return _TABLE_PART.sub(_table_part, text).strip()
    return _ITEM.sub(
        lambda item: _quoted(item[0].strip(_QUOTES + " ")), text.partition("#")[0].strip()
    )


def _table_part(part: re.Match[str]) -> str:
    if part[0] == ":" or part[0].startswith("#"):
        return "=" if part[0] == ":" else ""
    return _quoted(part["bare"] or part[0][1:-1])


def _quoted(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)
