"""Numbers and percentages, as each language writes them."""

from collections.abc import Sequence
from itertools import groupby

from yatzy_tui.text.language import _, pgettext


def decimal(number: float, signed: bool = False, places: int = 1) -> str:
    """Return a number with the language's decimal mark."""
    figures = f"{number:+z.{places}f}" if signed else f"{number:z.{places}f}"
    return figures.replace(".", pgettext("decimal mark", "."))


def cost(points: float) -> str:
    """Return the points that a move gives up. A small cost has two decimals, so it isn't 0.0."""
    return decimal(points, places=2 if points < 0.095 else 1)


def percent(share: float) -> str:
    """Return a share from 0 to 1 as a whole percentage."""
    return _("{n}%").format(n=round(share * 100))


def percents(by_seat: Sequence[float]) -> list[str]:
    """Word everyone's chances so that they add up to 100: the largest remainders round up."""
    shown = [int(100 * chance) for chance in by_seat]
    by_remainder = sorted(range(len(shown)), key=lambda seat: shown[seat] - 100 * by_seat[seat])
    for seat in by_remainder[: round(100 * sum(by_seat)) - sum(shown)]:
        shown[seat] += 1
    return list(map(_worded, shown, by_seat))


def one_percent(chance: float) -> str:
    """Word a chance that stands alone, as a whole percentage."""
    return _worded(round(100 * chance), chance)


def fine_percent(chance: float) -> str:
    """Return a chance as a percentage with one decimal, for two that would look the same."""
    return _("{n}%").format(n=decimal(100 * chance))


def marked(figure: str, is_exact: bool) -> str:
    """Mark a percentage as an estimate, unless it is exact, certain or only a bound."""
    needs_none = is_exact or figure[0] in "<>" or figure in (percent(0), percent(1))
    return figure if needs_none else f"~{figure}"


def _worded(shown: int, chance: float) -> str:
    """Word a rounded percentage, keeping 0% and 100% for what is certain."""
    if shown == 0 and chance > 0:
        return "<" + percent(0.01)
    if shown == 100 and chance < 1:
        return ">" + percent(0.99)
    return percent(shown / 100)


def in_short(numbers: Sequence[int]) -> str:
    """Return a list of numbers in which each run of four or more is given by its ends."""
    parts = []
    for _offset, numbered in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _at, number in numbered]
        to = "…" if run[0].startswith("-") else "–"  # a dash would read as a minus
        parts += [f"{run[0]}{to}{run[-1]}"] if len(run) > 3 else run
    return ", ".join(parts)
