"""A game in progress: whose turn it is, the dice, the cards, and what each move does to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from yatzy_tui.engine.card import Card
from yatzy_tui.engine.moves import FACES, Dice, IllegalMove, Move, Reason, Roll, Write
from yatzy_tui.engine.offer import Offer, offer, open_cells, points_on_offer
from yatzy_tui.engine.rules import RuleSet


@dataclass(frozen=True, slots=True, init=False)
class Game:
    """A position. Start one with `Game.new`; `apply` gives the next."""

    rules: RuleSet
    players: tuple[str, ...]
    cards: tuple[Card, ...]
    turn: int  # boxes written so far, by everyone
    dice: Dice  # empty before a turn's first roll
    rolls_used: int
    seat: int | None  # whose turn it is once somebody has come or gone; see `current`
    away: frozenset[int]  # seats that take no turns, and can't win
    real_dice: bool  # the dice were rolled by hand, so a first-roll column takes them on trust
    last_round: int | None  # the round that ends the game, if one was called before the rules' last

    # Written out, since a dataclass can't take one field under two names.
    def __init__(
        self,
        rules: RuleSet,
        players: tuple[str, ...],
        cards: tuple[Card, ...],
        turn: int = 0,
        dice: Dice = (),
        rolls_used: int = 0,
        seat: int | None = None,
        away: frozenset[int] = frozenset(),
        real_dice: bool = False,
        last_round: int | None = None,
        *,
        is_trusted: bool | None = None,
    ) -> None:
        put = object.__setattr__
        put(self, "rules", rules)
        put(self, "players", players)
        put(self, "cards", cards)
        put(self, "turn", turn)
        put(self, "dice", dice)
        put(self, "rolls_used", rolls_used)
        put(self, "seat", seat)
        put(self, "away", away)
        put(self, "real_dice", real_dice if is_trusted is None else is_trusted)
        put(self, "last_round", last_round)

    @property
    def is_trusted(self) -> bool:
        """Another name for `real_dice`, which the constructor takes too."""
        return self.real_dice

    @classmethod
    def new(
        cls, rules: RuleSet, players: Iterable[str], head_starts: Iterable[int] | None = None
    ) -> "Game":
        """Return a game for these names, before its first roll. `head_starts` go by seat."""
        if isinstance(players, str):
            raise TypeError("players must be a list of names, not one string")
        names = tuple(players)
        if not names:
            raise ValueError("a game needs at least one player")
        points = (0,) * len(names) if head_starts is None else tuple(head_starts)
        if len(points) != len(names) or any(type(each) is not int or each < 0 for each in points):
            raise ValueError("head_starts must have a whole number, 0 or more, for each player")
        blanks = {each: Card.blank(rules, each) for each in set(points)}  # a crowd shares one
        return cls(rules, names, tuple(blanks[each] for each in points))

    @property
    def current(self) -> int:
        """The seat whose turn it is, from 0."""
        return self.turn % len(self.players) if self.seat is None else self.seat

    @property
    def card(self) -> Card:
        """The current player's card."""
        return self.cards[self.current]

    @property
    def round(self) -> int:
        """The round in play, from 1. It stays on the last once the game is over."""
        return min(self._rounds_played + 1, self.rounds)

    @property
    def rounds(self) -> int:
        """How many rounds the game has: those of its rules, unless a last round was called."""
        return self.rules.rounds if self.last_round is None else self.last_round

    @property
    def rounds_begun(self) -> int:
        """The most boxes that anyone present has, once a turn that has been rolled is written."""
        written = (card.written for seat, card in enumerate(self.cards) if seat not in self.away)
        return max(self.card.written + 1 if self.rolls_used else 0, *written)

    @property
    def is_over(self) -> bool:
        return self._rounds_played >= self.rounds

    @property
    def ended_early(self) -> bool:
        """Whether a last round has ended the game with boxes still free."""
        return self.last_round is not None and self.is_over

    @property
    def is_cut_short(self) -> bool:
        """Whether the player to move has this turn only, although more boxes are free."""
        return self.last_round == self.card.written + 1

    @property
    def _rounds_played(self) -> int:
        return self.turn // len(self.players) if self.seat is None else self.card.written

    @property
    def rolls_left(self) -> int:
        return 0 if self.is_over else self.rules.rolls + self.card.saved_rolls - self.rolls_used

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place as the totals stand. Ties share a place, and the absent come last."""
        totals = [(seat not in self.away, card.total) for seat, card in enumerate(self.cards)]
        place_of: dict[tuple[bool, int], int] = {}
        for place, total in enumerate(sorted(totals, reverse=True), 1):
            place_of.setdefault(total, place)
        return tuple(place_of[total] for total in totals)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats on the top total. Empty until the game is over."""
        if not self.is_over:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def has_yatzy(self) -> bool:
        """Whether the dice are all alike, under rules that have a box for that."""
        return len(set(self.dice)) == 1 and self.rules.yatzy is not None

    def saved_rolls_of(self, seat: int) -> int:
        """Return a seat's saved rolls, less those that the turn in play has spent."""
        saved = self.cards[seat].saved_rolls
        return min(saved, self.rolls_left) if seat == self.current and not self.is_over else saved

    def options(self) -> dict[str, int]:
        """Return the boxes that may be written now and their points, in card order."""
        return self.offer().boxes

    def offer(self) -> Offer:
        """Return `options` with a further Yatzy's extra, and the rule that limits the choice."""
        if not self.dice:
            return Offer({})
        return offer(self.rules, self.card.points, self.dice, self.rolls_used <= 1, self.real_dice)

    def apply(self, move: Move) -> "Game":
        """Return the game after this move. Raises `IllegalMove` if the rules refuse it."""
        if self.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        if isinstance(move, Roll):
            return self._roll(move)
        if isinstance(move, Write):
            return self._write(move.box)
        raise TypeError(f"a move is a Roll or a Write, not {move!r}")

    def points_on_offer(self, box: str) -> dict[int, set[int]]:
        """Return each score that some dice could write there now, with the extras it could earn."""
        return points_on_offer(self.rules, self.card.points, box)

    def check_box(self, box: str) -> None:
        """Raise `IllegalMove` unless some dice could be written in this box now."""
        if self.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        if self.card.points[self.rules.index(box)] is not None:
            raise IllegalMove(Reason.BOX_WRITTEN, box)
        if not self.points_on_offer(box):
            raise IllegalMove(Reason.OUT_OF_ORDER, self._next_in_column(box))

    def open_cells(self) -> list[str]:
        """Return the ids of the cells that some dice could be written in now."""
        return [cell.id for cell in open_cells(self.rules, self.card.points)]

    def _next_in_column(self, box: str) -> str:
        column = self.rules.cell(box).column
        return next(each for each in self.open_cells() if self.rules.cell(each).column == column)

    def extra_if_alike(self, box: str, points: int) -> int | None:
        """Return the extra for writing these points now with dice that are all alike.

        It is None if no such dice, on any roll of the turn, could write them there.
        """
        rules, written = self.rules, self.card.points
        for is_first_roll, face in product((True, False) if rules.rolls > 1 else (True,), FACES):
            alike = offer(rules, written, (face,) * rules.dice, is_first_roll)
            if alike.boxes.get(box) == points:
                return alike.extra
        return None

    def write_points(self, box: str, points: int, all_alike: bool = False) -> "Game":
        """Return the game after a turn whose dice are unknown and whose points were these.

        The dice are taken to have been mixed, unless `all_alike` or nothing else gives the points.
        """
        extra = self.extra_if_alike(box, points) if all_alike else self.least_extra(box, points)
        if extra is None or self.is_over:
            self.check_box(box)
            raise IllegalMove(Reason.IMPOSSIBLE_POINTS, box)
        return self._written(box, points, extra)

    def least_extra(self, box: str, points: int) -> int | None:
        """Return the least extra that comes with these points now, or None if no dice give them."""
        rules, written = self.rules, self.card.points
        cell = rules.cell(box)
        # Most points are those of mixed dice, and so need no look at what a joker may do.
        if points in rules.mixed_points[box]:
            return 0 if cell in open_cells(rules, written) else None
        return min(self.points_on_offer(box).get(points, ()), default=None)

    def with_player(self, name: str, head_start: int = 0) -> "Game":
        """Return the game with one more player, who takes turns until level with the rest."""
        cards = (*self.cards, Card.blank(self.rules, head_start))
        return replace(self, players=(*self.players, name), cards=cards)._reseated(self)

    def with_away(self, away: frozenset[int]) -> "Game":
        """Return the game with exactly these seats away."""
        return replace(self, away=away)._reseated(self)

    def with_last_round(self) -> "Game":
        """Return the game that ends once everyone present is level, which may be at once."""
        if self.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        return self._ending_after(max(self.rounds_begun, self.last_round or 0))

    def _ending_after(self, rounds: int) -> "Game":
        return replace(self, last_round=rounds if rounds < self.rules.rounds else None)

    def _reseated(self, before: "Game") -> "Game":
        if before.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        # A turn that has been rolled is finished first.
        seat = before.current if self.rolls_used else _next_seat(self.cards, self.away)
        game = replace(self, seat=seat)
        if self.last_round is None:
            return game
        # Someone may be back with more boxes than the others were to write.
        return game._ending_after(max(game.rounds_begun, self.last_round))

    def _roll(self, roll: Roll) -> "Game":
        if not self.rolls_left:
            raise IllegalMove(Reason.NO_ROLL_LEFT)
        self.rules.check_dice(roll.dice)
        if roll.held and not self.dice:
            raise IllegalMove(Reason.HOLD_BEFORE_ROLL)
        for die in roll.held:
            if type(die) is not int or not 0 <= die < self.rules.dice:
                raise IllegalMove(Reason.NO_SUCH_DIE)
            if roll.dice[die] != self.dice[die]:
                raise IllegalMove(Reason.HELD_DIE_CHANGED)
        rolls_used = self.rolls_used + 1
        if self.real_dice and self.rules.has_first_roll_points:
            # Most turns take all their rolls, so these points wait until someone says it took one.
            rolls_used = max(rolls_used, self.rules.rolls)
        return replace(self, dice=roll.dice, rolls_used=rolls_used)

    def _write(self, box: str) -> "Game":
        if self.card.points[self.rules.index(box)] is not None:
            raise IllegalMove(Reason.BOX_WRITTEN, box)
        if not self.dice:
            raise IllegalMove(Reason.WRITE_BEFORE_ROLL, box)
        on_offer = self.offer()
        if box not in on_offer.boxes:
            raise IllegalMove(Reason.BOX_NOT_OFFERED, box)
        return self._written(box, on_offer.boxes[box], on_offer.extra)

    def _written(self, box: str, points: int, extra: int) -> "Game":
        saved_rolls = self.rolls_left if self.rules.saves_rolls else 0
        cards = list(self.cards)
        cards[self.current] = self.card.with_box(
            box, points, extra * self.rules.cell(box).times, saved_rolls
        )
        seat = None if self.seat is None else _next_seat(cards, self.away)
        return Game(
            self.rules,
            self.players,
            tuple(cards),
            self.turn + 1,
            seat=seat,
            away=self.away,
            last_round=self.last_round,
        )


def _next_seat(cards: Sequence[Card], away: frozenset[int]) -> int:
    """Return the first seat, among those present, with the fewest boxes written."""
    written: list[float] = [card.written for card in cards]
    for seat in away:
        written[seat] = float("inf")
    return written.index(min(written))
