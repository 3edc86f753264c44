"""Dice one line high, and each box's picture, made from its rule's data."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle

from rich.style import Style

from yatzy_tui.drawing.lines import Line, Span, cut_line, gap, width_of
from yatzy_tui.render.palette import Palette, pen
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
    counted = counted if points else ()
    adds_up = sum(counted) == points
    figure = Span(f" {'=' if adds_up else '→'} {points}", palette.strong)
    return [*small_dice(counted, palette, "+" if adds_up else " "), figure] if counted else []


@cache
def box_picture(box: Box, rules: RuleSet, palette: Palette, width: int = 99) -> Line:
    """In narrower dice, if that is the only way to fit it in `width`."""
    roomy = _picture(box, rules, palette, narrow=False)
    return (
        roomy if width_of(roomy) <= width else cut_line(_picture(box, rules, palette, True), width)
    )


def _picture(box: Box, rules: RuleSet, palette: Palette, narrow: bool) -> Line:
    """A part for each thing that the box asks for."""

    def die(face: int, colour: str | None = None) -> Line:
        return [
            small_die(face, palette, colour or (face and palette.player(face - 1)) or None, narrow)
        ]

    if box.face:
        return die(box.face)
    parts = [_staircase(box.runs, palette, narrow)] if box.runs else []
    # Each face has its colour. Boxes of other sizes start on other faces, to keep rows apart.
    allowed, first = box.faces or FACES, 2 * sum(box.groups) + len(box.groups)
    faces = dict.fromkeys(allowed[(first + by) % len(allowed)] for by in (0, 3, 1, 4, 2, 5))
    for face, size in zip(cycle(faces), box.groups):
        parts += [die(face, palette.gold if size == rules.dice else None)] * size
    if box.faces and not parts:
        parts = [die(face) for face in box.faces]
    limits = {"≥": box.sum_at_least, "≤": box.sum_at_most}
    signs = [[Span(f"{sign}{limit}", palette.strong)] for sign, limit in limits.items() if limit]
    minus = [[Span("−", palette.warning)]] * box.subtracts
    parts = minus + (parts or [die(_ANY)] * (rules.dice - len(signs + minus))) + signs
    return [span for part in parts for span in (gap(not narrow), *part)][1:]


def _staircase(runs: tuple[Dice, ...], palette: Palette, narrow: bool) -> Line:
    """As many steps as the run has dice, each as high as its face."""
    step = 2 if narrow else 3
    return [Span(_STEPS[face - 1] * step, pen(palette.player(face - 1))) for face in runs[0]]
