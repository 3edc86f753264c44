"""A log, played out: the position, and the turns so far."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from yatzy_tui.engine import Game, Roll, Write
from yatzy_tui.table.corrections import corrected
from yatzy_tui.table.log import (
    Begun,
    Change,
    Correction,
    Entry,
    Score,
    Seating,
    Turn,
    finish_turn,
    with_dice,
)
from yatzy_tui.table.refusals import NotAllowed, Refusal
from yatzy_tui.table.setup import Setup


class Replay:
    """`setup` has everyone, latecomers too. The log says when those joined."""

    def __init__(self, setup: Setup, moves: Iterable[Entry] = ()) -> None:
        self.setup = setup
        self.game: Game
        moves = list(moves)
        joined = sum(isinstance(each, Seating) and each.change is Change.JOIN for each in moves)
        self._first_seats = len(setup.players) - joined
        self._replay(moves)

    @property
    def wants_typed_dice(self) -> bool:
        return self.setup.real_dice and not self.setup.players[self.game.current].bot

    def turns_of(self, seat: int) -> list[Turn]:
        return self._turns_by_seat[seat]

    @property
    def most_rolls(self) -> int:
        """That the turn in play may take."""
        return self.game.rules.rolls + self.game.card.saved_rolls

    def check_rolls(self, said: int | None) -> None:
        if said is not None and not 1 <= said <= self.most_rolls:
            raise NotAllowed(Refusal.TOO_MANY_ROLLS, most=self.most_rolls)

    def _replay(self, moves: Iterable[Entry]) -> None:
        names = [player.name for player in self.setup.players[: self._first_seats]]
        self.game = Game.new(self.setup.rules, names)
        self.moves: list[Entry] = []
        self.rolls: tuple[Roll, ...] = ()  # of the turn in play
        self.held: frozenset[int] = frozenset()
        self.turns: list[Turn] = []
        self.corrected: frozenset[tuple[int, str]] = frozenset()  # seat and box
        self._turns_by_seat: list[list[Turn]] = [[] for _name in names]
        # What stood before the last entries, since replaying a crowd's game to take back is slow.
        self._recent: deque[tuple[Game, tuple[Roll, ...], frozenset[int]]] = deque(maxlen=64)
        for move in moves:
            self._make(move)

    def _rewind(self, kept: int) -> None:
        """Go back to the first `kept` entries."""
        dropped = self.moves[kept:]
        is_simple = not any(isinstance(each, Seating | Correction) for each in dropped)
        if len(dropped) > len(self._recent) or not is_simple:
            self._replay(self.moves[:kept])
        while len(self.moves) > kept:
            self.game, self.rolls, self.held = self._recent.pop()
            if isinstance(self.moves.pop(), Write | Score):
                self._turns_by_seat[self.turns.pop().seat].pop()

    def _make(self, entry: Entry) -> None:
        """An entry that is refused changes nothing."""
        before = self.game, self.rolls, self.held
        match entry:
            case Roll() if self.wants_typed_dice:
                self.game, self.rolls = with_dice(self.game, entry.dice), (entry,)
            case Roll():
                self.game = self.game.apply(entry)
                self.rolls, self.held = (*self.rolls, entry), entry.held
            case Begun():
                self.game, self.rolls = with_dice(self.game, ()), ()
            case Write(box):
                self._write(Score(box))
            case Score():
                self._write(entry)
            case Seating():
                self._seat(entry)
            case Correction():
                self._correct(entry)
        self._recent.append(before)
        self.moves.append(entry)

    def _write(self, score: Score) -> None:
        game = self.game
        if self.wants_typed_dice:
            self.check_rolls(score.rolls)
            game = replace(game, rolls_used=score.rolls or game.rules.rolls, is_trusted=True)
        rolls = self.rolls if score.points is None else ()
        self.game, turn = finish_turn(game, score.box, score.points, rolls, len(self.moves))
        self.rolls, self.held = (), frozenset()
        self.turns.append(turn)
        self._turns_by_seat[turn.seat].append(turn)

    def _seat(self, seating: Seating) -> None:
        game, seat = self.game, seating.seat
        name = self.setup.players[seat].name
        if seating.change is Change.JOIN:
            self.game = game.with_player(name)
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
        cards[seat], turns = corrected(self.game.rules, self.turns_of(seat), correction)
        self.game, self._turns_by_seat[seat] = replace(self.game, cards=tuple(cards)), turns
        self.turns = [turns[turn.round - 1] if turn.seat == seat else turn for turn in self.turns]
        self.corrected = frozenset((turn.seat, turn.box) for turn in self.turns if turn.corrected)
