"""Finds a log for cards that were filled in on paper, which have no dice and no order of turns.

The order matters in columns that have one, and for further Yatzys: those earn their extra only
after the Yatzy box, and a joker may have to wait for other boxes too.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.columns import Cell
from yatzy_tui.table.log import Change, Entry, LastRound, PadScore, Seating

# A real card needs a few. Without a limit, an impossible extra on a wide card would take hours.
_MOST_TRIES = 300


class PaperCard(NamedTuple):
    """What one player had written when the game ended."""

    points: Mapping[str, int]  # by cell id, with the column's multiplier
    extra: int = 0  # from further Yatzys
    left: bool = False  # before the end


class Flaw(Enum):
    """Why no game can give a card."""

    POINTS = auto()  # no dice give the cell's points, or none do beside the card's other cells
    EXTRA = auto()  # no choice of further Yatzys earns the card's extra
    MISSING = auto()  # the cell is free, although its column's order or the other cards need it


class ImpossibleCard(Exception):
    """No game gives the card in this seat. `cell` is None if the flaw is in the extra."""

    def __init__(self, seat: int, flaw: Flaw, cell: str | None = None) -> None:
        super().__init__(seat, flaw, cell)
        self.seat, self.flaw, self.cell = seat, flaw, cell


def log_of_cards(rules: RuleSet, cards: Sequence[PaperCard]) -> list[Entry]:
    """Return a log that ends with these cards, by seat, at a table with real dice.

    If cells are free, the game ended early, and all who stayed must have as many. Someone must have
    stayed. Raises `ImpossibleCard`, or `IllegalMove` for a cell that the rules lack.
    """
    turns = [_Search(rules, card, seat).turns() for seat, card in enumerate(cards)]
    rounds = _rounds_played(rules, cards)
    log: list[Entry] = [
        Seating(Change.AWAY, seat) for seat, card in enumerate(cards) if not card.points
    ]
    for done in range(max(map(len, turns))):
        for seat, own in enumerate(turns):
            log += own[done : done + 1]
            if cards[seat].left and len(own) == done + 1:
                log.append(Seating(Change.AWAY, seat))
    return log if rounds == rules.rounds else [*log, LastRound()]


def _rounds_played(rules: RuleSet, cards: Sequence[PaperCard]) -> int:
    """Return how many rounds the game had, or raise if the cards don't agree on that."""
    stayed = [seat for seat, card in enumerate(cards) if not card.left]
    rounds = max(1, *(len(cards[seat].points) for seat in stayed))
    for seat, card in enumerate(cards):
        # Whoever sits before those who stayed may have left in a round that was never finished.
        if card.left and len(card.points) > rounds + (seat < stayed[0]):
            rounds = len(card.points)
    for seat in stayed:
        if len(written := cards[seat].points) < rounds:
            free = next(cell for cell in rules.cell_ids if cell not in written)
            raise ImpossibleCard(seat, Flaw.MISSING, free)
    return rounds


class _Attempt(NamedTuple):
    """One order of a card's cells, as far as it got."""

    turns: list[PadScore]
    extra: int
    stuck_at: str | None  # a cell that could not be written


class _Search:
    """Looks for the order of one card's turns, and for those among them that earned extra."""

    def __init__(self, rules: RuleSet, card: PaperCard, seat: int) -> None:
        self._rules, self._card, self._seat = rules, card, seat
        self._cells = [rules.cells[at] for at in sorted(map(rules.index, card.points))]
        self._check_cells()
        yatzys = [cell for cell in self._cells if cell.row == rules.yatzy]
        # Points that mixed dice can't give earn extra after the Yatzy box, so they come before it.
        early = [cell for cell in self._cells if cell not in yatzys and not self._is_mixed(cell)]
        urgent = sorted(self._with_earlier(early), key=yatzys.__contains__)
        self._preferred = list(dict.fromkeys([*urgent, *self._with_earlier(yatzys), *self._cells]))

    def turns(self) -> list[PadScore]:
        """Return the card's turns in an order that the rules allow, or raise `ImpossibleCard`."""
        first = self._attempt(())
        if first.stuck_at is not None:
            raise ImpossibleCard(self._seat, Flaw.POINTS, first.stuck_at)
        if first.extra == self._card.extra:
            return first.turns
        if first.extra < self._card.extra:
            for attempt in islice(self._attempts((), self._candidates()), _MOST_TRIES):
                if attempt.stuck_at is None and attempt.extra == self._card.extra:
                    return attempt.turns
        raise ImpossibleCard(self._seat, Flaw.EXTRA)

    def _check_cells(self) -> None:
        rules, points = self._rules, self._card.points
        for cell in self._cells:
            if not self._is_mixed(cell) and points[cell.id] not in rules.possible_points(cell.id):
                raise ImpossibleCard(self._seat, Flaw.POINTS, cell.id)
            earlier = rules.waits_for[rules.index(cell.id)]
            if earlier is not None and rules.cell_ids[earlier] not in points:
                raise ImpossibleCard(self._seat, Flaw.MISSING, rules.cell_ids[earlier])

    def _is_mixed(self, cell: Cell) -> bool:
        return self._card.points[cell.id] / cell.times in self._rules.mixed_scores[cell.row]

    def _with_earlier(self, cells: Sequence[Cell]) -> list[Cell]:
        """Return the cells, each after those that its column's order puts before it."""
        rules, found = self._rules, list[Cell]()
        for cell in cells:
            chain, at = [cell], rules.index(cell.id)
            while (earlier := rules.waits_for[at]) is not None:
                chain.append(rules.cells[at := earlier])
            found += reversed(chain)
        return found

    def _candidates(self) -> list[Cell]:
        """Return the cells to try as further Yatzys: those that count most first, zeros last."""
        cells = (cell for cell in self._cells if cell.row != self._rules.yatzy)
        return sorted(cells, key=lambda cell: (-cell.times, not self._card.points[cell.id]))

    def _attempts(self, chosen: tuple[Cell, ...], others: list[Cell]) -> Iterator[_Attempt]:
        """Try each further cell as a further Yatzy, and add more while the extra falls short."""
        for at, cell in enumerate(others):
            yield (attempt := self._attempt((*chosen, cell)))
            if attempt.stuck_at is None and attempt.extra < self._card.extra:
                yield from self._attempts((*chosen, cell), others[at + 1 :])

    def _attempt(self, further: Sequence[Cell]) -> _Attempt:
        """Write the card, with each of the `further` Yatzys as soon as it earns its extra."""
        game, turns = Game.new(self._rules, [""]), []
        # What a joker scores in a lower box can depend on its upper box being free.
        waiting = sorted(further, key=lambda cell: cell.box.face is not None)
        waiting += [cell for cell in self._preferred if cell not in further]
        while waiting:
            for cell in waiting:
                points = self._card.points[cell.id]
                if cell in further:
                    extra = game.extra_if_alike(cell.id, points) or None
                else:
                    extra = game.least_extra(cell.id, points)
                if extra is not None:
                    break
            else:
                is_open = game.open_cells().__contains__
                return _Attempt(turns, 0, next(filter(is_open, (cell.id for cell in waiting))))
            waiting.remove(cell)
            turns.append(PadScore(cell.id, points, all_alike=extra > 0))
            game = game.write_points(cell.id, points, all_alike=extra > 0)
        return _Attempt(turns, game.card.extra, None)
