"""Runs slow jobs in another process, since a thread would share the interpreter with the keys.

A job goes to the process's standard input, and its progress and result come back on standard
output, each as a pickle with its length in front. `multiprocessing` is no help here: it fails
while Textual holds standard error, and lets a dying process write over the screen.
"""

import asyncio
import os
import pickle
import signal
import struct
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Coroutine
from contextlib import suppress
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple, Protocol, TypeVar

from yatzy_tui.solver.progress import Progress, unwatched

T = TypeVar("T")
Job = Callable[[Progress], T]  # a module's function, or a `partial` of one, so that it pickles

_LENGTH = struct.Struct("!Q")


class Runner(Protocol):
    """Something that runs one job at a time."""

    async def run(self, job: Job[T], progress: Progress = unwatched) -> T:
        """Return the job's result, and tell `progress` how far it has come meanwhile."""

    async def close(self) -> None:
        """Give back whatever the runner holds. It may be used again afterwards."""


class InlineRunner:
    """Runs jobs where they are called, for a pipe, which has no keys to hold up."""

    async def run(self, job: Job[T], progress: Progress = unwatched) -> T:
        """Run the job at once, and block until it has ended."""
        return job(progress)

    async def close(self) -> None:
        """Do nothing, since nothing is held."""


class JobFailed(Exception):
    """A job killed two processes in a row. The message is the last one's cause of death."""


class Worker:
    """Runs jobs in a process of low priority, which starts with the first job and then stays."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._one_at_a_time = asyncio.Lock()
        self._callers: set[asyncio.Task[Any]] = set()

    async def run(self, job: Job[T], progress: Progress = unwatched) -> T:
        """Run the job, and once more in a new process if the first dies.

        Raises `JobFailed` if that one dies too. Cancelling the call ends the process.
        """
        caller = asyncio.current_task()
        assert caller
        self._callers.add(caller)
        try:
            async with self._one_at_a_time:
                with suppress(JobFailed):
                    return await self._attempt(job, progress)
                return await self._attempt(job, progress)
        finally:
            self._callers.remove(caller)

    async def close(self) -> None:
        """Cancel every task that waits for a job, and end the process at once."""
        for caller in self._callers:
            cancel_once(caller)
        async with self._one_at_a_time:
            await self._end_process()

    async def _attempt(self, job: Job[T], progress: Progress) -> T:
        try:
            process = self._process = self._process or await _start_process()
        except OSError as error:
            raise JobFailed(error.strerror) from error
        try:
            result: T = await _ask(process, job, progress)
        except asyncio.IncompleteReadError:
            self._process = None
            raise JobFailed(await _cause_of_death(process)) from None
        except BaseException:
            await self._end_process()  # its answer would be taken for the next job's
            raise
        return result

    async def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await _wait_for_end(process)


def cancel_once(task: "asyncio.Task[Any]") -> None:
    """Cancel a task, unless it is tidying up after an earlier cancellation."""
    if not task.cancelling():
        task.cancel()


class BlockingLoop:
    """An event loop for code that is not asynchronous, which runs only during each `run`.

    Ctrl+C, SIGTERM and SIGHUP end a command by raising an exception. Inside a task, that would
    leave processes behind. So they cancel the work first, and take effect when it has stopped.
    """

    def __init__(self) -> None:
        self._runner = asyncio.Runner()

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        """Run the loop until the work is done. Other tasks then wait for the next call."""
        loop, caught = self._runner.get_loop(), []
        task = loop.create_task(work)

        def hold_back(number: int, frame: FrameType | None) -> None:
            caught.append(number)
            loop.call_soon_threadsafe(task.cancel)
            if any(each.f_code is InlineRunner.run.__code__ for each, _line in walk_stack(frame)):
                raise asyncio.CancelledError  # such a job would keep the loop from its turn

        endings = (each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP"))
        handled = [each for each in endings if callable(signal.getsignal(each))]
        handlers = {each: signal.signal(each, hold_back) for each in handled}
        try:
            loop.run_until_complete(task)
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            if caught:
                signal.raise_signal(caught[0])

    def close(self) -> None:
        """Cancel the tasks that are left, and close the loop."""
        self._runner.close()


class _Reply(NamedTuple):
    """What the process sends back: a share of the work done, and at last the job's result."""

    is_result: bool
    value: Any


async def _start_process() -> Process:
    serve = f"from {__name__} import serve; serve()"
    # Only Windows has this flag. Elsewhere the process lowers its own priority.
    priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", serve),
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        creationflags=priority,
    )


async def _ask(process: Process, job: Job[object], progress: Progress) -> Any:
    assert process.stdin
    assert process.stdout
    process.stdin.write(_framed(job))
    while True:
        (length,) = _LENGTH.unpack(await process.stdout.readexactly(_LENGTH.size))
        reply: _Reply = pickle.loads(await process.stdout.readexactly(length))
        if reply.is_result:
            return reply.value
        progress(reply.value)


async def _wait_for_end(process: Process) -> bytes:
    """Return a dying process's error output, once its pipes are closed.

    Even a cancelled call waits, since a pipe that outlives the event loop prints a traceback.
    """
    ending = asyncio.create_task(process.communicate())
    try:
        await asyncio.shield(ending)
    finally:
        _output, errors = await ending
    return errors


async def _cause_of_death(process: Process) -> str:
    """Return the signal's name, or the last line of the traceback, or else the exit status."""
    errors = await _wait_for_end(process)
    status = await process.wait()
    if -status in set(signal.Signals):
        return signal.Signals(-status).name
    return errors.decode(errors="replace").strip().rpartition("\n")[2] or f"exit {status}"


def _framed(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return _LENGTH.pack(len(pickled)) + pickled


def serve() -> None:
    """Run the jobs that arrive on standard input, until the game closes it."""
    if sys.platform != "win32":
        os.nice(10)
    jobs = sys.stdin.buffer
    while header := jobs.read(_LENGTH.size):
        job = pickle.loads(jobs.read(*_LENGTH.unpack(header)))
        _reply(_Reply(is_result=True, value=job(_each_percent())))


def _each_percent() -> Progress:
    """Return a `Progress` that tells the game of every whole percent, and no more often."""
    told = None

    def report(share: float) -> None:
        nonlocal told
        if (percent := round(100 * share)) != told:
            told = percent
            _reply(_Reply(is_result=False, value=share))

    return report


def _reply(reply: _Reply) -> None:
    sys.stdout.buffer.write(_framed(reply))
    sys.stdout.buffer.flush()
