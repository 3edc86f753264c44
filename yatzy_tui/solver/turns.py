"""A turn for each of some cards, played for whatever its endings are worth: points, or a chance.

A roll is worth the better of writing it and its best hold, and a hold is worth the average of the
rolls that it can become. That is worked out with no roll left, then with one, and so on.
"""

from collections.abc import Iterator

import numpy as np

from yatzy_tui.solver.arrays import Figures, Indices
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.endings import Endings

_LABEL_BITS = (1 << 16) - 1
_HOLD_NOTHING = 0


class Turns:
    """`worth` is by rolls saved, ending and card.

    To know which move is best, and not only what it is worth, ask for it to be `noted`. Each move's
    number then rides in the lowest bits of its worth, where it passes through every maximum. That
    spares a search among each roll's holds, and costs the figures their eleventh digit.
    """

    def __init__(self, endings: Endings, cards: Cards, worth: Figures, noted: bool = False) -> None:
        self._endings, self._cards, self._noted = endings, cards, noted
        self._handfuls = endings.handfuls
        self._worth = _labelled(worth, 0) if noted else worth
        self._rerolls = cards.saved + endings.rules.rolls - 1
        self._written: dict[tuple[int, bool], Figures] = {}
        self._rolls: dict[tuple[int, bool], Figures] = {}
        self._holds: list[Figures] = []

    def holds(self, rolls_left: int) -> Figures:
        """By hold, before one of these rolls is spent on it."""
        while len(self._holds) < rolls_left:
            self._holds.append(self._handfuls.odds @ self._best_by_roll(len(self._holds), False))
        return self._holds[rolls_left - 1]

    def at_the_start(self, rerolls: int) -> Figures:
        """Of a turn with this many rolls after its first."""
        worth: Figures = self._handfuls.odds[_HOLD_NOTHING] @ self._best_by_roll(rerolls, True)
        return worth

    def whole(self) -> Figures:
        """At the start of each card's turn, with the rolls that it has saved."""
        worth = np.empty(self._cards.size)
        for rerolls in set(self._rerolls.tolist()):
            np.copyto(worth, self.at_the_start(rerolls), where=self._rerolls == rerolls)
        return worth

    def odds(self, hold: int | None = None, rolls_left: int = 0) -> Figures:
        """How likely each ending is, shaped like `worth`: from the start, or from a hold."""
        ended = np.zeros(self._worth.shape)
        for saved, rolled, best in self.rolls_to_come(hold, rolls_left):
            ended[saved] += self._added_up(rolled, best)[: self._endings.count + 1]
        return ended

    def rolls_to_come(
        self, hold: int | None, rolls_left: int
    ) -> Iterator[tuple[int, Figures, Indices]]:
        """For each roll of the turn: what writing would save, each roll's odds, and its best move.

        Moves are numbered with the endings first, and then the holds.
        """
        assert self._noted
        odds, holds = self._handfuls.odds, slice(self._endings.count + 1, None)
        rerolls = self._rerolls if hold is None else np.full(self._cards.size, rolls_left - 1)
        held: list[Figures] = []
        for left in reversed(range(rerolls.max() + 1)):
            rolls = [(odds.T @ np.add.reduce(held), False)] if held else []
            if (starts := rerolls == left).any():
                rolls.append((np.outer(odds[hold or _HOLD_NOTHING], starts), hold is None))
            held = []
            for rolled, is_first in rolls:
                best = _labels(self._best_by_roll(left, is_first))
                yield min(left, len(self._worth) - 1), rolled, best
                held += [self._added_up(rolled, best)[holds]] if left else []

    def _added_up(self, rolled: Figures, best: Indices) -> Figures:
        """How likely each move is."""
        cards, moves = self._cards.size, self._endings.count + 1 + len(self._handfuls.holds)
        places = best * cards + np.arange(cards)
        odds = np.bincount(places.reshape(-1), rolled.reshape(-1), moves * cards)
        return odds.reshape(moves, cards).astype(float, copy=False)

    def _best_by_roll(self, rolls_left: int, is_first: bool) -> Figures:
        is_first = is_first and self._endings.has_late_columns
        if (rolls_left, is_first) not in self._rolls:
            best = self._if_written(min(rolls_left, len(self._worth) - 1), is_first)
            if rolls_left:
                holds = self.holds(rolls_left)
                holds = _labelled(holds, self._endings.count + 1) if self._noted else holds
                by_size = self._handfuls.by_size(np.concatenate([holds, best]))
                self._handfuls.carry_up(by_size, spare=np.empty_like(best))
                best = by_size[-1]
            self._rolls[rolls_left, is_first] = best
        return self._rolls[rolls_left, is_first]

    def _if_written(self, saved: int, is_first: bool) -> Figures:
        if (saved, is_first) not in self._written:
            best = self._endings.best_by_roll(self._cards, self._worth[saved], is_first)
            self._written[saved, is_first] = best
        return self._written[saved, is_first]


def _labelled(worth: Figures, first: int) -> Figures:
    """With the rows numbered from `first`, upside down so that a tie goes to the earlier one."""
    # A label on a plain 0 would make it subnormal, which processors are slow with.
    bits = (worth + 1e-100).view(np.int64) | _LABEL_BITS
    bits ^= np.arange(first, first + worth.shape[-2])[:, None]
    return bits.view(np.float64)


def _labels(worth: Figures) -> Indices:
    return ~worth.view(np.int64) & _LABEL_BITS
