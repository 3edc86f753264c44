"""Building tables, beside `yatzy-solver` and beside each other, and the wait for a tip."""

import asyncio
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.game import BARE, FEW, NAMES, PROGRAMS, TURNS, play_turn, roll, start_seconds
from benchmarks.large_rules import LARGE_RULES, SIX_COLUMNS
from benchmarks.record import F3, PAGES, build_record
from benchmarks.report import Row
from benchmarks.terminal import GAME, fastest_ms, launch, run_seconds
from benchmarks.unsaved_game import unsaved_host
from yatzy_tui.engine import rule_set
from yatzy_tui.host.commands import AskForChances, RollDice, WriteBox
from yatzy_tui.host.worker import Worker
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.table.players import seat_players
from yatzy_tui.table.setup import Setup

BUILD = (sys.executable, "-m", "benchmarks.one_build")
# Our rules, the peer's name for them, and our share of its time at most.
BUILDS = (
    ("scandinavian", "yatzy-scandinavian", 1 / 7),
    ("american", "american+forced-joker", 1 / 2),
)
# What is timed, its job and rules, and its limits in builds of `scandinavian` and in megabytes.
LONG_BUILDS = (
    ("a build", "ours", "maxi", 30, 250),
    ("a build", "ours", "triple", 5, 250),
    ("a build", "ours", "yams4", 5, 250),
    ("the rough table", "rough", SIX_COLUMNS, 5, 400),
    ("the first chances", "chances", SIX_COLUMNS, 30, 400),
)


def measure() -> list[Row]:
    with TemporaryDirectory() as home:
        return [
            *_builds(),
            *_long_builds(),
            *_advice(Path(home)),
            *_tips(Path(home)),
            *_chances(),
            *_keys_during_a_build(),
            *_keys_during_reviews(Path(home, "backlog")),
        ]


def _build(job: str, rules: str) -> list[float]:
    """Return a job's seconds, CPU seconds and peak megabytes, in a new process and a cold cache."""
    said = subprocess.check_output([*BUILD, job, rules], cwd=Path(__file__).parents[1])
    return list(map(float, said.split()))


def _builds() -> Iterator[Row]:
    peaks: defaultdict[str, list[float]] = defaultdict(list)

    def build(job: str, rules: str) -> float:
        seconds, _cpu_seconds, megabytes = _build(job, rules)
        peaks[rules].append(megabytes)
        return seconds

    for ours, theirs, share in BUILDS:
        ms = fastest_ms(
            {ours: partial(build, "ours", ours), theirs: partial(build, "peer", theirs)}, 3
        )
        yield (peer := Row(f"peer's build, {ours}", ms[theirs], "ms"))
        yield Row(f"build, {ours}", ms[ours], "ms", share, peer)
        yield Row(f"peak memory of a build, {ours}", max(peaks[ours]), "MB", 250)


def _long_builds() -> Iterator[Row]:
    """Time the costly rules against `scandinavian`, in CPU time, which other load disturbs less."""
    least = min(_build("ours", "scandinavian")[1] for _run in range(3))  # a slow one would flatter
    yield (usual := Row("CPU time of a build, scandinavian", least, "s"))
    for what, job, name, most_times, most_megabytes in LONG_BUILDS:
        _seconds, cpu_seconds, megabytes = _build(job, name)
        yield Row(f"CPU time of {what}, {name}", cpu_seconds, "s", most_times, usual)
        yield Row("its peak memory", megabytes, "MB", most_megabytes)
    for name in "yams", "maxi", "triple", "yams4", *LARGE_RULES:
        yield Row(f"CPU time of a first tip, {name}", _build("tip", name)[1], "s", 2.5, usual)


def _advice(home: Path) -> Iterator[Row]:
    advise = partial(run_seconds, ["advise", "14466", "--card", "ones=3,sixes=18"], home)
    advise()  # builds the table
    ms = fastest_ms({"bare": partial(start_seconds, BARE), "advise": advise}, rounds=15)
    yield (bare := Row("start, bare app", ms["bare"], "ms"))
    yield Row("advise, table cached", ms["advise"], "ms", 1, bare)


