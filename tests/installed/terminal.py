"""A program in a real pseudo-terminal, and the screen that it has drawn."""

import os
import pty
import select
import signal
import sys
import termios
import threading
import time
from pathlib import Path

import pexpect
import psutil
import pyte
import pytest

GAME = str(Path(sys.executable).with_name("yatzy-tui"))
PLAY = (GAME, "play", "Ada", "Bo", "--seed", "1")
PATIENCE = 30  # seconds; only a failing test waits this long

_ALTERNATE_SCREEN = (b"\x1b[?1049h", b"\x1b[?1049l")
_HIDDEN_CURSOR = (b"\x1b[?25l", b"\x1b[?25h")
_MOUSE_REPORTS = (b"\x1b[?1000h", b"\x1b[?1000l")


class Terminal:
    def __init__(self, command, folder, environment, before_start=None):
        self._child = pexpect.spawn(
            command[0],
            list(command[1:]),
            cwd=folder,
            env=environment,
            dimensions=(24, 80),
            preexec_fn=before_start,
        )
        self._child.delaybeforesend = None
        self._child.ptyproc.delayafterclose = 0
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""
        self.pid = self._child.pid

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def send(self, keys):
        self._child.send(keys)

    def signal(self, number):
        self._child.kill(number)

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition(self.text):
            if not self._read(deadline):
                pytest.fail(f"The program ended before {what} showed:\n{self.text}")

    def wait_for(self, *texts):
        self.wait_until(lambda screen: all(text in screen for text in texts), texts)

    def wait_until_stopped(self):
        deadline = time.monotonic() + PATIENCE
        while psutil.Process(self.pid).status() != psutil.STATUS_STOPPED:
            self._read(deadline, at_most=0.01)
        while select.select([self._child.child_fd], [], [], 0)[0]:
            self._read(deadline)

    def act_as_the_shell(self):
        """A shell sets its own modes when a job stops, and draws over the job's screen."""
        termios.tcsetattr(self._child.child_fd, termios.TCSANOW, _untouched_termios())
        self.output += _ALTERNATE_SCREEN[1] + _HIDDEN_CURSOR[1] + _MOUSE_REPORTS[1]
        self._screen.reset()

    def status(self):
        """Read to the end. The status is None if a signal killed the program outright."""
        deadline = time.monotonic() + PATIENCE
        while self._read(deadline):
            pass
        return self._wait()

    def hang_up(self):
        """Close the window, and give the program's status."""
        self._child.ptyproc.fileobj.close()
        return self._wait()

    def left_on(self):
        """What the program has switched on and not off again."""
        modes = {"screen": _ALTERNATE_SCREEN, "cursor": _HIDDEN_CURSOR, "mouse": _MOUSE_REPORTS}
        last = self.output.rfind
        changed = {name for name, (on, off) in modes.items() if last(on) > last(off)}
        if termios.tcgetattr(self._child.child_fd) != _untouched_termios():
            changed.add("termios")
        return changed

    def close(self):
        if self._child.isalive():
            self._child.kill(signal.SIGKILL)
            self._child.wait()
        self._child.close()

    def _read(self, deadline, at_most=PATIENCE):
        if (left := deadline - time.monotonic()) <= 0:
            pytest.fail(f"Still waiting, at:\n{self.text}")
        try:
            data = self._child.read_nonblocking(1 << 16, min(left, at_most))
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self._stream.feed(data)
        return True

    def _wait(self):
        # pexpect's wait has no time limit of its own.
        watchdog = threading.Timer(PATIENCE, os.kill, (self._child.pid, signal.SIGKILL))
        watchdog.start()
        try:
            return self._child.wait()
        finally:
            watchdog.cancel()
            watchdog.join()


def _untouched_termios():
    ends = pty.openpty()
    try:
        return termios.tcgetattr(ends[0])
    finally:
        for end in ends:
            os.close(end)
