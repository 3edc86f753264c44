"""The one game that a front end drives."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from yatzy_tui.engine import Game, IllegalMove, Move, Reason, Roll, Write
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.cup import throw
from yatzy_tui.table.players import Player
from yatzy_tui.table.setup import Setup


class Refusal(Enum):
    ALL_HELD = auto()
    STRICT = auto()
    NOTHING_WRITTEN = auto()
    ALREADY_ROLLED = auto()
    NO_SUCH_FACES = auto()
    NO_TIPS = auto()
    SETTLED = auto()
    TIP_BEFORE_ROLL = auto()
    REAL_DICE = auto()
    NOT_REAL_DICE = auto()
    TYPE_DICE_FIRST = auto()


class Refused(Exception):
    """Something that the rules have no word on, but this table doesn't allow."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Entry(NamedTuple):
    """A box that was written, and what came of it."""

    seat: int
    box: str
    points: int
    bonus: int  # the bonus, if this box earned it
    extra: int  # what a joker earned
    yatzy: bool
    move: int  # its place in the move log


class Table:
    def __init__(self, setup: Setup, moves: Iterable[Move] = ()) -> None:
        self.setup = setup
        self.game: Game
        self.held: frozenset[int] = frozenset()
        self.tipped: set[int] = set()  # the seats that have had a tip
        self._replay(moves)
        # A slip is mended at once. A game that was over when it was opened is part of the record.
        self.is_settled = False

    @property
    def player(self) -> Player:
        return self.setup.players[self.game.current]

    @property
    def wants_typed_dice(self) -> bool:
        return self.setup.real_dice and not self.player.bot

    @property
    def known_rolls_left(self) -> int:
        """Typed dice are as they finally lie."""
        return 0 if self.wants_typed_dice else self.game.rolls_left

    @property
    def bot_to_move(self) -> bool:
        return bool(self.player.bot) and not self.game.is_over

    def note_tip(self) -> None:
        """The current player is about to get a tip."""
        if self.setup.strict:
            raise Refused(Refusal.NO_TIPS)
        if not self.game.dice:
            typed = self.wants_typed_dice
            raise Refused(Refusal.TYPE_DICE_FIRST if typed else Refusal.TIP_BEFORE_ROLL)
        if self.game.current not in self.tipped:
            self.tipped.add(self.game.current)
            self._changed(len(self.moves))

    def toggle_hold(self, die: int) -> None:
        if not self.game.dice:
            raise IllegalMove(Reason.HOLD_BEFORE_ROLL)
        if not self.game.rolls_left:
            raise IllegalMove(Reason.NO_ROLL_LEFT)
        if die not in range(self.game.rules.dice):
            raise IllegalMove(Reason.NO_SUCH_DIE)
        self.held ^= {die}

    def hold_faces(self, faces: Iterable[int]) -> None:
        """Hold dice that show these faces, and no others."""
        wanted, held = list(faces), set()
        if wanted and not self.game.dice:
            raise IllegalMove(Reason.HOLD_BEFORE_ROLL)
        # Dice that are held already come first, so that they don't swap with their twins.
        for die in sorted(range(len(self.game.dice)), key=lambda die: die not in self.held):
            if self.game.dice[die] in wanted:
                wanted.remove(self.game.dice[die])
                held.add(die)
        if wanted:
            raise Refused(Refusal.NO_SUCH_FACES)
        self.held = frozenset(held)

    def roll(self) -> None:
        """Roll the dice that aren't held."""
        if self.wants_typed_dice:
            raise Refused(Refusal.REAL_DICE)
        if self.game.rolls_left and len(self.held) == self.game.rules.dice:
            raise Refused(Refusal.ALL_HELD)
        self._make(throw(self.setup.seed, self.game, self.held))
        self._changed(len(self.moves) - 1)

    def lay(self, dice: Dice) -> None:
        """Real dice, as they finally lie. They replace any typed before; `()` removes those."""
        if not self.wants_typed_dice:
            raise Refused(Refusal.NOT_REAL_DICE)
        if dice:
            self.with_dice(dice)
        if self.game.dice:
            self._rewind(len(self.moves) - 1)
        unchanged = len(self.moves)
        if dice:
            self._make(Roll(dice))
        self._changed(unchanged)

    def with_dice(self, dice: Dice) -> Game:
        """The game as `lay` would leave it."""
        return replace(self.game, dice=(), rolls_used=0).apply(Roll(dice))

    def check(self, box: str) -> None:
        """Raise whatever writing this box would."""
        if self.wants_typed_dice and not self.game.dice and not self.game.is_over:
            raise Refused(Refusal.TYPE_DICE_FIRST)
        self.game.apply(Write(box))

    def write(self, box: str) -> Entry:
        self._make(Write(box))
        self._changed(len(self.moves) - 1)
        return self.entries[-1]

    def zero_needs_asking(self, box: str) -> bool:
        """Whether this box would take a 0 although another would score."""
        options = self.game.options()
        return options.get(box) == 0 and any(options.values())

    def take_back(self) -> Entry:
        """Return a person's last box, with the dice and the rolls left as they were."""
        entry = self._entry_to_take_back()
        self._rewind(entry.move)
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
        if self.is_settled:
            raise Refused(Refusal.SETTLED)
        players = self.setup.players
        entry = next((each for each in reversed(self.entries) if not players[each.seat].bot), None)
        if entry is None:
            raise Refused(Refusal.NOTHING_WRITTEN)
        # Typed dice can't be rolled again by going back, and typing errors are noticed late.
        if self.game.dice and not self.setup.real_dice and not self.player.bot:
            raise Refused(Refusal.ALREADY_ROLLED)
        return entry

    def _rewind(self, kept: int) -> None:
        """Go back to the first `kept` moves."""
        if len(self.moves) - kept > len(self._recent):
            self._replay(self.moves[:kept])
        while len(self.moves) > kept:
            self.game, self.held = self._recent.pop()
            if isinstance(self.moves.pop(), Write):
                self.entries.pop()

    def _replay(self, moves: Iterable[Move]) -> None:
        self.game = self.setup.new_game()
        self.moves: list[Move] = []
        self.entries: list[Entry] = []
        # What stood before each of the last moves. A crowd's game is slow to replay.
        self._recent: deque[tuple[Game, frozenset[int]]] = deque(maxlen=64)
        self.held = frozenset()
        for move in moves:
            self._make(move)

    def _make(self, move: Move) -> None:
        before = self.game
        self.game = before.apply(move)
        self._recent.append((before, self.held))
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
            extra=card.extra - before.card.extra,
            yatzy=card.extra > before.card.extra
            or (points > 0 and before.rules.index(box) == before.rules.yatzy),
            move=len(self.moves),
        )
