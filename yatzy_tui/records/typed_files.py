"""Text as editors really save it."""

import codecs
import re
from typing import Any

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CURLY_QUOTES = re.compile(r"""(?<=[=\[,])(\s*)[“”„«‘’](.*?)[“”»‘’](?=\s*(?:[,\]#]|$))""")
_SETTING = re.compile(r"\s*(\w[\w\s-]*?)\s*[=:]\s*(.*)")
_BARE_WORDS = re.compile(r"[^\W\d][^\"'\[\]#,]*?(?=\s*(?:[,\]#]|$))")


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

    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Line for line, so that an error still names the right one.
        return tomllib.loads("\n".join(map(_mended, text.split("\n"))))


def _mended(line: str) -> str:
    line = line.replace("\xa0", " ")
    if line.startswith("```"):  # copied from a web page, fence and all
        return ""
    if not (setting := _SETTING.fullmatch(line)):
        return line
    key, value = setting.groups()
    value = _CURLY_QUOTES.sub(r'\1"\2"', "=" + value)[1:]
    if '"' not in value and "'" not in value:
        words, mark, comment = value.partition("#")
        if words.lstrip().startswith("["):
            words = _BARE_WORDS.sub(r'"\g<0>"', words.rstrip())
        elif words.strip():
            words = f"'{words.strip()}'"
        value = words + mark + comment
    return f'"{" ".join(key.split())}" = {value}'
