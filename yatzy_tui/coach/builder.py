"""Builds a table in a process of its own, where it can't slow the game's keys.

The rules arrive pickled on standard input. Standard output has a byte for each step of
progress, from 0 to 100, then `DONE` and the table. The build ends if the game stops listening.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable

from yatzy_tui.engine import RuleSet

DONE = b"\xff"


def built_elsewhere(rules: RuleSet, key: str, progress: Callable[[float], object]) -> bytes:
    """Empty if the process failed."""
    command = [sys.executable, "-P", "-m", __name__]
    pipe = subprocess.PIPE
    try:
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
            assert child.stdin is not None
            assert child.stdout is not None
            child.stdin.write(pickle.dumps((rules, key)))
            child.stdin.close()
            while (step := child.stdout.read(1)) not in (DONE, b""):
                progress(step[0] / 100)
            return child.stdout.read()
    except OSError:
        return b""


def main() -> None:
    if sys.platform != "win32":
        os.nice(5)
    from yatzy_tui.coach.solver.packing import built

    def report(share: float) -> None:
        os.write(sys.stdout.fileno(), bytes([round(100 * share)]))

    rules, key = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(DONE + built(rules, key, report))


if __name__ == "__main__":
    main()
