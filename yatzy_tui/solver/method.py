"""How a rule set is solved. That is settled from its size, before any work and without numpy."""

from enum import Enum, auto
from functools import lru_cache

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.states import states_of

_MOST_DICE = 5
# Each is the most that 16 boxes can need.
_MOST_CARDS = 3_100_000
_MOST_LOWER_SECTIONS = 3 << 15
_MOST_LOW_RANK_SECTIONS = 3 << 14  # Maxi with one more box, and jokers


class Method(Enum):
    FULL = auto()  # exact, and built in seconds
    LOW_RANK = auto()
    FITTED = auto()


@lru_cache(maxsize=64)
def method_for(rules: RuleSet) -> Method:
    if len(rules.columns) > 1 or (rules.saves_rolls and rules.columns[0].first_roll):
        return Method.FITTED
    states = states_of(rules)
    lowers, is_usual = states.lower_count, rules.dice <= _MOST_DICE and not rules.saves_rolls
    if is_usual and lowers <= _MOST_LOWER_SECTIONS and lowers * len(states.uppers) <= _MOST_CARDS:
        return Method.FULL
    return Method.LOW_RANK if lowers <= _MOST_LOW_RANK_SECTIONS else Method.FITTED


def takes_long(rules: RuleSet) -> bool:
    """Whether the table's build is too slow for a game to wait for."""
    return method_for(rules) is not Method.FULL
