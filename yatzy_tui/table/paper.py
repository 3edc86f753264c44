"""Finds a log for cards that were filled in on paper, which have no dice and no order of turns.

The order matters in columns that have one, and for further Yatzys: those earn their extra only
after the Yatzy box, and a joker may have to wait for other boxes too.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import chain, islice, pairwise, product
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.columns import Cell
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.engine.offer import Written, offer
from yatzy_tui.table.log import Change, Entry, LastRound, PadScore, Seating, TurnBegun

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


class PaperLog(NamedTuple):
    """A log that gives some cards, and how many Yatzys each seat has in it."""

    entries: list[Entry]
    yatzys: list[int]


def log_of_cards(rules: RuleSet, cards: Sequence[PaperCard]) -> PaperLog:
    """Return a log that ends with these cards, by seat, at a table with real dice.

    If cells are free, the game ended early, and all who stayed must have as many. Someone must have
    stayed. Raises `ImpossibleCard`, or `IllegalMove` for a cell that the rules lack.
    """
    lookup = _lookup_for(rules)
    turns = [
        lookup.plain_turns(card) or _Search(rules, card, seat).turns()
        for seat, card in enumerate(cards)
    ]
    stayed = [seat for seat, card in enumerate(cards) if not card.left]
    rounds = max(1, *(len(turns[seat]) for seat in stayed))
    for seat in stayed:
        if len(turns[seat]) < rounds:
            free = next(cell for cell in rules.cell_ids if cell not in cards[seat].points)
            raise ImpossibleCard(seat, Flaw.MISSING, free)
    log = _before_leaving(turns, stayed) if len(stayed) < len(cards) else []
    log += chain.from_iterable(zip(*(turns[seat] for seat in stayed), strict=True))
    log += [LastRound()] if rounds < rules.rounds else []
    return PaperLog(log, list(map(lookup.yatzys, turns)))


def _before_leaving(turns: Sequence[Sequence[PadScore]], stayed: list[int]) -> list[Entry]:
    """Return the turns of those who left, after which only those who `stayed` are present.

    Each plays alone, since they may have come further than anyone who stayed.
    """
    left = sorted(set(range(len(turns))) - set(stayed))
    queue = [*(seat for seat in left if turns[seat]), stayed[0]]
    log: list[Entry] = [Seating(Change.AWAY, at) for at in range(len(turns)) if at != queue[0]]
    for seat, following in pairwise(queue):
        # The next player comes during the last turn, or a full card would end the game.
        *earlier, last = turns[seat]
        log += [*earlier, TurnBegun(), Seating(Change.BACK, following), last]
        log.append(Seating(Change.AWAY, seat))
    return log + [Seating(Change.BACK, seat) for seat in stayed[1:]]


class _Lookup:
    """What is worked out once for a rule set. A search for every card would take minutes."""

    def __init__(self, rules: RuleSet) -> None:
        self._yatzy_cells = {cell.id for cell in rules.cells if cell.row == rules.yatzy}
        self._turns: dict[str, dict[int, PadScore]] = {}  # by cell, in an order that is allowed
        for cell in dict.fromkeys(_with_earlier(rules, rules.cells)):
            is_plain = cell.row == rules.yatzy or not rules.has_further_yatzys
            scores = rules.possible_points(cell.id) if is_plain else rules.mixed_points[cell.id]
            self._turns[cell.id] = {points: PadScore(cell.id, points) for points in scores}

        self.alike_dice = {cell.id: _alike_dice(rules, cell) for cell in rules.cells}

    def plain_turns(self, card: PaperCard) -> list[PadScore] | None:
        """Return the turns of a full card without further Yatzys, or None for any other."""
        if card.extra or len(card.points) != len(self._turns):
            return None
        try:
            return [by_points[card.points[cell]] for cell, by_points in self._turns.items()]
        except KeyError:
            return None

    def yatzys(self, turns: Sequence[PadScore]) -> int:
        """Count the Yatzys in these turns, both those in the box and the further ones."""
        in_the_box = [turn for turn in turns if turn.box in self._yatzy_cells and turn.points]
        return len(in_the_box) + sum(turn.all_alike for turn in turns)


_lookup_for = lru_cache(maxsize=32)(_Lookup)


def _alike_dice(rules: RuleSet, cell: Cell) -> dict[int, list[tuple[Dice, bool]]]:
    """Return by points the dice all alike that give them in a cell, and whether as a first roll."""
    found = defaultdict(list)
    needs_first_roll = rules.columns[cell.column].first_roll
    for is_first, face in product((True, False) if rules.rolls > 1 else (True,), FACES):
        dice = (face,) * rules.dice
        if needs_first_roll and not is_first:
            ways = [rules.least_scores]
        else:
            ways = [rules.scores(dice, is_first), rules.joker_scores(dice, is_first)]
        for score in {by_box[cell.row] for by_box in ways}:
            found[score * cell.times].append((dice, is_first))
    return found


def _with_earlier(rules: RuleSet, cells: Sequence[Cell]) -> list[Cell]:
    """Return the cells, each after those that its column's order puts before it."""
    found: list[Cell] = []
    for cell in cells:
        backwards, at = [cell], rules.index(cell.id)
        while (earlier := rules.waits_for[at]) is not None:
            backwards.append(rules.cells[at := earlier])
        found += reversed(backwards)
    return found


