"""A player's animal, or a computer's robot."""

from functools import lru_cache

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.table.players import Animal, Level, Player
from yatzy_tui.tui.widgets.animal_art import ART
from yatzy_tui.tui.widgets.paint import Effect, Piece, as_content, can_paint, half_blocks, ink, lit

WIDTH, HEIGHT = 12, 6  # cells, before it is enlarged
_JUMP = (0, 1, 2, 2, 1)  # pixels above the ground, frame by frame


class AnimalPicture(Widget):
    """Shows the animal as large as it fits, or an initial in a frame where it can't be drawn.

    It stands at the bottom of the widget, and jumps as high as any spare lines allow.
    """

    DEFAULT_CSS = """
    AnimalPicture {
        width: 12;
        height: 6;
        content-align: center bottom;
        text-wrap: nowrap;
    }
    """

    player: reactive[Player | None] = reactive(None)

    def __init__(self, player: Player | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(AnimalPicture.player, player)
        self._effect = Effect(self)

    def jump(self, times: int = 3) -> None:
        """Jump for joy."""
        self._effect.play(times * len(_JUMP))

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return WIDTH * max(1, container.height // HEIGHT)

    def watch_player(self) -> None:
        self._effect.stop()

    def render(self) -> Content:
        if (player := self.player) is None:
            return Content()
        width, height = self.size
        scale = min(width // WIDTH, height // HEIGHT)
        if not scale or not can_paint(self):
            is_framed = height >= 3 and width >= 5
            return initial(player, is_framed) + "\n " * max(0, (height - 3) // 2)
        lift = min(
            _JUMP[self._effect.frames_left % len(_JUMP)] * scale, 2 * (height - HEIGHT * scale)
        )
        return _as_content(_kind(player), player.colour, scale, lift)


def animal_lines(player: Player) -> list[list[Piece]]:
    """Return a player's animal for the card: at its smallest, with half a line above and below."""
    return _lines(_kind(player), player.colour, lift=1)


def initial(player: Player, framed: bool = False) -> Content:
    """Return the first letter of a player's name, on a tile or in a frame."""
    letter = player.name[:1].upper()[:1]
    tile = f" {letter} " if cell_len(letter) == 1 else f" {letter}".ljust(3 - cell_len(letter) // 2)
    if not framed:
        return Content.styled(tile, lit(player.colour))
    return Content.styled(f"╭───╮\n│{tile}│\n╰───╯", ink(player.colour))


def _kind(player: Player) -> Animal | Level:
    return player.bot or player.animal or Animal.FOX


@lru_cache(maxsize=128)
def _as_content(kind: Animal | Level, colour: int, scale: int, lift: int) -> Content:
    return as_content(_lines(kind, colour, scale, lift))


@lru_cache(maxsize=128)
def _lines(kind: Animal | Level, colour: int, scale: int = 1, lift: int = 0) -> list[list[Piece]]:
    rows = ["".join(pixel * scale for pixel in row) for row in ART[kind] for _copy in range(scale)]
    air = ["." * WIDTH * scale]
    paints = {
        "c": f"$patch-{colour}",
        "d": f"$shade-{colour}",
        "w": "$fur",
        "k": "$eye",
        "g": "$patch-gold",
    }
    return half_blocks(air * (lift % 2) + rows + air * lift, paints)
