"""Waits for the coach, with a progress bar if there is a terminal to show it on."""

import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

from yatzy_tui.cli.errors import Failure
from yatzy_tui.coach.coach import can_solve
from yatzy_tui.engine import RuleSet
from yatzy_tui.records.reviews import coach_for
from yatzy_tui.text.coach import cannot_solve, getting_ready

if TYPE_CHECKING:
    from rich.progress import Progress

    from yatzy_tui.coach.solver.solution import Solution


def require_solvable(rules: RuleSet) -> None:
    if not can_solve(rules):
        raise Failure(cannot_solve())


def solved(rules: RuleSet) -> "Solution":
    require_solvable(rules)
    bars: list[Progress] = []

    def report(share: float) -> None:
        if not bars:  # made only for a build, so that a cached answer needn't load Rich
            from rich.console import Console
            from rich.progress import Progress

            bars.append(stack.enter_context(Progress(console=Console(stderr=True), transient=True)))
            bars[0].add_task(getting_ready(), total=1)
        bars[0].update(bars[0].task_ids[0], completed=share)

    with ExitStack() as stack:
        return coach_for(rules).wait(report if sys.stderr.isatty() else lambda share: None)
