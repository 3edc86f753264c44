"""Files that people write in an editor: any usual encoding, and TOML with the usual slips."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

LARGEST_FILE = 64 * 1024

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_QUOTES = "\"'“”„«»‘’"
_SETTING = re.compile(r"\s*+(\w[\w\s-]*+)[=:]\s*+(.*)")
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
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Mending keeps the line numbers, so that an error still names the right line.
        return tomllib.loads("\n".join(_mended(text.replace("\xa0", " ").split("\n"))))


def _mended(lines: Iterable[str]) -> Iterator[str]:
    in_list = False
    for line in lines:
        setting = _SETTING.fullmatch(line)
        if line.startswith("```"):  # copied from a web page, fence and all
            yield ""
        elif in_list:
            items = _items(line)
            in_list = "]" not in items
            yield items + "," * (in_list and items.endswith('"'))
        elif setting and setting[2].startswith("["):
            items = _items(setting[2])
            in_list = "]" not in items
            yield f"{_quoted(setting[1])} = {items}"
        elif setting and (value := _VALUE.fullmatch(setting[2])):
            yield f"{_quoted(setting[1])} = {_quoted(value['quoted'] or value['bare'] or '')}"
        else:
            yield line


def _items(text: str) -> str:
    """Part of a list, with each item in straight quotes."""
    return _ITEM.sub(
        lambda item: _quoted(item[0].strip(_QUOTES + " ")), text.partition("#")[0].strip()
    )


def _quoted(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)
