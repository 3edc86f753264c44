"""A key drawn large, for a player who finds it on the keyboard by its shape."""

from textual import events
from textual.reactive import reactive

from yatzy_tui.tui.keymap import key_name
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.paint import QUIET, can_paint, light
from yatzy_tui.tui.widgets.picture import Line, Picture, enlarged, half_blocks

# By Textual's names for the keys. Each word is a row of pixels.
_ART = {
    "space": "#..........# ############",
    "enter": "..#.....# .##.....# ######### .##...... ..#......",
    "a": ".###. #...# ##### #...# #...#",
    "b": "####. #...# ####. #...# ####.",
    "c": ".#### #.... #.... #.... .####",
    "d": "####. #...# #...# #...# ####.",
    "e": "##### #.... ####. #.... #####",
    "f": "##### #.... ####. #.... #....",
    "g": ".#### #.... #..## #...# .###.",
    "h": "#...# #...# ##### #...# #...#",
    "i": "### .#. .#. .#. ###",
    "j": "....# ....# ....# #...# .###.",
    "k": "#...# #..#. ###.. #..#. #...#",
    "l": "#.... #.... #.... #.... #####",
    "m": "#...# ##.## #.#.# #...# #...#",
    "n": "#...# ##..# #.#.# #..## #...#",
    "o": ".###. #...# #...# #...# .###.",
    "p": "####. #...# ####. #.... #....",
    "q": ".###. #...# #...# #..#. .##.#",
    "r": "####. #...# ####. #..#. #...#",
    "s": ".#### #.... .###. ....# ####.",
    "t": "##### ..#.. ..#.. ..#.. ..#..",
    "u": "#...# #...# #...# #...# .###.",
    "v": "#...# #...# #...# .#.#. ..#..",
    "w": "#...# #...# #.#.# ##.## #...#",
    "x": "#...# .#.#. ..#.. .#.#. #...#",
    "y": "#...# .#.#. ..#.. ..#.. ..#..",
    "z": "##### ...#. ..#.. .#... #####",
}
# For where pixels don't fit, or can't be painted.
_SIGNS = {"space": "┗━━━━━━━┛", "enter": "◀━┛"}
_TALL_ENTER = "     ┃", "◀━━━━┛"  # in two lines, an arrowhead of pixels would look like a cross


class KeyCap(Picture):
    """Shows a key as large as it fits, or its sign and its name where it can't be drawn.

    With a `colour` it is lit. A click on it runs one of its screen's actions, if it has one.
    """

    DEFAULT_CSS = """
    KeyCap { background: $panel; pointer: pointer; }
    """

    key = reactive("")
    colour: reactive[int | None] = reactive(None)

    def __init__(self, action: str = "") -> None:
        super().__init__()
        self._action = action

    def watch_colour(self) -> None:
        light(self, self.colour)

    async def on_click(self, event: events.Click) -> None:
        if self._action and event.button == 1:
            await self.screen.run_action(self._action)

    def draw(self) -> list[Line]:
        paint = QUIET if self.colour is None else f"$on-patch-{self.colour}"
        (width, height), art = self.size, _ART.get(self.key, "").split()
        name: Line = ((cut(key_name(self.key), width), paint),)
        # A letter is its own name, but the picture of another key is new to an adult.
        lines_for_name = 1 if len(self.key) > 1 and 2 * height >= len(art) + 4 else 0
        lines = height - lines_for_name
        scale = min((width - 2) // len(art[0]), 2 * lines // (len(art) + 2)) if art else 0
        if not can_paint(self) and len(self.key) == 1 and 0 < len(art) <= height:
            rows = (row.replace("#", "██").replace(".", "  ") for row in art)
            return self.halfway_up([((row, paint),) for row in rows])
        if scale < 1 or not can_paint(self):
            return self.halfway_up([((cut(line, width), paint),) for line in self._sign_and_name()])
        pixels = enlarged(art, scale)
        air = 2 * lines - len(pixels)
        blank = ["." * len(pixels[0])]
        pixels = blank * (air - air // 2) + pixels + blank * (air // 2)
        return [*half_blocks(pixels, {"#": paint}), *[name] * lines_for_name]

    def _sign_and_name(self) -> list[str]:
        sign, name = _SIGNS.get(self.key), key_name(self.key)
        if not sign:
            return [name]
        if self.key == "enter" and self.size.height > len(_TALL_ENTER):
            return [*_TALL_ENTER, name]
        return [sign, name] if self.size.height > 1 else [f"{sign} {name}"]
