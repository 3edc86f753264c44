"""One game: its log of moves, the dice that are held, and take-back."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, cast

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
    NO_COACH = auto()
    COMPUTERS_TURN = auto()
    SETTLED = auto()
    TIP_BEFORE_ROLL = auto()
    REAL_DICE = auto()
    NOT_REAL_DICE = auto()
    TYPE_DICE_FIRST = auto()


class NotAllowed(Exception):
    """Something that the rules have no word on, but this table doesn't allow."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Turn(NamedTuple):
    """A finished turn: the box that was written, and what came of it."""

    seat: int
    rolls: tuple[Roll, ...]
    box: str
    points: int
    bonus: int  # the bonus, if this box earned it
    extra: int  # what a joker earned
    yatzy: bool
    move: int  # the box's place in the log


class Table:
    def __init__(self, setup: Setup, moves: Iterable[Move] = ()) -> None:
        self.setup = setup
        self.game: Game
        self.held: frozenset[int] = frozenset()
        self.tipped: set[int] = set()  # the seats that have had a tip
        self._replay(moves)
        self.is_settled = False  # over when it was opened, and so too late to take back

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

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """Those of the turn in play."""
        last = self.moves[len(self.moves) - self.game.rolls_used :]
        return tuple(move for move in last if isinstance(move, Roll))

    def turns_of(self, seat: int) -> list[Turn]:
        return self._turns_by_seat[seat]

    def rename_players(self, players: tuple[Player, ...]) -> None:
        held, self.setup = self.held, replace(self.setup, players=players)
        self._replay(self.moves)
        self.held = held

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
            raise NotAllowed(Refusal.NO_SUCH_FACES)
        self.held = frozenset(held)

    def roll(self, hold: Dice | None = None) -> None:
        """Roll the dice that aren't held, after holding these faces if any are given."""
        if self.wants_typed_dice:
            raise NotAllowed(Refusal.REAL_DICE)
        if hold is not None and self.game.rolls_left:
            self.hold_faces(hold)
        if self.game.rolls_left and len(self.held) == self.game.rules.dice:
            raise NotAllowed(Refusal.ALL_HELD)
        self._make(throw(self.setup.seed, self.game, self.held))

    def lay(self, dice: Dice) -> None:
        """Real dice, as they finally lie. They replace any typed before; `()` removes those."""
        self.with_dice(dice)
        if self.game.dice:
            self._rewind(len(self.moves) - 1)
        if dice:
            self._make(Roll(dice))

    def with_dice(self, dice: Dice) -> Game:
        """The game as `lay` would leave it."""
        if not self.wants_typed_dice:
            raise NotAllowed(Refusal.NOT_REAL_DICE)
        bare = replace(self.game, dice=(), rolls_used=0)
        return bare.apply(Roll(dice)) if dice else bare

    def require_dice(self) -> None:
        """Raise unless there are dice to choose a box for."""
        if self.game.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        if not self.game.dice and self.wants_typed_dice:
            raise NotAllowed(Refusal.TYPE_DICE_FIRST)
        if not self.game.dice:
            raise IllegalMove(Reason.WRITE_BEFORE_ROLL)

    def write(self, box: str) -> Turn:
        self._make(Write(box))
        return self.turns[-1]

    def take_back(self) -> Turn:
        """Return a person's last box, with the dice and the rolls left as they were."""
        turn = self._turn_to_take_back()
        self._rewind(turn.move)
        return turn

    @property
    def can_take_back(self) -> bool:
        try:
            self._turn_to_take_back()
        except NotAllowed:
            return False
        return True

    def _turn_to_take_back(self) -> Turn:
        if self.setup.strict:
            raise NotAllowed(Refusal.STRICT)
        if self.is_settled:
            raise NotAllowed(Refusal.SETTLED)
        players = self.setup.players
        turn = next((each for each in reversed(self.turns) if not players[each.seat].bot), None)
        if turn is None:
            raise NotAllowed(Refusal.NOTHING_WRITTEN)
        # Typed dice can't be rolled again by going back, and typing errors are noticed late.
        if self.game.dice and not self.setup.real_dice and not self.player.bot:
            raise NotAllowed(Refusal.ALREADY_ROLLED)
        return turn

    def _rewind(self, kept: int) -> None:
        """Go back to the first `kept` moves."""
        if len(self.moves) - kept > len(self._recent):
            self._replay(self.moves[:kept])
        while len(self.moves) > kept:
            self.game, self.held = self._recent.pop()
            if isinstance(self.moves.pop(), Write):
                self._turns_by_seat[self.turns.pop().seat].pop()

    def _replay(self, moves: Iterable[Move]) -> None:
        self.game = self.setup.new_game()
        self.moves: list[Move] = []
        self.turns: list[Turn] = []
        self._turns_by_seat: list[list[Turn]] = [[] for _player in self.setup.players]
        # The positions before the last moves, since replaying a crowd's game to take back is slow.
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
            self.turns.append(self._finished_turn(before, move.box))
            self._turns_by_seat[before.current].append(self.turns[-1])
        self.moves.append(move)

    def _finished_turn(self, before: Game, box: str) -> Turn:
        card = self.game.cards[before.current]
        points = card.boxes[box]
        return Turn(
            seat=before.current,
            rolls=cast("tuple[Roll, ...]", tuple(self.moves[-before.rolls_used :])),
            box=box,
            points=points,
            bonus=card.bonus - before.card.bonus,
            extra=card.extra - before.card.extra,
            yatzy=card.extra > before.card.extra
            or (points > 0 and before.rules.index(box) == before.rules.yatzy),
            move=len(self.moves),
        )
