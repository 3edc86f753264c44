"""One die, as large as the tray has room for."""

from functools import cache
from typing import NamedTuple

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.render.palette import TIP_MARK
from yatzy_tui.render.pixel_art import PIPS
from yatzy_tui.text.language import pgettext
from yatzy_tui.tui.widgets.paint import Colour, Effect, can_paint, ink, lit
from yatzy_tui.tui.widgets.picture import Line, Picture, half_blocks

BLANK = 0  # the face of a die that hasn't been rolled
TUMBLE_FRAMES, _CHEER_FRAMES = 3, 15


class DieSize(NamedTuple):
    """A die's cells. A large die is a square of pixels, and a small one has characters as pips."""

    width: int
    height: int
    pip: int = 0  # a pip's side, in pixels


TINY, SMALL = DieSize(5, 3), DieSize(7, 5)
_LARGE = (DieSize(20, 10, pip=4), DieSize(14, 7, pip=2), DieSize(12, 6, pip=2))
_LINES_BESIDE = 2  # for a die's key, and for it to be lifted


def size_for(
    room: Size, count: int, can_paint: bool = True, lines_beside: int = _LINES_BESIDE
) -> DieSize:
    """Return the largest size at which this many dice fit side by side, or else the smallest."""
    for size in (*_LARGE, SMALL) if can_paint else (SMALL,):
        row = count * (size.width + 1) - 1
        if row <= room.width and size.height + lines_beside <= room.height:
            return size
    return TINY


class Die(Picture):
    """A die with its key below it. A held die is lifted and labelled, and not just coloured."""

    DEFAULT_CSS = """
    Die {
        width: auto;
        height: 100%;
        color: $text-muted;
        pointer: pointer;
    }
    """

    face = reactive(BLANK)
    key = reactive("")
    colour: reactive[Colour | None] = reactive(None)
    is_held = reactive(False)
    is_dimmed = reactive(False)
    is_advised = reactive(False)
    glow: reactive[Colour | None] = reactive(None)  # rims the die and lights its key

    class Clicked(Message):
        """The die was clicked."""

        def __init__(self, die: "Die") -> None:
            super().__init__()
            self.die = die

    def __init__(self, among: int = 1, is_last: bool = True) -> None:
        """The die takes its share of its parent, where it is one `among` so many in a row."""
        super().__init__()
        self._among, self._is_last = among, is_last
        self._effect = Effect(self)
        self._lands_at = 0  # with this many frames left

    def tumble(self, delay: int = 0, rolls: bool = True, cheers: bool = False) -> None:
        """Roll for a moment and settle, `delay` frames after the first die. It may then hop."""
        frames = TUMBLE_FRAMES + delay + (_CHEER_FRAMES if cheers else 0)
        self._lands_at = frames - TUMBLE_FRAMES - delay if rolls else frames
        self._effect.play(frames)

    def settle(self) -> None:
        """Lie still at once."""
        self._effect.stop()

    def get_content_width(self, container: Size, viewport: Size) -> int:
        """Return the die's width with the gap around it. The last needs no odd cell after it."""
        width = size_for(container, self._among, can_paint(self)).width
        gap = max(1, min(container.width // self._among - width, width // 4))
        return width + (gap - gap % 2 if self._is_last else gap)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            self.post_message(self.Clicked(self))

    def draw(self) -> list[Line]:
        assert isinstance(self.parent, Widget)
        size = size_for(self.parent.size, self._among, can_paint(self))
        frames_left = self._effect.frames_left
        face, colour, is_up = self.face, self.colour, self.is_held
        if (tumbling := frames_left - self._lands_at) > 0:
            # A stride of five brings every face round, and ends on the true one.
            face, colour, is_up = (face - 1 + 5 * tumbling) % 6 + 1, None, tumbling % 3 == 2
        elif frames_left:
            is_up = frames_left % 5 == 1
        is_dimmed = (self.is_dimmed and tumbling <= 0) or face == BLANK
        picture = die_picture(face, size, colour, is_dimmed, can_paint(self), self.glow)

        if self.size.height < size.height + _LINES_BESIDE:
            return [*picture, self._label() if self.is_held else self._key()]
        return [*picture, self._label(), self._key()] if is_up else [*picture, self._key()]

    def _label(self) -> Line:
        # Translators: under a die that is held, with room for 5 characters.
        label = pgettext("die", "held") if self.is_held else ""
        return ((label, "" if self.colour is None else ink(self.colour)),)

    def _key(self) -> Line:
        if self.glow is not None:
            return ((f"  {self.key}  ", lit(self.glow)),)
        return (
            (f"{TIP_MARK} {self.key}", "bold $foreground") if self.is_advised else (self.key, ""),
        )


@cache
def die_picture(
    face: int,
    size: DieSize,
    colour: Colour | None = None,
    is_dimmed: bool = False,
    can_paint: bool = True,
    glow: Colour | None = None,
) -> list[Line]:
    """Return a die with pips: white, in a colour, or dimmed. One that glows has a rim."""
    body, pip = ("$die", "$pip") if colour is None else (f"$patch-{colour}", f"$on-patch-{colour}")
    if is_dimmed:
        body, pip = ("$panel", "$text-muted") if colour is None else (f"$shade-{colour}", "$eye")
    rim = body if glow is None else f"$patch-{glow}"
    if size.pip:
        return half_blocks(_pixels(face, size), {".": body, "o": pip, "r": rim})

    between = " " if size is SMALL else ""
    rows = [between.join(row).replace(".", " ").replace("o", "●") for row in PIPS[face]]
    lines: list[Line]
    if not can_paint:
        style = "$text-muted" if is_dimmed else "$foreground" if colour is None else lit(colour)
        lines = [((f"│{row}│", style),) for row in rows]
        top, bottom = ("╭─────╮", style), ("╰─────╯", style)
    else:
        side = " ", f"{pip} on {rim}"
        lines = [(side, (row, f"{pip} on {body}"), side) for row in rows]
        top, bottom = ("▄" * size.width, rim), ("▀" * size.width, rim)
    return [(top,), *lines, (bottom,)] if size is SMALL else lines


def _pixels(face: int, size: DieSize) -> list[str]:
    """Return a large die as rows of pixels: `r` is its rim, `.` its body and `o` a pip."""
    side, pip, margin = size.width, size.pip, 2
    step = (side - 2 * margin - pip) // 2
    grid = [[" "] * side for _row in range(side)]

    def rounded_square(left: int, top: int, length: int, pixel: str) -> None:
        ends = (0, length - 1) if length > 2 else ()
        for y in range(length):
            for x in range(length):
                if not (x in ends and y in ends):
                    grid[top + y][left + x] = pixel

    rounded_square(0, 0, side, "r")
    rounded_square(1, 1, side - 2, ".")
    for row, marks in enumerate(PIPS[face]):
        for column, mark in enumerate(marks):
            if mark == "o":
                rounded_square(margin + column * step, margin + row * step, pip, "o")
    return ["".join(row) for row in grid]
