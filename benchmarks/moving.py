"""Importing a record of 10,000 games, beside the first release and beside one of 1,000."""

import sqlite3
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.record import LARGE, SMALL
from benchmarks.report import Row
from benchmarks.terminal import GAME, fastest_ms, launch

_RELEASE = "c50b729"
_NOISE = 1.2  # the start is too small a part of the time to absorb it
_BUILD = (
    "import pathlib, sys; from benchmarks.record import build_record;"
    " build_record(pathlib.Path(sys.argv[1]), int(sys.argv[2]), reviewed=False)"
)


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        release = _check_out_release(Path(folder, "release"))
        sources = {n: _source(release, Path(folder, str(n)), n) for n in (SMALL, LARGE)}
        timings = {str(n): partial(_import_seconds, GAME, path, n) for n, path in sources.items()}
        ms = fastest_ms(timings, rounds=2)
        old_game = ("env", f"PYTHONPATH={release}", sys.executable, "-P", "-m", "yatzy_tui")
        old_ms = 1000 * _import_seconds(old_game, sources[LARGE], LARGE)
    old = Row(f"the release's import, {LARGE:,} games", old_ms, "ms")
    small = Row(f"import, {SMALL:,} games", ms[str(SMALL)], "ms")
    return [
        old,
        Row(f"import, {LARGE:,} games", ms[str(LARGE)], "ms", 1 / 3, old),
        small,
        Row("growth of import", ms[str(LARGE)], "ms", _NOISE * LARGE / SMALL, small),
    ]


def _check_out_release(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def _source(release: Path, home: Path, count: int) -> Path:
    """Have the release write a record, so that both versions import the very same file."""
    subprocess.run([sys.executable, "-c", _BUILD, home, str(count)], cwd=release, check=True)
    with closing(sqlite3.connect(home / "games.db")) as connection, connection:
        # The copies share a seed and a start, which would make them one game.
        connection.execute(
            "UPDATE games SET started ="
            " strftime('%Y-%m-%dT%H:%M:%f+00:00', '2020-01-01', id || ' hours')"
        )
    return home / "games.db"


def _import_seconds(game: Sequence[str], source: Path, count: int) -> float:
    with TemporaryDirectory() as home:
        with launch((*game, "import", str(source)), Path(home)) as terminal:
            seconds = terminal.finish()
        with closing(sqlite3.connect(Path(home, "games.db"))) as connection:
            (found,) = connection.execute("SELECT count(*) FROM games").fetchone()
    if found != count:
        raise RuntimeError(f"{found} of {count} games were imported")
    return seconds
