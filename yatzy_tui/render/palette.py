"""The colours of each theme, and the styles made from them."""

from dataclasses import dataclass
from functools import cache

from rich.color import Color, blend_rgb
from rich.style import Style

TIP_MARK = "◆"
WIN_MARK = "★"  # it spills into the next cell, so a space must follow it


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
        return self.paper if self.is_named else _blend(self.paper, colour)


_DIM = Style(dim=True)


@cache
def pen(colour: str, bold: bool = False) -> Style:
    """Return the style of text in a colour."""
    # Many terminals show bold black as grey.
    return Style(color=colour, bold=(bold and colour != "black") or None)


@cache
def _blend(base: str, colour: str) -> str:
    return blend_rgb(
        Color.parse(base).get_truecolor(), Color.parse(colour).get_truecolor(), 0.16
    ).hex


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
