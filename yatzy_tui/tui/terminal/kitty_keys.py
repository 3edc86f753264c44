"""Turns the codes of the kitty keyboard protocol into what an ordinary terminal would send.

The game doesn't ask for them, but a terminal that another program has left in that mode sends them.
"""

import re
import sys
import unicodedata
from collections.abc import Iterator

ESC = "\x1b"

_CODE = re.compile(r"\x1b\[([0-9:;]{0,4000})([u~ABCDFHPQS])")
_UNFINISHED = re.compile(r"\x1b(\[[0-9:;]{0,4000})?\Z")
_PASTING = {"\x1b[200~": True, "\x1b[201~": False}

_SHIFT, _ALT, _CTRL, _CAPS_LOCK, _NUM_LOCK = 1, 2, 4, 64, 128
_RELEASED = 3
_BACKSPACE_TAB_ENTER_ESC = "\x7f\t\r\x1b"
_KEYPAD = dict(
    enumerate(
        [
            *"0123456789./*-+\r=,",
            *(f"\x1b[{end}" for end in ("D", "C", "A", "B", "5~", "6~", "H", "F", "2~", "3~")),
        ],
        start=57399,
    )
)


class KittyKeys:
    """Gives input back in pieces. A piece that is `ESC` alone is the Esc key."""

    def __init__(self) -> None:
        self._unfinished = ""
        self._pasting = False

    def feed(self, text: str) -> list[str]:
        text = self._unfinished + text
        cut = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[cut:]
        return list(filter(None, self._pieces(text[:cut])))

    def flush(self) -> list[str]:
        """Nothing more has come, so what looked like the start of a code wasn't one."""
        text, self._unfinished = self._unfinished, ""
        return [text] if text else []

    def _pieces(self, text: str) -> Iterator[str]:
        done = 0
        for code in _CODE.finditer(text):
            self._pasting = _PASTING.get(code[0], self._pasting)
            for piece in text[done : code.start()], _ordinary(code[1], code[2]):
                if not (self._pasting and piece == ESC):
                    yield piece
            done = code.end()
        yield text[done:]


def _ordinary(parameters: str, end: str) -> str:
    fields = [[int(part or 0) for part in field.split(":")] for field in parameters.split(";")]
    keys, state, text, *_ = *fields, [0], [0]
    if state[1:] == [_RELEASED]:
        return ""
    held = max(state[0] - 1, 0)
    modifiers = held & ~(_CAPS_LOCK | _NUM_LOCK)
    if end == "u":
        return _key(keys, "".join(map(_printable, text)), modifiers, bool(held & _CAPS_LOCK))
    if held == modifiers and len(state) == 1:
        return f"\x1b[{parameters}{end}"
    # An arrow or the like, with a lock or a repeat that an ordinary terminal doesn't mention.
    if modifiers:
        return f"\x1b[{keys[0]};{modifiers + 1}{end}"
    return f"\x1b[{keys[0]}~" if end == "~" else f"\x1bO{end}"


def _key(keys: list[int], text: str, modifiers: int, caps_lock: bool) -> str:
    number, shifted, on_us_layout, *_ = *keys, 0, 0
    if modifiers & ~(_SHIFT | _ALT | _CTRL):
        return ""  # Command and its kin belong to the desktop
    if number in _KEYPAD:
        return _KEYPAD[number]
    if number < 128 and chr(number) in _BACKSPACE_TAB_ENTER_ESC:
        return "\x1b[Z" if chr(number) == "\t" and modifiers & _SHIFT else chr(number)
    key = _printable(number)
    if number and not key:
        return ""  # Caps Lock, Shift and the like, whatever text they come with
    if modifiers & _CTRL and (not text or text.lower() == key):  # else it is AltGr
        letter = _printable(on_us_layout) or key
        return chr(ord(letter) & 0x1F) if "@" <= letter <= "z" else ""
    if text or modifiers & _ALT:
        return text
    if modifiers & _SHIFT:
        return _printable(shifted) or key.upper()
    return key.upper() if caps_lock else key


def _printable(number: int) -> str:
    """The character, or nothing for a control character or a key's private number."""
    if number > sys.maxunicode or unicodedata.category(chr(number)) in ("Cc", "Co", "Cs"):
        return ""
    return chr(number)
