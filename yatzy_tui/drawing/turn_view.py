"""What the table shows of a turn that the game itself doesn't hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from yatzy_tui.coach.analysis import Tip
from yatzy_tui.engine.moves import Dice


class Tone(Enum):
    NEWS = auto()
    CHEER = auto()
    WARNING = auto()


@dataclass
class TurnView:
    keys: Mapping[str, str]  # what to call the key of each binding, by its id
    pointer: str | None = None
    tip: Tip | None = None
    building: float | None = None  # how far the coach is, while this turn waits for it
    long_build: float | None = None  # how far that is; the game goes on meanwhile
    preparing_chances: float | None = None  # the same, for the tables that chances need
    typed: Dice = ()  # real dice, until they are all there
    rolls: int | None = None  # real rolls, once the scorer has counted any
    is_lesson: bool = False  # the very first turn, which is shown step by step
    sorts_dice: bool = False
    is_own_choice: bool = False  # the player has gone their own way since the tip
    notice: str = ""
    tone: Tone = Tone.NEWS

    def say(self, notice: str, tone: Tone = Tone.NEWS) -> None:
        self.notice, self.tone = notice, tone

    def order(self, dice: Dice) -> list[int]:
        """The dice from left to right."""
        return sorted(range(len(dice)), key=dice.__getitem__ if self.sorts_dice else int)

    def point(self, box: str | None, is_own_choice: bool = False) -> None:
        self.pointer, self.is_own_choice, self.notice = box, is_own_choice, ""
