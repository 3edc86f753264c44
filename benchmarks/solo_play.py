"""What a table's own moves average, estimated with little variance."""

from statistics import mean, stdev

import numpy as np

from yatzy_tui.coach.solver.endings import Endings
from yatzy_tui.coach.solver.tables.table import Table
from yatzy_tui.coach.solver.turns import Turns
from yatzy_tui.engine import Card

_BATCH = 50


def average_of(endings: Endings, table: Table, games: int) -> tuple[float, float]:
    """The average total, and its standard error.

    Each turn counts for what it gains on average over the table's figure, and not for what its dice
    happen to give. That has the same mean whatever the table's errors, and leaves out the luck.
    """
    random, totals = np.random.default_rng(0), []
    blank = endings.cards([Card.blank(endings.rules)])
    for _batch in range(games // _BATCH):
        cards = blank.taken(np.zeros(_BATCH, np.intp))
        total = table.to_come(cards) + cards.total
        while cards.free_count:
            ways, after = endings.ways(cards)
            worth = endings.worth_of(ways, ways.gain + table.to_come(after), _BATCH)
            turns = Turns(endings, cards, worth, noted=True)
            total += turns.whole() - table.to_come(cards)
            odds = turns.odds()[ways.saved, ways.ending, ways.source]
            cards = after.taken(ways.drawn(odds, random))
        totals += total.tolist()
    return mean(totals), stdev(totals) / len(totals) ** 0.5
