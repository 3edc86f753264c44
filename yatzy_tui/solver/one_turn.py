"""The turn of the player to move: what each move is worth, and what it leads to."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

import numpy as np

from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.solver.arrays import Figures
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.endings import Endings, Ways
from yatzy_tui.solver.turns import Turns

BareMove = tuple[str | None, Dice]  # a cell to write, or else the faces to hold


class OneTurn:
    """`worth` is for each of the card's `ways`: points, or a chance."""

    def __init__(self, endings: Endings, card: Cards, ways: Ways, worth: Figures) -> None:
        self._endings, self._card, self._ways = endings, card, ways
        self._worth = endings.worth_of(ways, worth, 1)
        self._turns = Turns(endings, card, self._worth)

    def worth_of_choices(self, game: Game) -> dict[BareMove, float]:
        """Real dice are as they finally lie, and so have no holds."""
        written, row = self._worth[_saved(game), :, 0], self._endings.handfuls.row
        worth: dict[BareMove, float] = {
            (cell, ()): written.item(ending)
            for cell, ending in self._endings.on_offer(game.offer()).items()
        }
        if game.rolls_left and not game.is_trusted:
            holds = self._turns.holds(game.rolls_left)
            worth |= {(None, hold): holds.item(row[hold]) for hold in _holds(game.dice)}
        return worth

    def odds_of_ways(self, game: Game, choice: BareMove | None) -> Figures:
        """With best play after this choice, or before the first roll from the start."""
        ways, (cell, hold) = self._ways, choice or (None, None)
        if cell:
            ending = self._endings.on_offer(game.offer())[cell]
            return np.where((ways.ending == ending) & (ways.saved == _saved(game)), 1.0, 0.0)
        row = None if hold is None else self._endings.handfuls.row[hold]
        odds: Figures = self._noted.odds(row, game.rolls_left)[ways.saved, ways.ending, 0]
        return odds

    def aim(self, game: Game, hold: Dice) -> tuple[str, float] | None:
        """The box that a hold aims for, and the chance that best play scores there this turn.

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
    """By writing now. A turn with real dice is taken to use the usual rolls."""
    if not game.rules.saves_rolls:
        return 0
    return game.card.saved_rolls if game.is_trusted else game.rolls_left


def _holds(dice: Dice) -> Iterator[Dice]:
    faces = sorted(dice)
    return (hold for size in reversed(range(len(faces))) for hold in combinations(faces, size))
