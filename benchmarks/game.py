"""Start-up, keys, memory and idling, each beside the bare app."""

import re
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import Row
from benchmarks.terminal import BARE_APP, GAME, Terminal, fastest_ms, launch
from yatzy_tui.engine import rule_set

STARTS = 25
TURNS = 20  # two players have 28, and the last one changes screen
IDLE_SECONDS = 5
_QUIET_AFTER_ROLL = 0.12  # longer than a frame of the tumble

BARE, SET_UP, FEW, MANY = "bare app", "set-up", "2 players", "1,000 players"
NAMES = {FEW: ["Ada", "Bo"], MANY: [f"Player{seat}" for seat in range(1, 1001)]}
# Each program's command, and words from its first screen.
PROGRAMS = {
    BARE: (BARE_APP, "Press a key"),
    SET_UP: (GAME, "Who is playing"),
    **{
        table: ((*GAME, "play", *names, "--seed", "1"), f"{names[0]}, your turn")
        for table, names in NAMES.items()
    },
}


def measure() -> list[Row]:
    rows = [*_starts(), *_on_a_large_terminal()]
    with ExitStack() as stack:
        running = {}
        for name, (command, expected) in PROGRAMS.items():
            running[name] = stack.enter_context(launch(command))
            running[name].first_screen(expected)
        return [
            *rows,
            *_keys(running),
            *_memory(running),
            *_idling(running),
            *_corrections(),
            *_columns(),
        ]


def start_seconds(
    program: str, record: Path | None = None, size: tuple[int, int] = (80, 24)
) -> float:
    command, expected = PROGRAMS[program]
    with launch(command, record, size) as terminal:
        return terminal.first_screen(expected)


def _starts() -> Iterator[Row]:
    ms = fastest_ms({name: partial(start_seconds, name) for name in PROGRAMS}, STARTS)
    yield (bare := Row(f"start, {BARE}", ms[BARE], "ms"))
    yield Row(f"start, {SET_UP}", ms[SET_UP], "ms", 1.55, bare)
    for table, most in (FEW, 1.4), (MANY, 1.5):
        yield Row(f"start, {table}", ms[table], "ms", most, bare)


