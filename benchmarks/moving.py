"""Importing a record of 1,000 games, and one of 10,000."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.record import LARGE, SMALL, build_record
from benchmarks.report import Row
from benchmarks.terminal import GAME, fastest_ms, launch
from yatzy_tui.records.database import Database
from yatzy_tui.records.history import count_games

_NOISE = 1.2  # the start is too small a part of the time to absorb it


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        sources = {count: _source(Path(folder, str(count)), count) for count in (SMALL, LARGE)}
        timings = {str(n): partial(_import_seconds, source, n) for n, source in sources.items()}
        ms = fastest_ms(timings, rounds=2)
    small = Row(f"import, {SMALL:,} games", ms[str(SMALL)], "ms")
    return [
        small,
        Row(f"import, {LARGE:,} games", ms[str(LARGE)], "ms", _NOISE * LARGE / SMALL, small),
    ]


def _source(home: Path, count: int) -> Path:
    build_record(home, count, reviewed=False)
    with closing(sqlite3.connect(home / "games.db")) as connection, connection:
        # The copies share a seed and a start, which would make them one game.
        connection.execute(
            "UPDATE games SET started ="
            " strftime('%Y-%m-%dT%H:%M:%f+00:00', '2020-01-01', id || ' hours')"
        )
    return home / "games.db"


def _import_seconds(source: Path, count: int) -> float:
    with TemporaryDirectory() as home:
        with launch((*GAME, "import", str(source)), Path(home)) as terminal:
            seconds = terminal.finish()
        with Database(Path(home, "games.db")) as database:
            if (found := count_games(database)) != count:
                raise RuntimeError(f"{found} of {count} games were imported")
    return seconds
