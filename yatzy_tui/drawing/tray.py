"""The dice tray, and the celebration that takes its place for a moment."""

import random
from collections.abc import Container, Mapping, Sequence

from yatzy_tui.drawing.dice import DieSize, die, in_a_row, tile
from yatzy_tui.drawing.lines import Line, Span, gap, middle, padded, width_of
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.text.language import _

_CONFETTI = "★✦•·"


def tray_height(size: DieSize) -> int:
    return size.height + 2


def tray(
    faces: Sequence[int],
    held: Container[int],
    size: DieSize,
    palette: Palette,
    keys: Mapping[str, str],
    advised: Container[int] = (),
) -> list[Line]:
    """A held die is lifted and labelled, so it shows without colour."""
    columns = []
    for at, face in enumerate(faces):
        picture = die(face, size, palette, at in held)
        if at in held:
            # Translators: under a held die, with room for 7 characters.
            rows = [*picture, [Span(middle(_("HELD"), size.width), palette.heading)]]
        else:
            rows = [[gap(size.width)], *picture]
        key = keys[f"die_{at + 1}"]
        if at in advised:
            number = Span(
                middle(f"{TIP_MARK} {key} {TIP_MARK}", size.width), palette.chip(palette.gold)
            )
        else:
            number = Span(middle(key, size.width), palette.quiet)
        rows.append([number])
        columns.append([[span._replace(action=f"hold({at})") for span in row] for row in rows])
    return in_a_row(columns, size.space)


def word_in_dice(word: str, palette: Palette, shift: int = 0) -> list[Line]:
    """A die for each letter, in the players' colours."""
    edge = " " * 5
    tiles = [
        tile([edge, middle(letter, 5), edge], palette, palette.player(at + shift), palette.paper)
        for at, letter in enumerate(word)
    ]
    return in_a_row(tiles, 1)


def celebration(word: str, frame: int, palette: Palette, width: int, height: int) -> list[Line]:
    letters = word_in_dice(word, palette, -frame)
    top, side = (height - len(letters)) // 2, (width - width_of(letters[0])) // 2
    lines = []
    for y in range(height):
        # Seeded by the row that it started on, so the confetti falls.
        scatter = random.Random(y - frame)
        specks = [
            Span(scatter.choice(_CONFETTI), pen(scatter.choice(palette.players)))
            if scatter.random() < 0.22
            else gap(1)
            for _x in range(width)
        ]
        if 0 <= y - top < len(letters):
            row = padded(specks[: max(0, side - 1)], side) + letters[y - top]
            specks = [*row, gap(width > width_of(row)), *specks[width_of(row) + 1 :]]
        lines.append(specks)
    return lines
