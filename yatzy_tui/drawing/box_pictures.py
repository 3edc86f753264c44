"""Dice one line high, and each box's picture, made from its rule's data."""

from collections.abc import Iterable
from functools import cache

from rich.style import Style

from yatzy_tui.drawing.lines import Line, Span, gap, width_of
from yatzy_tui.drawing.palette import Palette, pen
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import FACES, Dice

_PIPS = dict(zip(FACES, (" • ", ". '", ".·'", ": :", ":·:", ":::"), strict=True))
_NARROW_PIPS = dict(zip(FACES, "⚀⚁⚂⚃⚄⚅", strict=True))
_ANY = 0
_STEPS = "▁▂▃▅▆█"
_ROW_EDGE = Style(underline=True)  # keeps the dice of one row apart from those of the next


@cache
def small_die(face: int, palette: Palette, body: str | None = None, narrow: bool = False) -> Span:
    pips = f"{_NARROW_PIPS.get(face, '?')} " if narrow else _PIPS.get(face, " ? ")
    if not palette.paints:
        return Span(pips, Style(reverse=True, bold=True) + _ROW_EDGE)
    style = (
        pen(palette.paper, body, bold=True) if body else pen(palette.pip, palette.die, bold=True)
    )
    return Span(pips, style + _ROW_EDGE)


def small_dice(
    faces: Iterable[int], palette: Palette, between: str = " ", body: str | None = None
) -> Line:
    return [span for face in faces for span in (Span(between), small_die(face, palette, body))][1:]


def sum_as_dice(box: Box, dice: Dice, points: int, palette: Palette) -> Line:
    """The dice that count, and what they come to."""
    counted = box.counted(dice) or (dice if points else ())
    adds_up = sum(counted) == points
    figure = Span(f" {'=' if adds_up else '→'} {points}", palette.strong)
    return [*small_dice(counted, palette, "+" if adds_up else " "), figure] if counted else []


@cache
def box_picture(box: Box, rules: RuleSet, palette: Palette, width: int = 99) -> Line:
    """In narrower dice, if that is the only way to fit it in `width`."""
    roomy = _picture(box, rules, palette, narrow=False)
    return roomy if width_of(roomy) <= width else _picture(box, rules, palette, narrow=True)


def _picture(box: Box, rules: RuleSet, palette: Palette, narrow: bool) -> Line:
    if box.runs:
        return _staircase(box.runs, palette, narrow)
    if box.face:
        return [small_die(box.face, palette, palette.player(box.face - 1), narrow)]
    # Each face has its colour. Boxes of other sizes start on other faces, to keep rows apart.
    first = 2 * sum(box.groups) + len(box.groups)
    faces = (FACES[(first + 3 * at + at // 2) % len(FACES)] for at in range(len(box.groups)))
    dice = [
        small_die(
            face, palette, palette.gold if size == rules.dice else palette.player(face - 1), narrow
        )
        for face, size in zip(faces, box.groups, strict=True)
        for _die in range(size)
    ] or [small_die(_ANY, palette, None, narrow)] * rules.dice
    return [span for die in dice for span in (gap(not narrow), die)][1:]


def _staircase(runs: tuple[Dice, ...], palette: Palette, narrow: bool) -> Line:
    """As many steps as the run has dice, each as high as its face."""
    step = 2 if narrow else 3
    return [Span(_STEPS[face - 1] * step, pen(palette.player(face - 1))) for face in runs[0]]
