"""A record of 10,000 games: the start, the commands that read it, and what saving costs."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.game import BARE, SET_UP, TURNS, play_turn, start_seconds
from benchmarks.report import Row
from benchmarks.terminal import GAME, fastest_ms, launch, run_seconds
from yatzy_tui.engine import rule_set
from yatzy_tui.host.reviews import review_and_note
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.players import seat_players
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

FAMILY = ["Ada", "Bo", "Cléo", "Dan", "Eli", "Fay"]
PLAYED = 100  # the other games are copies of these
SMALL, LARGE = 1_000, 10_000
UNSAVED = (sys.executable, str(Path(__file__).with_name("unsaved_game.py")))
COMMANDS = ("history", "history --json", "stats", "stats Ada", "stats --json", "records", "export")
# Each of today's commands, and the command of the first release that it must be as fast as.
AGAINST_RELEASE = {
    "records": "stats",
    "records --json": "stats --json",
    "stats --json": "stats --json",
}

# The last key on the way to each page of the record, and words that it then shows.
PAGES = {
    "Tonight": ("", "4 games"),
    "Records": ("\t", "Best total"),
    "Players": ("\t", "at best"),
    "Games": ("\x1b[Z", "Delete"),
}
F3 = "\x1bOR"

_RELEASE = "c50b729"
_BUILD = (
    "import pathlib, sys; from benchmarks.record import build_record;"
    " build_record(pathlib.Path(sys.argv[1]), int(sys.argv[2]), reviewed=sys.argv[3] == 'True')"
)


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        homes = {count: Path(folder, str(count)) for count in (0, SMALL, LARGE)}
        for count, home in homes.items():
            build_record(home, count)
        return [
            *_starts(homes),
            *_commands(homes),
            *_beside_release(Path(folder)),
            *_saving(homes[LARGE]),
        ]


def check_out_release(folder: Path) -> tuple[str, ...]:
    """Put the first release in a new folder, and return the command that runs it."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return "env", f"PYTHONPATH={folder}", sys.executable, "-P", "-m", "yatzy_tui"


def build_released_record(release: Path, home: Path, count: int, reviewed: bool) -> None:
    """Have the release in that folder write a record, in its own format."""
    command = [sys.executable, "-c", _BUILD, str(home), str(count), str(reviewed)]
    subprocess.run(command, cwd=release, check=True)


def build_record(home: Path, count: int, reviewed: bool = True) -> None:
    home.mkdir()
    if not count:
        return
    database, random = Database(home / "games.db"), Random(1)
    rules = rule_set("basic")
    for seed in range(PLAYED):
        players = seat_players(random.sample(FAMILY, 4))
        played = SavedGame(database, Table(Setup(rules, players, str(seed))))
        _play(played.table)
        played.save()
        if reviewed:
            review_and_note(played)
    database.close()
    with closing(sqlite3.connect(database.path)) as connection, connection:
        for table, key in ("games", "id"), ("seats", "game"), ("moves", "game"):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            shifted = ", ".join(f"{key} + :by" if column == key else column for column in columns)
            connection.executemany(
                f"INSERT INTO {table} SELECT {shifted} FROM {table} WHERE {key} <= {PLAYED}",
                ({"by": by} for by in range(PLAYED, count, PLAYED)),
            )


def _play(table: Table) -> None:
    while not table.game.is_over:
        while table.game.rolls_left:
            table.roll()
        options = table.game.options()
        table.write(max(options, key=options.__getitem__))


def _starts(homes: dict[int, Path]) -> Iterator[Row]:
    records = {"empty": homes[0], "large": homes[LARGE]}
    ms = fastest_ms({n: partial(start_seconds, SET_UP, h) for n, h in records.items()}, rounds=15)
    yield (empty := Row("start, empty record", ms["empty"], "ms"))
    yield Row(f"start, {LARGE:,} games", ms["large"], "ms", 1.1, empty)


