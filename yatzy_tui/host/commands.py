"""What a front end can ask of the host."""

from dataclasses import dataclass

from yatzy_tui.engine.moves import Dice
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.log import Change
from yatzy_tui.table.setup import Setup


@dataclass
class Command:
    """A request to give to `Host.send`."""


class PersonsMove(Command):
    """A command that belongs to a person's turn, and is refused during a computer's."""


@dataclass
class RollDice(PersonsMove):
    """Roll the dice that aren't held. If `hold` gives faces, those are held first."""

    hold: Dice | None = None


@dataclass
class ToggleHold(PersonsMove):
    """Hold the die in this position, from 0, or let it go."""

    die: int


@dataclass
class LayDice(PersonsMove):
    """Say how the real dice finally lie. With no dice, those said before are removed."""

    dice: Dice


@dataclass
class PointAt(PersonsMove):
    """Point at a box, or at none. It changes nothing, but is refused wherever writing would be."""

    box: str | None


@dataclass
class WriteBox(PersonsMove):
    """Write a box, which ends the turn."""

    box: str
    dice: Dice = ()  # real dice to lay first, if the box takes them
    points: int | None = None  # in place of real dice
    rolls: int | None = None  # how many real rolls the turn took
    all_alike: bool | None = None  # with points: whether a further Yatzy gave them


class AskForTip(PersonsMove):
    """Ask the coach for the best move. The answer comes later, as `Tipped`."""


class TakeTip(PersonsMove):
    """Hold and roll, or write, as the tip says."""


class ShareKeyboard(Command):
    """Have the game stop for a hand-over before and after each turn of a child's."""


class TakeKeyboard(Command):
    """End the hand-over, so that the next turn can begin."""


class AskForChances(Command):
    """Ask for everyone's chance of winning. That is no tip, since it names no move."""


@dataclass
class FollowChances(Command):
    """Have the chances of winning worked out after every move, or stop that."""

    is_on: bool


class CallLastRound(Command):
    """End the game once everyone present has written as many boxes as the one who has most."""


class TakeBack(Command):
    """Take back the last thing that a person did: a correction, a last round's call, or a box."""


class TakeBackBox(Command):
    """Take back a person's last box, or a last round that was called since. Corrections stay."""


class Redo(Command):
    """Bring back what the last take-back removed."""


@dataclass
class Correct(Command):
    """Say what an earlier turn really was. It keeps the dice, points or rolls not given."""

    seat: int
    box: str
    new_box: str
    dice: Dice = ()
    points: int | None = None
    rolls: int | None = None
    all_alike: bool | None = None


@dataclass
class AddPlayer(Command):
    """Seat a latecomer, who plays turn after turn until they are level."""

    name: str


@dataclass
class Reseat(Command):
    """Say that a player has gone away, or is back."""

    change: Change
    seat: int


class Hurry(Command):
    """Let the computers play without pauses, up to the next person or for one round."""


@dataclass
class Pause(Command):
    """Keep the table as it is while nobody looks at it, or let it go on again.

    The computers wait, and the moves of another window aren't taken over.
    """

    is_on: bool


@dataclass
class Start(Command):
    """Put a new game on the table."""

    setup: Setup
    recall: bool = True  # gives known players their own colour, animal and help


@dataclass
class Resume(Command):
    """Put a saved game on the table."""

    game: SavedGame


class ClearTable(Command):
    """Take the game off the table. It stays in the record."""


@dataclass
class Rename(Command):
    """Give a player a new name in every game. Another player's name merges the two."""

    old: str
    new: str


@dataclass
class Confirm(Command):
    """Answer the last `NeedsConfirming`. Sending the same command again is a yes too."""

    yes: bool = True


@dataclass
class Sync(Command):
    """Save what was missed and, with `catch_up`, take over the moves of another window."""

    catch_up: bool = True


class Leave(Command):
    """Ask whether the game can be left with nothing lost, after one more try at saving."""
