"""What the host publishes. An event carries its own facts, so a listener needn't read the table."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from yatzy_tui.coach.analysis import Tip
from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.solver.answers import Chances, RatedMove
from yatzy_tui.table.log import Change
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table


@dataclass
class Event:
    """Something that has happened. A move is saved before its event is published."""


class TableChanged(Event):
    """Another game is on the table, or none."""


@dataclass
class Rolled(Event):
    """The dice on the screen were rolled, all but those in the positions `held`."""

    seat: int
    dice: Dice
    held: frozenset[int]
    rolls_left: int
    is_yatzy: bool
    by_computer: bool

    @classmethod
    def at(cls, table: Table) -> Self:
        """Describe the roll that was just made at this table."""
        game, by_computer = table.game, table.bot_to_move
        return cls(
            game.current, game.dice, table.held, game.rolls_left, game.has_yatzy, by_computer
        )


@dataclass
class Laid(Event):
    """The faces of real dice were typed, or with no `dice`, removed."""

    seat: int
    dice: Dice
    is_yatzy: bool


@dataclass
class Held(Event):
    """The die in position `die` was held, or let go."""

    die: int
    face: int
    is_held: bool


@dataclass
class Pointed(Event):
    """The player points at a box that may be written, or at none."""

    box: str | None


@dataclass
class Wrote(Event):
    """A box was written. The turn has its points, and any bonus or extra that came with them."""

    turn: Turn


@dataclass
class KeyboardTaken(Event):
    """A hand-over has ended, and the turn of the player in this seat begins."""

    seat: int


@dataclass
class TookBack(Event):
    """A turn's box is free again, and its dice are back."""

    turn: Turn


@dataclass
class Redone(Event):
    """What was taken back is there again, starting with this turn."""

    turn: Turn


@dataclass
class Corrected(Event):
    """An earlier turn was changed: by a correction, or by taking one back."""

    name: str
    old: Turn
    new: Turn
    old_extra: int  # the whole card's, since its Yatzy box decides what later jokers earn
    extra: int


@dataclass
class Reseated(Event):
    """A player has joined, gone away or come back."""

    name: str
    change: Change
    finishes_turn: bool  # they are going away, but have rolled


@dataclass
class LastRoundCalled(Event):
    """The game ends when everyone present has written this many boxes, as they may have already."""

    boxes: int
    ends_game: bool


class LastRoundTakenBack(Event):
    """The game goes on to its usual end after all."""


class AlreadyLastRound(Event):
    """A last round was called in the last round, which changes nothing and is no mistake."""


@dataclass
class Tipped(Event):
    """The coach has a tip for the dice as they lie."""

    seat: int
    tip: Tip


@dataclass
class ChancesKnown(Event):
    """Everyone's chance of winning has been worked out, for the position as it is."""

    chances: Chances


@dataclass
class ComputerChose(Event):
    """A computer has chosen its move, and will make it after a pause."""

    seat: int
    move: RatedMove


class Errand(Enum):
    """The kinds of work that may take the coach a while."""

    MOVE = auto()  # a tip or a computer's move, which the game waits for
    CHANCES = auto()
    LONG_BUILD = auto()  # a rough table stands in meanwhile


@dataclass
class CoachProgressed(Event):
    """The coach has done this share of an errand. With no share, the errand is over."""

    errand: Errand
    share: float | None


@dataclass
class CoachFailed(Event):
    """An errand killed its process twice. The game goes on without the answer."""

    cause: str


@dataclass
class Renamed(Event):
    """A player has a new name."""

    old: str
    new: str


@dataclass
class Refused(Event):
    """A command was refused, and changed nothing.

    `MayEarnExtra` is a question: send the command again, with the answer as `all_alike`.
    """

    error: Exception
    game: Game | None = None  # the position that a move was refused in


class Doubt(Enum):
    """Why the host asks before it obeys."""

    ZERO = auto()  # the box `subject` would get a 0, although another would score
    YATZY = auto()  # the roll would throw one away
    MERGE = auto()  # the player `subject` would be merged into `other`
    LAST_ROUND = auto()  # the game would end early, after some more turns
    END_NOW = auto()  # everyone is level, so a last round would end the game at once
    UNSAVED = auto()  # leaving would lose moves


@dataclass
class NeedsConfirming(Event):
    """A command waits for a `Confirm`."""

    doubt: Doubt
    subject: str = ""
    other: str = ""


@dataclass
class OtherWindow(Event):
    """Another window saved first. Unless this game `forked` off, the table has caught up."""

    forked: bool


@dataclass
class NotSaved(Event):
    """Saving has stopped working. Play goes on, and saving is tried again each second."""

    fault: RecordFault


class SavedAgain(Event):
    """Saving works again, and all that was missed is saved."""


class Left(Event):
    """The front end may close."""
