"""A program in a pseudo-terminal, with a stopwatch on what it draws."""

import os
import pty
import random
import re
import select
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pyte

GAME = (str(Path(sys.executable).with_name("yatzy-tui")),)
BARE_APP = (sys.executable, str(Path(__file__).with_name("bare_app.py")))

_FRAME = 1 / 60
_PATIENCE = 20.0
# Seconds of silence after which a picture counts as finished.
_QUIET_AFTER_KEY = 0.04
_QUIET_AFTER_START = 0.1


class Terminal:
    def __init__(self, descriptor: int, pid: int, started: float, size: tuple[int, int]) -> None:
        self._descriptor, self._pid, self._started = descriptor, pid, started
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.text = ""

    def first_screen(self, expected: str) -> float:
        """Seconds from the launch to a finished picture that holds `expected`."""
        return self.wait_for(expected, _QUIET_AFTER_START) - self._started

    def press(self, key: str, expected: str) -> float:
        """Seconds from a key to a finished picture that holds `expected`."""
        if expected in self.text:
            raise RuntimeError(f"{expected!r} shows before the key:\n{self.text}")
        # A steady rhythm would meet Textual's frame timer at the same phase every time.
        time.sleep(random.uniform(0, _FRAME))
        pressed = time.perf_counter()
        self.send(key)
        return self.wait_for(expected) - pressed

    def send(self, keys: str) -> None:
        os.write(self._descriptor, keys.encode())

    def wait_for(self, expected: str, quiet: float = _QUIET_AFTER_KEY) -> float:
        """Return the time at which a picture that holds `expected` was finished."""
        return self.wait_until(lambda text: expected in text, quiet)

    def wait_until(self, holds: Callable[[str], bool], quiet: float = _QUIET_AFTER_KEY) -> float:
        """Return the time at which the last change of text arrived. Parsing waits for silence."""
        changed = None
        deadline = time.perf_counter() + _PATIENCE
        while changed is None or not holds(self.text):
            if not self._readable(deadline - time.perf_counter()):
                raise TimeoutError(f"what was expected never showed:\n{self.text}")
            for arrived, data in self._burst(quiet):
                self._stream.feed(data)
                before, self.text = self.text, "\n".join(self._screen.display)
                if self.text != before:
                    changed = arrived
        return changed

    def finish(self) -> float:
        """Seconds from the launch to the last output of a command that prints and ends."""
        arrived = self._started
        with suppress(OSError):  # Linux reports the end of a terminal as an error
            while os.read(self._descriptor, 1 << 16):
                arrived = time.perf_counter()
        if status := psutil.Process(self._pid).wait():
            raise RuntimeError(f"the command failed with {status}")
        return arrived - self._started

    def discard_output(self) -> None:
        """A program whose terminal is full stops drawing, and so looks idler than it is."""
        self._burst(_QUIET_AFTER_KEY)

    def peak_megabytes(self) -> float:
        # Not ru_maxrss, which starts at the size of the parent.
        status = Path(f"/proc/{self._pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        times = psutil.Process(self._pid).cpu_times()
        return times.user + times.system

    def _burst(self, quiet: float) -> list[tuple[float, bytes]]:
        chunks = []
        while self._readable(quiet):
            data = os.read(self._descriptor, 1 << 16)
            chunks.append((time.perf_counter(), data))
        return chunks

    def _readable(self, within: float) -> bool:
        return within > 0 and bool(select.select([self._descriptor], [], [], within)[0])


@contextmanager
def launch(
    command: Sequence[str], record: Path | None = None, size: tuple[int, int] = (80, 24)
) -> Iterator[Terminal]:
    """Run with an empty home, or the `record` folder, and with none of the caller's settings."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, size[::-1])
    with TemporaryDirectory() as home:
        environment = {
            "HOME": home,
            "YATZY_TUI_HOME": str(record or home),
            "LC_ALL": "C.UTF-8",
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
        }
        started = time.perf_counter()
        process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=home,
            env=environment,
            start_new_session=True,
        )
        os.close(theirs)
        try:
            yield Terminal(ours, process.pid, started, size)
        finally:
            process.kill()
            process.wait()
            os.close(ours)


def run_seconds(arguments: Sequence[str], record: Path, game: Sequence[str] = GAME) -> float:
    """Data for programs goes through a pipe, as it does in use. Tables go to the terminal."""
    command = (*game, *arguments)
    if {"--json", "export"} & set(arguments):
        command = ("bash", "-c", 'set -o pipefail; "$@" | wc -c', "bash", *command)
    with launch(command, record) as terminal:
        return terminal.finish()


def fastest_ms(timings: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """The timings take turns. The fastest of each is the one least disturbed by other load."""
    seconds = [{name: timing() for name, timing in timings.items()} for _ in range(rounds)]
    return {name: 1000 * min(each[name] for each in seconds) for name in timings}
