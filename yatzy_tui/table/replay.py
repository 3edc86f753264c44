"""Plays a log out into the present position and the finished turns.

Each turn carries the card that it started from and who was seated. So it can be played again by
itself, to correct it or to review it, and any earlier position can be put together from the turns.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from yatzy_tui.engine import Card, Game, IllegalMove, Move, Roll, RuleSet, Write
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
from yatzy_tui.table.setup import Setup

_QUICK_REWINDS = 64  # entries that can be removed without replaying the whole log


class Seats(NamedTuple):
    """Who is at the table: the first `taken` seats have players, of whom some may be `away`."""

    taken: int
    away: frozenset[int]

    @property
    def present(self) -> list[int]:
        return [seat for seat in range(self.taken) if seat not in self.away]


class Turn(NamedTuple):
    """A finished turn: how it started, what was rolled and written, and the card that it left."""

    number: int  # its place among everyone's turns, from 0
    log_index: int  # of the entry that wrote its box
    seat: int
    seats: Seats  # as they were when its box was written
    card_before: Card
    card_after: Card
    box: str
    rolls: tuple[Roll, ...]  # one for real dice, and none if only the points were given
    rolls_used: int
    real_dice: bool
    corrected: bool = False
    last_round: int | None = None  # the game's, when its box was written
    called_after: int = 0  # how many rolls, if the last round was called during this turn
    all_alike: bool = False  # said of the dice, where only the points were given

    @property
    def rules(self) -> RuleSet:
        return self.card_before.rules

    @property
    def round(self) -> int:
        """The player's own round, from 1."""
        return self.card_after.written

    @property
    def points(self) -> int:
        """What was written in the box."""
        return self.card_after.points[self.rules.index(self.box)] or 0

    @property
    def extra(self) -> int:
        """What a further Yatzy earned on top of the points."""
        return self.card_after.extra - self.card_before.extra

    @property
    def bonus(self) -> int:
        """What the box added to the bonus."""
        return self.card_after.total - self.card_before.total - self.points - self.extra

    @property
    def reaches_bonus(self) -> bool:
        """Whether this is the turn in which the box's column first earned a bonus."""
        return self.bonus > 0 and not self.card_before.bonus_in(self.rules.cell(self.box).column)

    @property
    def yatzy(self) -> bool:
        """Whether the turn scored in the Yatzy box, or earned a further Yatzy's extra."""
        is_yatzy_box = self.rules.cell(self.box).row == self.rules.yatzy
        return self.extra > 0 or (is_yatzy_box and self.points > 0)

    @property
    def start(self) -> Game:
        """The position before the first roll, with this player alone."""
        return _alone(self.card_before)

    @property
    def with_its_dice(self) -> Game:
        """The position in which real dice were written, with no dice if only points were given."""
        dice = self.rolls[-1].dice if self.rolls else ()
        return replace(with_real_dice(self.start, dice), rolls_used=self.rolls_used)

    def decisions(self) -> list[tuple[Game, Move]]:
        """Return the position after each known roll, and the move that was made in it.

        The positions have this player alone, since nobody's move changes another's card.
        """
        if not self.rolls:
            return []
        if self.real_dice:
            return [(self._as_known(self._after_the_usual_rolls()), Write(self.box))]
        game = self.start
        positions = [self._as_known(game := game.apply(roll)) for roll in self.rolls]
        moves: list[Move] = [*self.rolls[1:], Write(self.box)]
        return list(zip(positions, moves, strict=True))

    def _as_known(self, game: Game) -> Game:
        """Return one of the turn's positions with the last round, if that was called by then."""
        is_known = self.last_round is not None and game.rolls_used >= self.called_after
        return replace(game, last_round=self.last_round) if is_known else game

    def _after_the_usual_rolls(self) -> Game:
        """The coach takes real dice to have used the usual rolls, so any others go on the card."""
        card = replace(self.card_before, saved_rolls=self.card_after.saved_rolls)
        was_first_roll = self.rolls_used == 1 and self.rules.has_first_roll_points
        game = with_real_dice(_alone(card), self.rolls[-1].dice)
        return replace(game, rolls_used=1 if was_first_roll else self.rules.rolls)


