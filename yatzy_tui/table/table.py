"""The one game that a front end drives."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from yatzy_tui.engine import Game, IllegalMove, Move, Reason, Roll, Write
from yatzy_tui.table.cup import throw
from yatzy_tui.table.players import Player
from yatzy_tui.table.setup import Setup


class Refusal(Enum):
    ALL_HELD = auto()
    STRICT = auto()
    NOTHING_WRITTEN = auto()
    ALREADY_ROLLED = auto()


class Refused(Exception):
    """Something that the rules have no word on, but this table doesn't allow."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Entry:
    """A box that was written, and what came of it."""

    seat: int
    box: str
    points: int
    bonus: int  # the bonus, if this box earned it
    yatzy: bool
    move: int  # its place in the move log


class Table:
    def __init__(self, setup: Setup, moves: Iterable[Move] = ()) -> None:
        self.setup = setup
        self._replay(moves)

    @property
    def player(self) -> Player:
        return self.setup.players[self.game.current]

    def toggle_hold(self, die: int) -> None:
        if not self.game.dice:
            raise IllegalMove(Reason.HOLD_BEFORE_ROLL)
        if not self.game.rolls_left:
            raise IllegalMove(Reason.NO_ROLL_LEFT)
        if die not in range(self.game.rules.dice):
            raise IllegalMove(Reason.NO_SUCH_DIE)
        self.held ^= {die}

    def roll(self) -> None:
        """Roll the dice that aren't held."""
        if self.game.rolls_left and len(self.held) == self.game.rules.dice:
            raise Refused(Refusal.ALL_HELD)
        self._make(throw(self.setup.seed, self.game, self.held))
        self._changed(len(self.moves) - 1)

    def write(self, box: str) -> Entry:
        self._make(Write(box))
        self._changed(len(self.moves) - 1)
        return self.entries[-1]

    def zero_needs_asking(self, box: str) -> bool:
        """Whether this box would take a 0 although another would score."""
        options = self.game.options()
        return options.get(box) == 0 and any(options.values())

    def take_back(self) -> Entry:
        """Return the last box written, with the dice and the rolls left as they were."""
        entry = self._entry_to_take_back()
        self._replay(self.moves[: entry.move])
        self._changed(entry.move)
        return entry

    @property
    def can_take_back(self) -> bool:
        try:
            self._entry_to_take_back()
        except Refused:
            return False
        return True

    def moves_of_turn(self, turn: int) -> list[Move]:
        start = self.entries[turn - 1].move + 1 if turn else 0
        return self.moves[start : self.entries[turn].move + 1 if turn < len(self.entries) else None]

    def _changed(self, unchanged: int) -> None:
        """For a table that saves: the move log differs after its first `unchanged` moves."""

    def _entry_to_take_back(self) -> Entry:
        if self.setup.strict:
            raise Refused(Refusal.STRICT)
        if not self.entries:
            raise Refused(Refusal.NOTHING_WRITTEN)
        if self.game.dice:
            raise Refused(Refusal.ALREADY_ROLLED)
        return self.entries[-1]

    def _replay(self, moves: Iterable[Move]) -> None:
        self.game: Game = self.setup.new_game()
        self.moves: list[Move] = []
        self.entries: list[Entry] = []
        self.held: frozenset[int] = frozenset()
        for move in moves:
            self._make(move)

    def _make(self, move: Move) -> None:
        before = self.game
        self.game = before.apply(move)
        self.held = move.held if isinstance(move, Roll) else frozenset()
        if isinstance(move, Write):
            self.entries.append(self._entry(before, move.box))
        self.moves.append(move)

    def _entry(self, before: Game, box: str) -> Entry:
        card = self.game.cards[before.current]
        points = card.boxes[box]
        return Entry(
            seat=before.current,
            box=box,
            points=points,
            bonus=card.bonus - before.card.bonus,
            yatzy=points > 0 and before.rules.box(box).groups == (before.rules.dice,),
            move=len(self.moves),
        )
