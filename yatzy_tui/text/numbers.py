"""Numbers as each language writes them."""

from collections.abc import Sequence
from itertools import groupby

from yatzy_tui.text.language import _, pgettext


def decimal(number: float, signed: bool = False, places: int = 1) -> str:
    figures = f"{number:+z.{places}f}" if signed else f"{number:z.{places}f}"
    return figures.replace(".", pgettext("decimal mark", "."))


def cost(points: float) -> str:
    """A small cost gets a second decimal, so that it doesn't read as none."""
    return decimal(points, places=2 if points < 0.095 else 1)


def percent(share: float) -> str:
    return _("{n}%").format(n=round(share * 100))


def in_short(numbers: Sequence[int]) -> str:
    """A run of four or more is given by its ends."""
    parts = []
    for _offset, numbered in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _at, number in numbered]
        to = "…" if run[0].startswith("-") else "–"  # a dash would read as a minus
        parts += [f"{run[0]}{to}{run[-1]}"] if len(run) > 3 else run
    return ", ".join(parts)
