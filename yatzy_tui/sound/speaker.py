"""Plays sounds through the system's device, from a thread of its own. Only this uses miniaudio."""

import atexit
import os
import sys
import time
from array import array
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread, get_ident
from typing import TYPE_CHECKING

from yatzy_tui.sound.synthesis import RATE, Samples, length

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

Cue = Callable[[], Samples]  # makes a sound, and is called in the speaker's thread

# With no device these fail in silence, whereas ALSA writes its complaints over the screen.
BACKENDS = ("WASAPI", "COREAUDIO", "PULSEAUDIO")

# All in seconds.
_PERIOD = 0.03  # of sound that the device asks for at a time
_FADE = 0.015  # of a sound that is cut off
_GAP = 0.06  # between the sounds of one event
_TURN = 0.1  # that a sound has before the next may cut it off
_RUN_OUT = 0.12  # of silence, which pushes the last sound through the device's buffers
_LONGEST_STALL = 4.0  # of a device that asks for nothing; a wireless one is slow to wake
_LONGEST_EXIT = 0.3


class Tape:
    """What is still to be played. One thread puts sounds on it, and the device's thread reads."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._samples = array("h")
        self._silence = 0  # samples read since the last sound

    @property
    def has_run_out(self) -> bool:
        """Whether the last sound has been heard to its end."""
        return self._silence >= length(_RUN_OUT)

    def cut(self) -> None:
        """Let what is playing fade quickly, and drop all that would follow it."""
        with self._lock:
            fade = length(_FADE)
            left = enumerate(self._samples[:fade])
            self._samples = array("h", [value * (fade - at) // fade for at, value in left])

    def append(self, samples: Samples) -> None:
        """Add a sound after those that are waiting."""
        with self._lock:
            self._samples += samples
            self._silence = 0

    def read(self, count: int) -> Samples:
        """Take the next samples, with silence after the last."""
        with self._lock:
            samples = self._samples[:count]
            del self._samples[:count]
            self._silence += count - len(samples)
        return samples + _silence(count - len(samples))


class Speaker:
    """Plays the latest thing that it was asked to. No method waits for the device."""

    def __init__(self, on_failure: Callable[[], object]) -> None:
        """Open the device in the background. If it fails, now or later, call `on_failure` once."""
        self._on_failure = on_failure
        self._requests: SimpleQueue[Sequence[Cue]] = SimpleQueue()
        self._tape = Tape()
        self._has_played = self._is_closed = False
        self._asked_at = 0.0  # when the device last asked for samples, or was started
        self._thread = Thread(target=self._run, name="speaker", daemon=True)
        atexit.register(self._before_exit)
        self._thread.start()

    def play(self, cues: Sequence[Cue]) -> None:
        """Play these sounds one after another, in place of whatever is playing."""
        if not self._is_closed:
            self._requests.put(cues)

    def close(self) -> None:
        """Fade out, and let go of the device."""
        self._is_closed = True
        self._requests.put(())

    def _before_exit(self) -> None:
        """Give the device a moment to stop, since it calls into Python for as long as it runs."""
        self.close()
        if self._has_played:
            self._thread.join(_LONGEST_EXIT)

    def _run(self) -> None:
        try:
            with _open_device() as device:
                self._serve(device)
        except Exception:  # whatever it is, a traceback would land on the screen
            if not self._is_closed:
                self._is_closed = True
                self._on_failure()
        finally:
            atexit.unregister(self._before_exit)

    def _serve(self, device: "PlaybackDevice") -> None:
        """Play what is asked for until the speaker is closed. In silence the device is stopped."""
        while device.running or not self._is_closed:
            # miniaudio doesn't report a device that is lost in the middle of a sound.
            if device.running and time.monotonic() - self._asked_at > _LONGEST_STALL:
                raise TimeoutError
            try:
                cues = self._requests.get(timeout=_PERIOD if device.running else None)
            except Empty:
                if self._tape.has_run_out:
                    device.stop()
                continue
            with suppress(Empty):  # a hurried computer makes many moves at once
                while True:
                    cues = self._requests.get_nowait()
            self._tape.cut()
            if cues and not self._is_closed:
                self._start(device, cues)
                time.sleep(_TURN)

    def _start(self, device: "PlaybackDevice", cues: Sequence[Cue]) -> None:
        """Put sounds on the tape. The first is already playing while the others are made."""
        self._has_played = True
        for cue in cues:
            self._tape.append(cue() + _silence(length(_GAP)))
            if not device.running:
                stream = self._stream()
                next(stream)
                device.start(stream)

    def _stream(self) -> Generator[Samples, int, None]:
        """Answer each count of samples that miniaudio sends with that many."""
        count = 0
        while True:
            self._asked_at = time.monotonic()
            count = yield self._tape.read(count)


def _silence(count: int) -> Samples:
    return array("h", [0]) * count


class _NumpyHider:
    """An import finder that hides numpy from the thread that made it, and from no other."""

    def __init__(self) -> None:
        self._thread = get_ident()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "numpy" and get_ident() == self._thread:
            raise ModuleNotFoundError(name)


@contextmanager
def _without_numpy() -> Iterator[None]:
    """miniaudio loads numpy if it can, which takes eight times as long and holds up the keys."""
    # The list is replaced and not changed, since another thread may be going through it.
    sys.meta_path = [hider := _NumpyHider(), *sys.meta_path]
    try:
        yield
    finally:
        sys.meta_path = [finder for finder in sys.meta_path if finder is not hider]


def _open_device() -> "PlaybackDevice":
    with _without_numpy():
        import miniaudio

    # PulseAudio's library would otherwise complain of a bad file or folder over the screen.
    os.environ.setdefault("PULSE_LOG_SYSLOG", "1")
    return miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.SIGNED16,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=round(1000 * _PERIOD),
        backends=[miniaudio.Backend[name] for name in BACKENDS],
        app_name="Yatzy",
    )
