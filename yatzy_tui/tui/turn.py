"""What the table screen knows about a turn that the game doesn't: the pointer and the notice."""

from dataclasses import dataclass
from enum import Enum, auto

from yatzy_tui.coach.tips import Tip
from yatzy_tui.engine import Game


class Tone(Enum):
    NEWS = auto()
    CHEER = auto()
    WARNING = auto()


@dataclass
class Turn:
    pointer: str | None = None
    zero_asked: bool = False
    tip: Tip | None = None
    wants_tip: bool = False
    building: float | None = None  # how far the coach is, while this turn waits for it
    notice: str = ""
    tone: Tone = Tone.NEWS

    def say(self, notice: str, tone: Tone = Tone.NEWS) -> None:
        self.notice, self.tone = notice, tone

    def point(self, box: str | None) -> None:
        self.pointer, self.zero_asked, self.notice = box, False, ""

    def start(self, game: Game, final: bool = False) -> None:
        """With no roll left the pointer starts on the best score, and otherwise on nothing."""
        self.tip, self.wants_tip = None, False
        options = game.options() if final or not game.rolls_left else {}
        self.point(max(options, key=options.__getitem__, default=None))

    def step(self, boxes: list[str], by: int) -> None:
        start = boxes.index(self.pointer) if self.pointer in boxes else min(0, -by)
        self.point(boxes[(start + by) % len(boxes)])


class RepeatGuard:
    """Tells a new press from a double tap or a key that is kept down.

    Terminals report no key release, so timing is all there is to go on.
    """

    # A keyboard may wait 0.7 s before its first repeat; the rest come much faster.
    FIRST_REPEAT = 0.8
    LATER_REPEATS = 0.3
    RATTLE = 0.1

    def __init__(self) -> None:
        self._action = ""
        self._quiet_at = self._last_at = self._first_gap = 0.0
        # Stricter than a repeat, for keys that people do tap quickly: a pause, then a rattle.
        self.kept_down = False

    def is_repeat(self, action: str, time: float) -> bool:
        repeat = action == self._action and time < self._quiet_at
        gap, self._last_at = time - self._last_at, time
        self.kept_down = repeat and gap < self.RATTLE < self._first_gap / 2
        if repeat:
            self._quiet_at = max(self._quiet_at, time + self.LATER_REPEATS)
            self._first_gap = self._first_gap or gap
        else:
            self._action, self._quiet_at, self._first_gap = action, time + self.FIRST_REPEAT, 0
        return repeat
