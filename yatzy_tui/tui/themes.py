"""Textual's themes, made from the game's palettes."""

from dataclasses import replace

from textual.theme import BUILTIN_THEMES, Theme

from yatzy_tui.drawing.palette import LIGHT, NO_COLOUR, THEMES, Palette


def textual_theme(palette: Palette) -> Theme:
    if not palette.paints:
        return replace(BUILTIN_THEMES["ansi-dark"], name=palette.name)
    return Theme(
        palette.name,
        primary=palette.gold,
        error=palette.alert,
        foreground=palette.ink,
        background=palette.table,
        surface=palette.paper,
        panel=palette.raised,
        dark=palette is not LIGHT,
        variables={
            "scrollbar": palette.faint,
            "scrollbar-background": palette.paper,
            "text-disabled": palette.faint,
            "text-muted": palette.faint,
        },
    )


def palette_of(theme: str) -> Palette:
    return THEMES.get(theme, NO_COLOUR)
