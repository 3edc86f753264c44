"""Importing 10,000 games, as a record and as CSV, beside the first release and beside 1,000."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.record import LARGE, SMALL, build_released_record, check_out_release
from benchmarks.report import Row
from benchmarks.terminal import GAME, fastest_ms, launch
from yatzy_tui.records.database import Database
from yatzy_tui.records.export import write_csv
from yatzy_tui.records.results import Summary, summaries

_NOISE = 1.2  # the start is too small a part of the time to absorb it


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        old_game = check_out_release(release := Path(folder, "release"))
        sources = {n: _source(release, Path(folder, str(n)), n) for n in (SMALL, LARGE)}
        timings = {str(n): partial(_import_seconds, GAME, path, n) for n, path in sources.items()}
        sheets = {n: _exported(path, Path(folder, f"{n}.csv")) for n, path in sources.items()}
        timings |= {f"{n}.csv": partial(_import_seconds, GAME, p, n) for n, p in sheets.items()}
        ms = fastest_ms(timings, rounds=2)
        old_ms = 1000 * _import_seconds(old_game, sources[LARGE], LARGE)
    old = Row(f"the release's import, {LARGE:,} games", old_ms, "ms")
    small = Row(f"import, {SMALL:,} games", ms[str(SMALL)], "ms")
    large = Row(f"import, {LARGE:,} games", ms[str(LARGE)], "ms", 1 / 3, old)
    small_sheet = Row(f"import of CSV, {SMALL:,} games", ms[f"{SMALL}.csv"], "ms")
    return [
        old,
        large,
        small,
        Row("growth of import", ms[str(LARGE)], "ms", _NOISE * LARGE / SMALL, small),
        Row(f"import of CSV, {LARGE:,} games", ms[f"{LARGE}.csv"], "ms", 1.5, large),
        small_sheet,
        Row("growth of CSV import", ms[f"{LARGE}.csv"], "ms", _NOISE * LARGE / SMALL, small_sheet),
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


def _exported(record: Path, path: Path) -> Path:
    """Write a record's games as CSV. Reading upgrades the file, so a copy is read."""
    with Database(Path(shutil.copy(record, path.with_suffix(".db")))) as database:
        games = [game for game in summaries(database) if isinstance(game, Summary)]
    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv(games, file)
    return path


def _import_seconds(game: Sequence[str], source: Path, count: int) -> float:
    with TemporaryDirectory() as home:
        with launch((*game, "import", str(source)), Path(home)) as terminal:
            seconds = terminal.finish()
        with closing(sqlite3.connect(Path(home, "games.db"))) as connection:
            (found,) = connection.execute("SELECT count(*) FROM games").fetchone()
    if found != count:
        raise RuntimeError(f"{found} of {count} games were imported")
    return seconds
