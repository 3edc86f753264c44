"""The game's sounds. While they are off, only this module is loaded, and no thread runs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from yatzy_tui.config import SOUND
from yatzy_tui.host.host import Host

if TYPE_CHECKING:
    from yatzy_tui.sound.listener import Listener


class SoundSwitch:
    """Lets a host's game be heard while the setting is on. It is all that a front end needs."""

    def __init__(self, host: Host, on_failure: Callable[[], object]) -> None:
        """If nothing can be played, another thread calls `on_failure`, once for each turning on."""
        self._host, self._on_failure = host, on_failure
        self._listener: Listener | None = None
        self._stop_watching: Callable[[], None] | None = None

    def start(self) -> None:
        """Follow the setting from now on, whoever changes it."""
        self._stop_watching = SOUND.watch(self._follow_setting)
        self._follow_setting()

    def close(self) -> None:
        """Fall silent for good, without waiting for the device."""
        if self._stop_watching:
            self._stop_watching()
            self._stop_watching = None
        self._fall_silent()

    def _follow_setting(self) -> None:
        if SOUND.get() == "off":
            self._fall_silent()
        elif self._listener is None:
            from yatzy_tui.sound.listener import Listener
            from yatzy_tui.sound.speaker import Speaker

            self._listener = Listener(self._host, Speaker(self._on_failure))

    def _fall_silent(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener = None
