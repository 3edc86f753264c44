"""What each computer player averages, as a share of the solver's figure."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory

from benchmarks.report import Row
from yatzy_tui.coach.bots import play_turn
from yatzy_tui.coach.coach import Coach, can_solve
from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.table.players import Level, Player
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

GAMES = 2000
SHARES = {Level.EASY: (0.62, 0.70), Level.MEDIUM: (0.82, 0.88)}
STANDARD_ERRORS = 3


def measure() -> list[Row]:
    with TemporaryDirectory() as cache:
        return [
            row for rules in filter(can_solve, RULE_SETS) for row in _levels(rules, Path(cache))
        ]


def _levels(rules: RuleSet, cache: Path) -> Iterator[Row]:
    figure = Coach(rules, cache).wait().expected(Card.blank(rules))
    yield (solver := Row(f"solver, {rules.id}", figure, "points"))
    with ProcessPoolExecutor() as pool:
        for level, totals in zip(
            Level, pool.map(partial(_totals, rules, cache), Level), strict=True
        ):
            error = STANDARD_ERRORS * stdev(totals) / GAMES**0.5 / figure
            least, most = SHARES.get(level, (1 - error, 1 + error))
            yield Row(f"{level}, {rules.id}", mean(totals), "points", most, solver, least)


def _totals(rules: RuleSet, cache: Path, level: Level) -> list[int]:
    solution, totals = Coach(rules, cache).wait(), []
    for seed in range(GAMES):
        table = Table(Setup(rules, (Player(level, bot=level),), str(seed)))
        while table.bot_to_move:
            list(play_turn(solution, table))
        totals.append(table.game.card.total)
    return totals
