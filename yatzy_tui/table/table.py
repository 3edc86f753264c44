"""One game, and all that its players may do: roll, write, correct, come and go, and take back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from yatzy_tui.engine import Game, IllegalMove, Reason, Roll, Write
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.log import (
    Change,
    Correction,
    Entry,
    LastRound,
    NotAllowed,
    PadScore,
    Refusal,
    Seating,
    TurnBegun,
)
from yatzy_tui.table.players import Player, clean_name, name_key
from yatzy_tui.table.points import options_after, rolls_implied, were_alike
from yatzy_tui.table.replay import BadCorrection, Replay, Turn, with_real_dice
from yatzy_tui.table.setup import Setup, throw


class Undone(NamedTuple):
    """What one take-back removed: the log had these `entries` after its first `kept`."""

    kept: int
    entries: list[Entry]


class Table(Replay):
    """One game's table, which checks each move and adds it to the log.

    A refused move raises `IllegalMove` if the rules forbid it, and otherwise `NotAllowed`.
    """

    def __init__(self, setup: Setup, moves: Iterable[Entry] = ()) -> None:
        super().__init__(setup, moves)
        self.tipped: set[int] = set()  # the seats that have had a tip
        self.undone: list[Undone] = []  # what `redo` can bring back, the latest last
        self.is_settled = False  # over when it was opened, and so too late to take back

    @classmethod
    def showing(cls, game: Game, players: Sequence[Player]) -> Self:
        """Return a table with this position and no log, where a person may move for anyone."""
        seated = list(players[: len(game.players)])
        seated[game.current] = replace(seated[game.current], bot=None)
        table = cls(Setup(game.rules, tuple(seated), "", strict=True, real_dice=game.real_dice))
        table.game = game
        return table

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.setup.players[self.game.current]

    @property
    def known_rolls_left(self) -> int:
        """The rolls left to choose about. There are none with real dice, which are typed last."""
        return 0 if self.wants_typed_dice else self.game.rolls_left

    @property
    def bot_to_move(self) -> bool:
        return bool(self.player.bot) and not self.game.is_over

    @property
    def can_take_back(self) -> bool:
        """Whether there is a correction, a call for the last round or a box to take back."""
        if self.correction_to_take_back or self.last_round_to_take_back:
            return True
        try:
            self._turn_to_take_back()
        except NotAllowed:
            return False
        return True

    @property
    def can_correct(self) -> bool:
        return self.setup.real_dice and not self.setup.strict

    @property
    def correctable_seats(self) -> list[int]:
        """The seats that have a score which may be corrected."""
        people = (seat for seat, player in enumerate(self.setup.players) if not player.bot)
        return [seat for seat in people if self.turns_of(seat)] if self.can_correct else []

    @property
    def correction_to_take_back(self) -> Correction | None:
        """The latest correction, unless a person's box or a call for the last round came after."""
        since = reversed(self._since_a_persons_box())
        latest = next((each for each in since if isinstance(each, Correction | LastRound)), None)
        return latest if isinstance(latest, Correction) else None

    @property
    def correction_to_redo(self) -> Correction | None:
        """The correction that `redo` would bring back, if it wouldn't bring back a box."""
        first = self.undone[-1].entries[0] if self.undone else None
        return first if isinstance(first, Correction) else None

    @property
    def can_call_last_round(self) -> bool:
        """Whether calling a last round would make the game any shorter."""
        game = self.game
        return game.last_round is None and 0 < game.rounds_begun < game.rounds

    @property
    def last_round_to_take_back(self) -> LastRound | None:
        """The call for the last round, if it may be taken back and no person's box came after."""
        if self.setup.strict or self.is_settled:
            return None
        since = reversed(self._since_a_persons_box())
        return next((each for each in since if isinstance(each, LastRound)), None)

    @property
    def has_chances(self) -> bool:
        """Whether chances of winning are given: not in a strict game, nor to a player alone.

        They take every box to be played, so they stop when a last round is called.
        """
        game = self.game
        return not self.setup.strict and len(game.players) > 1 and game.last_round is None

    def those_present(self) -> Setup:
        """Return the set-up without the players who are away."""
        seats = enumerate(self.setup.players)
        return replace(self.setup, players=tuple(p for at, p in seats if at not in self.game.away))

    def rename_players(self, players: tuple[Player, ...]) -> None:
        """Put these players in the seats of those who are playing. The cards and the log stay."""
        self.setup = replace(self.setup, players=players)
        self.game = replace(self.game, players=tuple(player.name for player in players))
        self._recent.clear()  # those positions have the old names

    def toggle_hold(self, die: int) -> None:
        """Hold the die at this position, from 0, or let it go if it is held."""
        if not self.game.dice:
            raise IllegalMove(Reason.HOLD_BEFORE_ROLL)
        if not self.known_rolls_left:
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

    def prepare_roll(self, hold: Dice | None = None) -> None:
        """Hold these faces, if any are given, and raise unless the other dice may be rolled."""
        if self.game.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        if not self.known_rolls_left:
            raise IllegalMove(Reason.NO_ROLL_LEFT)
        if hold is not None:
            self.hold_faces(hold)
        if len(self.held) == self.game.rules.dice:
            raise NotAllowed(Refusal.ALL_HELD)

    def roll(self, hold: Dice | None = None) -> None:
        """Roll the dice that aren't held, after holding these faces if any are given."""
        if self.wants_typed_dice:
            raise NotAllowed(Refusal.REAL_DICE)
        self.prepare_roll(hold)
        self._add(throw(self.setup.seed, self.game, self.held))

    def lay(self, dice: Dice) -> None:
        """Put real dice on the table as they finally lie, in place of any typed before.

        An empty tuple removes the dice that were typed.
        """
        self.with_dice(dice)
        if self.game.dice and isinstance(self.moves[-1], Roll):
            self._rewind(len(self.moves) - 1)
            self.undone = []
        if dice or self.game.dice:
            self._add(Roll(dice) if dice else TurnBegun())

    def with_dice(self, dice: Dice) -> Game:
        """Return the game as `lay` would leave it, without changing the table."""
        if not self.wants_typed_dice:
            raise NotAllowed(Refusal.NOT_REAL_DICE)
        return with_real_dice(self.game, dice)

    def check_box(self, box: str | None) -> None:
        """Raise unless this box, or with None some box, can be written now.

        Until real dice are typed, it is enough that some dice could be written there.
        """
        game = self.game
        if self.wants_typed_dice and not game.dice:
            if box is not None:
                game.check_box(box)
        elif box is not None:
            game.apply(Write(box))
        elif not game.dice:
            raise IllegalMove(Reason.WRITE_BEFORE_ROLL)

    def write(
        self,
        box: str,
        points: int | None = None,
        rolls: int | None = None,
        all_alike: bool | None = None,
    ) -> Turn:
        """Write a box and return the finished turn.

        With real dice, `points` will do in place of the faces, and `rolls` says how many were used.
        Where a further Yatzy may have given the points, `all_alike` must say whether one did, or
        this raises `MayEarnExtra`.
        """
        game = self.game
        if points is not None and self.wants_typed_dice and rolls is None:
            rolls = rolls_implied(game, box, points, game.rules.rolls)
        fits_the_dice = all_alike in (None, game.has_yatzy)
        if fits_the_dice and points == options_after(game, rolls).get(box):
            points = None  # so that the turn keeps its dice
        if (points, rolls) != (None, None) and not self.wants_typed_dice:
            raise NotAllowed(Refusal.NOT_REAL_DICE)
        all_alike = points is not None and were_alike(game, box, points, all_alike)
        is_usual = (points, rolls) == (None, None)
        self._add(Write(box) if is_usual else PadScore(box, points, rolls, all_alike))
        return self.turns[-1]

    def correct(
        self,
        seat: int,
        box: str,
        new_box: str,
        dice: Dice = (),
        points: int | None = None,
        rolls: int | None = None,
        all_alike: bool | None = None,
    ) -> None:
        """Change the turn in which this player wrote `box`. The arguments are as for `write`."""
        turn = self.correctable_turn(seat, box)
        if points is None and not dice and (turn.all_alike or all_alike is not None):
            points, all_alike = turn.points, turn.all_alike if all_alike is None else all_alike
        if points is not None and not dice:
            game = turn.with_its_dice
            try:
                if rolls is None:
                    rolls = rolls_implied(game, new_box, points, turn.rolls_used)
                fits_the_dice = rolls and all_alike in (None, game.has_yatzy)
                if fits_the_dice and points == options_after(game, rolls).get(new_box):
                    points = None  # only the number of rolls was wrong, so the dice stay
                else:
                    all_alike = were_alike(turn.start, new_box, points, all_alike)
            except (IllegalMove, NotAllowed) as error:
                raise BadCorrection(error, turn.start) from None
        all_alike = bool(all_alike) and points is not None and not dice
        self._add(Correction(seat, turn.round, new_box, dice, points, rolls, all_alike))

    def correctable_turn(self, seat: int, box: str) -> Turn:
        """Return the turn in which this player wrote the box, if it may be corrected."""
        if not self.setup.real_dice or self.setup.players[seat].bot:
            raise NotAllowed(Refusal.SCREENS_SCORE)
        if self.setup.strict:
            raise NotAllowed(Refusal.STRICT_SCORE)
        self.game.rules.index(box)
        turn = next((turn for turn in self.turns_of(seat) if turn.box == box), None)
        if turn is None:
            raise NotAllowed(Refusal.NOT_WRITTEN, name=self.game.players[seat], box=box)
        return turn

    def add_player(self, player: Player) -> Seating:
        """Seat a latecomer, who then catches up. Raises `BadName` if the name won't do."""
        if self.game.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        players = self.setup.players
        name = clean_name(player.name, {name_key(seated.name) for seated in players})
        self.setup = replace(self.setup, players=(*players, replace(player, name=name)))
        return self.reseat(Change.JOIN, len(players))

    def reseat(self, change: Change, seat: int) -> Seating:
        """Let the player in this seat go away or come back."""
        self._add(seating := Seating(change, seat))
        return seating

    def call_last_round(self) -> None:
        """Have the game end once everyone present is level, which may be at once."""
        self._add(LastRound())

    def take_back(self) -> Turn:
        """Undo a person's last box and return its turn. The dice and the rolls left come back.

        Whoever has come or gone since stays so, and so do corrections of earlier turns.
        """
        turn = self._turn_to_take_back()
        undone = Undone(turn.log_index, self.moves[turn.log_index :])
        self._rewind(turn.log_index)
        kept = [entry for entry in undone.entries if self._outlasts_take_back(entry)]
        if kept and not self.game.rolls_used:
            self._apply(TurnBegun())
        for entry in kept:
            self._apply(replace(entry))  # a copy, by which a store sees that the log has changed
        self.undone = [*self.undone, undone]
        return turn

    def take_back_correction(self) -> None:
        """Undo `correction_to_take_back`, which must exist. Whatever followed it stays."""
        self._take_out(self.correction_to_take_back)

    def take_back_last_round(self) -> None:
        """Undo `last_round_to_take_back`, which must exist. Whatever followed it stays."""
        self._take_out(self.last_round_to_take_back)

    def _take_out(self, unwanted: Entry | None) -> None:
        kept = max(at for at, entry in enumerate(self.moves) if entry is unwanted)
        undone = Undone(kept, self.moves[kept:])
        self._rewind(kept)
        for entry in undone.entries[1:]:
            self._apply(replace(entry))  # a copy, as in `take_back`
        self.undone = [*self.undone, undone]

    def redo(self) -> Turn | None:
        """Bring back what the last take-back removed, and return the turn that it was about.

        A call for the last round is about no turn.
        """
        if not self.undone:
            raise NotAllowed(Refusal.NOTHING_UNDONE)
        *self.undone, (kept, entries) = self.undone
        self._rewind(kept)
        first = len(self.turns)
        for entry in entries:
            self._apply(entry)
        match entries[0]:
            case Correction(seat, round):
                return self.turns_of(seat)[round - 1]
            case LastRound():
                return None
        return self.turns[first]

    def check_undone(self) -> None:
        """Raise unless everything that `redo` would bring back can be replayed."""
        if self.undone:
            copy = Table(self.setup, self.moves)
            copy.undone = self.undone
            while copy.undone:
                copy.redo()

    def _add(self, entry: Entry) -> None:
        """Make a new move, after which there is nothing to redo."""
        self._apply(entry)
        self.undone = []

    def _outlasts_take_back(self, entry: Entry) -> bool:
        if isinstance(entry, Correction):
            is_seated = entry.seat < len(self.game.players)
            return is_seated and entry.round <= len(self.turns_of(entry.seat))
        return isinstance(entry, Seating)

    def _last_turn_of_a_person(self) -> Turn | None:
        players = self.setup.players
        return next((each for each in reversed(self.turns) if not players[each.seat].bot), None)

    def _since_a_persons_box(self) -> list[Entry]:
        turn = self._last_turn_of_a_person()
        return self.moves[turn.log_index if turn else 0 :]

    def _turn_to_take_back(self) -> Turn:
        if self.setup.strict:
            raise NotAllowed(Refusal.STRICT)
        if self.is_settled:
            raise NotAllowed(Refusal.SETTLED)
        if (turn := self._last_turn_of_a_person()) is None:
            raise NotAllowed(Refusal.NOTHING_WRITTEN)
        # Typed dice can't be rolled again by going back, and typing errors are noticed late.
        if self.game.dice and not self.setup.real_dice and not self.player.bot:
            raise NotAllowed(Refusal.ALREADY_ROLLED)
        return turn
