"""Textual's POSIX driver, made steady. No other file uses Textual's private names."""

import asyncio
import codecs
import locale
import os
import select
import signal
import termios
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key

from yatzy_tui.files import discard_output
from yatzy_tui.tui.terminal.kitty_keys import ESC, KittyKeys

_KEY_WAIT = 0.1  # seconds, after which a lone Esc is the key and not the start of a code


class SteadyDriver(LinuxDriver):
    """Survives bad bytes, kitty's key codes, a closed terminal, and being stopped."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._showing = self._suspended = False
        super().__init__(*arguments, **options)
        self._file = _Unbreakable(self._file)  # type: ignore[assignment,arg-type]

    def start_application_mode(self) -> None:
        self._showing, self._suspended = True, False
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def stop_application_mode(self) -> None:
        self._showing = False
        super().stop_application_mode()

    def suspend_application_mode(self) -> None:
        if self._showing:
            super().suspend_application_mode()
            self._suspended = True

    def write(self, data: str) -> None:
        if not self._suspended:  # the writer has ended, and its queue would fill and block
            super().write(data)

    def _sigtstp_application(self, *_: object) -> None:
        self._between_tasks(super()._sigtstp_application)

    def _sigcont_application(self, *_: object) -> None:
        if self._auto_restart:
            self._between_tasks(self._continue)

    def _between_tasks(self, handler: Callable[[], None]) -> None:
        """A signal may come in the middle of a write, whose lock the handler would wait for."""
        with suppress(RuntimeError):  # the loop has ended, and the app with it
            asyncio.get_running_loop().call_soon_threadsafe(handler)

    def _continue(self) -> None:
        """Take the terminal back from the shell, which has set its own modes and drawn on it."""
        if not (self._showing or self._suspended) or _has_gone(self.fileno):
            return
        if _is_in_background(self.fileno):
            os.kill(os.getpid(), signal.SIGSTOP)
            return
        if self._showing:
            self._restart()
        else:
            self.resume_application_mode()
        self._app.refresh(layout=True)

    def _restart(self) -> None:
        """SIGSTOP gives no warning, so the threads still run and the modes may still be ours."""
        modes_at_start, self.attrs_before = self.attrs_before, None
        # Textual would end the input thread too, but throw away the keys that are waiting.
        self.exit_event.set()
        if self._key_thread is not None:
            self._key_thread.join()
        self.suspend_application_mode()
        self.exit_event.clear()
        self.resume_application_mode()
        self.attrs_before = modes_at_start

    def run_input_thread(self) -> None:
        parser, keys = XTermParser(), KittyKeys()
        decoder = codecs.getincrementaldecoder(locale.getpreferredencoding())("ignore")
        while not self.exit_event.is_set():
            if not select.select([self.fileno], [], [], _KEY_WAIT)[0]:
                pieces = keys.flush()
            elif data := _read(self.fileno):
                pieces = keys.feed(decoder.decode(data))
            else:
                self._app.call_later(self._app.exit, return_code=128 + signal.SIGHUP)
                return
            for piece in pieces:
                for event in [Key("escape", ESC)] if piece == ESC else parser.feed(piece):
                    self.process_message(event)
            for event in parser.tick():
                self.process_message(event)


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


def _read(descriptor: int) -> bytes:
    """What was typed, or nothing if the terminal has gone."""
    try:
        return os.read(descriptor, 4096)
    except OSError:
        return b""


def _has_gone(terminal: int) -> bool:
    try:
        termios.tcgetattr(terminal)
    except termios.error:
        return True
    return False


def _is_in_background(terminal: int) -> bool:
    try:
        return os.tcgetpgrp(terminal) != os.getpgrp()
    except OSError:  # no shell controls jobs here
        return False
