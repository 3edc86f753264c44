"""Answers from the table. It holds only the starts of turns; the rest is worked out on demand."""

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.coach.rated_move import RatedMove
from yatzy_tui.coach.solver.handfuls import Values, handfuls
from yatzy_tui.coach.solver.states import Section, States
from yatzy_tui.engine import Card
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.engine.offer import offer

Figures = NDArray[np.float64]


class Solution:
    def __init__(self, states: States, table: Values) -> None:
        self._states, self._table, rules = states, table, states.rules
        self._handfuls = all_handfuls = handfuls(rules.dice)
        rolls = all_handfuls.rolls
        holds = [faces for sized in all_handfuls.sized[:-1] for faces in sized]
        self._hold_row = {faces: row for row, faces in enumerate(holds)}

        # By hold and roll: the chance that rolling the rest gives that roll.
        chances = [np.eye(len(rolls))]
        for plus_one in reversed(all_handfuls.plus_one):
            chances.insert(0, chances[0][plus_one].mean(axis=0))
        self._chances = np.vstack(chances[:-1])
        # By roll: the holds that it contains, padded with "hold nothing".
        contains = self._chances.T > 0
        order = np.argsort(~contains, axis=1, kind="stable")[:, : contains.sum(axis=1).max()]
        self._holds_of = np.where(np.take_along_axis(contains, order, axis=1), order, 0)

        # By box and roll, after a reroll: a turn's first roll is rated only as it lies.
        scores = np.array([states.scores(roll, is_first_roll=False) for roll in rolls]).T
        self._distinct = [np.unique(by_roll, return_inverse=True) for by_roll in scores]
        # A box that takes points from every roll is worth aiming for too, with low dice.
        varies = np.ptp(scores, axis=1) > 0
        self._is_hit = (scores > 0) | ((scores < 0).all(axis=1) & varies)[:, None]
        self._turn = lru_cache(maxsize=64)(self._work_out_turn)

    def expected(self, card: Card) -> float:
        """The points still to come, before a turn's first roll."""
        return self._future(*self._states.of(card)) * self._states.times

    def rated_moves(
        self, card: Card, dice: Dice, rolls_left: int, is_trusted: bool = False
    ) -> list[RatedMove]:
        """Every legal move, best first. Dice that are trusted count as a turn's first roll."""
        rules, times = self._states.rules, self._states.times
        sections, faces = self._states.of(card), tuple(sorted(dice))
        is_first_roll = is_trusted or rolls_left == rules.rolls - 1
        boxes, _limit, extra = offer(rules, card.points, faces, is_first_roll)
        moves = [
            RatedMove((extra + self._after(*sections, rules.index(box), points)) * times, box)
            for box, points in boxes.items()
        ]
        if rolls_left:
            worth = self._turn(*sections)[1][rolls_left - 1] * times
            holds = dict.fromkeys(
                hold for size in reversed(range(len(faces))) for hold in combinations(faces, size)
            )
            moves += (RatedMove(float(worth[self._hold_row[hold]]), hold=hold) for hold in holds)
        return sorted(moves, key=lambda move: -move.expected)

    def aim(self, card: Card, hold: Dice, rolls_left: int) -> tuple[str, float] | None:
        """The box that a hold aims for, and the chance that best play scores there this turn.

        That is the box behind the outcomes that are better than average: four sixes aim for a
        Yatzy, although they more often end in Sixes.
        """
        by_box, by_hold = self._turn(*self._states.of(card))
        written, box_of_roll = by_box.max(axis=0), by_box.argmax(axis=0)
        rolled, ending = self._chances[self._hold_row[hold]], np.zeros(len(written))
        for worth in reversed(by_hold[: rolls_left - 1]):
            best = self._holds_of[np.arange(len(written)), worth[self._holds_of].argmax(axis=1)]
            stops = written >= worth[best]
            ending += rolled * stops
            rolled = (rolled * ~stops) @ self._chances[best]
        ending += rolled

        scoring = ending * self._is_hit[box_of_roll, np.arange(len(written))]
        above_average = scoring * np.maximum(written - ending @ written, 0)
        if not above_average.any():
            return None
        box = int(np.bincount(box_of_roll, above_average).argmax())
        return card.rules.box_ids[box], float(scoring[box_of_roll == box].sum())

    def _work_out_turn(self, lower: Section, upper: Section) -> tuple[Figures, list[Figures]]:
        """What each reroll is worth in each box, and each hold with 1, 2, ... rolls left."""
        rules, card = self._states.rules, self._states.card_with(lower.written | upper.written)
        if lower.earns_extra and rules.yatzy is not None:
            card[rules.yatzy] = 1  # any points there let jokers earn extra
        by_box = np.full(self._is_hit.shape, -np.inf)

        # Only all the dice alike can change which boxes are on offer.
        for box in map(rules.index, offer(rules, card, self._handfuls.rolls[0]).boxes):
            scores, score_of_roll = self._distinct[box]
            worth = [self._after(lower, upper, box, points) for points in scores.tolist()]
            by_box[box] = np.array(worth)[score_of_roll]
        for roll in ((face,) * rules.dice for face in FACES if rules.has_jokers):
            boxes, _limit, extra = offer(rules, card, roll, is_first_roll=False)
            column = by_box[:, self._handfuls.place[roll]]
            column[:] = -np.inf
            for name, points in boxes.items():
                column[rules.index(name)] = extra + self._after(
                    lower, upper, rules.index(name), points
                )

        by_roll, by_hold = by_box.max(axis=0), []
        for _reroll in range(rules.rolls - 1):
            by_hold.append(self._chances @ by_roll)
            by_roll = np.maximum(by_roll, by_hold[-1][self._holds_of].max(axis=1))
        return by_box, by_hold

    def _after(self, lower: Section, upper: Section, box: int, points: int) -> float:
        states = self._states
        if states.rules.boxes[box].face:
            future = self._future(lower, states.after_upper(upper, box, points))
            return points + states.bonus_for(upper, points) + future
        return points + self._future(states.after_lower(lower, box, points), upper)

    def _future(self, lower: Section, upper: Section) -> float:
        return float(self._table.item(self._states.lowers[lower], self._states.uppers[upper]))
