"""Measures every sound."""

from functools import partial
from itertools import combinations

import numpy as np
import pytest

from yatzy_tui.sound import sounds
from yatzy_tui.sound.synthesis import FULL_SCALE, RATE, length
from yatzy_tui.table.players import Animal
from yatzy_tui.tui.widgets import die, paint

CALLS = {str(each or "robot"): partial(sounds.call, each) for each in [*Animal, None]}
SOUNDS = {
    **CALLS,
    **{f"{points} points": partial(sounds.points, points) for points in (-12, 0, 1, 25, 9999)},
    **{f"dice {each}": partial(sounds.roll, each) for each in [(0,), (5,), (0, 1, 2, 3, 4, 5)]},
    "hold": partial(sounds.click, True),
    "let go": partial(sounds.click, False),
    "yatzy": sounds.yatzy,
    "bonus": sounds.bonus,
    "winner": sounds.winner,
}


def wave(samples):
    return np.array(samples) / FULL_SCALE


def power(samples):
    """The power at each hertz."""
    return np.abs(np.fft.rfft(wave(samples), 2 * RATE))[::2] ** 2


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_soft_and_short_and_has_no_click(name):
    samples = SOUNDS[name]()
    sound = wave(samples)
    assert 0.05 < np.abs(sound).max() < 0.5
    loudest = np.convolve(sound**2, np.ones(length(0.05)) / length(0.05)).max()
    assert -32 < 10 * np.log10(loudest) < -19
    assert len(sound) / RATE < {"winner": 2, "yatzy": 1.1}.get(name, 0.85)
    assert (samples[0], samples[-1]) == (0, 0)
    assert max(np.abs(sound[:3]).max(), np.abs(sound[-3:]).max()) < 0.005
    assert np.abs(np.diff(sound)).max() < 0.3
    assert abs(sound.mean()) < 0.002
    assert power(samples)[5000:].sum() < 0.02 * power(samples).sum()  # nothing shrill


def test_more_points_get_a_higher_note():
    pitches = [power(sounds.points(points)).argmax() for points in range(1, 54, 4)]
    assert pitches == sorted(set(pitches))


def test_no_two_calls_are_alike():
    def picture(samples):
        """The level in each half octave and twentieth of a second."""
        frames = np.pad(wave(samples), (0, RATE - len(samples))).reshape(20, -1)
        edges = np.geomspace(4, 256, 13).astype(int)
        bands = np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, edges, axis=1)
        return np.sqrt(bands / bands.sum()).ravel()

    pictures = {name: picture(call()) for name, call in CALLS.items()}
    for one, other in combinations(pictures, 2):
        assert pictures[one] @ pictures[other] < 0.7, (one, other)


@pytest.mark.parametrize("place", range(6))
def test_a_die_is_heard_to_land_when_it_is_seen_to(place):
    loudest_at = np.abs(wave(sounds.roll((place,)))).argmax() / RATE
    assert loudest_at == pytest.approx((die.TUMBLE_FRAMES + place) * paint.FRAME_TIME, abs=0.01)
