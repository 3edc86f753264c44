"""Which rule sets the coach knows. Asking loads no numpy."""

from collections.abc import Callable
from functools import lru_cache

from yatzy_tui.coach.solver.states import States
from yatzy_tui.engine import RuleSet

Progress = Callable[[float], object]  # is told how far slow work has come, from 0 to 1

_MOST_DICE = 5
# Each is the most that 16 boxes can need.
_MOST_CARDS = 3_100_000
_MOST_LOWER_SECTIONS = 3 << 15


@lru_cache(maxsize=64)
def can_solve(rules: RuleSet) -> bool:
    """Whether the table is small enough. A sixth die, saved rolls or columns never leave it so."""
    if rules.dice > _MOST_DICE or rules.saves_rolls or len(rules.columns) > 1:
        return False
    states = States(rules)
    lowers = states.lower_count
    return lowers <= _MOST_LOWER_SECTIONS and lowers * len(states.uppers) <= _MOST_CARDS


def gives_tips(rules: RuleSet, strict: bool) -> bool:
    return can_solve(rules) and not strict


def unwatched(share: float) -> None:
    """The `Progress` of work that nobody watches."""
