"""What a front end can ask of the host."""

from dataclasses import dataclass

from yatzy_tui.coach.tips import Tip
from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.records.saved_game import SavedGame
from yatzy_tui.solver.answers import Chances, RatedMove
from yatzy_tui.table.log import Change
from yatzy_tui.table.setup import Setup


@dataclass
class Command:
    """Give one to `Host.send`."""


class PersonsMove(Command):
    """One that belongs to a person's turn, and is refused during a computer's."""


@dataclass
class RollDice(PersonsMove):
    hold: Dice | None = None  # the faces to hold, in place of the dice that are held now


@dataclass
class ToggleHold(PersonsMove):
    die: int


@dataclass
class LayDice(PersonsMove):
    """Real dice, as they finally lie. No dice removes those typed before."""

    dice: Dice


@dataclass
class PointAt(PersonsMove):
    """Changes nothing, but is refused if the box, or with none any box, can't be written."""

    box: str | None


@dataclass
class WriteBox(PersonsMove):
    box: str
    dice: Dice = ()  # real dice to lay first, if the box takes them
    points: int | None = None  # in place of real dice
    rolls: int | None = None  # how many real rolls the turn took


class AskForTip(PersonsMove):
    pass


class TakeTip(PersonsMove):
    """Hold and roll, or write, as the tip says."""


class AskForChances(Command):
    """Of winning. That doesn't count as a tip, since it names no move."""


class TakeBack(Command):
    pass


class Redo(Command):
    pass


@dataclass
class Correct(Command):
    """With no dice or points, the turn keeps those that it has."""

    seat: int
    box: str
    new_box: str
    dice: Dice = ()
    points: int | None = None


@dataclass
class AddPlayer(Command):
    name: str


@dataclass
class Reseat(Command):
    change: Change
    seat: int


class Step(Command):
    """Let the computer to move roll, show its choice, or make it."""


class Hurry(Command):
    """Let the computers play without pauses, up to the next person or for a round."""


@dataclass
class CoachAnswer(Command):
    """What an errand brings back."""

    game: Game
    answer: Tip | RatedMove | Chances


@dataclass
class Start(Command):
    setup: Setup
    recall_young: bool = True  # false when the set-up has settled who is young


@dataclass
class Resume(Command):
    game: SavedGame


class ClearTable(Command):
    pass


@dataclass
class Rename(Command):
    """In every game. Another player's name merges the two."""

    old: str
    new: str


@dataclass
class Confirm(Command):
    """Answer the last `NeedsConfirming`. Sending the same command again is a yes too."""

    yes: bool = True


@dataclass
class Sync(Command):
    """Send about once a second: it saves what was missed, and notices another window."""

    catch_up: bool = True


class Leave(Command):
    pass
