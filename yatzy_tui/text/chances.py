"""Chances of winning, in figures and in words."""

from collections.abc import Iterator, Sequence

from yatzy_tui.engine import Game
from yatzy_tui.solver.answers import Chances
from yatzy_tui.text.language import _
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


def marked(figure: str, is_exact: bool) -> str:
    """A figure that is certain, or only a bound, needs no mark as an estimate."""
    needs_none = is_exact or figure[0] in "<>" or figure in (percent(0), percent(1))
    return figure if needs_none else f"~{figure}"


def chance_sentences(chances: Chances, game: Game) -> Iterator[str]:
    """The likeliest winner first."""
    figures = percents(chances.by_seat)
    for seat in sorted(range(len(figures)), key=lambda seat: -chances.by_seat[seat]):
        said = _("{name} is away.") if seat in game.away else _("{name}: {chance} to win.")
        yield said.format(name=game.players[seat], chance=figures[seat])
    if not chances.is_exact:
        yield estimates()


def estimates() -> str:
    return _("The figures are estimates.")


def how_they_are_reckoned() -> str:
    return _("The player to move is taken to play to win, and the others for their best average.")


def _worded(shown: int, chance: float) -> str:
    """0% and 100% are for what is certain."""
    if shown == 0 and chance > 0:
        return "<" + percent(0.01)
    if shown == 100 and chance < 1:
        return ">" + percent(0.99)
    return percent(shown / 100)
