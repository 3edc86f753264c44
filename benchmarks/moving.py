"""Importing a record of 10,000 games, beside the first release and beside one of 1,000."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.record import LARGE, SMALL, build_released_record, check_out_release
from benchmarks.report import Row
from benchmarks.terminal import GAME, fastest_ms, launch

_NOISE = 1.2  # the start is too small a part of the time to absorb it


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        old_game = check_out_release(release := Path(folder, "release"))
        sources = {n: _source(release, Path(folder, str(n)), n) for n in (SMALL, LARGE)}
        timings = {str(n): partial(_import_seconds, GAME, path, n) for n, path in sources.items()}
        ms = fastest_ms(timings, rounds=2)
        old_ms = 1000 * _import_seconds(old_game, sources[LARGE], LARGE)
    old = Row(f"the release's import, {LARGE:,} games", old_ms, "ms")
    small = Row(f"import, {SMALL:,} games", ms[str(SMALL)], "ms")
    return [
        old,
        Row(f"import, {LARGE:,} games", ms[str(LARGE)], "ms", 1 / 3, old),
        small,
        Row("growth of import", ms[str(LARGE)], "ms", _NOISE * LARGE / SMALL, small),
    ]


def _source(release: Path, home: Path, count: int) -> Path:
    """Have the release write a record, so that both versions import the very same file."""
    build_released_record(release, home, count, reviewed=False)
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
