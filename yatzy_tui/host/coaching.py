"""What happens in a game while nobody types: computers' turns, tips, and chances of winning."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach import bots
from yatzy_tui.coach.analysis import Tip, tip_for
from yatzy_tui.config import PACE, PAUSES
from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.host import events
from yatzy_tui.host.events import Errand, Event
from yatzy_tui.host.worker import JobFailed
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.solver.answers import RatedMove, decided
from yatzy_tui.solver.cache import needs_a_long_build
from yatzy_tui.solver.progress import Progress
from yatzy_tui.table.log import NotAllowed, Refusal
from yatzy_tui.table.players import Level
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution


class Pauses(NamedTuple):
    """How long a computer waits before each step of its turn, in multiples of the chosen pace."""

    first_roll: float = 0
    choice: float = 0  # while its dice are looked at
    move: float = 0  # while its choice is looked at


NO_PAUSES = Pauses()
PAUSES_TO_WATCH = Pauses(first_roll=1, choice=1, move=1)
PAUSES_TO_READ = Pauses(first_roll=1, choice=1)


class _Position:
    """What has been asked and answered since the last move. The next move makes it stale."""

    def __init__(self, table: Table) -> None:
        self.table, self.game = table, table.game
        self.tip: Tip | None = None
        self.wants_tip = table.player.wants_tips and not table.setup.strict
        self.wants_chances = self.has_chances = False


class _Preparation(NamedTuple):
    """The task that builds and loads a rule set's tables before anyone waits for them."""

    rules: RuleSet
    task: "asyncio.Task[None]"


