"""What the host reports."""

from dataclasses import dataclass
from enum import Enum, auto

from yatzy_tui.coach.rated_move import RatedMove
from yatzy_tui.coach.tips import Tip
from yatzy_tui.engine import Game
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.table.table import Turn


class Event:
    """`Host.send` returns a list of these, in the order that they happened."""


@dataclass(frozen=True)
class TableChanged(Event):
    """Another game is on the table, or none."""


@dataclass(frozen=True)
class Rolled(Event):
    by_computer: bool = False


@dataclass(frozen=True)
class Laid(Event):
    pass


@dataclass(frozen=True)
class Held(Event):
    pass


@dataclass(frozen=True)
class Pointed(Event):
    box: str | None


@dataclass(frozen=True)
class Wrote(Event):
    turn: Turn


@dataclass(frozen=True)
class TookBack(Event):
    turn: Turn


@dataclass(frozen=True)
class Tipped(Event):
    tip: Tip


@dataclass(frozen=True)
class ComputerChose(Event):
    move: RatedMove


@dataclass(frozen=True)
class Renamed(Event):
    old: str
    new: str


@dataclass(frozen=True)
class Refused(Event):
    error: Exception
    game: Game | None = None  # the position that a move was refused in


class Doubt(Enum):
    ZERO = auto()  # in `subject`, a box, although another box would score
    MERGE = auto()  # `subject` into `other`
    UNSAVED = auto()  # leaving would lose moves


@dataclass(frozen=True)
class NeedsConfirming(Event):
    doubt: Doubt
    subject: str = ""
    other: str = ""


@dataclass(frozen=True)
class OtherWindow(Event):
    """Another window saved first. Unless this game `forked` off, the table has caught up."""

    forked: bool


@dataclass(frozen=True)
class NotSaved(Event):
    fault: RecordFault


@dataclass(frozen=True)
class SavedAgain(Event):
    pass


@dataclass(frozen=True)
class Left(Event):
    pass
