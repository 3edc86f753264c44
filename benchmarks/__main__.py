"""`python -m benchmarks [SECTION...]`"""

import argparse
import os
import sys
from tempfile import TemporaryDirectory


def main() -> int:
    if sys.platform != "linux":
        sys.exit("The benchmarks need Linux, for its pseudo-terminals and /proc.")
    from benchmarks import bots, coach, estimates, game, moving, record, report, sound, winning

    sections = {
        "game": game.measure,
        "sound": sound.measure,
        "record": record.measure,
        "moving": moving.measure,
        "coach": coach.measure,
        "winning": winning.measure,
        "estimates": estimates.measure,
        "bots": bots.measure,
    }
    parser = argparse.ArgumentParser("python -m benchmarks", epilog="A missed target exits with 1.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(sections))
    chosen = parser.parse_args().sections or list(sections)
    if unknown := [name for name in chosen if name not in sections]:
        parser.error(f"there is no section {unknown[0]!r}; choose from {', '.join(sections)}")

    print(report.machine())
    met = True
    with TemporaryDirectory() as home:
        os.environ["YATZY_TUI_HOME"] = home
        for name in chosen:
            rows = sections[name]()
            print(f"\n## {name}\n\n{report.table(rows)}", flush=True)
            met &= all(row.met for row in rows)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