def _commands(homes: dict[int, Path]) -> Iterator[Row]:
    ms = fastest_ms(
        {
            "bare": partial(start_seconds, BARE),
            **{
                f"{command}, {count:,} games": partial(run_seconds, command.split(), homes[count])
                for command in COMMANDS
                for count in (SMALL, LARGE)
            },
        },
        rounds=7,
    )
    yield (bare := Row("start, bare app", ms["bare"], "ms"))
    for command in COMMANDS:
        small, large = (f"{command}, {count:,} games" for count in (SMALL, LARGE))
        if command != "export":
            yield Row(large, ms[large], "ms", 2, bare)
        yield Row(
            f"growth of {command}", ms[large], "ms", LARGE / SMALL, Row(small, ms[small], "ms")
        )


def _beside_release(folder: Path) -> Iterator[Row]:
    release, old_home, new_home = folder / "release", folder / "old", folder / "new"
    old_game = check_out_release(release)
    build_released_record(release, old_home, LARGE, reviewed=True)
    with closing(sqlite3.connect(old_home / "games.db")) as connection, connection:
        # The games were all built within seconds, and would be one endless evening.
        earlier = "2020-01-01T12:00:00+00:00"
        query = "UPDATE games SET started = :at, ended = :at WHERE id <= :last"
        connection.execute(query, {"at": earlier, "last": LARGE - 4})
    shutil.copytree(old_home, new_home)  # the first round migrates it, and isn't the fastest
    timings = {}
    for new, old in AGAINST_RELEASE.items():
        timings[new] = partial(run_seconds, new.split(), new_home)
        timings[f"the release's {old}"] = partial(run_seconds, old.split(), old_home, old_game)
    timings |= {page: partial(_opening_seconds, page, new_home) for page in PAGES}
    ms = fastest_ms(timings, rounds=15)
    for new, old in AGAINST_RELEASE.items():
        yardstick = Row(name := f"the release's {old}", ms[name], "ms")
        yield Row(f"{new}, the release's {LARGE:,} games", ms[new], "ms", 1, yardstick)
    yardstick = Row(name := "the release's stats", ms[name], "ms")
    for page in PAGES:
        at_most = 1 if page == "Tonight" else None  # that is where the record opens
        yield Row(f"the record's page {page}, {LARGE:,} games", ms[page], "ms", at_most, yardstick)


def _opening_seconds(page: str, home: Path) -> float:
    """Return the time from the last key on the way to a page until that page is filled."""
    keys, expected = PAGES[page]
    with launch(GAME, home) as terminal:
        terminal.first_screen("Who is playing")
        seconds = terminal.press(F3, PAGES["Tonight"][1])
        if page == "Players":
            terminal.press(*PAGES["Records"])
        return terminal.press(keys, expected) if keys else seconds


def _saving(home: Path) -> Iterator[Row]:
    names = FAMILY[:2]
    commands = {"unsaved": (*UNSAVED, *names), "saved": (*GAME, "play", *names, "--seed", "1")}
    seconds = defaultdict(list)
    with ExitStack() as stack:
        running = {kind: stack.enter_context(launch(line, home)) for kind, line in commands.items()}
        for terminal in running.values():
            terminal.first_screen("your turn")
        for turn in range(TURNS):
            for kind, terminal in running.items():
                seconds[kind].append(play_turn(terminal, turn, names[(turn + 1) % 2])[1])
            seconds["sync"].append(_sync_seconds(home))
    ms = {kind: 1000 * median(times) for kind, times in seconds.items()}
    yield Row("one sync of this disk", ms["sync"], "ms")
    yield (unsaved := Row("change of player, unsaved", ms["unsaved"], "ms"))
    allowed = round(max(1.5, 1 + ms["sync"] / ms["unsaved"]), 2)
    yield Row("change of player, saved", ms["saved"], "ms", allowed, unsaved)


def _sync_seconds(home: Path) -> float:
    with (home / "probe").open("ab", buffering=0) as file:
        file.write(bytes(4096))
        started = time.perf_counter()
        os.fsync(file.fileno())
        return time.perf_counter() - started
