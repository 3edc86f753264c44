"""Solves turns: the best hold or cell for every roll, given what each ending is worth.

That worth may be points or a chance of winning. A roll is worth the better of writing it and its
best hold, and a hold is worth the average of the rolls that it can become. That is worked out with
no roll left, then with one, and so on.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

import numpy as np

from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.cards import Cards, Figures, Indices, Reals
from yatzy_tui.solver.endings import Endings, Ways

_LABEL_BITS = (1 << 16) - 1
_HOLD_NOTHING = 0


class Turns:
    """Solves the next turn of a batch of cards, given `worth` by rolls saved, ending and card.

    With `noted`, it also knows which move is best, and `worth` must be float64. Each move's
    number is then stored in the lowest bits of its worth, so the maximum says which move it came
    from. That spares a search among each roll's holds, and costs the figures their eleventh digit.
    """

    def __init__(self, endings: Endings, cards: Cards, worth: Reals, noted: bool = False) -> None:
        self._endings, self._cards, self._noted = endings, cards, noted
        self._handfuls, self._odds = endings.handfuls, endings.handfuls.odds_for(worth)
        self._worth = _labelled(worth, 0) if noted else worth
        self._rerolls = cards.saved + endings.rules.rolls - 1
        self._written: dict[tuple[int, bool], Reals] = {}
        self._rolls: dict[tuple[int, bool], Reals] = {}
        self._holds: list[Reals] = []

    def holds(self, rolls_left: int) -> Reals:
        """Return what each hold is worth, before one of these rolls is spent on it."""
        while len(self._holds) < rolls_left:
            self._holds.append(self._odds @ self._best_by_roll(len(self._holds), False))
        return self._holds[rolls_left - 1]

    def at_the_start(self, rerolls: int) -> Reals:
        """Return what a turn is worth that has this many rolls after its first."""
        worth: Reals = self._odds[_HOLD_NOTHING] @ self._best_by_roll(rerolls, True)
        return worth

    def whole(self) -> Figures:
        """Return what each card's turn is worth, with the rolls that the card has saved."""
        worth = np.empty(self._cards.size)
        for rerolls in set(self._rerolls.tolist()):
            np.copyto(worth, self.at_the_start(rerolls), where=self._rerolls == rerolls)
        return worth

    def odds(self, hold: int | None = None, rolls_left: int = 0) -> Figures:
        """Return how likely each ending is, shaped like `worth`, from the start or from a hold."""
        ended = np.zeros(self._worth.shape)
        for saved, rolled, best in self.rolls_to_come(hold, rolls_left):
            ended[saved] += self._added_up(rolled, best)[: self._endings.count + 1]
        return ended

    def rolls_to_come(
        self, hold: int | None, rolls_left: int
    ) -> Iterator[tuple[int, Figures, Indices]]:
        """For each roll to come, yield the rolls saved by writing, and the odds and best moves.

        Both arrays are by dice and card. Moves are numbered with the endings first, then the holds.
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
        """Return how likely each move is, from each roll's odds and its best move."""
        cards, moves = self._cards.size, self._endings.count + 1 + len(self._handfuls.holds)
        places = best * cards + np.arange(cards)
        odds = np.bincount(places.reshape(-1), rolled.reshape(-1), moves * cards)
        return odds.reshape(moves, cards).astype(float, copy=False)

    def _best_by_roll(self, rolls_left: int, is_first: bool) -> Reals:
        is_first = is_first and self._endings.first_roll_differs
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

    def _if_written(self, saved: int, is_first: bool) -> Reals:
        if (saved, is_first) not in self._written:
            best = self._endings.best_by_roll(self._cards, self._worth[saved], is_first)
            self._written[saved, is_first] = best
        return self._written[saved, is_first]


def _labelled(worth: Reals, first: int) -> Figures:
    """Put each row's number, from `first`, in its lowest bits, so that the earlier wins a tie."""
    # A label on a plain 0 would make it subnormal, which processors are slow with.
    bits = (worth + 1e-100).view(np.int64) | _LABEL_BITS
    bits ^= np.arange(first, first + worth.shape[-2])[:, None]
    return bits.view(np.float64)


def _labels(worth: Reals) -> Indices:
    return ~worth.view(np.int64) & _LABEL_BITS


BareMove = tuple[str | None, Dice]  # a cell to write, or else the faces to hold


class OneTurn:
    """The turn of the player to move: what each move is worth, and what it leads to.

    `worth` has a figure for each of the card's `ways`: points, or a chance.
    """

    def __init__(self, endings: Endings, card: Cards, ways: Ways, worth: Figures) -> None:
        self._endings, self._card, self._ways = endings, card, ways
        self._worth = endings.worth_of(ways, worth, 1)
        self._turns = Turns(endings, card, self._worth)

    def worth_of_choices(self, game: Game) -> dict[BareMove, float]:
        """Return what each legal move is worth. Real dice lie as they ended, and have no holds."""
        written, row = self._worth[_saved(game), :, 0], self._endings.handfuls.row
        worth: dict[BareMove, float] = {
            (cell, ()): written.item(ending)
            for cell, ending in self._endings.on_offer(game.offer()).items()
        }
        if game.rolls_left and not game.real_dice:
            holds = self._turns.holds(game.rolls_left)
            worth |= {(None, hold): holds.item(row[hold]) for hold in _holds(game.dice)}
        return worth

    def odds_of_ways(self, game: Game, choice: BareMove | None) -> Figures:
        """Return how likely best play makes each way, after this choice or from the start."""
        ways, (cell, hold) = self._ways, choice or (None, None)
        if cell:
            ending = self._endings.on_offer(game.offer())[cell]
            return np.where((ways.ending == ending) & (ways.saved == _saved(game)), 1.0, 0.0)
        row = None if hold is None else self._endings.handfuls.row[hold]
        odds: Figures = self._noted.odds(row, game.rolls_left)[ways.saved, ways.ending, 0]
        return odds

    def aim(self, game: Game, hold: Dice) -> tuple[str, float] | None:
        """Return the box that a hold aims for, and the chance of scoring there this turn.

        That is the box behind the outcomes that are better than average: four sixes aim for a
        Yatzy, although they more often end in Sixes.
        """
        endings, stops = self._endings, []
        for saved, odds, best in self._noted.rolls_to_come(
            endings.handfuls.row[hold], game.rolls_left
        ):
            (roll,) = np.nonzero(best[:, 0] < endings.count)
            ending = best[roll, 0]
            stops.append((ending, roll, odds[roll, 0], self._worth[saved, ending, 0]))
        ending, roll, odds, worth = map(np.concatenate, zip(*stops, strict=True))

        box = endings.box[ending]
        scoring = odds * endings.is_hit(ending, roll)
        above_average = scoring * np.maximum(worth - odds @ worth, 0)
        if above_average.max() < 1e-9:
            return None
        aimed_for = int(np.bincount(box, above_average).argmax())
        return game.rules.box_ids[aimed_for], float(scoring[box == aimed_for].sum())

    @cached_property
    def _noted(self) -> Turns:
        return Turns(self._endings, self._card, self._worth, noted=True)


def _saved(game: Game) -> int:
    """Return the rolls that writing now would save. Real dice are taken to use the usual rolls."""
    if not game.rules.saves_rolls:
        return 0
    return game.card.saved_rolls if game.real_dice else game.rolls_left


def _holds(dice: Dice) -> Iterator[Dice]:
    faces = sorted(dice)
    return (hold for size in reversed(range(len(faces))) for hold in combinations(faces, size))