def _on_a_large_terminal() -> Iterator[Row]:
    size, where = (200, 55), " at 200x55"
    starts = {name: partial(start_seconds, name, size=size) for name in (BARE, SET_UP, FEW)}
    ms = fastest_ms(starts, STARTS // 2)
    yield (bare := Row(f"start, {BARE}{where}", ms[BARE], "ms"))
    yield Row(f"start, {SET_UP}{where}", ms[SET_UP], "ms", 1.55, bare)
    yield Row(f"start, {FEW}{where}", ms[FEW], "ms", 1.4, bare)
    with ExitStack() as stack:
        running = {}
        for name in BARE, FEW, MANY:
            running[name] = stack.enter_context(launch(PROGRAMS[name][0], size=size))
            running[name].first_screen(PROGRAMS[name][1])
        yield from _keys(running, where, most_for_a_change=6)
        yield from (replace(row, what=row.what + where) for row in _idling({FEW: running[FEW]}))


def _keys(
    running: Mapping[str, Terminal], where: str = "", most_for_a_change: float = 4
) -> Iterator[Row]:
    seconds = defaultdict(list)
    for turn in range(TURNS):
        for key, (table, names) in zip("ab", NAMES.items(), strict=True):
            seconds["echo", BARE].append(running[BARE].press(key, f"You pressed {key}"))
            hold, change = play_turn(running[table], turn, names[(turn + 1) % len(names)])
            seconds["hold", table].append(hold)
            seconds["change of player", table].append(change)
    ms = {name: 1000 * median(times) for name, times in seconds.items()}
    yield (echo := Row(f"echo, {BARE}{where}", ms["echo", BARE], "ms"))
    for action, most in ("hold", 2), ("change of player", most_for_a_change):
        for table in NAMES:
            yield Row(f"{action}, {table}{where}", ms[action, table], "ms", most, echo)


def roll(terminal: Terminal) -> None:
    terminal.send(" ")
    terminal.wait_for("2 rolls left", _QUIET_AFTER_ROLL)


def play_turn(
    terminal: Terminal, turn: int, next_player: str, rolled: bool = False
) -> tuple[float, float]:
    """Roll, hold a die, and write the best box, which never takes a second Enter."""
    if not rolled:
        roll(terminal)
    hold = terminal.press(str(turn % 5 + 1), "held")
    offers = re.findall(r"([A-Z])[ ◆][A-Z][a-z][a-z ]+[^+\n]*\+(\d+)(?!\d*/)", terminal.text)
    letter, _points = max(offers, key=lambda offer: int(offer[1]), default=("", "0"))
    terminal.send(letter.lower() or "\x1b[B")
    terminal.wait_until(lambda text: bool(re.search(r"Write -?\d", text)))
    return hold, terminal.press("\r", f"{next_player}, your turn")


def _columns() -> Iterator[Row]:
    names, seconds = NAMES[FEW], defaultdict(list)
    with ExitStack() as stack:
        running = {
            rules: stack.enter_context(launch((*PROGRAMS[FEW][0], "--rules", rules)))
            for rules in ("basic", "yams4")
        }
        for terminal in running.values():
            terminal.first_screen("your turn")
        for turn in range(TURNS):
            for rules, terminal in running.items():
                seconds[rules].append(play_turn(terminal, turn, names[(turn + 1) % 2])[1])
    yield (basic := Row("change of player, basic", 1000 * median(seconds["basic"]), "ms"))
    yield Row("change of player, yams4", 1000 * median(seconds["yams4"]), "ms", 1.5, basic)


def _corrections() -> Iterator[Row]:
    """Twelve players with real dice and two rounds to go, and a slip in round 1."""
    names, boxes = NAMES[MANY][:12], rule_set("basic").box_ids
    seconds = defaultdict(list)
    with TemporaryDirectory() as home:
        lines = "".join(f"11234 {box}\n" for box in boxes[:-2] for _name in names)
        subprocess.run(
            [*GAME, "play", *names, "--real-dice", "--plain"],
            input=lines.encode(),
            env={"YATZY_TUI_HOME": home},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        # Here the effect's frames change the text, and would count towards the yardstick.
        Path(home, "settings.json").write_text('{"effects": "off"}')
        with launch((*GAME, "resume"), Path(home)) as terminal:
            terminal.first_screen("Player1  _")
            for turn, name in enumerate(names[1:]):
                terminal.press("66655", "Write 28")
                seconds["change"].append(terminal.press("\r", f"{name}  _"))
                terminal.press("\t" + "\x1b[B" * 2 + "\r\r\r", "Esc back")
                terminal.press(str(3 + turn % 2), f"{3 + turn % 2}_")
                seconds["correct"].append(terminal.press("\r", "now has"))
    yield (change := Row("change of player, score pad", 1000 * median(seconds["change"]), "ms"))
    yield Row("correction in round 1", 1000 * median(seconds["correct"]), "ms", 5, change)


def _memory(running: Mapping[str, Terminal]) -> Iterator[Row]:
    yield (bare := Row(f"peak memory, {BARE}", running[BARE].peak_megabytes(), "MB"))
    for table in NAMES:
        yield Row(f"peak memory, {table}", running[table].peak_megabytes(), "MB", 1.4, bare)


def _idling(running: Mapping[str, Terminal]) -> Iterator[Row]:
    for terminal in running.values():
        terminal.discard_output()
    before = {name: terminal.cpu_seconds() for name, terminal in running.items()}
    time.sleep(IDLE_SECONDS)
    for name, terminal in running.items():
        share = 100 * (terminal.cpu_seconds() - before[name]) / IDLE_SECONDS
        yield Row(f"idle, {name}", share, "% of a core", None if name == BARE else 1)
