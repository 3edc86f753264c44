"""The last turns of a card, solved exactly, and who wins given the odds of each final total."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from yatzy_tui.solver.cards import Cards, Figures, Indices, Values
from yatzy_tui.solver.endings import Endings, Ways
from yatzy_tui.solver.states import MOST_SAVED
from yatzy_tui.solver.turns import Turns

_MOST_DRAWS = 16


class Totals(NamedTuple):
    """One player's odds of each final total, from the `lowest` that can happen to the highest."""

    lowest: int
    odds: Figures

    @classmethod
    def of(cls, totals: Indices, odds: Figures) -> "Totals":
        """Add up the odds of these totals, among which one may come several times."""
        totals, odds = totals[odds > 0], odds[odds > 0]
        lowest = int(totals.min())
        return cls(lowest, np.bincount(totals - lowest, odds) / odds.sum())

    @property
    def highest(self) -> int:
        return self.lowest + len(self.odds) - 1


class Prospects(NamedTuple):
    """The totals that each of some cards may end on and their odds, with a row for each card."""

    totals: Indices
    odds: Figures

    def chance(self, target: "Target") -> Figures:
        """Return each card's chance of winning."""
        chance: Figures = np.einsum("ct,ct->c", self.odds, target.chance_with(self.totals))
        return chance

    def mixed(self, odds: Figures) -> Totals:
        """Return the odds of each total, given how likely each card is."""
        return Totals.of(self.totals[odds > 0], self.odds[odds > 0] * odds[odds > 0, None])


class Target:
    """The chance that a total wins against some other players, with ties shared."""

    def __init__(self, others: Sequence[Totals]) -> None:
        self._lowest, _odds, beaten = _beaten(others, len(others) + 1)
        chance = sum(weight * each.prod(axis=0) for weight, each in beaten)
        self._chance = np.concatenate([[0], np.minimum(chance, 1), [1]])

    def chance_with(self, totals: Indices) -> Figures:
        chance: Figures = self._chance.take(totals - self._lowest + 1, mode="clip")
        return chance


def chances_of(players: Sequence[Totals]) -> Figures:
    """Return each player's chance of winning, with ties shared."""
    _lowest, odds, beaten = _beaten(players, len(players))
    chances = np.zeros(len(players))
    for weight, each in beaten:
        of_the_others = np.divide(each.prod(axis=0), each, np.zeros_like(each), where=each > 0)
        chances += weight * np.einsum("pt,pt->p", odds, of_the_others)
    return chances / float(chances.sum())


