"""Makes tones and knocks from arithmetic, and mixes them into sounds.

This is plain Python, and shares the interpreter with the keys. So the rate is modest, and each
step is one pass over a list.
"""

import math
import time
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from operator import add, mul
from typing import TypeAlias

RATE = 16_000  # samples in a second
FULL_SCALE = 32_767

Wave = list[float]  # at any scale, since `finish` sets the loudness
Samples: TypeAlias = "array[int]"  # signed, of 16 bits, in one channel
Timbre = tuple[float, ...]  # the strength of each harmonic, from the first

PURE: Timbre = (1, 0.06)
WOOD: Timbre = (1, 0.18, 0.04, 0.1)
REED: Timbre = (1, 0.1, 0.4, 0.05, 0.15)

_CYCLE = 2048  # samples in one stored cycle of a timbre
_EDGE = 0.006  # seconds in which a tone rises from silence, and returns to it
_LOUDNESS_WINDOW = 0.05  # seconds
_DYING_AWAY = tuple(0.62**step for step in range(9))


def length(seconds: float) -> int:
    """Return how many samples last this long."""
    return round(seconds * RATE)


def tone(
    seconds: float,
    pitch: Sequence[float],
    timbre: Timbre = PURE,
    swell: Sequence[float] = (0, 1, 1, 0.7, 0),
    flutter: float = 0,
) -> Wave:
    """Return a tone that glides evenly through the pitches, in hertz, and the levels of `swell`.

    It pulses `flutter` times a second, which makes a croak or a growl.
    """
    count, cycle = length(seconds), _cycle(timbre)
    phases = accumulate(_glide([hertz * _CYCLE / RATE for hertz in pitch], count))
    wave = [cycle[int(phase) % _CYCLE] for phase in phases]
    wave = list(map(mul, wave, _glide(swell, count)))
    if flutter:
        step = math.tau * flutter / RATE
        wave = [value * (0.55 - 0.45 * math.cos(step * at)) for at, value in enumerate(wave)]
    time.sleep(0)  # lets a key that is waiting have the interpreter
    return _with_soft_edges(wave, _EDGE)


def note(semitones: int, seconds: float) -> Wave:
    """Return a note as from a marimba, this far above middle C."""
    return tone(seconds, [261.63 * 2 ** (semitones / 12)], WOOD, _DYING_AWAY)


def knock(hertz: float, seconds: float, strength: float = 1) -> Wave:
    """Return the sound of two hard things that meet. Its overtones are in no harmony."""
    count, step = length(seconds), math.tau * hertz / RATE
    wave = [
        (math.sin(step * at) + 0.5 * math.sin(1.59 * step * at) + 0.3 * math.sin(2.31 * step * at))
        * strength
        * math.exp(-6 * at / count)
        for at in range(count)
    ]
    return _with_soft_edges(wave, _EDGE / 4)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Return the sum of some waves, each of which starts after its number of seconds."""
    mixed: Wave = []
    for seconds, wave in parts:
        start = length(seconds)
        end = start + len(wave)
        mixed += [0.0] * (end - len(mixed))
        mixed[start:end] = map(add, mixed[start:end], wave)
    return mixed


def finish(wave: Wave, decibels: float) -> Samples:
    """Return a wave as samples whose loudest moment has this level, relative to full scale."""
    window = length(_LOUDNESS_WINDOW)
    loudest = max(math.hypot(*wave[at : at + window]) for at in range(0, len(wave), window // 2))
    gain = FULL_SCALE * 10 ** (decibels / 20) * math.sqrt(window) / loudest
    return array("h", [int(value * gain) for value in wave])


@cache
def _cycle(timbre: Timbre) -> Wave:
    sine = [math.sin(math.tau * at / _CYCLE) for at in range(_CYCLE)]
    cycle = [0.0] * _CYCLE
    for harmonic, strength in enumerate(timbre, 1):
        overtone = (sine * harmonic)[::harmonic]
        cycle = [value + strength * more for value, more in zip(cycle, overtone, strict=True)]
    return cycle


def _glide(points: Sequence[float], count: int) -> Wave:
    """Return `count` values on straight lines through the points, which are evenly spaced."""
    if len(points) == 1:
        return [points[0]] * count
    steps = math.ceil(count / (len(points) - 1))
    values: Wave = []
    for start, end in pairwise(points):
        slope = (end - start) / steps
        values += [start + slope * at for at in range(steps)]
    return values[:count]


def _with_soft_edges(wave: Wave, seconds: float) -> Wave:
    """Fade a wave in and out, since a sudden start or stop is heard as a click."""
    count = length(seconds)
    for at in range(count):
        share = math.sin(math.pi / 2 * at / count) ** 2
        wave[at] *= share
        wave[-1 - at] *= share
    return wave
