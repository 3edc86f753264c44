"""What each computer player averages, as a share of the solver's figure."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, stdev

from benchmarks.report import Row
from benchmarks.unsaved_game import unsaved_host
from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.solver.cache import solution_for, takes_long
from yatzy_tui.table.players import Level, Player
from yatzy_tui.table.setup import Setup

GAMES = 500
LONG_GAMES = 80  # of the rules that are estimated
LEVELS = Level.EASY, Level.MEDIUM, Level.PERFECT  # alone, the champion plays as perfect does
SHARES = {Level.EASY: (0.60, 0.78), Level.MEDIUM: (0.78, 0.88)}
STANDARD_ERRORS = 3


def measure() -> list[Row]:
    return [row for rules in RULE_SETS for row in _levels(rules)]


def _levels(rules: RuleSet) -> Iterator[Row]:
    figure = solution_for(rules).expected(Card.blank(rules))
    yield (solver := Row(f"solver, {rules.id}", figure, "points"))
    with ProcessPoolExecutor() as pool:
        for level, totals in zip(LEVELS, pool.map(partial(_totals, rules), LEVELS), strict=True):
            error = STANDARD_ERRORS * stdev(totals) / len(totals) ** 0.5 / figure
            least, most = SHARES.get(level, (1 - error, 1 + error))
            yield Row(f"{level}, {rules.id}", mean(totals), "points", most, solver, least)


def _totals(rules: RuleSet, level: Level) -> list[int]:
    totals = []
    for seed in range(LONG_GAMES if takes_long(rules) else GAMES):
        host = unsaved_host(Setup(rules, (Player(level, bot=level),), str(seed)))
        asyncio.run(host.play_on())
        totals.append(host.table.game.card.total)
    return totals
