"""Large letters, made of half blocks."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from yatzy_tui.drawing.lines import Line, Span
from yatzy_tui.render.palette import Palette, pen

# Five rows of pixels for each character. A sixth above them is for accents.
_FONT = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .##.",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "Æ": ".#### #.#.. ####. #.#.. #.###",
    "Ø": ".###. #..## #.#.# ##..# .###.",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "##. ..# .#. #.. ###",
    "3": "##. ..# .#. ..# ##.",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ##. ..# ##.",
    "6": ".## #.. ### #.# ###",
    "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ##.",
    "+": "... .#. ### .#. ...",
    "-": ".. .. ## .. ..",
    "&": ".#.. #.#. .#.. #.#. .#.#",
    "!": "# # # . #",
    ".": ". . . . #",
    "'": "# # . . .",
    " ": ". . . . .",
}
_DIAERESIS = "\u0308"
_ABOVE = 230  # Unicode's class of marks that stand over a letter


def big_text(
    text: str, colours: str | Sequence[str], palette: Palette, scale: int = 1
) -> list[Line]:
    """Three lines for each step of `scale`, or none if a character has no picture."""
    glyphs = [_glyph(character) for character in unicodedata.normalize("NFC", text.upper())]
    if not glyphs or not all(glyphs):
        return []
    inks = [colours] if isinstance(colours, str) else colours
    lines: list[Line] = []
    for row in range(3 * scale):
        line: Line = []
        for at, glyph in enumerate(glyphs):
            upper, lower = glyph[2 * row // scale], glyph[(2 * row + 1) // scale]
            cells = (" ▀▄█"[(a == "#") + 2 * (b == "#")] for a, b in zip(upper, lower, strict=True))
            ink = inks[at % len(inks)]
            line.append(Span(" " * scale * bool(at)))
            for block, run in groupby(cells):
                # A painted background fills its cell in every font; a full block may leave seams.
                behind = ink if block == "█" and palette.paints else None
                line.append(Span(block * scale * len(list(run)), pen(ink, behind)))
        lines.append(line)
    return lines


def largest_text(
    text: str, colours: str | Sequence[str], palette: Palette, width: int, height: int
) -> list[Line]:
    """As large as fits, and no lines if nothing does."""
    smallest = big_text(text, colours, palette)
    needed = sum(len(span.text) for span in smallest[0]) if smallest else width + 1
    scale = min(width // needed, height // 3)
    return big_text(text, colours, palette, scale) if scale else []


def _glyph(character: str) -> list[str]:
    parts = unicodedata.normalize("NFD", character)
    letter, marks = parts[0], parts[1:]
    if letter not in _FONT:
        return []
    rows = _FONT[letter].split()
    width = len(rows[0])
    accent = "#".center(width, ".") if _ABOVE in map(unicodedata.combining, marks) else "." * width
    if _DIAERESIS in marks:
        accent = "#" + "." * (width - 2) + "#"
    # An accent needs a gap under it, so its letter gives up a row.
    return [accent, "." * width, *rows[:3], rows[4]] if "#" in accent else [accent, *rows]
