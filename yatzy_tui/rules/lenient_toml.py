"""TOML, or what someone who doesn't know TOML would write for it.

A text that isn't valid is mended line by line: missing or curly quotes, a colon for the equals
sign, spaces in keys, and commas left out of a list. Every line keeps its number, so that an error
still names the right one.
"""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from yatzy_tui.rules.values import AMBIGUOUS_NUMBER, BadRules, Flaw

# A string in straight quotes, on one line. None starts at an escaped quote, or a line full of those
# would take quadratic time to search.
STRING = r"""(?<!\\)"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""

_QUOTES = "\"'“”„«»‘’"
_SETTING = re.compile(r"\s*+(\w[\w\s-]*+)[=:]\s*+(.*)")
_DOTTED_SETTING = re.compile(rf"\s*+([\w{_QUOTES}][\w\s.{_QUOTES}-]*+)[=:]\s*+(.*)")
_LIST_START = re.compile(r"[^=:]*+[=:]\s*+[\[{]")
_HEADING = re.compile(r"\s*+(\[\[?)([^\[\],#=\\]++)\]\]?\s*+(?:#.*)?")
_VALUE = re.compile(
    rf"(?:[{_QUOTES}](?P<quoted>.*?)[{_QUOTES}]\s*+|(?P<bare>[^{_QUOTES}#][^#]*+))(?:#.*)?"
)
_LIST_PART = re.compile(rf"#.*|(?P<string>{STRING})(?=\s*+(?:[,\]#]|$))|[^\[\],#\s][^\[\],#]*+")
_TABLE_PART = re.compile(
    rf"#.*|:|(?P<string>{STRING})(?=\s*+(?:[,\]}}=:#]|$))"
    rf'|"[^"]*+"|[{_QUOTES}][^{_QUOTES}]*+[{_QUOTES}]|(?P<bare>[^\[\]{{}},=:#\s][^\[\]{{}},=:#]*+)'
)
# A key of 32 dotted parts or more. The memory that tomllib needs grows with the square of that.
_DEEP_KEY = re.compile(rf"(?:\.[^\S\n]*+(?:[\w-]++|{STRING})[^\S\n]*+){{32}}")


def read_toml(text: str) -> dict[str, Any]:
    """Return the tables of a text. Raises `BadRules`, with the line that can't be understood."""
    text = with_plain_line_ends(text)
    lines = text.rstrip().split("\n")
    if deep := _DEEP_KEY.search(text):
        number = text.count("\n", 0, deep.start()) + 1
    else:
        try:
            parsed = _parsed(text)
            repr(parsed)  # raises on a number too long to put in a message
            return parsed
        except (ValueError, RecursionError) as error:
            at = re.search(r"at line (\d+)", str(error))
            number = min(int(at[1]), len(lines)) if at else len(lines)
            if re.match("Cannot (overwrite|declare|mutate)|Duplicate", str(error)):
                key = lines[number - 1].split("=")[0].strip()
                raise BadRules(Flaw.KEY_TWICE, key=key) from None
    raise BadRules(Flaw.NOT_TOML, line=number, given=lines[number - 1].strip())


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _parsed(text: str) -> dict[str, Any]:
    lines = text.replace("\xa0", " ").split("\n")
    headings = _headings(lines)
    # TOML would part [[columns]] from [[Columns]], and lose their order.
    if len(set(headings.values())) == len({lines[at] for at in headings}):
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text, parse_float=_decimal)
    lines = [headings.get(at, line) for at, line in enumerate(lines)]
    return tomllib.loads(
        "\n".join(lines if _is_toml(text) else _mended(lines)), parse_float=_decimal
    )


def _decimal(typed: str) -> float | str:
    """Keep 1.000 as it was typed, so that the reader of its key can refuse it."""
    return typed if re.fullmatch(AMBIGUOUS_NUMBER, typed) else float(typed)


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _headings(lines: list[str]) -> dict[int, str]:
    """Return the headings by line, each as it was first spelled. A repeated one heads a list."""
    found, spellings = {}, dict[str, str]()
    depth = 0
    for at, line in enumerate(lines):
        heading = None if depth > 0 else _HEADING.fullmatch(line)
        depth = max(depth, 0) + _opened(line)
        if heading:
            parts = [spellings.setdefault(part.casefold(), part) for part in _parts(heading[2])]
            found[at] = ".".join(map(_quoted, parts)), heading[1] == "[["
    counts = Counter(key for key, _is_list in found.values())
    return {
        at: f"[[{key}]]" if is_list or counts[key] > 1 else f"[{key}]"
        for at, (key, is_list) in found.items()
    }


def _mended(lines: Iterable[str]) -> Iterator[str]:
    depth = 0  # how many lists are open
    for line in lines:
        if line.startswith("```"):  # copied from a web page, fence and all
            yield ""
            continue
        mended = _mended_items(line) if depth > 0 else _mended_setting(line)
        depth = max(depth, 0) + _opened(mended)
        lacks_comma = depth > 0 and mended.endswith(('"', "'", "]", "}"))
        yield f"{mended}," if lacks_comma else mended


def _mended_setting(line: str) -> str:
    """Mend a line of the form `key = value`. A valid one is returned as it is."""
    setting = _SETTING.fullmatch(line) or _DOTTED_SETTING.fullmatch(line)
    if not setting:
        return line
    key, value = ".".join(map(_quoted, _parts(setting[1]))), setting[2]
    # A name without quotes is text, even where TOML would see a date, a number or a table.
    is_bare_name = key.lower() == '"name"' and not value.startswith(("'", '"'))
    if not is_bare_name and _is_toml(line):
        return line
    if value.startswith("[") or (value.startswith("{") and not is_bare_name):
        return f"{key} = {_mended_items(value)}"
    text = _VALUE.fullmatch(value)
    return f"{key} = {_quoted(text['quoted'] or text['bare'] or '')}" if text else line


def _mended_items(text: str) -> str:
    """Mend a line of a list, or of a table in braces. Valid strings stay, and comments go."""
    is_a_table = re.search(r"\{[^{]*?[=:}]", text)

    def mended(part: re.Match[str]) -> str:
        if part["string"] and _is_toml(f"key = {part[0]}"):
            return part[0]
        if part[0].startswith("#"):
            return ""
        if not is_a_table:
            return _quoted(part[0].strip().strip(_QUOTES + " "))
        return "=" if part[0] == ":" else _quoted(part["bare"] or part[0][1:-1])

    return (_TABLE_PART if is_a_table else _LIST_PART).sub(mended, text).strip()


def _opened(line: str) -> int:
    """Return how many more brackets a line opens than it closes."""
    if not _LIST_START.match(line) and _SETTING.fullmatch(line):
        return 0
    marks = re.sub(STRING, "", line).partition("#")[0]
    return marks.count("[") - marks.count("]")


def _parts(dotted_key: str) -> list[str]:
    return [part.strip(_QUOTES + " \t") for part in dotted_key.split(".")]


def _quoted(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)
