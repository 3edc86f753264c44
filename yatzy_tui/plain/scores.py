"""Reading a score as people say it: dice or points, a box, and how many rolls it took."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES, Dice

_NUMBER = r"-?[0-9](?:[\s,;.–-]*[0-9])*"


class Said(NamedTuple):
    box: str | None = None
    dice: Dice = ()
    points: int | None = None


def readings(line: str) -> Iterator[tuple[str, str]]:
    """Each way to read a line as a number and words, in either order."""
    yield "", line
    for at in range(len(line) + 1):
        before, after = line[:at], line[at:]
        if re.fullmatch(_NUMBER, before) and not after[:1].isdigit():
            yield before, after
        if re.fullmatch(_NUMBER + r"[\s,;.]*", after) and not before[-1:].isdigit():
            yield after, before


def faces(number: str) -> Dice:
    return tuple(map(int, re.findall("[0-9]", number)))


def read_score(line: str, rules: RuleSet, box_named: Callable[[str], str | None]) -> Said | None:
    """`box_named` gives "" for no words at all, and None for words that aren't a box."""
    found, most_digits = [], _most_digits(rules)
    for number, words in readings(line.replace("−", "-")):
        if (box := box_named(words)) is None or not (box or number):
            continue
        points = re.fullmatch(rf"(-?[0-9]{{1,{most_digits}}})[\s,;.]*", number)
        found.append(
            Said(box or None, points=int(points[1])) if points else Said(box or None, faces(number))
        )
    # Some box names hold a digit, as in "66655 3 ens", so a line can split in two ways.
    return min(found, key=lambda said: len(said.dice) not in (0, rules.dice), default=None)


def _most_digits(rules: RuleSet) -> int:
    """Of points. More are dice."""
    most = max(box.points or box.plus + max(FACES) * rules.dice for box in rules.boxes)
    return 3 if most * max(column.times for column in rules.columns) < 1000 else 4
