"""The entries of a game's log, and why a table may refuse one.

Most entries are the engine's two moves, `Roll` and `Write`. The others are for real dice, for
players who come and go, and for ending a game early.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from yatzy_tui.engine import Move
from yatzy_tui.engine.moves import Dice


@dataclass(frozen=True, slots=True)
class PadScore:
    """A box written on the score pad, with more than a `Write` can say."""

    box: str
    points: int | None = None  # given in place of the dice
    rolls: int | None = None  # how many the turn took, which matters where rolls are saved
    # Said of the dice behind the points. The extra isn't stored, since it follows the Yatzy box.
    all_alike: bool = False


@dataclass(frozen=True, slots=True)
class TurnBegun:
    """Real dice have been rolled, but their faces aren't typed. The turn stays with its player."""


class Change(StrEnum):
    """A player joins a game in progress, goes away from it, or comes back."""

    JOIN = auto()
    AWAY = auto()
    BACK = auto()


@dataclass(frozen=True, slots=True)
class Seating:
    """The player in this seat comes or goes."""

    change: Change
    seat: int


@dataclass(frozen=True, slots=True)
class Correction:
    """What an earlier turn really was. It keeps the dice, points or rolls not given."""

    seat: int
    round: int  # from 1
    box: str
    dice: Dice = ()
    points: int | None = None
    rolls: int | None = None
    all_alike: bool = False  # as in `PadScore`; it is never kept from before


@dataclass(frozen=True, slots=True)
class LastRound:
    """The call for a last round: the game ends once everyone present is level."""


Entry = Move | PadScore | TurnBegun | Seating | Correction | LastRound


class Refusal(Enum):
    """Why a table refuses what the rules have no word on. Front ends turn these into sentences."""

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
    NEVER_ALIKE = auto()
    ONLY_ALIKE = auto()
    TOO_MANY_ROLLS = auto()
    STRICT_SCORE = auto()
    SCREENS_SCORE = auto()
    NOT_WRITTEN = auto()
    ALREADY_AWAY = auto()
    NOT_AWAY = auto()
    LAST_PRESENT = auto()
    NOT_BEGUN = auto()
    NO_CHANCES_IN_LAST_ROUND = auto()


class NotAllowed(Exception):
    """Something that the table refuses. `facts` fill the gaps in the refusal's sentence."""

    def __init__(self, reason: Refusal, **facts: object) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts
