"""The ways that a turn can end: a cell, and the points written there."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.engine.offer import Offer, offer
from yatzy_tui.solver.arrays import ILLEGAL, Figures, Flags, Indices
from yatzy_tui.solver.cards import Cards
from yatzy_tui.solver.handfuls import handfuls
from yatzy_tui.solver.sections import Sections
from yatzy_tui.solver.states import states_of


class Score(NamedTuple):
    """An ending, but for its column."""

    box: int
    points: int
    extra: int = 0


class Ways(NamedTuple):
    """For each way that some cards' turns can end, one entry in each array, card by card."""

    source: Indices  # the card
    ending: Indices
    saved: Indices  # the rolls that it saves
    gain: Indices  # the points, the bonus and the extra

    def of_cards(self, first: int, count: int) -> tuple[slice, "Ways"]:
        """Where the ways of these cards are, and those ways as if there were no other cards."""
        part = slice(*self.source.searchsorted([first, first + count]))
        return part, Ways(self.source[part] - first, *(each[part] for each in self[1:]))

    def drawn(self, odds: Figures, random: "np.random.Generator") -> Indices:
        """One way for each card, by odds that add up to 1."""
        cards = np.arange(self.source[-1] + 1)
        return odds.cumsum().searchsorted(cards + random.uniform(1e-6, 1 - 1e-6, len(cards)))


class Endings:
    """They are numbered column by column. One number more stands for no legal ending."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.sections = rules, Sections(states := states_of(rules))
        self.handfuls = handfuls(rules.dice)
        by_box = zip(*map(rules.scores, self.handfuls.rolls), strict=True)
        of_roll = [[Score(box, points) for points in each] for box, each in enumerate(by_box)]
        late = [Score(*each) for each in enumerate(rules.least_scores)]
        self._late_columns = [at for at, column in enumerate(rules.columns) if column.first_roll]
        usual = dict.fromkeys(sum(of_roll, late if self._late_columns else []))
        scores = list(usual | dict.fromkeys(_jokers_scores(rules, late)))
        self._numbers = numbers = {score: at for at, score in enumerate(scores)}
        self._of_roll = np.array([[numbers[score] for score in each] for each in of_roll])
        self._when_late = np.array([numbers.get(late[score.box], 0) for score in scores])

        # By ending.
        self.count = len(scores) * len(rules.columns)
        self._column, score = np.divmod(np.arange(self.count), len(scores))
        self.box, self._points, extra = np.array(scores)[score].T
        self._times = np.array([column.times for column in rules.columns])[self._column]
        self.cell = self._column * len(rules.boxes) + self.box
        self.gain = (self._points + extra) * self._times  # without any bonus
        self._outcome = np.array([self.sections.outcome(*each[:2]) for each in scores])[score]
        self._loses_extra = (self.box == states.extra_box) & (self._points == 0)
        self._needs_a_joker = score >= len(usual)
        self._jokers_endings = lru_cache(maxsize=4096)(self._ask_about_jokers)

    @property
    def has_late_columns(self) -> bool:
        """Whether a turn's first roll can be worth more than the same dice later."""
        return bool(self._late_columns)

    def cards(self, cards: Sequence[Card]) -> Cards:
        return Cards.of(self.sections.states, cards)

    def on_offer(self, offered: Offer) -> dict[str, int]:
        """The ending of each cell in what the engine offers."""
        endings = {}
        for name, points in offered.boxes.items():
            cell = self.rules.cell(name)
            number = self._numbers[Score(cell.row, points // cell.times, offered.extra)]
            endings[name] = cell.column * len(self._numbers) + number
        return endings

    @cached_property
    def same_futures(self) -> Indices:
        """For each ending, the first that leads to the same card, but for its total."""
        futures = self._column * self.count + self._outcome
        _futures, first, which = np.unique(futures, return_index=True, return_inverse=True)
        return first[which]

    def is_hit(self, ending: Indices, roll: Indices) -> Flags:
        """Whether these rolls fit these endings' boxes, as a player would aim to."""
        by_roll = self._points[self._of_roll]
        # A box that takes points from every roll is worth aiming for too, with low dice.
        subtracts = (by_roll < 0).all(axis=1) & (np.ptp(by_roll, axis=1) > 0)
        is_hit: Flags = (by_roll[self.box[ending], roll] > 0) | subtracts[self.box[ending]]
        return is_hit & ~np.isin(self._column[ending], self._late_columns)

    def dice_in_upper_box(self, ending: Indices) -> tuple[Flags, Indices]:
        """Whether each is in an upper box, and how many dice count there."""
        faces = np.array([box.face or 0 for box in self.rules.boxes])[self.box[ending]]
        return faces > 0, self._points[ending] // np.maximum(faces, 1)

    def ways(self, cards: Cards, among: Indices | None = None) -> tuple[Ways, Cards]:
        """Each ending with each number of rolls left over, and the cards that they lead to.

        With `among`, only those endings, and as if no roll were saved.
        """
        endings = np.arange(self.count) if among is None else among
        is_legal = self._open_cells(cards)[self.cell[endings]]
        if among is None and self.rules.has_jokers:
            is_legal[self._needs_a_joker] &= cards.has_jokers()
        source, which = np.nonzero(is_legal.T)
        ending, saved = endings[which], np.zeros_like(source)
        if among is None and self.rules.saves_rolls:
            rolls = cards.saved[source] + self.rules.rolls
            way, saved = np.nonzero(np.arange(rolls.max()) < rolls[:, None])
            ending, source = ending[way], source[way]

        after, gain = cards.taken(source), self.gain[ending]
        after.written[self.box[ending], np.arange(after.size)] |= 1 << self._column[ending]
        (upper,) = np.nonzero(self._outcome[ending] < len(self.sections.upper_outcomes))
        column, outcome = self._column[ending[upper]], self._outcome[ending[upper]]
        section = after.upper[column, upper]
        after.upper[column, upper] = self.sections.next_upper[outcome, section]
        gain[upper] += self.sections.bonus[outcome, section] * self._times[ending[upper]]
        after.no_extra[:] |= self._loses_extra[ending]
        after.saved[:] = saved
        after.total[:] += gain
        return Ways(source, ending, saved, gain), after

    def worth_of(self, ways: Ways, worth: Figures, cards: int) -> Figures:
        """From a figure for each way, to one by rolls saved, ending and card."""
        spread_out = np.full((ways.saved.max() + 1, self.count + 1, cards), ILLEGAL)
        spread_out[ways.saved, ways.ending, ways.source] = worth
        return spread_out

    def best_by_roll(self, cards: Cards, worth: Figures, is_first_roll: bool) -> Figures:
        """What each roll is worth if it is written now. `worth` is by ending."""
        by_column = list(worth[:-1].reshape(len(self.rules.columns), -1, cards.size))
        for column in () if is_first_roll else self._late_columns:
            by_column[column] = by_column[column][self._when_late]
        by_score = np.maximum.reduce(by_column) if len(by_column) > 1 else by_column[0]
        is_full = (cards.written == (1 << len(by_column)) - 1).all(axis=1)
        first, *others = self._of_roll[~is_full]
        best: Figures = by_score[first]
        for scores in others:
            np.maximum(best, by_score[scores], out=best)

        (jokers,) = np.nonzero(cards.has_jokers())
        if len(jokers):
            asked = zip(cards.written.T[jokers].tolist(), cards.no_extra[jokers], strict=True)
            endings = [self._jokers_endings(tuple(w), not no, is_first_roll) for w, no in asked]
            by_cell = worth[np.stack(endings, axis=-1), jokers]
            best[self.handfuls.alike[:, None], jokers] = by_cell.max(axis=1)
        return best

    def _open_cells(self, cards: Cards) -> Flags:
        is_free = cards.is_free()
        is_open = is_free.copy()
        for cell, earlier in enumerate(self.rules.waits_for):
            if earlier is not None:
                is_open[cell] &= ~is_free[earlier]
        return is_open

    def _ask_about_jokers(self, written: tuple[int, ...], extra: bool, is_first: bool) -> Indices:
        """By face and cell. What all the dice alike may do depends on the card."""
        rules = self.rules
        points = [int(extra) if written[c.row] >> c.column & 1 else None for c in rules.cells]
        endings = np.full((len(FACES), rules.rounds), self.count)
        for row, face in zip(endings, FACES, strict=True):
            offered = self.on_offer(offer(rules, points, (face,) * rules.dice, is_first))
            row[: len(offered)] = list(offered.values())
        return endings


def _jokers_scores(rules: RuleSet, late: list[Score]) -> list[Score]:
    if not rules.has_jokers:
        return []
    alike = [(face,) * rules.dice for face in FACES]
    return [
        Score(at, points, extra)
        for at, box in enumerate(rules.boxes)
        for points, extra in product(
            [*map(box.score, alike), *map(box.in_full, alike), late[at].points],
            [0, rules.joker_extra or 0],
        )
    ]
