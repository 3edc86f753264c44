"""The last turns of one card, solved exactly over every card that can follow it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from yatzy_tui.solver.arrays import Figures, Indices, Values
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.endings import Endings, Ways
from yatzy_tui.solver.tables.table import MOST_SAVED
from yatzy_tui.solver.totals import Prospects, Target, Totals
from yatzy_tui.solver.turns import Turns

_BATCH = 120


class _Round(NamedTuple):
    """The cards that a turn can start from, and where it can take them."""

    keys: Indices  # sorted
    cards: Cards
    ways: Ways
    leads_to: Indices  # for each way, a card of the next round

    def batches(self) -> Iterator[tuple[Cards, slice, Ways]]:
        for first in range(0, self.cards.size, _BATCH):
            yield self.cards.taken(slice(first, first + _BATCH)), *self.ways.of_cards(first, _BATCH)


class AverageEndgame:
    """Played for the best average."""

    def __init__(self, endings: Endings, card: Cards) -> None:
        rounds, full = _rounds(endings, card, with_totals=False)
        # All three are by the number of free cells.
        self._rounds = {each.cards.free_count: each for each in rounds}
        self._to_come: list[Figures] = [np.zeros(full.size)]
        self._odds: list[Figures] = [np.zeros(0)]
        for each in reversed(rounds):
            to_come, odds = _played(
                endings, each, each.ways.gain + self._to_come[-1][each.leads_to]
            )
            self._to_come.append(to_come)
            self._odds.append(odds)

    def holds(self, card: Cards) -> bool:
        own = self._rounds.get(card.free_count)
        return own is not None and _keys(card, with_totals=False)[0] in own.keys

    def to_come(self, cards: Cards) -> Figures:
        return self._to_come[cards.free_count][self._places(cards)]

    def prospects(self, cards: Cards) -> Prospects:
        least, odds = self._spread_out[cards.free_count]
        totals = cards.total[:, None] + least + np.arange(odds.shape[1])
        return Prospects(totals, odds[self._places(cards)].astype(float))

    def _places(self, cards: Cards) -> Indices:
        own = self._rounds.get(cards.free_count)
        return own.keys.searchsorted(_keys(cards, False)) if own else np.zeros(cards.size, np.intp)

    @cached_property
    def _spread_out(self) -> list[tuple[int, Values]]:
        """The least points to come, and for each card how likely each number from there up is."""
        spread_out = [(0, np.ones((len(self._to_come[0]), 1), np.float32))]
        for free in range(1, len(self._rounds) + 1):
            spread_out.append(
                _one_turn_earlier(self._rounds[free], self._odds[free], *spread_out[-1])
            )
        return spread_out


class WinningEndgame:
    """Played for the best chance of reaching a target, which makes each total a card of its own."""

    def __init__(self, endings: Endings, card: Cards, target: Target) -> None:
        (self._first, *self._later), self._full = _rounds(endings, card, with_totals=True)
        self._odds: list[Figures] = []
        chance = target.chance_with(self._full.total)
        for each in reversed(self._later):
            chance, odds = _played(endings, each, chance[each.leads_to])
            self._odds.insert(0, odds)
        self.chance = chance[self._first.leads_to]  # after each way to end this turn

    def totals(self, odds: Figures) -> Totals:
        """From how likely each way to end this turn is."""
        by_card = np.bincount(self._first.leads_to, odds)
        for each, own_odds in zip(self._later, self._odds, strict=True):
            by_card = np.bincount(each.leads_to, by_card[each.ways.source] * own_odds)
        return Totals.of(self._full.total, by_card.astype(float))


def _keys(cards: Cards, with_totals: bool) -> Indices:
    return _alike(cards).keys(with_totals)


def _alike(cards: Cards) -> Cards:
    """Saved rolls past those that a table tells apart would make the cards too many."""
    if not cards.rules.saves_rolls:
        return cards
    capped = Cards(cards.rules, cards.fields.copy())
    np.minimum(cards.saved, MOST_SAVED if cards.free_count else 0, out=capped.saved)
    return capped


def _rounds(endings: Endings, cards: Cards, with_totals: bool) -> tuple[list[_Round], Cards]:
    """From this turn to the last, and the full cards."""
    rounds, keys = [], _keys(cards, with_totals)
    for _turn in range(cards.free_count):
        ways, after = endings.ways(cards)
        after = _alike(after)
        next_keys, first, leads_to = np.unique(after.keys(with_totals), True, True)
        rounds.append(_Round(keys, cards, ways, leads_to))
        keys, cards = next_keys, after.taken(first)
    return rounds, cards


def _played(endings: Endings, round: _Round, worth: Figures) -> tuple[Figures, Figures]:
    """From what each way is worth: what each card is, and how likely best play makes each way."""
    by_card, by_way = [], []
    for cards, part, ways in round.batches():
        turns = Turns(endings, cards, endings.worth_of(ways, worth[part], cards.size), noted=True)
        by_card.append(turns.whole())
        by_way.append(turns.odds()[ways.saved, ways.ending, ways.source])
    return np.concatenate(by_card), np.concatenate(by_way)


def _one_turn_earlier(
    round: _Round, odds: Figures, least: int, later: Values
) -> tuple[int, Values]:
    """Each card's odds are those of the cards that it leads to, shifted by the gain and weighed."""
    gains = round.ways.gain[odds > 0]
    low, high = int(gains.min()), int(gains.max())
    padded = np.pad(later, [(0, 0), (high - low, high - low)])
    shifted = sliding_window_view(padded, later.shape[1] + high - low, axis=1)
    rows = []
    for cards, part, ways in round.batches():
        (taken,) = np.nonzero(odds[part])
        each = shifted[round.leads_to[part][taken], high - ways.gain[taken]]
        weights = np.zeros((cards.size, len(taken)), np.float32)
        weights[ways.source[taken], np.arange(len(taken))] = odds[part][taken]
        rows.append(weights @ each)
    earlier = np.vstack(rows)
    first, last = np.flatnonzero(earlier.any(axis=0))[[0, -1]]
    return least + low + int(first), earlier[:, first : last + 1]
