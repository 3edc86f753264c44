"""What the coach's moves average, estimated with little variance."""

from statistics import mean, stdev

import numpy as np

from yatzy_tui.engine import Card
from yatzy_tui.solver.turns import Turns
from yatzy_tui.solver.winning import Outlook


def average_of(outlook: Outlook, games: int) -> tuple[float, float]:
    """Return the average total, and its standard error.

    Each turn counts for what it gains on average over the table's figure, and not for what its dice
    happen to give. That has the same mean whatever the table's errors, and leaves out the luck.
    """
    endings, random, totals = outlook.endings, np.random.default_rng(0), []
    for _game in range(games):
        card, total, hoped = endings.cards([Card.blank(endings.rules)]), 0.0, 0.0
        while card.free_count:
            ways, after = endings.ways(card)
            to_come = outlook.to_come(card, after)
            turn = Turns(endings, card, endings.worth_of(ways, ways.gain + to_come, 1), noted=True)
            total += turn.whole().item() - hoped
            odds = turn.odds()[ways.saved, ways.ending, 0]
            way = odds.cumsum().searchsorted(random.uniform(1e-6, 1 - 1e-6, 1))
            card, hoped = after.taken(way), to_come[way].item()
        totals.append(total)
    return mean(totals), stdev(totals) / games**0.5
