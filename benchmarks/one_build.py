"""Does one job on a cold cache, and prints its seconds, CPU seconds and peak megabytes.

    python -m benchmarks.one_build JOB RULES

The job is `ours` (the real table), `rough` (the rough one), `tip` or `chances` (the first of a
game, from whichever table a game would wait for), or `peer` (the table of `yatzy-solver`).
"""

import os
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.large_rules import LARGE_RULES
from yatzy_tui.engine import Game, Roll, rule_set
from yatzy_tui.solver.cache import needs_a_long_build, solution_for


def _our_job(job: str, name: str) -> None:
    rules = LARGE_RULES.get(name) or rule_set(name)
    if job in ("ours", "rough"):
        solution_for(rules, rough=job == "rough")
        return
    solution = solution_for(rules, rough=needs_a_long_build(rules))
    game = Game.new(rules, ["Ada", "Bo"]).apply(Roll((1, 2, 2, 4, 6, 6)[: rules.dice]))
    if job == "chances":
        solution.chances(game)
    else:
        solution.aim(game, next(move.hold for move in solution.rated_moves(game) if not move.box))


def main(job: str, name: str) -> None:
    run: Callable[[], object] = partial(_our_job, job, name)
    if job == "peer":
        import yatzy_solver

        run = partial(yatzy_solver.Solver.build, yatzy_solver.Variant(name))
    with TemporaryDirectory() as home:
        os.environ["YATZY_TUI_HOME"] = home
        started, cpu_started = time.perf_counter(), time.process_time()
        run()
        seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    print(seconds, cpu_seconds, int(peak) * 1024 / 1e6)


if __name__ == "__main__":
    main(*sys.argv[1:])
