"""Keeps the app in step with a terminal that misbehaves or goes away."""

import asyncio
import signal
import sys
from contextlib import suppress

from textual import constants
from textual.app import App
from textual.driver import Driver

_HANG_UP = getattr(signal, "SIGHUP", signal.SIGTERM)


def exit_on_signals(app: App[None]) -> None:
    """Leave through the app's own exit, which restores the terminal."""
    loop = asyncio.get_running_loop()

    def leave(number: int, frame: object) -> None:
        with suppress(RuntimeError):  # the loop has closed, so the app has left already
            loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))

    for number in {signal.SIGINT, signal.SIGTERM, _HANG_UP}:
        signal.signal(number, leave)


def steady(chosen: type[Driver]) -> type[Driver]:
    """Our driver in place of Textual's POSIX one, unless `TEXTUAL_DRIVER` made the choice."""
    if sys.platform == "win32" or constants.DRIVER is not None:
        return chosen
    from textual.drivers.linux_driver import LinuxDriver

    from yatzy_tui.tui.terminal.driver import SteadyDriver

    return SteadyDriver if chosen is LinuxDriver else chosen
