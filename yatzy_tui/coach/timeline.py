"""A game's positions, with each turn as it was last corrected."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from yatzy_tui.engine import Card, Game, Move, Write
from yatzy_tui.table.log import Change, Seating, Turn, with_dice
from yatzy_tui.table.table import Table


class PlayedTurn(NamedTuple):
    """Its positions have this player alone, since nobody's move changes another's card."""

    turn: Turn
    start: Game
    moves: list[tuple[Game, Move]]  # each roll and what was done with it; none for points alone
    card: Card  # afterwards


def played_turns(table: Table, seat: int) -> Iterator[PlayedTurn]:
    player = table.setup.players[seat]
    game = Game.new(table.setup.rules, [player.name])
    is_typed = table.setup.real_dice and not player.bot
    for turn in table.turns_of(seat):
        start, write = game, Write(turn.box)
        moves: list[tuple[Game, Move]] = []
        if not turn.rolls:
            game = replace(game, rolls_used=turn.rolls_used).write_points(turn.box, turn.points)
        elif is_typed:
            game = _as_typed(game, turn)
            moves, game = [(game, write)], game.apply(write)
        else:
            game = game.apply(turn.rolls[0])
            later: list[Move] = [*turn.rolls[1:], write]
            for move in later:
                moves.append((game, move))
                game = game.apply(move)
        yield PlayedTurn(turn, start, moves, game.card)


def _as_typed(game: Game, turn: Turn) -> Game:
    """The coach takes real dice to have used the usual rolls, so the card has the difference."""
    rules, game = game.rules, with_dice(game, turn.rolls[-1].dice)
    saved = game.card.saved_rolls + rules.rolls - turn.rolls_used if rules.saves_rolls else 0
    return replace(game, cards=(replace(game.card, saved_rolls=saved),), rolls_used=rules.rolls)


class Seats(NamedTuple):
    taken: int  # latecomers take theirs as they come
    away: frozenset[int]


class Timeline:
    """Puts everyone's cards together on demand: a crowd's positions are too large to keep."""

    def __init__(self, table: Table) -> None:
        self._rules, self._names, self._turns = table.setup.rules, table.game.players, table.turns
        self._cards = [
            [Card.blank(self._rules), *(played.card for played in played_turns(table, seat))]
            for seat in range(len(self._names))
        ]
        self._turns_by_seat: list[list[int]] = [[] for _name in self._names]
        for number, turn in enumerate(table.turns):
            self._turns_by_seat[turn.seat].append(number)
        self.seats = list(_seats_by_turn(table))

    def number(self, seat: int, round: int) -> int:
        """A turn's place among everyone's, from 0."""
        return self._turns_by_seat[seat][round - 1]

    def during(self, number: int, alone: Game) -> Game:
        """A position of that turn, with the other players as they stood."""
        seat, game = self._turns[number].seat, self._with(number, self.seats[number])
        cards = (*game.cards[:seat], alone.card, *game.cards[seat + 1 :])
        return replace(
            alone, players=game.players, cards=cards, turn=number, seat=seat, away=game.away
        )

    def after(self, number: int) -> Game:
        """With -1, the start."""
        return self._with(number + 1, self.seats[max(number, 0)])

    def round_ends(self) -> list[int]:
        """For each round but the last, the turn after which everyone present had played it."""
        ends: list[int] = []
        written, behind = [0] * len(self._names), set[int]()
        for number, (turn, seats) in enumerate(zip(self._turns, self.seats, strict=True)):
            written[turn.seat] += 1
            behind.discard(turn.seat)
            if not behind or seats is not self.seats[number - 1]:
                present = [seat for seat in range(seats.taken) if seat not in seats.away]
                played = min(written[seat] for seat in present)
                behind = {seat for seat in present if written[seat] == played}
                ends += [number] * (played - len(ends))
        ends += [len(self._turns) - 1] * self._rules.rounds
        return ends[: self._rules.rounds - 1]

    def _with(self, turns: int, seats: Seats) -> Game:
        cards = tuple(
            self._cards[seat][bisect_left(self._turns_by_seat[seat], turns)]
            for seat in range(seats.taken)
        )
        present = (seat for seat in range(seats.taken) if seat not in seats.away)
        seat = min(present, key=lambda seat: cards[seat].written)
        names = self._names[: seats.taken]
        return Game(self._rules, names, cards, turns, seat=seat, away=seats.away)


def _seats_by_turn(table: Table) -> Iterator[Seats]:
    """As they were when each box was written."""
    seatings = [each for each in table.moves if isinstance(each, Seating)]
    joined = sum(each.change is Change.JOIN for each in seatings)
    seats = Seats(len(table.game.players) - joined, frozenset())
    boxes = {turn.move for turn in table.turns}
    for place, entry in enumerate(table.moves):
        if place in boxes:
            yield seats
        elif isinstance(entry, Seating) and entry.change is Change.JOIN:
            seats = seats._replace(taken=seats.taken + 1)
        elif isinstance(entry, Seating):
            seats = seats._replace(away=seats.away ^ {entry.seat})
