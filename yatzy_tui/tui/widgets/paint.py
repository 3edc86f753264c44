"""Small things that widgets paint with: the players' colours, tiles and effects."""

import sys
from collections.abc import Callable, Iterable
from typing import Literal

from textual.content import Content
from textual.style import Style
from textual.timer import Timer
from textual.widget import Widget

from yatzy_tui.config import EFFECTS

Colour = int | Literal["gold"]  # a player's, or that of something won

QUIET = "$text-muted"
FRAME_TIME = 0.07  # seconds


def ink(colour: Colour) -> str:
    """Return the style of text in this colour."""
    return f"bold $ink-{colour}"


def lit(colour: Colour) -> str:
    """Return the style of text on a patch of this colour."""
    return f"bold $on-patch-{colour} on $patch-{colour}"


def light(widget: Widget, colour: Colour | None) -> None:
    """Make a whole widget a patch of this colour, or with None put it out."""
    _set_colour_class(widget, "-lit-", colour)


def wash(widget: Widget, colour: int | None) -> None:
    """Give a widget's background a hint of a player's colour, or with None take that away."""
    _set_colour_class(widget, "-washed-", colour)


def _set_colour_class(widget: Widget, prefix: str, colour: Colour | None) -> None:
    classes = {name for name in widget.classes if not name.startswith(prefix)}
    if colour is not None:
        classes.add(f"{prefix}{colour}")
    if classes != widget.classes:
        widget.set_classes(classes)


def clickable(content: Content, action: str) -> Content:
    """Return content that runs an action when it is clicked."""
    return content.stylize(Style.from_meta({"@click": action}))


def tiles(faces: Iterable[int], style: str = "bold $foreground on $panel") -> Content:
    """Return dice that are one line high, which are digits on tiles."""
    return Content(" ").join(Content.styled(f" {face} ", style) for face in faces)


def can_paint(widget: Widget) -> bool:
    """Return whether pictures can be made of colour and half blocks, and not just of outlines."""
    return not widget.app.no_color and has_blocks(widget)


def has_blocks(widget: Widget) -> bool:
    """Return whether the terminal's encoding has the block characters."""
    encoding = sys.__stderr__.encoding if sys.__stderr__ and not widget.app.is_headless else "utf"
    return encoding.lower().startswith("utf")


class Effect:
    """Counts down the frames of a widget's animation, and repaints the widget for each.

    An effect changes only the picture, so no key waits for it.
    """

    def __init__(self, widget: Widget, then: Callable[[], None] | None = None) -> None:
        """`then` is called each time that the effect has played to its end."""
        self.frames_left = 0
        self._widget, self._then = widget, then
        self._timer: Timer | None = None

    def play(self, frames: int) -> None:
        """Start over with this many frames, unless effects are turned off."""
        self.stop()
        if self._widget.app.animation_level != "none" and EFFECTS.get() == "on":
            self.frames_left = frames
            self._timer = self._widget.set_interval(FRAME_TIME, self._next_frame)
            self._widget.refresh()

    def stop(self) -> None:
        """Go straight to the last frame."""
        if self._timer:
            self._timer.stop()
            self.frames_left, self._timer = 0, None
            self._widget.refresh()

    def _next_frame(self) -> None:
        if self.frames_left > 1:
            self.frames_left -= 1
            self._widget.refresh()
        else:
            self.stop()
            if self._then:
                self._then()
