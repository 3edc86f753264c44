"""The palette that suits the terminal, and the variables by which stylesheets name its colours.

Besides Textual's own variables there are five for each player's colour, from 0, and for `gold`:
`$ink-0` is text, `$patch-0` a solid area, `$on-patch-0` the text on that, `$shade-0` a darker
patch, and `$wash-0` the card with a hint of the colour.
"""

import os

from rich.color import Color as RichColor
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual import constants
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import BUILTIN_THEMES, Theme

from yatzy_tui.config import THEME, is_linux_console
from yatzy_tui.render.palette import DARK, LIGHT, THEMES, Palette, Shades
from yatzy_tui.table.players import COLOURS

# For terminals with sixteen colours, where the nearest to a theme's would run together.
SIXTEEN_DARK = Palette(
    "sixteen-dark",
    table="black",
    paper="black",
    raised="bright_black",
    ink="bright_white",
    faint="white",
    rule="bright_black",
    gold="bright_yellow",
    alert="bright_red",
    die="white",
    pip="black",
    players=(
        *("bright_red", "bright_cyan", "bright_green", "bright_magenta"),
        *("bright_yellow", "bright_blue", "bright_white", "yellow"),
    ),
)
SIXTEEN_LIGHT = Palette(
    "sixteen-light",
    table="bright_white",
    paper="bright_white",
    raised="white",
    ink="black",
    faint="black",
    rule="bright_black",
    gold="blue",
    alert="red",
    die="black",
    pip="bright_white",
    players=("red", "blue", "green", "magenta", "black", "cyan", "bright_black", "yellow"),
)

# For `NO_COLOR`. These are never shown: `WithoutColour` turns them into kinds of text.
NO_COLOUR = Palette(
    "plain",
    table="default",
    paper="default",
    raised="bright_black",
    ink="default",
    faint="bright_black",
    rule="bright_black",
    gold="white",
    alert="default",
    die="white",
    pip="default",
    players=("white",),
)
PALETTES = {each.name: each for each in (*THEMES.values(), SIXTEEN_DARK, SIXTEEN_LIGHT, NO_COLOUR)}

_DARK_PATCHES = ("red", "blue", "magenta", "black", "bright_black")


def chosen_palette() -> Palette:
    """Return the chosen theme's palette, or the nearest that the terminal can show."""
    if os.environ.get("NO_COLOR"):
        return NO_COLOUR
    if is_linux_console():  # it has no white background
        return SIXTEEN_DARK
    palette = THEMES[THEME.get()]
    if _has_sixteen_colours():
        return SIXTEEN_LIGHT if palette is LIGHT else SIXTEEN_DARK
    return palette


def palette_of(theme: str) -> Palette:
    """Return the palette of the theme with this name. Textual's own themes get the dark one."""
    return PALETTES.get(theme, DARK)


def _has_sixteen_colours() -> bool:
    """Ask Rich, as Textual does when it writes."""
    system = constants.COLOR_SYSTEM
    if system == "auto" and os.environ.get("TERM"):
        system = Console(force_terminal=True, legacy_windows=False).color_system
    return system in ("standard", "windows")


def textual_theme(palette: Palette) -> Theme:
    """Return the theme that gives a palette's colours to Textual's widgets, and to ours."""
    colour = _named if palette.is_named else str
    ours = game_variables(palette)
    stock = {
        "surface": colour(palette.paper),
        "panel": colour(palette.raised),
        "text": colour(palette.ink),
        "text-muted": colour(palette.faint),
        "text-disabled": colour(palette.rule) if palette.is_named else f"{palette.faint} 55%",
        "border": ours["ink-gold"],
        "border-blurred": colour(palette.rule),
        "block-cursor-background": ours["patch-gold"],
        "block-cursor-foreground": ours["on-patch-gold"],
        "input-cursor-background": colour(palette.die),
        "input-cursor-foreground": colour(palette.pip),
        "input-cursor-text-style": "none",
        "scrollbar": colour(palette.rule),
        "scrollbar-background": colour(palette.paper),
    }
    return Theme(
        palette.name,
        primary=colour(palette.gold),
        error=colour(palette.alert),
        foreground=colour(palette.ink),
        background=colour(palette.table),
        surface=colour(palette.paper),
        panel=colour(palette.raised),
        dark=palette not in (LIGHT, SIXTEEN_LIGHT),
        ansi=palette.is_named,
        variables=(BUILTIN_THEMES["ansi-dark"].variables if palette.is_named else {})
        | stock
        | ours,
    )


def game_variables(palette: Palette = DARK) -> dict[str, str]:
    """Return the theme variables that Textual doesn't have."""
    colour = _named if palette.is_named else str
    variables = {
        "rule": colour(palette.rule),
        "die": colour(palette.die),
        "pip": colour(palette.pip),
        "fur": colour(palette.fur),
        "eye": colour(palette.eye),
    }
    inks = {str(at): palette.player(at) for at in range(COLOURS)} | {"gold": palette.gold}
    for name, ink in inks.items():
        shades = _named_shades(ink, palette) if palette.is_named else palette.shades(ink)
        kinds = zip(("ink", "patch", "on-patch", "shade", "wash"), shades, strict=True)
        variables |= {f"{kind}-{name}": colour(shade) for kind, shade in kinds}
    return variables


def _named_shades(ink: str, palette: Palette) -> Shades:
    """Keep patches to the plain colours, since the Linux console has no bright backgrounds."""
    patch = ink if ink == "bright_black" else ink.removeprefix("bright_")
    on_patch = "bright_white" if patch in _DARK_PATCHES else "black"
    return Shades(ink, patch, on_patch, "bright_black", palette.paper)


def _named(colour: str) -> str:
    return f"ansi_{colour}"


class WithoutBoldBlack(LineFilter):
    """Keeps black text black with sixteen colours, where many terminals show it bold as grey."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style + Style(bold=False) if style and _is(style.color, 0) else style)
            for text, style, _control in segments
        ]


class WithoutColour(LineFilter):
    """Does colour's work by other means: a patch is reversed, a button underlined, grey is dim."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _colourless(style)) for text, style, _control in segments]


def _colourless(style: Style) -> Style:
    is_raised = _is(style.bgcolor, 8)
    is_patch = style.bgcolor is not None and not style.bgcolor.is_default and not is_raised
    return style.without_color + Style(
        reverse=is_patch or None, underline=is_raised or None, dim=_is(style.color, 8) or None
    )


def _is(colour: RichColor | None, number: int) -> bool:
    return colour is not None and colour.number == number


def line_filters(palette: Palette) -> list[LineFilter]:
    """Return what must be done to every line that is drawn in this palette."""
    if palette is NO_COLOUR:
        return [WithoutColour()]
    return [WithoutBoldBlack()] if palette.is_named else []
