"""Plays an effect, frame by frame."""

from collections.abc import Callable
from dataclasses import replace

from textual.timer import Timer
from textual.widget import Widget

from yatzy_tui.config import EFFECTS
from yatzy_tui.drawing.effects import FRAME_TIME, Effect


class Effects:
    def __init__(self, owner: Widget, redraw: Callable[[], None]) -> None:
        self._owner, self._redraw = owner, redraw
        self._timer: Timer | None = None
        self.now: Effect | None = None

    def play(self, effect: Effect) -> None:
        self.stop()
        if self._owner.app.animation_level != "none" and EFFECTS.get() == "on":
            self.now, self._timer = effect, self._owner.set_interval(FRAME_TIME, self._next_frame)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self.now = self._timer = None

    def skip(self) -> None:
        """For a key, which goes on to do its own job."""
        if self.now:
            self.stop()
            self._owner.call_after_refresh(self._redraw)

    def _next_frame(self) -> None:
        if self.now and self.now.frame + 1 < self.now.frames:
            self.now = replace(self.now, frame=self.now.frame + 1)
        else:
            self.stop()
        self._redraw()
