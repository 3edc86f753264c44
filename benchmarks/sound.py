"""What sound costs the start, a key and an idle game. It plays into a PulseAudio null sink."""

import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.game import FEW, IDLE_SECONDS, NAMES, PROGRAMS, play_turn
from benchmarks.report import Row
from benchmarks.terminal import Terminal, fastest_ms, launch

STARTS = 20
TURNS = 20
SETTINGS = ("off", "on")
_LONGEST_SOUND = 3  # seconds


def measure() -> list[Row]:
    if not shutil.which("pulseaudio"):
        print("The section on sound is left out, since pulseaudio isn't installed.")
        return []
    with null_sink() as server, ExitStack() as stack:
        ms = fastest_ms({each: partial(_start_seconds, server, each) for each in SETTINGS}, STARTS)
        running = {each: stack.enter_context(_game(server, each)) for each in SETTINGS}
        for terminal in running.values():
            terminal.first_screen(PROGRAMS[FEW][1])
        rows = [*_compared("start", ms, 1.1), *_keys(running), *_idling(running)]
        for setting, terminal in running.items():
            rows.append(Row(f"memory, sound {setting}", terminal.peak_megabytes(), "MB"))
        if "no sound" in running["on"].text or not _has_client(server):
            raise RuntimeError("the game never reached the null sink")
        return rows


@contextmanager
def null_sink() -> Iterator[str]:
    """Run a PulseAudio server that has no loudspeaker, and give its address."""
    with TemporaryDirectory() as home:
        socket = Path(home, "socket")
        command = [
            str(shutil.which("pulseaudio")),
            *("-n", "--exit-idle-time=-1"),
            "--load=module-null-sink norewinds=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
        ]
        no_bus = f"unix:path={home}/no-bus"
        environment = {"HOME": home, "XDG_RUNTIME_DIR": home, "DBUS_SESSION_BUS_ADDRESS": no_bus}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                while not socket.exists():
                    if server.poll() is not None:
                        raise RuntimeError("pulseaudio didn't start")
                    time.sleep(0.05)
                yield f"unix:{socket}"
            finally:
                server.terminate()


def _has_client(server: str) -> bool:
    command = ["pactl", f"--server={server}", "list", "short", "sink-inputs"]
    return bool(subprocess.run(command, capture_output=True, check=True).stdout)


@contextmanager
def _game(server: str, setting: str) -> Iterator[Terminal]:
    with TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"sound": setting}))
        command = (str(shutil.which("env")), f"PULSE_SERVER={server}", *PROGRAMS[FEW][0])
        with launch(command, Path(home)) as terminal:
            yield terminal


def _start_seconds(server: str, setting: str) -> float:
    with _game(server, setting) as terminal:
        return terminal.first_screen(PROGRAMS[FEW][1])


def _compared(what: str, ms: dict[str, float], at_most: float) -> Iterator[Row]:
    yield (off := Row(f"{what}, sound off", ms["off"], "ms"))
    yield Row(f"{what}, sound on", ms["on"], "ms", at_most, off)


def _keys(running: dict[str, Terminal]) -> Iterator[Row]:
    seconds: dict[str, list[tuple[float, float]]] = {setting: [] for setting in running}
    for turn in range(TURNS):
        for setting, terminal in running.items():
            seconds[setting].append(play_turn(terminal, turn, NAMES[FEW][(turn + 1) % 2]))
    for at, what in enumerate(["hold", "change of player"]):
        ms = {name: 1000 * median(turn[at] for turn in turns) for name, turns in seconds.items()}
        yield from _compared(what, ms, 1.25)


def _idling(running: dict[str, Terminal]) -> Iterator[Row]:
    time.sleep(_LONGEST_SOUND)
    for setting, terminal in running.items():
        terminal.discard_output()
        before = terminal.cpu_seconds()
        time.sleep(IDLE_SECONDS)
        share = 100 * (terminal.cpu_seconds() - before) / IDLE_SECONDS
        yield Row(f"idle, sound {setting}", share, "% of a core", 1)
