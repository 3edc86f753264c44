"""What a family's own box is made from: templates to start with, and rolls that show the result."""

from collections import Counter
from enum import Enum
from itertools import combinations_with_replacement, groupby, pairwise

from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.moves import FACES, Dice

FITTING_SAMPLES = 3


def in_a_row(length: int) -> tuple[Dice, ...]:
    """Return every run of this many faces."""
    return tuple(FACES[at : at + length] for at in range(len(FACES) - length + 1))


class Template(Enum):
    """A template is a kind of box that the editor offers. Its value is a box to go on from."""

    ALIKE = Box("", groups=(3,), counts_all=True)
    RUN = Box("", runs=in_a_row(4), points=25)
    FACES = Box("", counts_all=True)
    SUM = Box("", sum_at_least=24, points=25)


def all_groups(dice: int) -> list[tuple[int, ...]]:
    """Return every set of groups that this many dice can make, with the plainest first."""
    ways = (
        sizes
        for count in range(1, dice + 1)
        for sizes in combinations_with_replacement(range(dice, 0, -1), count)
        if sum(sizes) <= dice
    )
    return sorted(ways, key=lambda sizes: (1 in sizes, len(sizes), sizes))


def samples(box: Box, dice: int) -> list[Dice]:
    """Return a low, a middling and a high roll that fit a box, and then one that nearly does.

    There are fewer where so many can't be found.
    """
    rolls = list(combinations_with_replacement(FACES, dice))
    fitting = sorted(filter(box.counted, rolls), key=lambda roll: (box.score(roll), sum(roll)))
    if not fitting:
        return []
    one_for_each_score = [
        _plainest(box, list(same)) for _score, same in groupby(fitting, box.score)
    ]
    if len(one_for_each_score) >= FITTING_SAMPLES:
        fitting = one_for_each_score  # or a common score would be shown twice
    ends = [len(fitting) * share // FITTING_SAMPLES for share in range(FITTING_SAMPLES + 1)]
    shown = [_plainest(box, fitting[start:end]) for start, end in pairwise(ends) if start < end]
    misses = [roll for roll in rolls if not box.counted(roll)]
    if misses:
        middling = Counter(shown[len(shown) // 2])
        shown.append(max(misses, key=lambda roll: (middling & Counter(roll)).total()))
    return list(dict.fromkeys(shown))


def _plainest(box: Box, rolls: list[Dice]) -> Dice:
    """Return the middle one of some rolls. In a box for dice alike, a stray pair would mislead."""
    if box.groups or box.face:
        most = max(len(set(roll)) for roll in rolls)
        rolls = [roll for roll in rolls if len(set(roll)) == most]
    return rolls[len(rolls) // 2]
