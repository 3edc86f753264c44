"""Buttons that are large enough to tap."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style

from yatzy_tui.drawing.controls import Hint, button
from yatzy_tui.drawing.dice import in_a_row
from yatzy_tui.drawing.lines import Line, Span, cut, flowed, middle, width_of
from yatzy_tui.render.palette import Palette, pen


class Button(NamedTuple):
    hint: Hint
    colour: str | None = None  # for the one to press next
    enabled: bool = True


def button_row(buttons: Sequence[Button], palette: Palette, width: int, large: bool) -> list[Line]:
    small = [button(each.hint, palette, each.colour, each.enabled) for each in buttons]
    each_width = (width + 2) // len(buttons) - 2
    if not large or max(map(width_of, small)) > each_width:
        return flowed(small, width, between=1)
    return in_a_row([_large(each, palette, each_width) for each in buttons], 2)


def button_column(buttons: Sequence[Button], palette: Palette, width: int) -> list[Line]:
    """Two lines each, to stand beside small dice."""
    return [
        [Span(middle(cut(text, width), width), _style(each, palette), each.hint.action)]
        for each in buttons
        for text in (each.hint.key, each.hint.does)
    ]


def _large(each: Button, palette: Palette, width: int) -> list[Line]:
    key, does, action = each.hint
    label, style = f"{key}  {does}".strip(), _style(each, palette)
    if not palette.paints:
        inside = "─" * (width - 2)
        rows = f"╭{inside}╮", f"│{middle(label, width - 2)}│", f"╰{inside}╯"
        return [[Span(row, style, action)] for row in rows]
    edge = pen(each.colour or (palette.raised if each.enabled else palette.paper))
    face = Span(middle(label, width), style, action)
    return [[Span("▄" * width, edge, action)], [face], [Span("▀" * width, edge, action)]]


def _style(each: Button, palette: Palette) -> Style:
    if each.colour:
        return palette.chip(each.colour)
    if not palette.paints:
        return palette.strong if each.enabled else palette.quiet
    return (
        pen(palette.ink, palette.raised, bold=True)
        if each.enabled
        else pen(palette.faint, palette.paper)
    )
