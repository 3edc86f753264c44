"""The two moves of the game, and why one may be refused."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, slots=True, init=False)
class Roll:
    """A move: all the faces as they lie after a roll, and the positions (from 0) that were held."""

    dice: Dice
    held: frozenset[int]

    def __init__(self, dice: Iterable[int], held: Iterable[int] = ()) -> None:
        # Copied, so that a caller's list or set can't change the move afterwards.
        object.__setattr__(self, "dice", tuple(dice))
        object.__setattr__(self, "held", frozenset(held))


@dataclass(frozen=True, slots=True)
class Write:
    """A move: write what the dice are worth in a box, which ends the turn."""

    box: str


Move = Roll | Write


class Reason(StrEnum):
    """Why a move is illegal. Front ends turn these into sentences."""

    GAME_OVER = auto()
    UNKNOWN_BOX = auto()
    BOX_WRITTEN = auto()
    WRITE_BEFORE_ROLL = auto()
    HOLD_BEFORE_ROLL = auto()
    NO_ROLL_LEFT = auto()
    NO_SUCH_DIE = auto()
    HELD_DIE_CHANGED = auto()
    WRONG_DICE_COUNT = auto()
    BAD_FACE = auto()
    BOX_NOT_OFFERED = auto()
    IMPOSSIBLE_POINTS = auto()
    OUT_OF_ORDER = auto()


class IllegalMove(ValueError):
    """A move that the rules refuse. `box` is the box concerned, if there is one."""

    def __init__(self, reason: Reason, box: str | None = None) -> None:
        super().__init__(reason, box)
        self.reason = reason
        self.box = box

    def __str__(self) -> str:
        return self.reason.value if self.box is None else f"{self.reason.value}: {self.box}"
