"""The colours of each theme, and the styles made from them."""

from dataclasses import dataclass
from functools import cache

from rich.color import Color, blend_rgb
from rich.style import Style

TIP_MARK = "✦"


@dataclass(frozen=True, eq=False)
class Palette:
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
    held_die: str
    held_pip: str
    players: tuple[str, ...]

    @property
    def paints(self) -> bool:
        """False when the background is the terminal's own, so shapes must do colour's work."""
        return self.table != "default"

    @property
    def is_named(self) -> bool:
        """Whether its colours are the terminal's own, which can't be mixed."""
        return not self.table.startswith("#")

    def player(self, colour: int) -> str:
        return self.players[colour % len(self.players)]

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

    def chip(self, colour: str) -> Style:
        """Text on a solid patch of colour."""
        return pen(self.paper, colour, bold=True) if self.paints else _reversed(colour)

    def tint(self, colour: str) -> str:
        """The paper, washed with a colour."""
        return self.paper if self.is_named else _blend(self.paper, colour)


_DIM = Style(dim=True)
# What can be read on a patch of a named colour. The Linux console has no bright backgrounds.
_NAMED_PATCHES = {
    **{f"bright_{dark}": ("bright_white", dark) for dark in ("red", "blue", "magenta")},
    **{light: ("black", light) for light in ("green", "cyan", "yellow")},
}


@cache
def pen(colour: str, on: str | None = None, bold: bool = False) -> Style:
    if on and colour in ("black", "bright_white"):
        colour, on = _NAMED_PATCHES.get(on, (colour, on))
    # Many terminals show bold black as grey.
    return Style(color=colour, bgcolor=on, bold=(bold and colour != "black") or None)


@cache
def _reversed(colour: str) -> Style:
    return Style(color=colour, bold=True, reverse=True)


@cache
def _blend(base: str, colour: str) -> str:
    return blend_rgb(
        Color.parse(base).get_truecolor(), Color.parse(colour).get_truecolor(), 0.16
    ).hex


def _unpainted(name: str, gold: str, alert: str, players: tuple[str, ...]) -> Palette:
    own = "default"
    return Palette(name, own, own, own, own, own, own, gold, alert, own, own, gold, own, players)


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
    held_die="#ffcf5c",
    held_pip="#14171c",
    players=(
        "#ff8c8a",
        "#b1d6ff",
        "#91ff90",
        "#c19eff",
        "#f0a14d",
        "#83ffec",
        "#fa92cd",
        "#d9eb5b",
    ),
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
    held_die="#f2b32c",
    held_pip="#22262d",
    players=(
        "#bf1005",
        "#305bad",
        "#2b6e3d",
        "#683ecd",
        "#572708",
        "#015657",
        "#b11c7e",
        "#566714",
    ),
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
    held_die="#ffd045",
    held_pip="#1d1712",
    players=(
        "#fe939b",
        "#67b9ff",
        "#7def90",
        "#eccaff",
        "#f7a24c",
        "#78f6df",
        "#ff93d2",
        "#d7ea5a",
    ),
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
    held_die="#ffff00",
    held_pip="#000000",
    players=(
        "#f67976",
        "#92c2f6",
        "#aaff92",
        "#ac87ff",
        "#f09c43",
        "#66f8ec",
        "#e680b7",
        "#e1f261",
    ),
)
THEMES = {palette.name: palette for palette in (DARK, LIGHT, FELT, CONTRAST)}

# For terminals with sixteen colours, where the nearest to a theme's would run together.
SIXTEEN_DARK = Palette(
    "sixteen-dark",
    table="black",
    paper="black",
    raised="blue",
    ink="bright_white",
    faint="white",
    rule="bright_black",
    gold="bright_yellow",
    alert="bright_red",
    die="white",
    pip="black",
    held_die="bright_yellow",
    held_pip="black",
    players=(
        "bright_red",
        "bright_cyan",
        "bright_green",
        "bright_magenta",
        "bright_yellow",
        "bright_blue",
        "bright_white",
        "yellow",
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
    held_die="blue",
    held_pip="bright_white",
    players=(
        "red",
        "blue",
        "green",
        "magenta",
        "black",
        "cyan",
        "bright_black",
        "yellow",
    ),
)

NO_COLOUR = _unpainted("plain", "default", "default", ("default",))
# For printing among a shell's other output, on whatever background that has.
PRINTED = _unpainted(
    "printed",
    "yellow",
    "red",
    ("red", "blue", "green", "magenta", "yellow", "cyan", "bright_magenta", "bright_green"),
)