def _tips(home: Path) -> Iterator[Row]:
    (command, first_screen), seconds = PROGRAMS[FEW], defaultdict(list)
    with launch(command, home) as terminal:
        terminal.first_screen(first_screen)
        for turn in range(TURNS):
            roll(terminal)
            seconds["tip"].append(terminal.press("t", "◆"))
            seconds["change"].append(
                play_turn(terminal, turn, NAMES[FEW][(turn + 1) % 2], rolled=True)[1]
            )
    # The first tip also loads numpy and the table.
    first, *later = seconds["tip"]
    yield (change := Row("change of player", 1000 * median(seconds["change"]), "ms"))
    yield Row("tip, table ready", 1000 * median(later), "ms", 2, change)
    yield Row("first tip, table on disk", 1000 * first, "ms")


async def _updates_of_chances(names: list[str]) -> list[float]:
    """Time each update of a whole game, from asking the host to the worker's answer."""
    setup = Setup(rule_set("scandinavian"), seat_players(names), "1")
    host, updates = unsaved_host(setup, Workshop(Worker)), []
    try:
        while not (game := host.table.game).is_over:
            started = perf_counter()
            host.send(AskForChances())
            await host.play_on()
            updates.append(perf_counter() - started)
            move = solution_for(game.rules).rated_moves(game)[0] if game.dice else RatedMove(0)
            host.send(WriteBox(move.box) if move.box else RollDice(move.hold), sure=True)
    finally:
        await host.close()
    return updates


def _chances() -> Iterator[Row]:
    names = ["Ada", "Bo", "Cy", "Dan"]
    first, *later = asyncio.run(_updates_of_chances(names))
    changes = []
    with launch((*GAME, "play", *names)) as terminal:
        terminal.first_screen("your turn")
        for turn in range(TURNS):
            changes.append(play_turn(terminal, turn, names[(turn + 1) % 4])[1])
    yield (change := Row("change of player, 4 players", 1000 * median(changes), "ms"))
    yield Row("update of the chances", 1000 * median(later), "ms", 1, change)
    yield Row("the slowest", 1000 * max(later), "ms")
    yield Row("the first, which builds three tables", first, "s")


def _keys_during_a_build() -> Iterator[Row]:
    command, seconds = (*GAME, "play", "Ada", "--rules", "scandinavian"), defaultdict(list)
    for _game in range(9):  # a build is too short for many keys
        with launch(command) as terminal:
            terminal.first_screen("your turn")
            roll(terminal)
            for building in False, True:
                if building:
                    terminal.press("t", "The coach is working")
                seconds[building].append(terminal.press("1", "held"))
                terminal.send("1")
                terminal.wait_for("2 rolls left")
            if "The coach is working" not in terminal.text:
                raise RuntimeError("the build ended before the keys did")
    yield (quiet := Row("hold", 1000 * median(seconds[False]), "ms"))
    yield Row("hold during a build", 1000 * median(seconds[True]), "ms", 1.5, quiet)


def _keys_during_reviews(folder: Path) -> Iterator[Row]:
    """Step between two players in the record's details, with a backlog to review and without."""
    folder.mkdir()
    seconds = defaultdict(list)
    for reviewing in False, True:
        build_record(home := folder / str(reviewing), 2000, reviewed=not reviewing)
        run_seconds(["advise", "14466"], home)  # builds the table
        with launch(GAME, home) as terminal:
            terminal.first_screen("Who is playing")
            terminal.press(F3, "2000 games")
            for page in "Records", "Players":
                terminal.press(*PAGES[page])
            terminal.press("d", "Totals over time")
            for _press in range(10):
                seconds[reviewing].append(terminal.press("\x1b[C", "\n  Bo "))
                terminal.press("\x1b[D", "\n  Ada ")
            if reviewing and "The coach is reviewing" not in terminal.text:
                raise RuntimeError("the reviews ended before the keys did")
    yield (quiet := Row("step in the details", 1000 * median(seconds[False]), "ms"))
    yield Row("the same during reviews", 1000 * median(seconds[True]), "ms", 1.5, quiet)
