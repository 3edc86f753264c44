"""A card's last turns, tried in every way with nothing but the engine. The tests use it too."""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from operator import itemgetter

import numpy as np

from yatzy_tui.engine import Card, Game, Write
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.solver.cards import Figures
from yatzy_tui.solver.turns import BareMove

TOTALS = np.arange(-100, 900)  # every array here has an entry for each
FOR_AVERAGE = TOTALS.astype(float)

Result = tuple[float, Figures]  # what a move is worth, and the odds of each total after it


class BruteForce:
    """Plays for the most `worth`, which is by final total. It gives the odds of each total."""

    def __init__(self, worth: Figures = FOR_AVERAGE) -> None:
        self._worth = worth
        self.odds: Callable[[Card], Figures] = cache(self._before_turn)

    def worth_of_choices(self, game: Game) -> dict[BareMove, float]:
        results = self._turn(game.card)(tuple(sorted(game.dice)), game.rolls_used)
        return {choice: worth for choice, (worth, _odds) in results.items()}

    def _before_turn(self, card: Card) -> Figures:
        if None not in card.points:
            return np.where(card.total == TOTALS, 1.0, 0.0)
        return self._turn(card)((), 0)[None, ()][1]

    def _turn(self, card: Card) -> Callable[[Dice, int], dict[BareMove, Result]]:
        written: dict[tuple[str, int, int, int], Result] = {}

        def choices(dice: Dice, used: int) -> dict[BareMove, Result]:
            game = Game(card.rules, ("",), (card,), dice=dice, rolls_used=used, seat=0)
            offer, results = game.offer(), dict[BareMove, Result]()
            for box, points in offer.boxes.items():
                if (key := (box, points, offer.extra, used)) not in written:
                    odds = self.odds(game.apply(Write(box)).cards[0])
                    written[key] = float(self._worth @ odds), odds
                results[box, ()] = written[key]
            for hold in _holds(dice) if game.rolls_left else ():
                results[None, hold] = rolling(hold, used + 1)
            return results

        @cache
        def rolling(dice: Dice, used: int) -> Result:
            """The dice that are missing roll one by one."""
            if len(dice) == card.rules.dice:
                return max(choices(dice, used).values(), key=itemgetter(0))
            odds = np.zeros(len(TOTALS))
            for face in FACES:
                odds += rolling(tuple(sorted((*dice, face))), used)[1]
            odds /= len(FACES)
            return float(self._worth @ odds), odds

        return choices


@cache
def _holds(dice: Dice) -> set[Dice]:
    return {(), *(hold for size in range(len(dice)) for hold in combinations(dice, size))}


def chance_by_total(others: list[Figures]) -> Figures:
    """Against players with these odds, with ties shared."""
    by_ties = [np.ones(len(TOTALS))]  # entry n: nobody is higher, and n are level
    for level in others:
        lower = level.cumsum() - level
        never = np.zeros(len(TOTALS))
        pairs = zip([*by_ties, never], [never, *by_ties], strict=True)
        by_ties = [same * lower + one_fewer * level for same, one_fewer in pairs]
    shared: Figures = np.sum([odds / (1 + ties) for ties, odds in enumerate(by_ties)], axis=0)
    return shared


def chances_of_choices(game: Game) -> dict[BareMove, float]:
    """The player to move plays to win, and the others for their best average."""
    for_average = BruteForce()
    others = [for_average.odds(card) for at, card in enumerate(game.cards) if at != game.current]
    return BruteForce(chance_by_total(others)).worth_of_choices(game)
