"""Tumbling dice and celebrations. They change only the picture, so no key waits for them."""

from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

from yatzy_tui.drawing.dice import BLANK
from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import FACES

_TUMBLE_FRAMES, _TUMBLE_FRAME_TIME = 5, 0.055
_CHEER_FRAMES, _CHEER_FRAME_TIME = 18, 0.11


class Effects:
    def __init__(self, owner: Widget, repaint: Callable[[], None]) -> None:
        self._owner = owner
        self._repaint = repaint
        self._timer: Timer | None = None
        self._tumbling: frozenset[int] = frozenset()
        self._frames = 0
        self.frame = 0
        self.cheer = ""

    def tumble(self, dice: frozenset[int]) -> None:
        self.stop()
        if self._animated:
            self._tumbling = dice
            self._run(_TUMBLE_FRAMES, _TUMBLE_FRAME_TIME)

    def celebrate(self, word: str) -> None:
        """Without animations the picture stands still until the next move."""
        self.stop()
        self.cheer = word
        if self._animated:
            self._run(_CHEER_FRAMES, _CHEER_FRAME_TIME)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self._tumbling, self.frame, self.cheer = None, frozenset(), 0, ""

    def faces(self, game: Game) -> tuple[int, ...]:
        if not game.dice:
            return (BLANK,) * game.rules.dice
        # Counting down to the true face, by a stride that differs from die to die.
        to_go = self._frames - self.frame
        return tuple(
            FACES[(face - 1 + to_go * (-1) ** at) % len(FACES)] if at in self._tumbling else face
            for at, face in enumerate(game.dice)
        )

    @property
    def _animated(self) -> bool:
        return self._owner.app.animation_level != "none"

    def _run(self, frames: int, frame_time: float) -> None:
        self._frames = frames
        self._timer = self._owner.set_interval(frame_time, self._next_frame)

    def _next_frame(self) -> None:
        self.frame += 1
        if self.frame >= self._frames:
            self.stop()
        self._repaint()
