"""The colours of each theme, and the styles made from them."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.style import Style

TIP_MARK = "◆"
WIN_MARK = "★"  # it spills into the next cell, so a space must follow it


class Shades(NamedTuple):
    """What is made of one player's colour, or of gold."""

    ink: str  # for text
    patch: str  # for a solid area
    on_patch: str  # for the text on that
    shade: str  # a darker patch
    wash: str  # the paper, with a hint of the colour


@dataclass(frozen=True, eq=False)
class Palette:
    """The colours of a theme, as Rich names them."""

    name: str
    table: str
    paper: str
    raised: str
    ink: str
    faint: str
    rule: str
    gold: str
    alert: str
    die: str
    pip: str
    players: tuple[str, ...]

    @property
    def paints(self) -> bool:
        """Whether it has a background of its own, and not the terminal's."""
        return self.table != "default"

    @property
    def is_named(self) -> bool:
        """Whether its colours are the terminal's own, which can't be mixed."""
        return not self.table.startswith("#")

    def player(self, colour: int) -> str:
        """Return the colour that a player's number stands for."""
        return self.players[colour % len(self.players)]

    @property
    def fur(self) -> str:
        """The white of the animals."""
        if self.is_named:
            return "white"
        return "#e2d9c8" if self is LIGHT else "#f4f3f1"

    @property
    def eye(self) -> str:
        """The black of the animals."""
        return "black" if self.is_named else "#14171c"

    @property
    def strong(self) -> Style:
        return pen(self.ink, bold=True)

    @property
    def quiet(self) -> Style:
        return pen(self.faint) if self.paints else _DIM

    @property
    def ruled(self) -> Style:
        return pen(self.rule) if self.paints else _DIM

    @property
    def heading(self) -> Style:
        return pen(self.gold, bold=True)

    @property
    def warning(self) -> Style:
        return pen(self.alert, bold=True)

    def tint(self, colour: str) -> str:
        """Return the paper, washed with a colour."""
        return self.paper if self.is_named else _blend(self.paper, colour, 0.16)

    def shades(self, ink: str) -> Shades:
        """Return the shades of gold, or of a player's colour. Named colours have none."""
        patch, on_patch = ink, self.paper
        if self is LIGHT:  # colours that can be read on white are too dark for a picture
            bright = dict(zip((*self.players, self.gold), (*DARK.players, DARK.gold), strict=True))
            patch, on_patch = _blend(bright[ink], ink, 0.25), self.ink
        return Shades(ink, patch, on_patch, _blend(patch, "#000000", 0.32), self.tint(ink))


_DIM = Style(dim=True)


@cache
def pen(colour: str, bold: bool = False) -> Style:
    """Return the style of text in a colour."""
    # Many terminals show bold black as grey.
    return Style(color=colour, bold=(bold and colour != "black") or None)


@cache
def _blend(base: str, colour: str, share: float) -> str:
    return blend_rgb(
        Color.parse(base).get_truecolor(), Color.parse(colour).get_truecolor(), share
    ).hex


def _colours(names: str) -> tuple[str, ...]:
    return tuple(names.split())


# The players' colours differ in lightness and blueness too, which colour-blind eyes go by.
# The greys are nearly neutral, so that a terminal with 256 colours keeps them apart.
DARK = Palette(
    "dark",
    table="#15171a",
    paper="#212429",
    raised="#30363f",
    ink="#e8eaed",
    faint="#aab2bd",
    rule="#454d59",
    gold="#ffcf5c",
    alert="#ff9d8a",
    die="#f4f3f1",
    pip="#14171c",
    players=_colours("#fe9a76 #adc8fe #7bdf96 #bd9fff #e4a145 #79eee3 #f58bc2 #dde874"),
)
LIGHT = Palette(
    "light",
    table="#f1efeb",
    paper="#ffffff",
    raised="#e0ddd6",
    ink="#22262d",
    faint="#555b65",
    rule="#c4c0b5",
    gold="#7d5200",
    alert="#a82019",
    die="#2c3850",
    pip="#ffffff",
    players=_colours("#bf1005 #305bad #2b6e3d #683ecd #572708 #015657 #b11c7e #566714"),
)
# Green baize, mahogany, brass and ivory.
FELT = Palette(
    "felt",
    table="#0a4a28",
    paper="#05301a",
    raised="#57291a",
    ink="#fbf6e6",
    faint="#b9d8bf",
    rule="#3f8159",
    gold="#ffd970",
    alert="#ffbfae",
    die="#fbf6e6",
    pip="#1d1712",
    players=_colours("#fe939b #67b9ff #7def90 #eccaff #f7a24c #78f6df #ff93d2 #d7ea5a"),
)
CONTRAST = Palette(
    "contrast",
    table="#000000",
    paper="#000000",
    raised="#262626",
    ink="#ffffff",
    faint="#dadada",
    rule="#9e9e9e",
    gold="#ffff00",
    alert="#ff9d9d",
    die="#ffffff",
    pip="#000000",
    players=_colours("#f67976 #92c2f6 #aaff92 #ac87ff #f09c43 #66f8ec #e680b7 #e1f261"),
)
THEMES = {palette.name: palette for palette in (DARK, LIGHT, FELT, CONTRAST)}

# For printing on a background that isn't known. These are middle tones from the 256 colours,
# which can be read on white and on black alike.
PRINTED = Palette(
    "printed",
    table="default",
    paper="default",
    raised="default",
    ink="default",
    faint="default",
    rule="default",
    gold="#af5f00",
    alert="#ff0000",
    die="default",
    pip="default",
    players=(
        "#d75f5f",
        "#0087d7",
        "#008700",
        "#875fd7",
        "#d75f00",
        "#008787",
        "#d70087",
        "#5f8700",
    ),
)