class _Attempt(NamedTuple):
    """One order of a card's cells, as far as it got."""

    turns: list[PadScore]
    extra: int
    stuck_at: str | None  # a cell that could not be written


class _Search:
    """Looks for the order of one card's turns, and for those among them that earned extra."""

    def __init__(self, rules: RuleSet, card: PaperCard, seat: int) -> None:
        self._rules, self._card, self._seat = rules, card, seat
        self._lookup = _lookup_for(rules)
        self._cells = [rules.cells[at] for at in sorted(map(rules.index, card.points))]
        self._check_cells()
        yatzys = [cell for cell in self._cells if cell.row == rules.yatzy]
        # Points that mixed dice can't give earn extra after the Yatzy box, so they come before it.
        early = [cell for cell in self._cells if cell not in yatzys and not self._is_mixed(cell)]
        urgent = sorted(_with_earlier(rules, early), key=yatzys.__contains__)
        in_order = [*urgent, *_with_earlier(rules, yatzys), *self._cells]
        self._preferred = list(dict.fromkeys(in_order))

    def turns(self) -> list[PadScore]:
        """Return the card's turns in an order that the rules allow, or raise `ImpossibleCard`."""
        first = self._attempt(())
        if first.stuck_at is not None:
            raise ImpossibleCard(self._seat, Flaw.POINTS, first.stuck_at)
        if first.extra == self._card.extra:
            return first.turns
        step = self._rules.extra_yatzy
        if first.extra < self._card.extra and step and self._card.extra % step == 0:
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
        """Whether dice that aren't all alike can give the cell's points."""
        return self._card.points[cell.id] in self._rules.mixed_points[cell.id]

    def _candidates(self) -> list[Cell]:
        """Return the cells to try as further Yatzys: those that count most first, zeros last."""
        cells = [c for c in self._cells if c.row != self._rules.yatzy and self._alike_dice(c)]
        return sorted(cells, key=lambda cell: (-cell.times, not self._card.points[cell.id]))

    def _alike_dice(self, cell: Cell) -> list[tuple[Dice, bool]]:
        return self._lookup.alike_dice[cell.id].get(self._card.points[cell.id], [])

    def _attempts(self, chosen: tuple[Cell, ...], others: list[Cell]) -> Iterator[_Attempt]:
        """Try each further cell as a further Yatzy, and add more while the extra falls short."""
        for at, cell in enumerate(others):
            yield (attempt := self._attempt((*chosen, cell)))
            if attempt.stuck_at is None and attempt.extra < self._card.extra:
                yield from self._attempts((*chosen, cell), others[at + 1 :])

    def _attempt(self, further: Sequence[Cell]) -> _Attempt:
        """Write the card, with each of the `further` Yatzys as soon as it earns its extra."""
        rules, turns, earned = self._rules, list[PadScore](), 0
        written: list[int | None] = [None] * rules.rounds
        # What a joker scores in a lower box can depend on its upper box being free.
        waiting = sorted(further, key=lambda cell: cell.box.face is not None)
        is_further = {cell.id for cell in further}.__contains__
        waiting += [cell for cell in self._preferred if not is_further(cell.id)]
        while waiting:
            for cell in waiting:
                if (extra := self._extra_now(written, cell, is_further(cell.id))) is not None:
                    break
            else:
                stuck = next(cell for cell in waiting if self._is_open(written, cell))
                return _Attempt(turns, 0, stuck.id)
            waiting.remove(cell)
            points = written[rules.index(cell.id)] = self._card.points[cell.id]
            turns.append(PadScore(cell.id, points, all_alike=extra > 0))
            earned += extra * cell.times
        return _Attempt(turns, earned, None)

    def _extra_now(self, written: Written, cell: Cell, is_further: bool) -> int | None:
        """Return the extra that writing a cell would earn now, or None if it has to wait."""
        rules, points = self._rules, self._card.points[cell.id]
        if not self._is_open(written, cell):
            return None
        if not is_further and self._is_mixed(cell):
            return 0
        if is_further and not all(written[rules.yatzy :: len(rules.boxes)]):
            return None
        offers = (offer(rules, written, *roll) for roll in self._alike_dice(cell))
        return next((each.extra for each in offers if each.boxes.get(cell.id) == points), None)

    def _is_open(self, written: Written, cell: Cell) -> bool:
        earlier = self._rules.waits_for[self._rules.index(cell.id)]
        return earlier is None or written[earlier] is not None
