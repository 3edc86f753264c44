"""The full table, which is exact and has a figure for every card of one column.

It is built back from the full card. `Rerolls` solves the turns, here and for the low-rank table. It
does the job of `Turns` for builds, which need no moves and have millions of cards.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from math import ceil
from threading import local
from typing import NamedTuple

import numpy as np

from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.offer import offer
from yatzy_tui.solver.cards import ILLEGAL, Cards, Figures, Indices, Sections, Values
from yatzy_tui.solver.endings import handfuls
from yatzy_tui.solver.progress import Progress
from yatzy_tui.solver.states import first_roll_differs, has_jokers_after_a_zero
from yatzy_tui.solver.value_table import THREADS, Build, Step, Tilt, tilts

# Not a power of two: rows that all start alike within a page can make copying five times slower.
_BATCH = 2000


class FullTable:
    """A value table by lower and upper section. A last row and column stand for illegal moves."""

    def __init__(self, sections: Sections, values: Values) -> None:
        self._sections, self._values = sections, values

    def to_come(self, cards: Cards) -> Figures:
        lower = self._sections.lower_numbers(cards.lower_written(), cards.earns_extra())
        to_come: Figures = self._values[lower, cards.upper[0]].astype(float)
        return to_come * self._sections.states.times


def table_build(sections: Sections, tilt: Tilt | None = None, rolls: int | None = None) -> Build:
    """Plan the table, with a step for each number of free boxes. `rolls` overrides the rules'.

    Cards with equally many boxes written don't depend on each other, and so go in batches.
    """
    shape = len(sections.lower_written) + 1, len(sections.upper_written) + 1
    table = np.full(shape, ILLEGAL, np.float32)
    full_cards, *layers = _layers(sections)
    table[full_cards] = 0
    batch = min(_BATCH, max(len(lowers) for lowers, _uppers in layers))
    last_rolls, own = LastRoll.first_and_later(sections), local()
    next_upper, next_lower = sections.next_upper, sections.next_lower * shape[1]
    upper_gain = sections.upper_gain()

    def solve(lower: Indices, upper: Indices) -> None:
        if not hasattr(own, "rerolls"):
            own.rerolls = Rerolls(*last_rolls, batch, rolls)
        following = [
            next_upper.take(upper, 1) + lower * shape[1],
            next_lower.take(lower, 1) + upper,
        ]
        after = table.take(np.concatenate(following), mode="clip")
        after[: len(upper_gain)] += upper_gain.take(upper, 1)
        table[lower, upper] = own.rerolls.turn(after, lower, upper, tilt)

    def solve_layer(lowers: Indices, uppers: Indices, progress: Progress) -> None:
        count = ceil(len(lowers) / batch)
        # Repeated cards fill the last batch, so that all batches fit the same arrays.
        batches = (np.resize(each, (count, batch)) for each in (lowers, uppers))
        with ThreadPoolExecutor(THREADS) as threads:
            for done, _ in enumerate(threads.map(solve, *batches)):
                if done % 8 == 0:
                    progress(done / count)

    return Build([table], [Step(len(layer[0]), partial(solve_layer, *layer)) for layer in layers])


def spread_build(sections: Sections) -> Build:
    """Plan two more tables, one tilted down and one tilted up."""
    low, high = (table_build(sections, tilt) for tilt in tilts(sections.states.rules))
    return Build(low.arrays + high.arrays, low.steps + high.steps)


def _layers(sections: Sections) -> Iterator[tuple[Indices, Indices]]:
    """Yield the sections of the cards with every box written, then all but one, and so on."""
    lower, upper = sections.lower_written.astype(np.int32), sections.upper_written.astype(np.int32)
    written = lower[:, None] | upper
    counts = np.where(sections.is_in_order(written), np.bitwise_count(written), np.uint8(255))
    for count in reversed(range(len(sections.states.rules.boxes) + 1)):
        lowers, uppers = np.divmod(np.flatnonzero(counts == count), len(upper))
        yield lowers, uppers


class FurtherYatzys:
    """This adds the worth of jokers and extras, for a batch of cards with one column.

    There are too many cards to ask the engine about each. But for a box that is open, its answer
    depends only on whether the dice's own upper box is written, and whether all the lower boxes
    are.
    """

    def __init__(self, sections: Sections, is_first_roll: bool) -> None:
        states, rules = sections.states, sections.states.rules
        rolls = [(face,) * rules.dice for face in FACES]
        self._rows = handfuls(rules.dice).alike
        # Only an upper box's outcome depends on its points, which are the same in full or not.
        by_roll = (states.scores(roll, is_first_roll, rules.has_jokers) for roll in rolls)
        scores = zip(*by_roll, strict=True)
        self._outcome = np.array(
            [[sections.outcome(box, points) for points in each] for box, each in enumerate(scores)]
        )
        own_boxes = [
            next((box for box in states.upper_boxes if rules.boxes[box].face == face), None)
            for face in FACES
        ]
        lower, upper = sections.lower_written, sections.upper_written
        self._own_is_written = np.array([upper & _bit(box) != 0 for box in own_boxes])
        self._lower_is_full = lower == sum(map(_bit, states.lower_boxes))
        earns_extra = np.array([section.earns_extra for section in states.lowers])
        has_yatzy = lower & _bit(rules.yatzy) != 0
        self._applies = has_yatzy if has_jokers_after_a_zero(rules) else earns_extra
        self._extra = np.where(earns_extra, rules.extra_yatzy, 0).astype(np.float32)

        # By those two answers, box and roll. An upper box's points are in its outcome already.
        self._points = np.full((2, 2, len(rules.boxes), len(rolls), 1), ILLEGAL, np.float32)
        for full, own, box, at in product(*map(range, self._points.shape[:-1])):
            needed = [rules.yatzy, rules.waits_for[box], own_boxes[at] if own else None]
            written = 0
            for each in [*needed, *states.lower_boxes] if full else needed:
                written |= states.with_earlier(each)
            on_offer = offer(rules, states.card_with(written), rolls[at], is_first_roll).boxes
            if (points := on_offer.get(rules.box_ids[box])) is not None:
                self._points[full, own, box, at] = 0 if box in states.upper_boxes else points

    def overrule(
        self, after: Values, lower: Indices, upper: Indices, best_holds: Values, out: Values
    ) -> None:
        """Put their worth in `out`. `best_holds` is what rolling again is worth, by face."""
        applies = self._applies[lower]
        if not applies.any():
            return
        by_box, own_is_written = after.take(self._outcome, 0), self._own_is_written.take(upper, 1)

        def best_with(points: Values) -> Values:
            waiting, written = (_best_box(by_box, each) for each in points)
            return np.where(own_is_written, written, waiting)

        best = best_with(self._points[0])
        if (is_full := self._lower_is_full[lower]).any():
            best = np.where(is_full, best_with(self._points[1]), best)
        best = np.maximum(best + self._extra[lower], best_holds)
        out[self._rows] = np.where(applies, best, out[self._rows])


def _best_box(by_box: Values, points: Values) -> Values:
    best: Values = (by_box + points).max(0)
    return best


def _bit(box: int | None) -> int:
    return 0 if box is None else 1 << box


class _Box(NamedTuple):
    """The handfuls that `LastRoll` raises for one box, and what it raises them to."""

    bit: int
    rows: Indices | slice  # the handfuls that stand for it
    outcome: Indices  # for each of them, or one for all
    points: Values  # that the outcome doesn't already include


class LastRoll:
    """What each roll is worth if it is written now: its best box, and the rest of the game.

    Any roll with two sixes scores at least 12 in Pair, so that figure is put on the handful 6 6
    alone. The pass that finds a roll's best hold then carries it up to every such roll.
    """

    def __init__(self, sections: Sections, is_first_roll: bool) -> None:
        states, self._sections = sections.states, sections
        self.rules, self._handfuls = states.rules, handfuls(states.rules.dice)
        scores = np.array([states.scores(roll, is_first_roll) for roll in self._handfuls.rolls])
        self._boxes = self._boxes_for(scores)
        has_further = self.rules.has_further_yatzys
        self.further_yatzys = FurtherYatzys(sections, is_first_roll) if has_further else None

    @classmethod
    def first_and_later(cls, sections: Sections) -> tuple["LastRoll", "LastRoll"]:
        """Return a `LastRoll` for a turn's first roll and one for the later ones.

        They are one and the same unless the rules favour a first roll.
        """
        first = cls(sections, is_first_roll=True)
        return first, cls(sections, is_first_roll=False) if first_roll_differs(
            first.rules
        ) else first

    def put_boxes(self, after: Values, lower: Indices, handfuls: Values) -> None:
        """Raise each box's handfuls to what writing it is worth, where that is more."""
        # A batch has few lower sections, so about half the lower boxes are written in them all.
        written = int(np.bitwise_and.reduce(self._sections.lower_written[lower]))
        for bit, rows, outcome, points in self._boxes:
            if not written & bit:
                values = handfuls[rows]
                handfuls[rows] = np.maximum(values, after[outcome] + points, out=values)

    def _boxes_for(self, scores: Indices) -> list[_Box]:
        states, holds = self._sections.states, len(self._handfuls.holds)
        # By handful and box: the least that a roll with these dice scores, and with one fewer.
        least = [scores]
        for plus_one in reversed(self._handfuls.plus_one):
            least.insert(0, least[0][plus_one].min(axis=0))
        within = [np.full_like(each, scores.min() - 1) for each in least]
        for size, plus_one in enumerate(self._handfuls.plus_one):
            np.maximum.at(within[size + 1], plus_one, least[size])
        sure, is_new = np.vstack(least), np.vstack(least) > np.vstack(within)

        boxes = []
        for box in range(scores.shape[1]):
            rows: Indices | slice = np.flatnonzero(is_new[:, box])
            # Where a Yatzy costs points but earns extras, a lower score may be the better one.
            is_odd = box == states.extra_box and scores[:, box].min() < 0
            if is_odd or is_new[:, box].sum() > len(scores) / 2:
                rows = slice(holds, None)
            points = sure[rows, box]
            outcome = np.array([self._sections.outcome(box, each) for each in points.tolist()])
            own = np.where(box in states.lower_boxes, points[:, None], 0).astype(np.float32)
            boxes.append(_Box(1 << box, rows, outcome if np.ptp(outcome) else outcome[:1], own))
        return boxes


class Rerolls:
    """Solves the turns of a batch of cards with one column, as fast as numpy allows.

    Every step is a copy, sum or maximum of whole rows, in place, on arrays that stay in the
    processor's cache. In its methods, `after` is what follows each outcome, by outcome and card,
    and `lower` and `upper` are the cards' sections.
    """

    def __init__(
        self, first_roll: LastRoll, later_roll: LastRoll, batch: int, rolls: int | None = None
    ) -> None:
        self._first_roll, self._later_roll, rules = first_roll, later_roll, first_roll.rules
        self._handfuls, self._rerolls = handfuls(rules.dice), (rolls or rules.rolls) - 1
        self._all = np.empty((len(self._handfuls.row), batch), np.float32)
        self._sized = self._handfuls.by_size(self._all)
        self._rolls, self._holds = self._sized[-1], self._all[: len(self._handfuls.holds)]
        self._spare = np.empty_like(self._rolls)
        self._holds_alike = np.array(
            [[self._handfuls.row[(face,) * size] for size in range(rules.dice)] for face in FACES]
        )

    def turn(
        self, after: Values, lower: Indices, upper: Indices, tilt: Tilt | None = None
    ) -> Values:
        """Return what each card's turn is worth, where no roll is saved."""
        self._holds.fill(ILLEGAL)
        self._write_or_hold(
            self._later_roll if self._rerolls else self._first_roll, after, lower, upper
        )
        centre = self._rolls[0].copy()
        if tilt:
            tilt.apply(self._rolls, centre)
        for left in range(1, self._rerolls + 1):
            self._roll_the_rest()
            if left < self._rerolls or self._first_roll is self._later_roll:
                # A roll is still worth at least what it was with one reroll fewer.
                self._handfuls.carry_up(self._sized, self._spare)
                continue
            if tilt:
                tilt.undo(self._holds, centre)
            self._write_or_hold(self._first_roll, after, lower, upper)
            if tilt:
                tilt.apply(self._rolls, centre)
        # A weighted sum of all the rolls would be quicker, but in float32 it drifts by 0.0004.
        self._roll_the_rest()
        if tilt:
            tilt.undo(self._all[0], centre)
        return self._all[0, :].copy()

    def turns_by_saved(self, after: Iterator[Values], lower: Indices, upper: Indices) -> Values:
        """Return what each card's turn is worth, by rolls saved and card.

        `after` yields an array for writing with no roll left, then with one, and so on.
        """
        self._holds.fill(ILLEGAL)
        worth = []
        for each in after:
            is_one_pass = self._first_roll is self._later_roll
            holds = self._holds if is_one_pass else self._holds.copy()
            self._write_or_hold(self._first_roll, each, lower, upper)
            self._roll_the_rest()
            worth.append(self._all[0].copy())
            if not is_one_pass:
                # A hold leads to a later roll, so the next pass must not see the first's scores.
                self._holds[:] = holds
                self._write_or_hold(self._later_roll, each, lower, upper)
                self._roll_the_rest()
        return np.array(worth[self._rerolls :])

    def _write_or_hold(self, roll: LastRoll, after: Values, lower: Indices, upper: Indices) -> None:
        self._rolls.fill(ILLEGAL)
        # Before the boxes are mixed in with the holds, since a joker may not go in all of them.
        best_holds = self._all[self._holds_alike].max(axis=1) if roll.further_yatzys else None
        roll.put_boxes(after, lower, self._all)
        self._handfuls.carry_up(self._sized, self._spare)
        if roll.further_yatzys and best_holds is not None:
            roll.further_yatzys.overrule(after, lower, upper, best_holds, out=self._rolls)

    def _roll_the_rest(self) -> None:
        """Make each hold worth the average of the six handfuls that have one more die."""
        for size in reversed(range(len(self._sized) - 1)):
            values, larger = self._sized[size], self._sized[size + 1]
            plus_one, spare = self._handfuls.plus_one[size], self._spare
            if plus_one.size <= len(spare):
                each = larger.take(plus_one.reshape(-1), 0, spare[: plus_one.size], "clip")
                np.add.reduce(each.reshape(len(FACES), *values.shape), out=values)
            else:
                spare = spare[: len(values)]
                larger.take(plus_one[0], 0, values, "clip")
                for rows in plus_one[1:]:
                    values += larger.take(rows, 0, spare, "clip")
            # Not times a rounded 1/6, whose error would all fall one way.
            values /= len(FACES)
