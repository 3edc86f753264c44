"""Textual's themes, made from the game's palettes."""

from dataclasses import replace

from textual.theme import BUILTIN_THEMES, Theme

from yatzy_tui.drawing.palette import LIGHT, Palette


def textual_theme(palette: Palette) -> Theme:
    name = f"yatzy-{palette.name}"
    if not palette.paints:
        return replace(BUILTIN_THEMES["ansi-dark"], name=name)
    return Theme(
        name,
        primary=palette.gold,
        foreground=palette.ink,
        background=palette.table,
        surface=palette.paper,
        panel=palette.raised,
        dark=palette is not LIGHT,
        variables={
            "scrollbar": palette.faint,
            "scrollbar-background": palette.paper,
            "text-disabled": palette.faint,
        },
    )
