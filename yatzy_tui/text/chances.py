"""Chances of winning, in figures and in words."""

from collections.abc import Sequence

from yatzy_tui.text.numbers import percent


def percents(by_seat: Sequence[float]) -> list[str]:
    """They add up to 100, since the largest remainders are rounded up and the others down."""
    shown = [int(100 * chance) for chance in by_seat]
    by_remainder = sorted(range(len(shown)), key=lambda seat: shown[seat] - 100 * by_seat[seat])
    for seat in by_remainder[: round(100 * sum(by_seat)) - sum(shown)]:
        shown[seat] += 1
    return list(map(_worded, shown, by_seat))


def one_percent(chance: float) -> str:
    """For a chance that stands alone."""
    return _worded(round(100 * chance), chance)


def _worded(shown: int, chance: float) -> str:
    """0% and 100% are for what is certain."""
    if shown == 0 and chance > 0:
        return "<" + percent(0.01)
    if shown == 100 and chance < 1:
        return ">" + percent(0.99)
    return percent(shown / 100)
