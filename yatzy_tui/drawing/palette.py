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
        return _blend(self.paper, colour) if self.paints else self.paper


_DIM = Style(dim=True)


@cache
def pen(colour: str, on: str | None = None, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=on, bold=bold or None)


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


# The greys are nearly neutral, so that a terminal with 256 colours keeps them apart.
DARK = Palette(
    "dark",
    table="#15171a",
    paper="#212429",
    raised="#343b46",
    ink="#e8eaed",
    faint="#98a1ad",
    rule="#454d59",
    gold="#ffcf5c",
    alert="#ff9580",
    die="#f4f3f1",
    pip="#14171c",
    held_die="#ffcf5c",
    held_pip="#14171c",
    players=(
        "#ff8a80",
        "#64b9ff",
        "#6fdd8b",
        "#c9a0ff",
        "#ffab5e",
        "#4fd8d0",
        "#ff94d2",
        "#c5d95a",
    ),
)
LIGHT = Palette(
    "light",
    table="#eeece8",
    paper="#ffffff",
    raised="#d8d5cd",
    ink="#22262d",
    faint="#626872",
    rule="#c4c0b5",
    gold="#8a5a00",
    alert="#b3261e",
    die="#2c3850",
    pip="#ffffff",
    held_die="#f2b32c",
    held_pip="#22262d",
    players=(
        "#c4302b",
        "#1565c0",
        "#1e7a3a",
        "#7b3fc4",
        "#b04f00",
        "#00757a",
        "#b8287e",
        "#5f6e00",
    ),
)
THEMES = {palette.name: palette for palette in (DARK, LIGHT)}

NO_COLOUR = _unpainted("plain", "default", "default", ("default",))
# For printing among a shell's other output, on whatever background that has.
PRINTED = _unpainted("printed", "yellow", "red", ("red", "blue", "green", "magenta", "cyan"))
