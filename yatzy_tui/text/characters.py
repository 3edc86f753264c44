"""Text that is safe to send to any terminal."""

import codecs
import io
import unicodedata
from typing import TextIO

from yatzy_tui.table.players import is_control, name_key

_STAND_INS = {
    glyph: ascii_
    for glyphs, ascii_ in {
        "●■": "O",
        "○·•": ".",
        "█▀▄▌▐▘▝▖▗▛▜▙▟▁▂▃▅▆▇": "#",
        "─━–—−": "-",
        "│┃": "|",
        "╭╮╰╯┏┓┗┛": "+",
        "▶▸→›»": ">",
        "◀←‹«": "<",
        "↑▲": "^",
        "↓▼": "v",
        "★✦": "*",
        "×✕": "x",
        "…": "~",
        "’": "'",
        "“”„": '"',
    }.items()
    for glyph in glyphs
}


_UNSPLITTABLE = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe"})


def printable(text: str) -> str:
    """Text from outside, with its control characters spelled out."""
    return "".join(ascii(c)[1:-1] if is_control(c) else c for c in text)


def loose(text: str) -> str:
    """Text for matching what was typed, whatever its letter case and accents."""
    letters = unicodedata.normalize("NFKD", name_key(text))
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_UNSPLITTABLE)


def write_anything_to(stream: TextIO | None) -> None:
    """Make a stream that isn't UTF-8 show look-alikes of the same width."""
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("yatzy-stand-in", _stand_in)
        stream.reconfigure(errors="yatzy-stand-in")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_look_alike, error.object[error.start : error.end])), error.end


def _look_alike(character: str) -> str:
    from rich.cells import cell_len

    base = unicodedata.normalize("NFKD", character)[0]
    return _STAND_INS.get(character, base if base.isascii() else "?") * cell_len(character)
