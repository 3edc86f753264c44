"""Where the coach's work is done: one worker that answers, and one builder for each table.

Builders leave the solver's tables in the cache, and the worker reads them from there. So no answer
waits behind a build that it doesn't need.
"""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.host.worker import InlineRunner, JobFailed, Runner, cancel_once
from yatzy_tui.solver import cache
from yatzy_tui.solver.answers import Chances
from yatzy_tui.solver.progress import Progress, unwatched

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

T = TypeVar("T")
Question = Callable[["Solution", Game, Progress], T]  # like a `Job`, it must pickle


class LongBuilds(Enum):
    """What to do about a table that takes too long for a player to wait for."""

    MEANWHILE = auto()  # build it during play, and answer from a rough table until it is done
    WAIT = auto()  # answer from nothing else, so that a game always plays the same
    SKIP = auto()  # make do with the rough table


class _Table(NamedTuple):
    """Names one of the solver's tables."""

    rules: RuleSet
    rough: bool = False
    chances: bool = False


class _Build(NamedTuple):
    """A builder's task, and the `Progress` of everyone who waits for it."""

    task: "asyncio.Task[JobFailed | None]"
    waiting: list[Progress]


class Workshop:
    """Asks the solver questions. Each of its waits may raise `JobFailed`."""

    def __init__(
        self,
        new_runner: Callable[[], Runner] = InlineRunner,
        long_builds: LongBuilds = LongBuilds.SKIP,
    ) -> None:
        self.new_runner = new_runner
        self._long_builds = long_builds
        self._worker = new_runner()
        self._builds: dict[_Table, _Build] = {}
        self._builders: list[asyncio.Task[JobFailed | None]] = []  # the abandoned ones too
        self._uncached: dict[str, bytes] = {}  # tables that the cache folder couldn't take

    @property
    def works_ahead(self) -> bool:
        """Whether tables are built before anyone waits for them."""
        return self._long_builds is LongBuilds.MEANWHILE

    async def answer(self, question: Question[T], game: Game, progress: Progress = unwatched) -> T:
        """Return the answer to a question about a move, from the best table that there is now."""
        rough = await self._prepare(game.rules, progress)
        return await self._worker.run(self._job(question, game, rough), progress)

    async def chances(self, game: Game, progress: Progress = unwatched) -> Chances:
        """Return everyone's chance of winning. The first call builds the tables for those."""
        rough = await self._prepare(game.rules, progress)
        await self._built(_Table(game.rules, rough, chances=True), progress)
        return await self._worker.run(self._job(_chances, game, rough), progress)

    async def warm_up(self, rules: RuleSet) -> None:
        """Have the worker load the table, so that the first answer comes at once."""
        await self.answer(_nothing, Game.new(rules, [""]))

    async def long_build(self, rules: RuleSet, progress: Progress) -> None:
        """Build the real table, after the rough one that stands in for it."""
        await self._prepare(rules)
        await self._built(_Table(rules), progress)

    async def close(self) -> None:
        """End every process at once. A long build goes on from where it was, the next time."""
        for builder in self._builders:
            cancel_once(builder)
        await asyncio.gather(*self._builders, self._worker.close(), return_exceptions=True)

    def _job(self, question: Question[T], game: Game, rough: bool) -> Callable[[Progress], T]:
        uncached, self._uncached = self._uncached, {}  # the worker keeps them
        return partial(_ask, question, game, rough, uncached)

    async def _prepare(self, rules: RuleSet, progress: Progress = unwatched) -> bool:
        """Wait until there is a table to answer from, and return whether it is the rough one."""
        rough = self._long_builds is not LongBuilds.WAIT and cache.needs_a_long_build(rules)
        await self._built(_Table(rules, rough), progress)
        return rough

    async def _built(self, table: _Table, progress: Progress) -> None:
        """Wait for a table. It has one builder, which runs for as long as anyone waits."""
        if cache.is_built(table.rules, rough=table.rough, chances=table.chances):
            return
        if table not in self._builds:
            waiting: list[Progress] = []
            self._builders.append(asyncio.create_task(self._build(table, waiting)))
            self._builds[table] = _Build(self._builders[-1], waiting)
        builder, waiting = self._builds[table]
        waiting.append(progress)
        try:
            failure = await asyncio.shield(builder)
        finally:
            waiting.remove(progress)
            if not waiting and not builder.done():
                cancel_once(self._builds.pop(table).task)
        if failure:
            raise JobFailed(*failure.args)

    async def _build(self, table: _Table, waiting: list[Progress]) -> JobFailed | None:
        """Run a builder. A failure is returned and kept, so that the build isn't tried for ever."""

        def report(share: float) -> None:
            for progress in waiting:
                progress(share)

        builder = self.new_runner()
        try:
            job = partial(cache.build, table.rules, rough=table.rough, chances=table.chances)
            uncached = await builder.run(job, report)
        except JobFailed as failure:
            return failure
        finally:
            await builder.close()
        cache.adopt(uncached)
        self._uncached |= uncached
        return None


def _ask(
    question: Question[T], game: Game, rough: bool, uncached: dict[str, bytes], progress: Progress
) -> T:
    cache.adopt(uncached)
    return question(cache.solution_for(game.rules, progress, rough=rough), game, progress)


def _chances(solution: "Solution", game: Game, progress: Progress) -> Chances:
    return solution.chances(game, progress)


def _nothing(solution: "Solution", game: Game, progress: Progress) -> None:
    """Do nothing. The worker loads the table before it calls any question, even this one."""
