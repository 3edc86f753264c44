"""What a table doesn't allow, where the rules have no word on it."""

from enum import Enum, auto


class Refusal(Enum):
    ALL_HELD = auto()
    STRICT = auto()
    NOTHING_WRITTEN = auto()
    NOTHING_UNDONE = auto()
    ALREADY_ROLLED = auto()
    NO_SUCH_FACES = auto()
    NO_TIPS = auto()
    NO_CHANCES = auto()
    NO_TIP_YET = auto()
    COMPUTERS_TURN = auto()
    SETTLED = auto()
    TIP_BEFORE_ROLL = auto()
    REAL_DICE = auto()
    NOT_REAL_DICE = auto()
    TYPE_DICE_FIRST = auto()
    FACES_NEEDED = auto()
    TOO_MANY_ROLLS = auto()
    STRICT_SCORE = auto()
    SCREENS_SCORE = auto()
    NOT_WRITTEN = auto()
    ALREADY_AWAY = auto()
    NOT_AWAY = auto()
    LAST_PRESENT = auto()


class NotAllowed(Exception):
    def __init__(self, reason: Refusal, **facts: object) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts
