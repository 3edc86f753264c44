"""Where the coach's work for one rule set is done, so that no build holds up a move.

One process builds the tables and keeps them, even if the cache folder can't. While it is at that,
jobs go to stand-ins, which make do with the rough table if there is no other.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, TypeVar

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.host.background import Background, Stopped
from yatzy_tui.solver.answers import Chances
from yatzy_tui.solver.cache import needs_a_long_build, solution_for
from yatzy_tui.solver.progress import Progress, unwatched

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

T = TypeVar("T")
Question = Callable[["Solution", Game, Progress], T]  # like a `Job`, it must pickle

_REPORT_EVERY = 0.25  # seconds
_ROUGH_SHARE = 0.1  # of a long build's bar. It comes first, since the game may wait for it.


class Workshop:
    """With no `background`, jobs run where they are called, and no long build ever begins."""

    def __init__(self, rules: RuleSet, background: Background | None) -> None:
        self.rules = rules
        self.building: float | None = None  # the share done, while a long build runs
        self._builder = background
        self._rough_job = partial(_solve_roughly, rules)
        self._for_moves, self._for_chances = Background(), Background()
        self._choosing = Lock()  # so that no move queues up behind a build that is about to begin
        self._is_built = Event()
        self._is_open = self._builds_chances = self._has_chances = False

    def open(self) -> None:
        """Start on the table, without waiting for it."""
        if self._is_open or self._builder is None:
            return
        self._is_open = True
        if needs_a_long_build(self.rules):
            self.building = 0
            Thread(target=self._build, args=[self._builder], daemon=True).start()
        else:
            self._builder.start(partial(_solve, self.rules))

    def close(self) -> None:
        """Stop at once, whatever is running."""
        for background in filter(None, [self._builder, self._for_moves, self._for_chances]):
            background.close()

    def wait(self, progress: Progress) -> None:
        """Until no long build is running."""
        while (share := self.building) is not None:
            progress(share)
            self._is_built.wait(_REPORT_EVERY)

    def answer(self, question: Question[T], game: Game, progress: Progress) -> T:
        job = partial(_ask, question, game)
        if self._builder is None:
            return job(progress)
        with self._choosing:
            if self.building is None and not self._builds_chances:
                return self._builder.run(job, progress)
        return self._for_moves.run(job, progress)

    def chances(self, game: Game, progress: Progress) -> Chances:
        """The first may take seconds, since chances have tables of their own."""
        job = partial(_ask, _chances, game)
        if self._builder is None:
            return job(progress)
        if self.building is not None:
            self._for_moves.run(self._rough_job, unwatched)  # so that the cache has it
            return self._for_chances.run(job, progress)
        if self._has_chances:
            return self._builder.run(job, progress)
        with self._choosing:
            self._builder.run(partial(_solve, self.rules), progress)  # a move needs that too
            self._builds_chances = True
        chances = self._builder.run(job, progress)
        self._builds_chances, self._has_chances = False, True
        self._for_moves.rest()
        return chances

    def _build(self, builder: Background) -> None:
        try:
            with suppress(Stopped):
                self._for_moves.run(self._rough_job, partial(self._note, 0, _ROUGH_SHARE))
                builder.run(partial(_solve, self.rules), partial(self._note, _ROUGH_SHARE, 1))
        finally:
            self.building = None
            self._is_built.set()
        self._for_moves.rest()
        self._for_chances.rest()

    def _note(self, start: float, end: float, share: float) -> None:
        self.building = start + (end - start) * share


def _solve(rules: RuleSet, progress: Progress) -> None:
    solution_for(rules, progress)


def _solve_roughly(rules: RuleSet, progress: Progress) -> None:
    solution_for(rules, progress, rough=True)


def _ask(question: Question[T], game: Game, progress: Progress) -> T:
    solution = solution_for(game.rules, progress, rough=needs_a_long_build(game.rules))
    return question(solution, game, progress)


def _chances(solution: "Solution", game: Game, progress: Progress) -> Chances:
    return solution.chances(game, progress)