class BadCorrection(Exception):
    """The corrected turn is refused with `error`, in `game`, which has its player alone."""

    def __init__(self, error: IllegalMove | NotAllowed, game: Game) -> None:
        super().__init__(error)
        self.error, self.game = error, game


class SpoilsLaterTurn(Exception):
    """A correction is refused because this later turn could not have scored as it did."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self.turn = turn


class Replay:
    """A log, and the game that it adds up to.

    `setup` has everyone, latecomers too. The log says when those joined.
    """

    def __init__(self, setup: Setup, moves: Iterable[Entry] = ()) -> None:
        self.setup = setup
        moves = list(moves)
        joined = sum(isinstance(each, Seating) and each.change is Change.JOIN for each in moves)
        self._first_seats = len(setup.players) - joined
        self._replay(moves)

    @property
    def wants_typed_dice(self) -> bool:
        """Whether the player to move rolls real dice. A computer player never does."""
        return self.setup.real_dice and not self.setup.players[self.game.current].bot

    @property
    def most_rolls(self) -> int:
        """How many rolls the turn in play may take, saved ones included."""
        return self.game.rules.rolls + self.game.card.saved_rolls

    def check_rolls(self, rolls: int | None) -> None:
        """Raise unless the turn in play can have taken this many rolls of real dice."""
        _check_rolls(self.game.card, rolls)

    def with_last_round(self) -> Game:
        """Return the game as a call for the last round would leave it, and change nothing."""
        if not self.game.rounds_begun:  # everyone would share a win that nobody had played for
            raise NotAllowed(Refusal.NOT_BEGUN)
        return self.game.with_last_round()

    def turns_of(self, seat: int) -> list[Turn]:
        """Return one player's finished turns, a round at a time."""
        return self._turns_by_seat[seat]

    def first_card(self, seat: int) -> Card:
        """Return the card that a player began with, which has only their head start."""
        turns = self.turns_of(seat)
        return turns[0].card_before if turns else self.game.cards[seat]

    def scores_instead(self, turn: Turn, cell: str) -> list[int]:
        """Return what a turn could have written in a cell, without spoiling any later turn."""
        scores, later = turn.start.points_on_offer(cell), self.turns_of(turn.seat)[turn.round :]
        if any(each.box == cell for each in later):
            return []

        def spoils_nothing(points: int) -> bool:
            instead = turn._replace(box=cell, rolls=(), all_alike=False)
            card = _played_again(instead, points).card_after
            try:
                for each in later:
                    card = _starting_from(card, each).card_after
            except SpoilsLaterTurn:
                return False
            return True

        # Later turns can depend on whether a cell has points, as jokers do, but not on how many.
        samples = {points > 0: points for points in scores}
        is_possible = {kind: spoils_nothing(points) for kind, points in samples.items()}
        return [points for points in scores if is_possible[points > 0]]

    def most_rolls_instead(self, turn: Turn) -> int:
        """Return how many rolls a turn could have taken, and left later turns those they used."""
        from_then_on = self.turns_of(turn.seat)[turn.round - 1 :]
        return turn.rolls_used + min(each.card_after.saved_rolls for each in from_then_on)

    def position_after(self, played: int) -> Game:
        """Return the game as it stood after this many turns, each as it was last corrected."""
        return self._position(played, self.turns[max(played - 1, 0)].seats)

    def position_during(self, turn: Turn, alone: Game) -> Game:
        """Return one of a turn's own positions, with the other players as they stood then."""
        game = self._position(turn.number, turn.seats)
        cards = (*game.cards[: turn.seat], alone.card, *game.cards[turn.seat + 1 :])
        return replace(
            alone, players=game.players, cards=cards, turn=game.turn, seat=turn.seat, away=game.away
        )

    def _position(self, played: int, seats: Seats) -> Game:
        """Positions are put together on demand, since a crowd's are too large to keep."""
        rules, cards = self.setup.rules, []
        number = attrgetter("number")
        for seat, turns in enumerate(self._turns_by_seat[: seats.taken]):
            written = bisect_left(turns, played, key=number)
            cards.append(turns[written - 1].card_after if written else self.first_card(seat))
        to_move = min(seats.present, key=lambda seat: cards[seat].written)
        names = self.game.players[: seats.taken]
        return Game(rules, names, tuple(cards), played, seat=to_move, away=seats.away)

    def _replay(self, moves: Iterable[Entry]) -> None:
        players = self.setup.players[: self._first_seats]
        names, head_starts = [p.name for p in players], [p.head_start for p in players]
        self.game: Game = Game.new(self.setup.rules, names, head_starts)
        self.moves: list[Entry] = []
        self.rolls: tuple[Roll, ...] = ()  # of the turn in play
        self.held: frozenset[int] = frozenset()
        self.turns: list[Turn] = []
        self.corrected: frozenset[tuple[int, str]] = frozenset()  # each is a seat and a box
        self._turns_by_seat: list[list[Turn]] = [[] for _name in names]
        self._called_after: dict[int, int] = {}  # the rolls before a last round's call, by turn
        # What stood before the last entries, since replaying a crowd's game to take back is slow.
        self._recent: deque[tuple[Game, tuple[Roll, ...], frozenset[int]]]
        self._recent = deque(maxlen=_QUICK_REWINDS)
        for move in moves:
            self._apply(move)

    def _rewind(self, kept: int) -> None:
        """Go back to the first `kept` entries of the log."""
        dropped = self.moves[kept:]
        is_simple = not any(isinstance(each, Seating | Correction | LastRound) for each in dropped)
        if len(dropped) > len(self._recent) or not is_simple:
            self._replay(self.moves[:kept])
        while len(self.moves) > kept:
            self.game, self.rolls, self.held = self._recent.pop()
            if isinstance(self.moves.pop(), Write | PadScore):
                self._turns_by_seat[self.turns.pop().seat].pop()

    def _apply(self, entry: Entry) -> None:
        """Add an entry to the log. One that is refused changes nothing."""
        before = self.game, self.rolls, self.held
        match entry:
            case Roll() if self.wants_typed_dice:
                self.game, self.rolls = with_real_dice(self.game, entry.dice), (entry,)
            case Roll():
                self.game = self.game.apply(entry)
                self.rolls, self.held = (*self.rolls, entry), entry.held
            case Write():
                self._finish_turn(entry.box)
            case PadScore():
                self._finish_turn(entry.box, entry.points, entry.rolls, entry.all_alike)
            case TurnBegun():
                self.game, self.rolls = with_real_dice(self.game, ()), ()
            case Seating():
                self._reseat(entry)
            case Correction():
                self._correct(entry)
            case LastRound():
                self.game = self.with_last_round()
                self._called_after[self.game.turn] = self.game.rolls_used
        self._recent.append(before)
        self.moves.append(entry)

    def _finish_turn(
        self, box: str, points: int | None = None, rolls: int | None = None, all_alike: bool = False
    ) -> None:
        game, seat, real_dice = self.game, self.game.current, self.wants_typed_dice
        if real_dice:
            self.check_rolls(rolls)
            game = replace(game, rolls_used=rolls or game.rules.rolls, real_dice=True)
        self.game = _written(game, box, points, all_alike)
        turn = Turn(
            number=game.turn,
            log_index=len(self.moves),
            seat=seat,
            seats=Seats(len(game.players), game.away),
            card_before=game.cards[seat],
            card_after=self.game.cards[seat],
            box=box,
            rolls=self.rolls if points is None else (),
            rolls_used=game.rolls_used,
            real_dice=real_dice,
            last_round=game.last_round,
            called_after=self._called_after.get(game.turn, 0),
            all_alike=all_alike,
        )
        self.rolls, self.held = (), frozenset()
        self.turns.append(turn)
        self._turns_by_seat[seat].append(turn)

    def _reseat(self, seating: Seating) -> None:
        game, seat = self.game, seating.seat
        name = self.setup.players[seat].name
        if seating.change is Change.JOIN:
            self.game = game.with_player(name, self.setup.players[seat].head_start)
            self._turns_by_seat.append([])
            return
        is_leaving = seating.change is Change.AWAY
        if is_leaving == (seat in game.away) and not game.is_over:
            raise NotAllowed(Refusal.ALREADY_AWAY if is_leaving else Refusal.NOT_AWAY, name=name)
        if is_leaving and len(game.away) == len(game.players) - 1 and not game.is_over:
            raise NotAllowed(Refusal.LAST_PRESENT, name=name)
        self.game = game.with_away(game.away ^ {seat})

    def _correct(self, correction: Correction) -> None:
        seat, cards = correction.seat, list(self.game.cards)
        turns = self._turns_by_seat[seat] = _corrected(self.turns_of(seat), correction)
        for turn in turns:
            self.turns[turn.number], cards[seat] = turn, turn.card_after
        self.game = replace(self.game, cards=tuple(cards))
        self.corrected = frozenset((turn.seat, turn.box) for turn in self.turns if turn.corrected)


def with_real_dice(game: Game, dice: Dice) -> Game:
    """Return the game with real dice as they finally lie, in place of any typed before.

    With no dice, the turn has begun but its faces are unknown.
    """
    bare = replace(game, dice=(), rolls_used=0, real_dice=True)
    return bare.apply(Roll(dice)) if dice else replace(bare, rolls_used=1)


def _check_rolls(card: Card, rolls: int | None) -> None:
    most = card.rules.rolls + card.saved_rolls
    if rolls is not None and not 1 <= rolls <= most:
        raise NotAllowed(Refusal.TOO_MANY_ROLLS, most=most)


def _alone(card: Card) -> Game:
    return Game(card.rules, ("",), (card,), turn=card.written)


def _written(game: Game, box: str, points: int | None, all_alike: bool) -> Game:
    return game.apply(Write(box)) if points is None else game.write_points(box, points, all_alike)


def _corrected(turns: Sequence[Turn], correction: Correction) -> list[Turn]:
    """Return one player's turns with one corrected. The later ones keep their boxes and points."""
    replayed: list[Turn] = []
    for turn in turns:
        if turn.round == correction.round:
            replayed.append(_as_corrected(turn, correction))
        elif replayed and replayed[-1].card_after != turn.card_before:
            replayed.append(_starting_from(replayed[-1].card_after, turn))
        else:
            replayed.append(turn)
    return replayed


def _as_corrected(turn: Turn, correction: Correction) -> Turn:
    points = turn.points if correction.points is None else correction.points
    if correction.dice:
        turn = turn._replace(rolls=(Roll(correction.dice),))
    elif correction.points is not None:
        turn = turn._replace(rolls=())
    game = turn.start
    try:
        game = with_real_dice(game, correction.dice)
        _check_rolls(turn.card_before, correction.rolls)
        turn = turn._replace(rolls_used=correction.rolls or turn.rolls_used)
        turn = turn._replace(box=correction.box, all_alike=correction.all_alike, corrected=True)
        return _played_again(turn, points)
    except (IllegalMove, NotAllowed) as error:
        raise BadCorrection(error, game) from None


def _starting_from(card: Card, turn: Turn) -> Turn:
    try:
        _check_rolls(card, turn.rolls_used)
        again = _played_again(turn._replace(card_before=card), turn.points)
    except (IllegalMove, NotAllowed):
        raise SpoilsLaterTurn(turn) from None
    if again.points != turn.points:  # it was a joker, or would now be one
        raise SpoilsLaterTurn(turn)
    return again


def _played_again(turn: Turn, points: int) -> Turn:
    """Work out the card that a turn with real dice leaves. `points` count if it has no dice."""
    after = _written(turn.with_its_dice, turn.box, None if turn.rolls else points, turn.all_alike)
    return turn._replace(card_after=after.card)