def _beaten(
    players: Sequence[Totals], seats: int
) -> tuple[int, Figures, Iterator[tuple[float, Figures]]]:
    """Return the lowest total that can win, and two kinds of odds by player and total from there.

    The first are of ending on that total, and the second that the total beats that player.
    Sharing a tie comes to the same as breaking it by a random number from 0 to 1 that each draws.
    So the odds of beating a player are given for a few values of that number, each with its weight.
    """
    lowest = max(each.lowest for each in players)
    odds = np.zeros((len(players), max(each.highest for each in players) + 2 - lowest))
    for row, each in zip(odds, players, strict=True):
        too_low, high_enough = np.split(each.odds, [lowest - each.lowest])
        row[0], row[1 : 1 + len(high_enough)] = too_low.sum(), high_enough
    below, odds = odds.cumsum(axis=1)[:, :-1], odds[:, 1:]
    draws = _draws(min((seats + 1) // 2, _MOST_DRAWS))
    return lowest, odds, ((weight, below + drawn * odds) for drawn, weight in draws)


@cache
def _draws(count: int) -> list[tuple[float, float]]:
    """Return Gauss-Legendre points and weights on 0 to 1, exact for twice as many players."""
    points, weights = np.polynomial.legendre.leggauss(count)
    return list(zip((points + 1) / 2, weights / 2, strict=True))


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
    """Every card that can follow a given one, solved for the best average."""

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

    def covers(self, card: Cards) -> bool:
        """Return whether this card is among those solved."""
        own = self._rounds.get(card.free_count)
        return own is not None and _keys(card, with_totals=False)[0] in own.keys

    def to_come(self, cards: Cards) -> Figures:
        return self._to_come[cards.free_count][self._places(cards)]

    def prospects(self, cards: Cards) -> Prospects:
        least, odds = self._odds_of_points[cards.free_count]
        totals = cards.total[:, None] + least + np.arange(odds.shape[1])
        return Prospects(totals, odds[self._places(cards)].astype(float))

    def _places(self, cards: Cards) -> Indices:
        own = self._rounds.get(cards.free_count)
        return own.keys.searchsorted(_keys(cards, False)) if own else np.zeros(cards.size, np.intp)

    @cached_property
    def _odds_of_points(self) -> list[tuple[int, Values]]:
        """By free cells: the least points to come, and each card's odds from there up."""
        by_free = [(0, np.ones((len(self._to_come[0]), 1), np.float32))]
        for free in range(1, len(self._rounds) + 1):
            by_free.append(_one_turn_earlier(self._rounds[free], self._odds[free], *by_free[-1]))
        return by_free


class WinningEndgame:
    """Every card that can follow a given one, solved for the best chance of winning.

    That depends on the points so far, so each total makes a card of its own.
    """

    def __init__(self, endings: Endings, card: Cards, target: Target) -> None:
        (self._first, *self._later), self._full = _rounds(endings, card, with_totals=True)
        self._odds: list[Figures] = []
        chance = target.chance_with(self._full.total)
        for each in reversed(self._later):
            chance, odds = _played(endings, each, chance[each.leads_to])
            self._odds.insert(0, odds)
        self.chance = chance[self._first.leads_to]  # after each way to end this turn

    def totals(self, odds: Figures) -> Totals:
        """Return the odds of each total, given how likely each way to end this turn is."""
        by_card = np.bincount(self._first.leads_to, odds)
        for each, own_odds in zip(self._later, self._odds, strict=True):
            by_card = np.bincount(each.leads_to, by_card[each.ways.source] * own_odds)
        return Totals.of(self._full.total, by_card.astype(float))


def _keys(cards: Cards, with_totals: bool) -> Indices:
    return _capped(cards).keys(with_totals)


def _capped(cards: Cards) -> Cards:
    """Return the cards with at most `MOST_SAVED` saved rolls, or there would be too many."""
    if not cards.rules.saves_rolls:
        return cards
    capped = Cards(cards.rules, cards.fields.copy())
    np.minimum(cards.saved, MOST_SAVED if cards.free_count else 0, out=capped.saved)
    return capped


def _rounds(endings: Endings, cards: Cards, with_totals: bool) -> tuple[list[_Round], Cards]:
    """Return the rounds from this turn to the last, and the full cards."""
    rounds, keys = [], _keys(cards, with_totals)
    for _turn in range(cards.free_count):
        ways, after = endings.ways(cards)
        after = _capped(after)
        next_keys, first, leads_to = np.unique(after.keys(with_totals), True, True)
        rounds.append(_Round(keys, cards, ways, leads_to))
        keys, cards = next_keys, after.taken(first)
    return rounds, cards


def _played(endings: Endings, round: _Round, worth: Figures) -> tuple[Figures, Figures]:
    """Solve a round from its ways' worth. Return each card's worth, and how likely each way is."""
    by_card, by_way = [], []
    for cards, part, ways in round.batches():
        turns = Turns(endings, cards, endings.worth_of(ways, worth[part], cards.size), noted=True)
        by_card.append(turns.whole())
        by_way.append(turns.odds()[ways.saved, ways.ending, ways.source])
    return np.concatenate(by_card), np.concatenate(by_way)


def _one_turn_earlier(
    round: _Round, odds: Figures, least: int, later: Values
) -> tuple[int, Values]:
    """Return the least points to come in a round, and each card's odds from there up.

    `least` and `later` are the same for the next round, and `odds` says how likely each way is.
    """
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
