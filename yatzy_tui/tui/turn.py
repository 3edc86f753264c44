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
