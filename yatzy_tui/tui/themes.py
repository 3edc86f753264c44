"""Which palette a terminal gets, and Textual's themes made from the palettes."""

import os
from dataclasses import replace

from rich.console import Console
from textual import constants
from textual.theme import BUILTIN_THEMES, Theme

from yatzy_tui.config import THEME, is_linux_console
from yatzy_tui.drawing.palette import LIGHT, NO_COLOUR, SIXTEEN_DARK, SIXTEEN_LIGHT, THEMES, Palette

PALETTES = {each.name: each for each in (*THEMES.values(), SIXTEEN_DARK, SIXTEEN_LIGHT, NO_COLOUR)}


def chosen_palette() -> Palette:
    """The chosen theme, or the nearest that the terminal can show."""
    if os.environ.get("NO_COLOR"):
        return NO_COLOUR
    if is_linux_console():  # it has no white background
        return SIXTEEN_DARK
    palette = THEMES[THEME.get()]
    if _has_sixteen_colours():
        return SIXTEEN_LIGHT if palette is LIGHT else SIXTEEN_DARK
    return palette


def _has_sixteen_colours() -> bool:
    """Asks Rich, as Textual does when it writes."""
    system = constants.COLOR_SYSTEM
    if system == "auto" and os.environ.get("TERM"):
        system = Console(force_terminal=True, legacy_windows=False).color_system
    return system in ("standard", "windows")


def textual_theme(palette: Palette) -> Theme:
    if not palette.paints:
        base = BUILTIN_THEMES["ansi-dark"]
        return replace(
            base, name=palette.name, variables=base.variables | {"pointed-at": "ansi_default"}
        )
    if palette.is_named:
        return _named_theme(palette)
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
            "pointed-at": palette.tint(palette.gold),
            "scrollbar": palette.faint,
            "scrollbar-background": palette.paper,
            "text-disabled": palette.faint,
            "text-muted": palette.faint,
        },
    )


def _named_theme(palette: Palette) -> Theme:
    base = BUILTIN_THEMES["ansi-light" if palette is SIXTEEN_LIGHT else "ansi-dark"]
    faint, paper = f"ansi_{palette.faint}", f"ansi_{palette.paper}"
    return replace(
        base,
        name=palette.name,
        primary=f"ansi_{palette.gold}",
        error=f"ansi_{palette.alert}",
        foreground=f"ansi_{palette.ink}",
        background=f"ansi_{palette.table}",
        surface=paper,
        panel=f"ansi_{palette.raised}",
        variables=base.variables
        | dict.fromkeys(("scrollbar", "text", "text-disabled", "text-muted"), faint)
        | dict.fromkeys(("surface", "scrollbar-background", "pointed-at"), paper),
    )


def palette_of(theme: str) -> Palette:
    return PALETTES.get(theme, NO_COLOUR)
