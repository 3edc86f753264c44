"""The last turns of a card, tried in every way with nothing but the engine. The tests use it too."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np

from yatzy_tui.coach.solver.arrays import Figures
from yatzy_tui.coach.solver.one_turn import Choice
from yatzy_tui.engine import Card, Game, Write
from yatzy_tui.engine.moves import FACES, Dice

TOTALS = np.arange(-100, 900)  # every array here has an entry for each
FOR_AVERAGE = TOTALS.astype(float)


class BruteForce:
    """Plays for the most `worth`, which is by final total. It gives the odds of each total."""

    def __init__(self, worth: Figures = FOR_AVERAGE) -> None:
        self._worth = worth
        self.odds: Callable[[Card], Figures] = cache(self._before_turn)

    def choices(self, game: Game) -> dict[Choice, Figures]:
        after = self._turn(game.card)
        return dict(after(tuple(sorted(game.dice)), game.rolls_used))

    def _before_turn(self, card: Card) -> Figures:
        if None not in card.points:
            return np.where(card.total == TOTALS, 1.0, 0.0)
        return next(self._turn(card)((), 0))[1]

    def _turn(self, card: Card) -> Callable[[Dice, int], Iterator[tuple[Choice, Figures]]]:
        alone = Game(card.rules, ("",), (card,), seat=0)
        written: dict[tuple[str, int, int, int], Figures] = {}

        def choices(dice: Dice, used: int) -> Iterator[tuple[Choice, Figures]]:
            game = replace(alone, dice=dice, rolls_used=used)
            offer = game.offer()
            for box, points in offer.boxes.items():
                if (key := (box, points, offer.extra, used)) not in written:
                    written[key] = self.odds(game.apply(Write(box)).cards[0])
                yield (box, ()), written[key]
            for size in range(max(len(dice), 1) if game.rolls_left else 0):
                for hold in set(combinations(dice, size)):
                    yield (None, hold), rolling(hold, used + 1)[1]

        @cache
        def rolling(dice: Dice, used: int) -> tuple[float, Figures]:
            """While the dice that are missing roll, one by one."""
            if len(dice) < card.rules.dice:
                odds = np.mean([rolling(tuple(sorted((*dice, f))), used)[1] for f in FACES], axis=0)
            else:
                odds = max((each for _, each in choices(dice, used)), key=self._worth.dot)
            return float(self._worth @ odds), odds

        return choices


def chance_by_total(others: list[Figures]) -> Figures:
    """Against players with these odds, with ties shared."""
    by_ties = [np.ones(len(TOTALS))]  # entry n: nobody is higher, and n are level
    for level in others:
        lower = level.cumsum() - level
        pairs = zip([*by_ties, 0], [0, *by_ties], strict=True)
        by_ties = [same * lower + one_fewer * level for same, one_fewer in pairs]
    shared: Figures = np.sum([odds / (1 + ties) for ties, odds in enumerate(by_ties)], axis=0)
    return shared


def chances_of_choices(game: Game) -> dict[Choice, float]:
    """The player to move plays to win, and the others for their best average."""
    for_average = BruteForce()
    others = [for_average.odds(card) for at, card in enumerate(game.cards) if at != game.current]
    worth = chance_by_total(others)
    return {choice: float(worth @ odds) for choice, odds in BruteForce(worth).choices(game).items()}
