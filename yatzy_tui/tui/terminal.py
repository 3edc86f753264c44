"""Keeps the app in step with a terminal that misbehaves or goes away."""

import asyncio
import codecs
import locale
import os
import select
import signal
import sys
from contextlib import suppress
from typing import Any, TextIO

from textual.app import App
from textual.driver import Driver

from yatzy_tui.files import discard_output

_HANG_UP = getattr(signal, "SIGHUP", signal.SIGTERM)


def exit_on_signals(app: App[None]) -> None:
    """Leave through the app's own exit, which restores the terminal."""
    loop = asyncio.get_running_loop()

    def leave(number: int, frame: object) -> None:
        with suppress(RuntimeError):  # the loop has closed, so the app has left already
            loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))

    for number in {signal.SIGINT, signal.SIGTERM, _HANG_UP}:
        signal.signal(number, leave)


class _Unbreakable:
    """Output that may fail. Textual's writer would die, and the app wait for it for ever."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        try:
            self._file.flush()
        except OSError:
            discard_output(self._file)

    def fileno(self) -> int:
        return self._file.fileno()


def steady_driver() -> type[Driver] | None:
    """The POSIX driver, made to survive bad bytes and notice a closed terminal."""
    if sys.platform == "win32":
        return None
    from textual._xterm_parser import XTermParser
    from textual.drivers.linux_driver import LinuxDriver

    class SteadyDriver(LinuxDriver):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            self._file = _Unbreakable(self._file)  # type: ignore[assignment,arg-type]

        def run_input_thread(self) -> None:
            parser = XTermParser()
            decoder = codecs.getincrementaldecoder(locale.getpreferredencoding())("ignore")
            while not self.exit_event.is_set():
                data = None
                if select.select([self.fileno], [], [], 0.1)[0]:
                    data = _read(self.fileno)
                if data == b"":
                    self._app.call_later(self._app.exit, return_code=128 + _HANG_UP)
                    return
                text = decoder.decode(data or b"")
                for event in (*(parser.feed(text) if text else ()), *parser.tick()):
                    self.process_message(event)

    return SteadyDriver


def _read(descriptor: int) -> bytes:
    """What was typed, or nothing if the terminal has gone."""
    try:
        return os.read(descriptor, 4096)
    except OSError:
        return b""
