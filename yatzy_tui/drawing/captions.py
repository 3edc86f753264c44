"""A row of dice with a few sentences about it."""

from collections.abc import Container, Sequence

from rich.style import Style

from yatzy_tui.drawing.box_pictures import small_die
from yatzy_tui.drawing.dice import SMALL, dice_row
from yatzy_tui.drawing.lines import Line, Span, beside, wrapped
from yatzy_tui.render.palette import Palette

_NARROWEST_WORDS = 20


def captioned_dice(
    dice: Sequence[int],
    marked: Container[int],
    sentences: Sequence[tuple[str, Style]],
    palette: Palette,
    width: int,
) -> list[Line]:
    """With no room side by side, the dice are one line high and follow the first sentence."""
    dice_width = SMALL.row_width(len(dice)) + 2
    if width - dice_width >= _NARROWEST_WORDS:
        words = [
            line for said, style in sentences for line in wrapped(said, width - dice_width, style)
        ]
        words.insert(0, [])
        return beside(dice_row(dice, palette, marked), dice_width, words)
    row: Line = []
    for at, face in enumerate(dice):
        before, after = (Span(edge, palette.heading) for edge in ("[]" if at in marked else "  "))
        row += [before, small_die(face, palette, palette.gold if at in marked else None), after]
    first, *others = (wrapped(said, width, style) for said, style in sentences)
    return [*first, row, *(line for lines in others for line in lines), []]
