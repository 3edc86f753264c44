"""What a turn is made of: the handfuls of dice that it passes, and the ways that it can end.

A handful is some dice without their order. An ending is a cell and the points written there.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import accumulate, combinations_with_replacement, pairwise, product
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.engine.offer import Offer
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.solver.cards import ILLEGAL, Cards, Figures, Flags, Indices, Reals, Sections, Values
from yatzy_tui.solver.states import first_roll_differs, states_of

Number = TypeVar("Number", bound=np.generic)


class Handfuls:
    """Every handful of dice, and how handfuls that differ by one die are related.

    `sized[n]` lists the handfuls of n dice. The last list is the rolls, and the rest are the holds.
    A handful's `place` is in its own list, and its `row` is among them all.
    """

    def __init__(self, dice: int) -> None:
        self.sized = [
            sorted(combinations_with_replacement(FACES, size), key=lambda faces: -len(set(faces)))
            for size in range(dice + 1)
        ]
        self.rolls = self.sized[-1]
        self.holds = [faces for sized in self.sized[:-1] for faces in sized]
        self.place = {faces: at for sized in self.sized for at, faces in enumerate(sized)}
        self.row = {faces: row for row, faces in enumerate(self.holds + self.rolls)}
        self.alike = np.array([self.place[(face,) * dice] for face in FACES])
        # For each size and face: where each handful goes when that face is added.
        self.plus_one: list[Indices] = [
            np.array(
                [[self.place[tuple(sorted((*faces, face)))] for faces in sized] for face in FACES]
            )
            for sized in self.sized[:-1]
        ]
        self._minus_one = [self._without_a_die(sized) for sized in self.sized]

    @cached_property
    def odds(self) -> Figures:
        """How likely it is that rolling the rest gives a roll, by hold and roll."""
        odds = [np.eye(len(self.rolls))]
        for plus_one in reversed(self.plus_one):
            odds.insert(0, odds[0][plus_one].mean(axis=0))
        return np.vstack(odds[:-1])

    @cached_property
    def _quick_odds(self) -> Values:
        return self.odds.astype(np.float32)

    def odds_for(self, worth: Reals) -> Reals:
        """Return `odds` in the precision of the array that they will be multiplied with."""
        return self._quick_odds if worth.dtype == np.float32 else self.odds

    def by_size(self, values: NDArray[Number]) -> list[NDArray[Number]]:
        """Split an array with a row for every handful into a view for each number of dice."""
        ends = accumulate(map(len, self.sized), initial=0)
        return [values[start:end] for start, end in pairwise(ends)]

    def carry_up(self, by_size: list[NDArray[Number]], spare: NDArray[Number]) -> None:
        """Make each handful worth the most of itself and all the handfuls within it."""
        for (smaller, larger), minus_one in zip(
            pairwise(by_size), self._minus_one[1:], strict=True
        ):
            for rows in minus_one:
                values = larger[: len(rows)]
                np.maximum(values, smaller.take(rows, 0, spare[: len(rows)], "clip"), out=values)

    def _without_a_die(self, sized: list[Dice]) -> list[Indices]:
        """Return a list whose entry j has each handful's place without a die of its j-th face.

        Handfuls with more different faces come first, so entry j covers a leading stretch.
        """
        smaller = [
            [self.place[faces[:at] + faces[at + 1 :]] for at in map(faces.index, set(faces))]
            for faces in sized
        ]
        return [
            np.array([ways[j] for ways in smaller if j < len(ways)]) for j in range(len(smaller[0]))
        ]


handfuls = cache(Handfuls)


class BoxScore(NamedTuple):
    """An ending without its column: a box, its points, and a further Yatzy's extra."""

    box: int
    points: int
    extra: int = 0


class Ways(NamedTuple):
    """The ways that some cards' turns can end. A way is a card, an ending and the rolls it saves.

    Each array has one entry for each way, and the ways of one card are together.
    """

    source: Indices  # the card
    ending: Indices
    saved: Indices  # the rolls that it saves
    gain: Indices  # the points, the bonus and the extra

    def of_cards(self, first: int, count: int) -> tuple[slice, "Ways"]:
        """Return where these cards' ways are, and those ways as if there were no other cards."""
        part = slice(*self.source.searchsorted([first, first + count]))
        return part, Ways(self.source[part] - first, *(each[part] for each in self[1:]))


class Endings:
    """All the endings under a rule set, and what each does to a card.

    They are numbered column by column. The number after the last, `count`, means no legal ending.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.sections = rules, Sections(states := states_of(rules))
        self.handfuls = handfuls(rules.dice)
        self.first_roll_differs = first_roll_differs(rules)
        later, first = (_scores_of(rules, self.handfuls.rolls, each) for each in (False, True))
        late = [BoxScore(*each) for each in enumerate(rules.least_scores)]
        self._late_columns = [at for at, column in enumerate(rules.columns) if column.first_roll]
        usual = dict.fromkeys(sum(later + first, late if self._late_columns else []))
        scores = list(usual | dict.fromkeys(_further_yatzys_scores(rules)))
        self._numbers = numbers = {score: at for at, score in enumerate(scores)}
        # By whether it is a turn's first roll, box and roll.
        self._of_roll = np.array(
            [[[numbers[score] for score in box] for box in each] for each in (later, first)]
        )
        self._when_late = np.array([numbers.get(late[score.box], 0) for score in scores])

        # By ending.
        self.count = len(scores) * len(rules.columns)
        self.column, score = np.divmod(np.arange(self.count), len(scores))
        self.box, self._points, extra = np.array(scores)[score].T
        self._times = np.array([column.times for column in rules.columns])[self.column]
        self.cell = self.column * len(rules.boxes) + self.box
        self.gain = (self._points + extra) * self._times  # without any bonus
        self.outcome = np.array([self.sections.outcome(*each[:2]) for each in scores])[score]
        self._loses_extra = (self.box == states.extra_box) & (self._points == 0)
        self._needs_a_further_yatzy = score >= len(usual)
        faces = np.array([box.face or 0 for box in rules.boxes])[self.box]
        self.is_upper = faces > 0
        self.upper_dice = self._points // np.maximum(faces, 1)  # that count in an upper box

        # Endings that lead to the same card, but for its total, have one future. The first of them
        # stands for it in `futures`, and `future_of` has each ending's place there.
        futures = self.column * self.count + self.outcome
        _futures, self.futures, self.future_of = np.unique(futures, True, True)

    def cards(self, cards: Sequence[Card]) -> Cards:
        """Turn the engine's cards into a batch."""
        return Cards.of(self.sections.states, cards)

    def on_offer(self, offered: Offer) -> dict[str, int]:
        """Return the ending of each cell in what the engine offers."""
        endings = {}
        for name, points in offered.boxes.items():
            cell = self.rules.cell(name)
            number = self._numbers[BoxScore(cell.row, points // cell.times, offered.extra)]
            endings[name] = cell.column * len(self._numbers) + number
        return endings

    def is_hit(self, ending: Indices, roll: Indices) -> Flags:
        """Return whether each roll scores in its ending's box, so that the box can be its aim."""
        by_roll = self._points[self._of_roll[0]]
        # A box that takes points from every roll is worth aiming for too, with low dice.
        subtracts = (by_roll < 0).all(axis=1) & (np.ptp(by_roll, axis=1) > 0)
        is_hit: Flags = (by_roll[self.box[ending], roll] > 0) | subtracts[self.box[ending]]
        return is_hit & ~np.isin(self.column[ending], self._late_columns)

    def ways(self, cards: Cards) -> tuple[Ways, Cards]:
        """Return each legal ending with each number of rolls left over, and the cards after it."""
        is_legal = self._open_cells(cards)[self.cell]
        if self.rules.has_further_yatzys:
            is_legal[self._needs_a_further_yatzy] &= cards.has_further_yatzys()
        source, ending = np.nonzero(is_legal.T)
        saved = np.zeros_like(source)
        if self.rules.saves_rolls:
            rolls = cards.saved[source] + self.rules.rolls
            way, saved = np.nonzero(np.arange(rolls.max()) < rolls[:, None])
            ending, source = ending[way], source[way]
        after, gain = self.after(cards, source, ending)
        after.saved[:] = saved
        return Ways(source, ending, saved, gain), after

    def after(self, cards: Cards, source: Indices, ending: Indices) -> tuple[Cards, Indices]:
        """Write an ending on each `source` card. Return the new cards and what each gained."""
        after, gain = cards.taken(source), self.gain[ending]
        after.written[self.box[ending], np.arange(after.size)] |= 1 << self.column[ending]
        (upper,) = np.nonzero(self.is_upper[ending])
        column, outcome = self.column[ending[upper]], self.outcome[ending[upper]]
        section = after.upper[column, upper]
        after.upper[column, upper] = self.sections.next_upper[outcome, section]
        gain[upper] += self.sections.bonus[outcome, section] * self._times[ending[upper]]
        after.no_extra[:] |= self._loses_extra[ending]
        after.total[:] += gain
        return after, gain

    def open_futures(self, cards: Cards) -> Flags:
        """Return whether each future's cell may be written now, by future and card."""
        is_open: Flags = self._open_cells(cards)[self.cell[self.futures]]
        return is_open

    def bonus_of_futures(self, cards: Cards) -> Values:
        """Return what each future adds to the bonus, by future and card."""
        bonus = np.zeros((len(self.futures), cards.size), np.float32)
        upper = self.futures[is_upper := self.is_upper[self.futures]]
        added = self.sections.bonus[self.outcome[upper, None], cards.upper[self.column[upper]]]
        bonus[is_upper] = added * self._times[upper, None]
        return bonus

    def worth_of(self, ways: Ways, worth: Figures, cards: int) -> Figures:
        """Rearrange a figure for each way into an array by rolls saved, ending and card."""
        spread_out = np.full((ways.saved.max() + 1, self.count + 1, cards), ILLEGAL)
        spread_out[ways.saved, ways.ending, ways.source] = worth
        return spread_out

    def best_by_roll(self, cards: Cards, worth: Reals, is_first_roll: bool) -> Reals:
        """Return what each roll is worth in its best cell. `worth` is by ending and card."""
        by_column = list(worth[:-1].reshape(len(self.rules.columns), -1, cards.size))
        for column in () if is_first_roll else self._late_columns:
            by_column[column] = by_column[column][self._when_late]
        by_score = np.maximum.reduce(by_column) if len(by_column) > 1 else by_column[0]
        is_full = (cards.written == (1 << len(by_column)) - 1).all(axis=1)
        first, *others = self._of_roll[int(is_first_roll), ~is_full]
        best: Reals = by_score[first]
        for scores in others:
            np.maximum(best, by_score[scores], out=best)

        (further,) = np.nonzero(cards.has_further_yatzys())
        if len(further):
            endings = self.for_further_yatzys(cards.taken(further), is_first_roll)
            by_cell = worth.take(endings * cards.size + further)
            best[self.handfuls.alike[:, None], further] = by_cell.max(axis=1)
        return best

    def for_further_yatzys(self, cards: Cards, is_first_roll: bool) -> Indices:
        """Return a further Yatzy's ending by face, cell and card, or `count` where it may not go.

        This is the engine's rule, for many cards at once: asking about each takes most of a build.
        """
        rules, is_open = self.rules, self._open_cells(cards)
        faces = np.array([cell.box.face or 0 for cell in rules.cells])[:, None]
        is_own = faces == np.array(FACES)[:, None, None]
        without_extra, with_extra = self._alike_endings[int(is_first_roll), ..., None]
        as_rolled, in_full = np.where(cards.no_extra == 0, with_extra, without_extra)
        if rules.jokers is Jokers.NONE:
            return np.where(is_open, as_rolled, self.count)
        if rules.jokers is Jokers.HIGHEST:
            return np.where(is_open, in_full, self.count)
        if rules.jokers is Jokers.FREE:
            by_column = (is_own & cards.is_free()).reshape(
                len(FACES), -1, len(rules.boxes), cards.size
            )
            own_is_free = by_column.any(axis=2).repeat(len(rules.boxes), axis=1)
            return np.where(is_open, np.where(own_is_free, as_rolled, in_full), self.count)
        allowed = is_open
        for preferred in is_open & (faces == 0), is_open & is_own:
            allowed = np.where(preferred.any(axis=-2, keepdims=True), preferred, allowed)
        return np.where(allowed, in_full, self.count)

    def _open_cells(self, cards: Cards) -> Flags:
        is_free = cards.is_free()
        if waiting := [at for at, each in enumerate(self.rules.waits_for) if each is not None]:
            earlier = np.array([self.rules.waits_for[at] for at in waiting])
            is_free[waiting] &= ~is_free[earlier]
        return is_free

    @cached_property
    def _alike_endings(self) -> Indices:
        """The ending that a further Yatzy writes, by three yes-or-no axes, face and cell.

        The three say whether it is a first roll, whether it earns extra, and whether it scores in
        full.
        """
        rules, endings = self.rules, []
        for is_first, extra, scores, face in product(
            (False, True), (0, rules.extra_yatzy), _ways_to_score(rules), FACES
        ):
            by_box = scores((face,) * rules.dice, is_first)
            for cell in rules.cells:
                is_late = not is_first and cell.column in self._late_columns
                points = (rules.least_scores if is_late else by_box)[cell.row]
                number = self._numbers[BoxScore(cell.row, points, extra)]
                endings.append(cell.column * len(self._numbers) + number)
        return np.reshape(endings, (2, 2, 2, len(FACES), rules.rounds))


def _scores_of(rules: RuleSet, rolls: list[Dice], is_first_roll: bool) -> list[list[BoxScore]]:
    """Return what these rolls score as they lie, by box and roll."""
    by_box = zip(*(rules.scores(roll, is_first_roll) for roll in rolls), strict=True)
    return [[BoxScore(box, points) for points in each] for box, each in enumerate(by_box)]


def _ways_to_score(rules: RuleSet) -> list[Callable[[Dice, bool], tuple[int, ...]]]:
    """Return how a further Yatzy scores as it lies, and how in full, which only a joker does."""
    return [rules.scores, rules.joker_scores if rules.has_jokers else rules.scores]


def _further_yatzys_scores(rules: RuleSet) -> list[BoxScore]:
    """Return every score that a further Yatzy can write on some card."""
    if not rules.has_further_yatzys:
        return []
    ways = product(_ways_to_score(rules), (False, True), FACES)
    by_way = [scores((face,) * rules.dice, is_first) for scores, is_first, face in ways]
    return [
        BoxScore(box, points, extra)
        for box, each in enumerate(zip(*by_way, rules.least_scores, strict=True))
        for points, extra in product(each, (0, rules.extra_yatzy))
    ]
