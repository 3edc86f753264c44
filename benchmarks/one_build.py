"""`one_build.py ours|peer RULES` prints a build's seconds and its process's peak megabytes."""

import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from yatzy_tui.coach.cache import load_or_build
from yatzy_tui.engine import rule_set

if __name__ == "__main__":
    solver, rules = sys.argv[1:]
    with TemporaryDirectory() as cache:
        if solver == "peer":
            import yatzy_solver

            started = time.perf_counter()
            yatzy_solver.Solver.build(yatzy_solver.Variant(rules))
        else:
            started = time.perf_counter()
            load_or_build(rule_set(rules), Path(cache))
        seconds = time.perf_counter() - started
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    print(seconds, int(peak) * 1024 / 1e6)
