"""Buttons, key hints and banners."""

from collections.abc import Iterable
from typing import NamedTuple

from yatzy_tui.drawing.lines import Line, Span, centred, flowed, left, wrapped
from yatzy_tui.drawing.palette import Palette, pen


class Hint(NamedTuple):
    key: str
    does: str
    action: str = ""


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
