"""What the host reports."""

from dataclasses import dataclass
from enum import Enum, auto

from yatzy_tui.coach.tips import Tip
from yatzy_tui.engine import Game
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.solver.answers import Chances, RatedMove
from yatzy_tui.table.log import Change, Turn


@dataclass
class Event:
    """`Host.send` returns a list of these, in the order that they happened."""


class TableChanged(Event):
    """Another game is on the table, or none."""


@dataclass
class Rolled(Event):
    by_computer: bool = False


class Laid(Event):
    pass


class Held(Event):
    pass


@dataclass
class Pointed(Event):
    box: str | None


@dataclass
class Wrote(Event):
    turn: Turn


@dataclass
class TookBack(Event):
    turn: Turn


@dataclass
class Redone(Event):
    turn: Turn


@dataclass
class Corrected(Event):
    name: str
    old: Turn
    new: Turn
    old_extra: int  # the card's, since a Yatzy box decides what later jokers earn
    extra: int


@dataclass
class Reseated(Event):
    name: str
    change: Change
    finishes_turn: bool  # they are going away, but have rolled


@dataclass
class Tipped(Event):
    tip: Tip


@dataclass
class ChancesKnown(Event):
    chances: Chances


@dataclass
class ComputerChose(Event):
    move: RatedMove


@dataclass
class Renamed(Event):
    old: str
    new: str


@dataclass
class Refused(Event):
    error: Exception
    game: Game | None = None  # the position that a move was refused in


class Doubt(Enum):
    ZERO = auto()  # in `subject`, a box, although another box would score
    YATZY = auto()  # the roll would throw one away
    MERGE = auto()  # `subject` into `other`
    UNSAVED = auto()  # leaving would lose moves


@dataclass
class NeedsConfirming(Event):
    doubt: Doubt
    subject: str = ""
    other: str = ""


@dataclass
class OtherWindow(Event):
    """Another window saved first. Unless this game `forked` off, the table has caught up."""

    forked: bool


@dataclass
class NotSaved(Event):
    fault: RecordFault


class SavedAgain(Event):
    pass


class Left(Event):
    pass
