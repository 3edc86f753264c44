"""A second process for slow work. A thread would share the interpreter's lock, and slow the keys.

Jobs arrive pickled on standard input. For each, standard output has any number of pickled
`(False, share done)`, then `(True, result)`. The process ends when the game stops listening.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import IO, TYPE_CHECKING, Any, TypeVar

from yatzy_tui.solver.progress import Progress

if TYPE_CHECKING:
    from subprocess import Popen

T = TypeVar("T")
Job = Callable[[Progress], T]  # a module's function, or a `partial` of one, so that it pickles


class Stopped(Exception):
    """The background was closed before the job ended."""


class Background:
    """Runs one job at a time, for any thread. The process starts with the first job."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._lock = Lock()
        self._unanswered = 0
        self._is_closed = False

    def start(self, job: Job[object]) -> None:
        """Begin a job whose result nobody needs, unless another is being waited for."""
        if self._lock.acquire(blocking=False):
            with suppress(OSError, Stopped):
                self._send(job)
            self._lock.release()

    def run(self, job: Job[T], progress: Progress) -> T:
        """Wait for a job. If the process fails, the job runs here, where a fault shows as usual."""
        with self._lock:
            try:
                self._send(job)
                result: T = self._last_result(progress)
            except (OSError, EOFError):
                self._end_process()
                if self._is_closed:
                    raise Stopped from None
                return job(self._unless_closed(progress))
            return result

    def rest(self) -> None:
        """End the process once it has done its job. Another job would start a new one."""
        with self._lock:
            self._end_process()

    def close(self) -> None:
        """Stop at once, whatever is running."""
        self._is_closed = True
        if process := self._process:
            process.kill()
        self.rest()

    def _send(self, job: Job[object]) -> None:
        import subprocess

        if self._process is None and not self._is_closed:
            command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
            # On Windows. Elsewhere the process lowers its own priority.
            flags = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, creationflags=flags
            )
        if self._is_closed:
            raise Stopped
        assert self._process is not None
        _write(self._process.stdin, job)
        self._unanswered += 1

    def _last_result(self, progress: Progress) -> Any:
        assert self._process is not None
        while True:
            is_result, value = _read(self._process.stdout)
            self._unanswered -= is_result
            if not is_result:
                progress(value)
            elif not self._unanswered:
                return value

    def _unless_closed(self, progress: Progress) -> Progress:
        def report(share: float) -> None:
            if self._is_closed:
                raise Stopped
            progress(share)

        return report

    def _end_process(self) -> None:
        process, self._process, self._unanswered = self._process, None, 0
        if process:
            with suppress(OSError), process:
                process.kill()


def _write(pipe: IO[bytes] | None, value: object) -> None:
    import pickle

    assert pipe is not None
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _read(pipe: IO[bytes] | None) -> Any:
    import pickle

    assert pipe is not None
    try:
        return pickle.load(pipe)
    except pickle.UnpicklingError:  # cut off in mid-message
        raise EOFError from None


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    reported = -1

    def report(share: float) -> None:
        nonlocal reported
        if reported != (reported := round(100 * share)):
            _write(sys.stdout.buffer, (False, share))

    with suppress(EOFError):
        while True:
            job, reported = _read(sys.stdin.buffer), -1
            _write(sys.stdout.buffer, (True, job(report)))


if __name__ == "__main__":
    _serve()
