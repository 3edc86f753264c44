"""Which rule sets the coach knows. Asking loads no numpy."""

from collections.abc import Callable

from yatzy_tui.engine import RuleSet

Progress = Callable[[float], object]  # is told how far slow work has come, from 0 to 1

_MOST_DICE = 5


def can_solve(rules: RuleSet) -> bool:
    """A sixth die, its boxes and saved rolls make the table far too large."""
    return rules.dice <= _MOST_DICE and not rules.saves_rolls and len(rules.columns) == 1


def gives_tips(rules: RuleSet, strict: bool) -> bool:
    return can_solve(rules) and not strict


def unwatched(share: float) -> None:
    """The `Progress` of work that nobody watches."""