class Coaching:
    """Plays the computers' turns at their pace, and fetches tips and chances from the workshop.

    Moves and answers go to `report`, which saves them. News that changes nothing goes to `publish`.
    """

    def __init__(
        self,
        workshop: Workshop,
        pauses: Pauses,
        report: Callable[[Event], None],
        publish: Callable[[Event], None],
    ) -> None:
        self.workshop = workshop
        self.is_paused = False  # the computers wait, since nobody is looking at the table
        self.is_handing_over = False  # they wait for that too
        self.follows_chances = False  # they are worked out after every move, unasked
        self.busy: dict[Errand, float] = {}  # how far each slow errand has come
        self._pauses, self._report, self._publish = pauses, report, publish
        self._position: _Position | None = None
        self._changed = asyncio.Event()
        self._hurry_until = 0  # the number of the first turn that has its pauses again
        self._last_failure = ""
        self._preparation: _Preparation | None = None

    @property
    def tip(self) -> Tip | None:
        """The tip that was given for the dice as they lie."""
        return self._position.tip if self._position else None

    def follow(self, table: Table | None) -> None:
        """Take note of the table as it is now, and wake whatever waits for a change."""
        before = self._position
        if table is None:
            self._position = None
        elif before is None or before.table is not table or before.game is not table.game:
            self._position = _Position(table)
        if not (table and before and table is before.table and table.bot_to_move):
            self._hurry_until = 0
        self._changed.set()
        self._changed.clear()

    def ask_for_tip(self) -> None:
        """Have a tip given for the dice as they lie, or raise `NotAllowed`."""
        assert self._position
        table = self._position.table
        if table.setup.strict:
            raise NotAllowed(Refusal.NO_TIPS)
        if not table.game.dice:
            typed = table.wants_typed_dice
            raise NotAllowed(Refusal.TYPE_DICE_FIRST if typed else Refusal.TIP_BEFORE_ROLL)
        self._position.wants_tip, self._last_failure = True, ""

    def ask_for_chances(self) -> None:
        """Have everyone's chance of winning told once, or raise `NotAllowed`."""
        assert self._position
        if self._position.table.setup.strict:
            raise NotAllowed(Refusal.NO_CHANCES)
        if _chances_would_mislead(self._position.game):
            raise NotAllowed(Refusal.NO_CHANCES_IN_LAST_ROUND)
        self._position.wants_chances, self._last_failure = True, ""

    def follow_chances(self, is_on: bool) -> None:
        """Begin or cease to work out the chances after every move."""
        self.follows_chances = is_on
        if self._position and not is_on:
            self._position.has_chances = False

    def hurry(self) -> None:
        """Let the computers play without pauses, up to the next person or for one round."""
        assert self._position
        game = self._position.game
        self._hurry_until = game.turn + len(game.players)

    async def play_on(self) -> None:
        """Play the computers' turns and answer what was asked, until it is a person's move."""
        self._get_ready()
        while errand := self._next_errand():
            await errand()
            self._get_ready()  # another game may have come to the table meanwhile

    async def keep_playing(self) -> None:
        """Play on whenever there is something to do, for ever."""
        while True:
            await self.play_on()
            await self._changed.wait()

    async def keep_telling_chances(self) -> None:
        """Work out the chances for ever. The game never waits, so a position may be passed over."""
        while True:
            position = self._position
            is_due = position and not position.has_chances and not position.table.setup.strict
            if position and is_due and self.follows_chances:
                await self._tell_chances(position)
            else:
                await self._changed.wait()

    async def close(self) -> None:
        """Stop all work at once, and begin no more."""
        self.follow(None)
        if self._preparation:
            self._preparation.task.cancel()
            await asyncio.wait([self._preparation.task])
        await self.workshop.close()

    def _next_errand(self) -> Callable[[], Awaitable[None]] | None:
        if (position := self._position) is None:
            return None
        if position.table.bot_to_move:
            must_wait = self.is_paused or self.is_handing_over
            return None if must_wait else partial(self._play_for_the_computer, position)
        if position.wants_tip and position.game.dice:
            return partial(self._give_tip, position)
        return partial(self._tell_chances, position) if position.wants_chances else None

    async def _play_for_the_computer(self, position: _Position) -> None:
        """Make one move. If the table changes or is paused meanwhile, the move is left unmade."""
        table, pauses = position.table, self._pauses
        if not position.game.dice:
            if await self._pause(position, pauses.first_roll):
                self._roll(table)
            return
        move, _ = await asyncio.gather(self._decide(position), self._pause(position, pauses.choice))
        if not self._may_move(position):
            return
        table.hold_faces(move.hold)
        self._report(events.ComputerChose(position.game.current, move))
        if not await self._pause(position, pauses.move):
            return
        if move.box:
            self._report(events.Wrote(table.write(move.box)))
        else:
            self._roll(table)

    def _roll(self, table: Table) -> None:
        table.roll()
        self._report(events.Rolled.at(table))

    async def _decide(self, position: _Position) -> RatedMove:
        """Return the computer's move. Without the solver it follows its instinct, and plays on."""
        level = position.table.player.bot
        assert level
        with self._errand(Errand.MOVE) as progress:
            return await self.workshop.answer(partial(_decide, level), position.game, progress)
        return bots.by_instinct(position.game)

    async def _pause(self, position: _Position, length: float) -> bool:
        """Wait for so many times the pace, and return whether the computer may then move."""
        if _is_cheered(position.table):
            length *= 2
        with suppress(TimeoutError):
            async with asyncio.timeout(length * PAUSES[PACE.get()]):
                while self._may_move(position) and position.game.turn >= self._hurry_until:
                    await self._changed.wait()
        return self._may_move(position)

    def _may_move(self, position: _Position) -> bool:
        return position is self._position and not self.is_paused

    async def _give_tip(self, position: _Position) -> None:
        self._get_ready(is_asked=True)
        table, tip = position.table, None
        with self._errand(Errand.MOVE) as progress:
            tip = await self.workshop.answer(tip_for, position.game, progress)
        position.wants_tip = False
        if tip is None or position is not self._position:
            return
        position.tip = tip
        table.tipped.add(position.game.current)
        self._report(events.Tipped(position.game.current, tip))

    async def _tell_chances(self, position: _Position) -> None:
        is_asked, position.wants_chances, position.has_chances = position.wants_chances, False, True
        if _chances_would_mislead(position.game):
            return
        if (chances := decided(position.game)) is None:
            self._get_ready(is_asked=True)
            with self._errand(Errand.CHANCES) as progress:
                chances = await self.workshop.chances(position.game, progress)
        is_wanted = is_asked or self.follows_chances
        if chances and is_wanted and position is self._position:
            self._publish(events.ChancesKnown(chances))

    def _get_ready(self, is_asked: bool = False) -> None:
        """Start on the solver's tables, if this game needs them, while play goes on."""
        if self._position is None or not self.workshop.works_ahead:
            return
        setup = self._position.table.setup
        if self._preparation and self._preparation.rules != setup.rules:
            self._preparation.task.cancel()
            self._preparation = None
        if self._preparation is None and (is_asked or _needs_the_coach(setup)):
            task = asyncio.create_task(self._prepare(setup.rules))
            self._preparation = _Preparation(setup.rules, task)

    async def _prepare(self, rules: RuleSet) -> None:
        if needs_a_long_build(rules):
            with self._errand(Errand.LONG_BUILD) as progress:
                progress(0)
                await self.workshop.long_build(rules, progress)
        with suppress(JobFailed):  # whoever needs an answer will say why there is none
            await self.workshop.warm_up(rules)

    @contextmanager
    def _errand(self, errand: Errand) -> Iterator[Progress]:
        """Publish the progress of the work inside. If it fails, publish why, and go on after it."""

        def progress(share: float) -> None:
            self.busy[errand] = share
            self._publish(events.CoachProgressed(errand, share))

        try:
            yield progress
        except JobFailed as failure:
            if str(failure) != self._last_failure:
                self._last_failure = str(failure)
                self._publish(events.CoachFailed(self._last_failure))
        finally:
            if self.busy.pop(errand, None) is not None:
                self._publish(events.CoachProgressed(errand, None))


def _needs_the_coach(setup: Setup) -> bool:
    """Return whether a computer plays, or someone gets a tip after every roll."""
    return any(each.bot or (each.wants_tips and not setup.strict) for each in setup.players)


def _chances_would_mislead(game: Game) -> bool:
    """Return whether a last round leaves the win open. The solver takes all boxes to be played."""
    return game.last_round is not None and decided(game) is None


def _is_cheered(table: Table) -> bool:
    """Return whether the last move deserves a longer look: a Yatzy, a bonus or a joker's extra."""
    if table.game.dice or not table.turns:
        return table.game.has_yatzy
    return table.turns[-1].reaches_bonus or table.turns[-1].extra > 0


def _decide(level: Level, solution: "Solution", game: Game, progress: Progress) -> RatedMove:
    return bots.decide(solution, level, game, progress)
