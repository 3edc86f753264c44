"""Characters: making text safe for any terminal, and matching what was typed."""

import codecs
import io
import unicodedata
from typing import TextIO

from yatzy_tui.config import is_linux_console
from yatzy_tui.table.players import is_control, name_key

_STAND_INS = {
    glyph: ascii_
    for glyphs, ascii_ in {
        "●■": "O",
        "○·•": ".",
        "█▀▄▌▐▘▝▖▗▛▜▙▟▚▞▂▃▅▆▇▋▊▉": "#",
        "▁": "_",
        "♛": "W",
        "✓": "v",
        "─━╸╺–—−▔": "-",
        "│┃▏▎▍": "|",
        "╭╮╰╯┏┓┗┛": "+",
        "▶▸→›»": ">",
        "◀←‹«": "<",
        "↑▲": "^",
        "↓▼": "v",
        "★✦◆": "*",
        "×✕": "x",
        "…": "~",
        "‘’": "'",
        "“”„": '"',
    }.items()
    for glyph in glyphs
}

# The Linux console's own font has the characters of code page 437.
_CONSOLE_STAND_INS = str.maketrans(
    {
        glyph: ascii_
        for glyph, ascii_ in _STAND_INS.items()
        if not glyph.encode("cp437", "ignore") and glyph not in "○•←↑→↓▲▼"
    }
    | dict(zip("━┃╭╮╰╯┏┓┗┛▶▸◀●♛✓", "═║┌┐└┘╔╗╚╝►►◄■☼√", strict=True))
    # A block and its opposite get opposites, so that the corners of a die match.
    | dict.fromkeys("▘▝▛▜▚", "▀")
    | dict.fromkeys("▖▗▙▟▞▂▃▄▅", "▄")
    | dict.fromkeys("▆▇▊▉", "█")
    | dict.fromkeys("▏▎▍▋", "▌")
)
_CONSOLE_CODEC = "utf_8_for_linux_console"

_UNSPLITTABLE = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe"})


def printable(text: str) -> str:
    """Return text from outside with its control characters spelled out."""
    return "".join(ascii(c)[1:-1] if is_control(c) else c for c in text)


def loose(text: str) -> str:
    """Return text without its letter case and accents, for matching what was typed."""
    decomposed = unicodedata.normalize("NFKD", name_key(text))
    bare = "".join(c for c in decomposed if not unicodedata.combining(c))
    return bare.translate(_UNSPLITTABLE)


def loose_letters(text: str) -> str:
    """Return the letters and digits of `loose(text)`, so that "I dag!" matches "idag"."""
    return "".join(filter(str.isalnum, loose(text)))


def write_anything_to(stream: TextIO | None) -> None:
    """Make a stream show look-alikes of the same width for what its encoding or font lacks."""
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("yatzy-stand-in", _stand_in)
        if (
            is_linux_console()
            and stream.isatty()
            and codecs.lookup(stream.encoding).name == "utf-8"
        ):
            codecs.register(_find_console_codec)
            stream.reconfigure(encoding=_CONSOLE_CODEC)
        stream.reconfigure(errors="yatzy-stand-in")


def for_linux_console(text: str) -> str:
    """Return text with look-alikes for the characters that the Linux console's font lacks."""
    return text.translate(_CONSOLE_STAND_INS)


class _ConsoleEncoder(codecs.IncrementalEncoder):
    """Encodes as UTF-8, with look-alikes for what the Linux console's font lacks."""

    def encode(self, input: str, final: bool = False) -> bytes:
        return for_linux_console(input).encode("utf-8", self.errors)


def _find_console_codec(name: str) -> codecs.CodecInfo | None:
    if name != _CONSOLE_CODEC:
        return None
    utf_8 = codecs.lookup("utf-8")
    return codecs.CodecInfo(
        utf_8.encode,
        utf_8.decode,
        incrementalencoder=_ConsoleEncoder,
        incrementaldecoder=utf_8.incrementaldecoder,
        name=name,
    )


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_look_alike, error.object[error.start : error.end])), error.end


def _look_alike(character: str) -> str:
    from rich.cells import cell_len

    base = unicodedata.normalize("NFKD", character)[0]
    return _STAND_INS.get(character, base if base.isascii() else "?") * cell_len(character)
