"""A player's animal, or a computer's robot."""

from functools import lru_cache

from rich.cells import set_cell_size
from textual.geometry import Size
from textual.reactive import reactive

from yatzy_tui.render.pixel_art import picture_of
from yatzy_tui.table.players import Player
from yatzy_tui.tui.widgets.paint import Effect, can_paint, ink, lit
from yatzy_tui.tui.widgets.picture import Line, Picture, enlarged, half_blocks

WIDTH, HEIGHT = 12, 6  # cells, before it is enlarged
_COLUMNS_FOR_EACH_SCALE, _LINES_FOR_EACH_SCALE = 60, 21
_JUMP = (0, 1, 2, 2, 1)  # pixels above the ground, frame by frame


class AnimalPicture(Picture):
    """Shows the animal as large as it fits, or an initial in a frame where it can't be drawn.

    It stands at the bottom of the widget, and jumps as high as any spare lines allow.
    """

    DEFAULT_CSS = """
    AnimalPicture {
        width: 12;
        height: 6;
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
        return WIDTH * _scale_for(viewport)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return HEIGHT * _scale_for(viewport) + 1

    def watch_player(self) -> None:
        self._effect.stop()

    def draw(self) -> list[Line]:
        if (player := self.player) is None:
            return []
        width, height = self.size
        scale = min(width // WIDTH, height // HEIGHT)
        if not scale or not can_paint(self):
            return _initial(player, self.size)
        lift = min(
            _JUMP[self._effect.frames_left % len(_JUMP)] * scale, 2 * (height - HEIGHT * scale)
        )
        return _lines(picture_of(player), player.colour, scale, lift)


def animal_lines(player: Player) -> list[Line]:
    """Return a player's animal for the card: at its smallest, with half a line above and below."""
    return _lines(picture_of(player), player.colour, lift=1)


def _initial(player: Player, room: Size) -> list[Line]:
    """Return the first letter of a player's name: in a frame if there is room, or on a tile."""
    tile = set_cell_size(f" {player.name[:1].upper()}", 3)
    if room.height < 3 or room.width < 5:
        return [((tile, lit(player.colour)),)]
    frame = [((text, ink(player.colour)),) for text in ("╭───╮", f"│{tile}│", "╰───╯")]
    return [*frame, *[()] * ((room.height - 3) // 2)]


def _scale_for(terminal: Size) -> int:
    """Return how many times to enlarge an animal whose size is `auto`."""
    return max(
        1, min(terminal.width // _COLUMNS_FOR_EACH_SCALE, terminal.height // _LINES_FOR_EACH_SCALE)
    )


@lru_cache(maxsize=128)
def _lines(pixels: tuple[str, ...], colour: int, scale: int = 1, lift: int = 0) -> list[Line]:
    rows = enlarged(pixels, scale)
    air = ["." * WIDTH * scale]
    paints = {
        "c": f"$patch-{colour}",
        "d": f"$shade-{colour}",
        "w": "$fur",
        "k": "$eye",
        "g": "$patch-gold",
    }
    return half_blocks(air * (lift % 2) + rows + air * lift, paints)
