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
from collections.abc import Callable
from contextlib import suppress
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

    async def run(self, job: Job[T], progress: Progress = unwatched) -> T:
        """Run the job, and once more in a new process if the first dies.

        Raises `JobFailed` if that one dies too. Cancelling the call ends the process.
        """
        async with self._one_at_a_time:
            with suppress(JobFailed):
                return await self._attempt(job, progress)
            return await self._attempt(job, progress)

    async def close(self) -> None:
        """End the process at once, whatever it is doing."""
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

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
            await self.close()  # its answer would be taken for the next job's
            raise
        return result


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


async def _cause_of_death(process: Process) -> str:
    """Return the signal's name, or the last line of the traceback, or else the exit status."""
    _output, errors = await process.communicate()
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
