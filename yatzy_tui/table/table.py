"""One game, and what its players may do to its log."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from yatzy_tui.engine import Game, IllegalMove, Reason, Roll, Write
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.corrections import require_no_joker
from yatzy_tui.table.cup import throw
from yatzy_tui.table.log import Begun, Change, Correction, Entry, Score, Seating, Turn, with_dice
from yatzy_tui.table.players import Player, clean_name, free_colour, name_key
from yatzy_tui.table.refusals import NotAllowed, Refusal
from yatzy_tui.table.replay import Replay
from yatzy_tui.table.setup import Setup


class Undone(NamedTuple):
    """What a take-back removed: the log had `entries` after its first `kept`."""

    kept: int
    entries: list[Entry]


class Table(Replay):
    def __init__(self, setup: Setup, moves: Iterable[Entry] = ()) -> None:
        super().__init__(setup, moves)
        self.tipped: set[int] = set()  # the seats that have had a tip
        self.undone: list[Undone] = []  # the latest last
        self.is_settled = False  # over when it was opened, and so too late to take back

    @property
    def player(self) -> Player:
        return self.setup.players[self.game.current]

    @property
    def known_rolls_left(self) -> int:
        """Typed dice are as they finally lie."""
        return 0 if self.wants_typed_dice else self.game.rolls_left

    @property
    def bot_to_move(self) -> bool:
        return bool(self.player.bot) and not self.game.is_over

    @property
    def can_take_back(self) -> bool:
        try:
            self._turn_to_take_back()
        except NotAllowed:
            return False
        return True

    @property
    def can_correct(self) -> bool:
        return self.setup.real_dice and not self.setup.strict

    def those_present(self) -> Setup:
        """The set-up without whoever is away."""
        seats = enumerate(self.setup.players)
        return replace(self.setup, players=tuple(p for at, p in seats if at not in self.game.away))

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
        self._add(throw(self.setup.seed, self.game, self.held))

    def lay(self, dice: Dice) -> None:
        """Real dice, as they finally lie. They replace any typed before; `()` removes those."""
        self.with_dice(dice)
        if self.game.dice and isinstance(self.moves[-1], Roll):
            self._rewind(len(self.moves) - 1)
            self.undone = []
        if dice or self.game.dice:
            self._add(Roll(dice) if dice else Begun())

    def with_dice(self, dice: Dice) -> Game:
        """The game as `lay` would leave it."""
        if not self.wants_typed_dice:
            raise NotAllowed(Refusal.NOT_REAL_DICE)
        return with_dice(self.game, dice)

    def write(self, box: str, points: int | None = None, rolls: int | None = None) -> Turn:
        """With real dice, `points` will do in place of the faces."""
        if points is not None and points == self.game.options().get(box):
            points = None
        if (points, rolls) != (None, None) and not self.wants_typed_dice:
            raise NotAllowed(Refusal.NOT_REAL_DICE)
        if points is not None and not self.game.is_over:
            require_no_joker(self.game, box, points)
        self._add(Write(box) if (points, rolls) == (None, None) else Score(box, points, rolls))
        return self.turns[-1]

    def correct(
        self, seat: int, box: str, new_box: str, dice: Dice = (), points: int | None = None
    ) -> tuple[Turn, Turn]:
        """Returns the turn as it was, and as it is now."""
        old = self.correctable_turn(seat, box)
        self._add(Correction(seat, old.round, new_box, dice, points))
        return old, self.turns_of(seat)[old.round - 1]

    def correctable_turn(self, seat: int, box: str) -> Turn:
        if not self.setup.real_dice or self.setup.players[seat].bot:
            raise NotAllowed(Refusal.SCREENS_SCORE)
        if self.setup.strict:
            raise NotAllowed(Refusal.STRICT_SCORE)
        self.game.rules.index(box)
        turn = next((turn for turn in self.turns_of(seat) if turn.box == box), None)
        if turn is None:
            raise NotAllowed(Refusal.NOT_WRITTEN, name=self.game.players[seat], box=box)
        return turn

    def add_player(self, typed: str, colour: int | None = None, young: bool = False) -> Seating:
        if self.game.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        players = self.setup.players
        name = clean_name(typed, {name_key(player.name) for player in players})
        colour = free_colour(players) if colour is None else colour
        self.setup = replace(self.setup, players=(*players, Player(name, colour, young=young)))
        return self.reseat(Change.JOIN, len(players))

    def reseat(self, change: Change, seat: int) -> Seating:
        self._add(seating := Seating(change, seat))
        return seating

    def take_back(self) -> Turn:
        """Return a person's last box, with the dice and the rolls left as they were.

        Who has come or gone since stays so, and so do corrections of earlier turns.
        """
        turn = self._turn_to_take_back()
        undone = Undone(turn.move, self.moves[turn.move :])
        self._rewind(turn.move)
        kept = [entry for entry in undone.entries if self._outlasts_take_back(entry)]
        if kept and not self.game.rolls_used:
            self._make(Begun())
        for entry in kept:
            self._make(replace(entry))  # a copy, by which a store sees that the log has changed
        self.undone = [*self.undone, undone]
        return turn

    def redo(self) -> Turn:
        """Bring back what the last take-back removed. Returns the first turn of it."""
        if not self.undone:
            raise NotAllowed(Refusal.NOTHING_UNDONE)
        *self.undone, (kept, entries) = self.undone
        self._rewind(kept)
        first = len(self.turns)
        for entry in entries:
            self._make(entry)
        return self.turns[first]

    def check_undone(self) -> None:
        """Raise unless all that `redo` would bring back replays."""
        if self.undone:
            copy = Table(self.setup, self.moves)
            copy.undone = self.undone
            while copy.undone:
                copy.redo()

    def _add(self, entry: Entry) -> None:
        self._make(entry)
        self.undone = []

    def _outlasts_take_back(self, entry: Entry) -> bool:
        if isinstance(entry, Correction):
            is_seated = entry.seat < len(self.game.players)
            return is_seated and entry.round <= len(self.turns_of(entry.seat))
        return isinstance(entry, Seating)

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
