"""Buttons, key hints and banners."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style

from yatzy_tui.drawing.lines import Line, Span, blank, centred, flowed, left, wrapped
from yatzy_tui.render.palette import Palette, pen

_USEFULNESS = {"menu": 0, "dismiss": 1, "leave": 1, "help": 2, "other_page": 3, "app.quit": 4}


class Hint(NamedTuple):
    key: str
    does: str
    action: str = ""


def most_useful(hints: Sequence[Hint], width: int) -> list[Hint]:
    """The hints that fit on one line, in their order. The ways to all the others are kept first."""
    kept, room = set(), width + 1
    for hint in sorted(hints, key=lambda hint: _USEFULNESS.get(hint.action, len(_USEFULNESS))):
        if (needed := cell_len(f"{hint.key} {hint.does} ")) <= room:
            kept.add(hint)
            room -= needed
    return [hint for hint in hints if hint in kept]


def heightened(line: Line, height: int) -> list[Line]:
    """From three lines, its patches of colour grow by half a line each way, as do its clicks."""
    if height < 3:
        return [line, *blank(height - 1)]

    def edge(half: str) -> Line:
        return [
            Span(half * cell_len(text), Style(color=style.bgcolor), action)
            if style.bgcolor and not style.bgcolor.is_default
            else Span(" " * cell_len(text), action=action)
            for text, style, action in line
        ]

    return [edge("▄"), line, edge("▀"), *blank(height - 3)]


def key_bar(hints: Iterable[Hint], palette: Palette, width: int) -> list[Line]:
    items = [
        [
            Span(hint.key, palette.heading, hint.action),
            Span(f" {hint.does}", palette.quiet, hint.action),
        ]
        for hint in hints
    ]
    roomy, tight = (flowed(items, width, between) for between in (2, 1))
    return [centred(line, width) for line in (tight if len(tight) < len(roomy) else roomy)]


def button(hint: Hint, palette: Palette, colour: str | None = None, enabled: bool = True) -> Line:
    """A button in `colour` is the one to press next."""
    key = f"{hint.key}: " if hint.key else ""
    if not palette.paints:
        style = palette.chip(colour) if colour else palette.strong if enabled else palette.quiet
        return [Span(f"[{key}{hint.does}]", style, hint.action)]
    if colour:
        key_style, does = pen(palette.paper, colour), palette.chip(colour)
    elif enabled:
        key_style, does = (
            pen(palette.ink, palette.raised),
            pen(palette.ink, palette.raised, bold=True),
        )
    else:
        key_style = does = pen(palette.faint, palette.paper)
    return [
        Span(f" {hint.key} " * bool(key), key_style, hint.action),
        Span(f" {hint.does} ", does, hint.action),
    ]


def banner(text: str, colour: str, palette: Palette, width: int) -> list[Line]:
    rows = [left(f" {line[0].text}", width) for line in wrapped(text, width - 2)]
    return [
        [Span("▄" * width, pen(colour))],
        *([Span(row, palette.chip(colour))] for row in rows),
        [Span("▀" * width, pen(colour))],
    ]
