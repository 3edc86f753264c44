"""The dice, the notes, the tunes and the animals' calls. Each is made when first played."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from yatzy_tui.sound.synthesis import (
    REED,
    Samples,
    Timbre,
    Wave,
    finish,
    knock,
    mix,
    note,
    tone,
)
from yatzy_tui.table.players import Animal

# On the screen the first die lands after three frames, and the others a frame apart.
FRAME, TUMBLE_FRAMES = 0.07, 3

# Levels in decibels. What is heard most often is quietest.
_CLICK, _DICE, _NOTE, _CALL, _TUNE = -31, -26, -23, -22, -20

_PENTATONIC = (0, 2, 4, 7, 9)  # no two of its notes clash
_POINTS_PER_STEP, _HIGHEST_STEP = 4, 13


# The dice


@cache
def roll(places: tuple[int, ...]) -> Samples:
    """Return the rattle of the dice in these places, from the left, and the landing of each."""
    chance = Random(0)
    knocks = []
    for place in places:
        lands = (TUMBLE_FRAMES + place) * FRAME
        for bounce in range(3):
            seconds = (bounce + chance.random()) * (lands - FRAME / 2) / 3
            knocks.append((seconds, knock(chance.uniform(1100, 1800), 0.018, 0.35)))
        knocks.append((lands, knock(chance.uniform(480, 640), 0.06)))
    return finish(mix(knocks), _DICE)


@cache
def click(is_held: bool) -> Samples:
    """Return the click of a die that is held, or the lower one of a die that is let go."""
    return finish(knock(1000 if is_held else 700, 0.04), _CLICK)


# Points and tunes


@cache
def points(written: int) -> Samples:
    """Return a note that is higher for more points. With none, it is a plain tap of the pencil."""
    if written <= 0:
        return finish(knock(392, 0.14), _DICE)
    octave, step = divmod(min(written // _POINTS_PER_STEP, _HIGHEST_STEP), len(_PENTATONIC))
    return finish(note(12 * octave + _PENTATONIC[step], 0.35), _NOTE)


@cache
def yatzy() -> Samples:
    """Return a run up the scale, one note for each die, to a ringing chord."""
    return _tune(0.08, [12, 16, 19, 24, 28], chord=[19, 24, 31])


@cache
def bonus() -> Samples:
    """Return a small chime."""
    return _tune(0.11, [19, 23], chord=[19, 26])


@cache
def winner() -> Samples:
    """Return a fanfare."""
    return _tune(0.12, [7, 12, 16, 19, None, 16, 19, None, 21, 23], chord=[12, 16, 19, 24])


def _tune(beat: float, melody: list[int | None], chord: Iterable[int]) -> Samples:
    """Return a melody with a note or a rest on each beat, and then a chord."""
    notes = [(at * beat, note(each, 0.25)) for at, each in enumerate(melody) if each is not None]
    # The chord is spread a little, so that its notes don't all peak at once.
    notes += [(len(melody) * beat + 0.02 * at, note(each, 0.6)) for at, each in enumerate(chord)]
    return finish(mix(notes), _TUNE)


# The calls. They differ in rhythm as well as in pitch, which small loudspeakers blur.

_OO: Timbre = (1, 0.5, 0.12)
_AH: Timbre = (0.6, 1, 0.8, 0.45, 0.2, 0.08)
_EE: Timbre = (0.7, 0.4, 0.7, 0.5, 0.15)
_NOSE: Timbre = (0.4, 0.5, 0.4, 0.7, 1, 0.7, 0.35, 0.2, 0.1)
_CHEST: Timbre = (0.7, 0.8, 1, 1, 0.7, 0.5, 0.3, 0.2, 0.1)
_BURST = (0.6, 1, 0.7, 0.3, 0)


def _repeated(wave: Wave, *starts: float) -> Wave:
    return mix((start, wave) for start in starts)


def _fox() -> Wave:
    """Yip, yip, yow."""
    yip = tone(0.08, [650, 1050, 900], _OO)
    return mix([(0, yip), (0.14, yip), (0.28, tone(0.22, [700, 1150, 950, 700], _OO))])


def _bear() -> Wave:
    """Two low, friendly growls."""
    first = tone(0.22, [85, 100, 88], _CHEST, flutter=24)
    return mix([(0, first), (0.28, tone(0.38, [95, 105, 90, 72], _CHEST, flutter=22))])


def _frog() -> Wave:
    """Rib-bit, rib-bit."""
    rib = tone(0.13, [250, 290], _NOSE, (1, 1), flutter=46)
    bit = tone(0.07, [330, 400], _NOSE, (1, 1), flutter=58)
    return _repeated(mix([(0, rib), (0.16, bit)]), 0, 0.36)


def _owl() -> Wave:
    """Hoo, hoooo."""
    return mix([(0, tone(0.18, [400, 440, 420])), (0.3, tone(0.42, [410, 440, 415, 390, 370]))])


def _lion() -> Wave:
    """One long roar, which swells and falls."""
    pitch, swell = [130, 200, 215, 185, 150, 110], (0, 0.8, 1, 0.8, 0.4, 0)
    rasp = [hertz * 1.07 for hertz in pitch]
    return mix([(0, tone(0.7, each, _CHEST, swell, flutter=35)) for each in (pitch, rasp)])


def _penguin() -> Wave:
    """Three short honks and a long one, as from a toy trumpet."""
    honk = _repeated(tone(0.07, [370, 400], _NOSE), 0, 0.1, 0.2)
    return mix([(0, honk), (0.31, tone(0.3, [440, 520, 520, 500], _NOSE))])


def _pig() -> Wave:
    """Oink, oink."""
    return _repeated(tone(0.17, [130, 150, 230, 330], _NOSE, flutter=70), 0, 0.25)


def _rabbit() -> Wave:
    """Three hops, each higher than the last."""
    hops = enumerate([260, 330, 390])
    return mix((0.18 * hop, tone(0.13, [low, 1.3 * low, 2.2 * low])) for hop, low in hops)


def _cat() -> Wave:
    """Miaow, whose vowel closes as its pitch falls."""
    pitch = [520, 760, 820, 740, 600, 470]
    vowels = (_EE, (0, 1, 0.4, 0, 0)), (_AH, (0, 0, 0.7, 0.3, 0)), (_OO, (0, 0, 0, 0.7, 0))
    return mix((0, tone(0.6, pitch, timbre, swell)) for timbre, swell in vowels)


def _dog() -> Wave:
    """Woof, woof."""
    return _repeated(tone(0.13, [260, 380, 290, 190], _AH, _BURST), 0, 0.22)


def _panda() -> Wave:
    """A trembling bleat, which is what pandas say."""
    return tone(0.45, [560, 620, 610, 590, 550], _AH, flutter=11)


def _mouse() -> Wave:
    """Four tiny squeaks."""
    return _repeated(tone(0.06, [1900, 2500, 2300]), 0, 0.09, 0.26, 0.35)


def _robot() -> Wave:
    """Beep, boop."""
    return mix([(0, tone(0.09, [784], REED, (1, 1))), (0.12, tone(0.12, [523], REED, (1, 1)))])


_CALLS: dict[Animal | None, Callable[[], Wave]] = {
    Animal.FOX: _fox,
    Animal.BEAR: _bear,
    Animal.FROG: _frog,
    Animal.OWL: _owl,
    Animal.LION: _lion,
    Animal.PENGUIN: _penguin,
    Animal.PIG: _pig,
    Animal.RABBIT: _rabbit,
    Animal.CAT: _cat,
    Animal.DOG: _dog,
    Animal.PANDA: _panda,
    Animal.MOUSE: _mouse,
    None: _robot,
}


@cache
def call(animal: Animal | None) -> Samples:
    """Return an animal's call. A computer has no animal, and beeps."""
    # The ear is keenest where a mouse squeaks and a robot beeps.
    return finish(_CALLS[animal](), _DICE if animal in (Animal.MOUSE, None) else _CALL)
