"""The dice tray, and the celebration that takes its place for a moment."""

import random
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field

from yatzy_tui.drawing.big_text import largest_text
from yatzy_tui.drawing.dice import TINY, DieSize, die, in_a_row, tile
from yatzy_tui.drawing.lines import Line, Span, cut, gap, middle, padded, width_of
from yatzy_tui.drawing.palette import TIP_MARK, Palette, pen
from yatzy_tui.text.language import _

_CONFETTI = "★✦•·"


@dataclass
class Tray:
    faces: Sequence[int]
    keys: Mapping[str, str] = field(default_factory=dict)
    held: Container[int] = ()
    advised: Container[int] = ()
    counted: Container[int] | None = None  # if a box is pointed at; the other dice are dimmed
    order: Sequence[int] = ()  # the dice from left to right, if they are sorted
    is_yatzy: bool = False

    def lines(self, size: DieSize, palette: Palette, lifts: bool = True) -> list[Line]:
        """A held die is labelled, and lifted if there is room, so it shows without colour."""
        columns = []
        for place, at in enumerate(self.order or range(len(self.faces))):
            is_held, key = at in self.held, self.keys.get(f"die_{place + 1}", "")
            body = palette.player(place) if self.is_yatzy else None
            is_dimmed = self.counted is not None and at not in self.counted
            picture = die(self.faces[at], size, palette, is_held, body, is_dimmed)
            # Translators: under a held die, with room for 7 characters.
            held = Span(middle(_("HELD")[: size.width], size.width), palette.heading)
            number = Span(middle(key, size.width), palette.quiet)
            if at in self.advised:
                marked = middle(f"{TIP_MARK} {key} {TIP_MARK}", size.width)
                number = Span(marked, palette.chip(palette.gold))
            if not lifts:
                rows = [*picture, [held if is_held else number]]
            elif is_held:
                rows = [*picture, [held], [number]]
            else:
                rows = [[gap(size.width)], *picture, [number]]
            columns.append([[Span(s.text, s.style, f"hold({place})") for s in row] for row in rows])
        return in_a_row(columns, size.space)


def word_in_dice(word: str, palette: Palette, shift: int = 0) -> list[Line]:
    """A die for each letter, in the players' colours."""
    edge = " " * TINY.width
    tiles = [
        tile([edge, middle(letter, 5), edge], palette, palette.player(at + shift), palette.paper)
        for at, letter in enumerate(word)
    ]
    return in_a_row(tiles, 1)


def celebration(word: str, frame: int, palette: Palette, width: int, height: int) -> list[Line]:
    """The word in large letters whose colours run, in falling confetti."""
    colours = [palette.player(at - frame // 2) for at in range(len(word))]
    letters = largest_text(word, colours, palette, width - 4, height - 1)
    return in_confetti(
        letters or [[Span(cut(word, width - 4), palette.heading)]], frame, palette, width, height
    )


def in_confetti(
    picture: list[Line], frame: int, palette: Palette, width: int, height: int
) -> list[Line]:
    top, side = (height - len(picture)) // 2, (width - width_of(picture[0])) // 2
    lines = []
    for y in range(height):
        # Seeded by the row that it started on, so the confetti falls.
        scatter = random.Random(y - frame // 2)
        specks = [
            Span(scatter.choice(_CONFETTI), pen(scatter.choice(palette.players)))
            if scatter.random() < 0.14
            else gap(1)
            for _x in range(width)
        ]
        if 0 <= y - top < len(picture):
            row = padded(specks[: max(0, side - 1)], side) + picture[y - top]
            specks = [*row, gap(width > width_of(row)), *specks[width_of(row) + 1 :]]
        lines.append(specks)
    return lines
