"""`one_build.py ours|rough|peer RULES` prints a build's seconds, CPU seconds and peak megabytes."""

import os
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.large_rules import LARGE_RULES
from yatzy_tui.engine import rule_set
from yatzy_tui.solver.cache import solution_for

if __name__ == "__main__":
    solver, rules = sys.argv[1:]
    with TemporaryDirectory() as cache:
        if solver == "peer":
            import yatzy_solver

            started, cpu_started = time.perf_counter(), time.process_time()
            yatzy_solver.Solver.build(yatzy_solver.Variant(rules))
        else:
            started, cpu_started = time.perf_counter(), time.process_time()
            os.environ["YATZY_TUI_HOME"] = cache
            solution_for(LARGE_RULES.get(rules) or rule_set(rules), rough=solver == "rough")
        seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    print(seconds, cpu_seconds, int(peak) * 1024 / 1e6)
