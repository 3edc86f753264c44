"""Why house rules are refused."""

from enum import Enum, auto
from pathlib import Path


class Flaw(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    NOT_TOML = auto()
    UNKNOWN_KEY = auto()
    MISPLACED_KEY = auto()
    KEY_TWICE = auto()
    CONTRADICTION = auto()
    BAD_NAME = auto()
    UNKNOWN_BASE = auto()
    OUT_OF_RANGE = auto()
    NOT_TRUE_OR_FALSE = auto()
    NOT_A_CHOICE = auto()
    NOT_A_LIST = auto()
    NOT_A_TABLE = auto()
    NOT_DICE = auto()
    BAD_POINTS = auto()
    NO_POINTS = auto()
    UPPER_POINTS = auto()
    UNKNOWN_BOX = auto()
    NOT_IN_BASE = auto()
    BAD_BOX_ID = auto()
    BOX_ID_TAKEN = auto()
    NO_DICE_FIT = auto()
    NO_BOXES = auto()
    TOO_MANY_BOXES = auto()
    NEEDS_BOX = auto()
    BONUS_OUT_OF_REACH = auto()


class BadRules(ValueError):
    def __init__(self, flaw: Flaw, **facts: object) -> None:
        super().__init__(flaw, facts)
        self.flaw, self.facts = flaw, facts
        self.path: Path | None = None  # of the file, if the rules came from one
