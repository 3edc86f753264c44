import signal
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.installed.terminal import GAME, PATIENCE, PLAY

ANNOUNCE_NUMPY = """
import os, sys
from yatzy_tui.cli import main

class Announcer:
    def find_spec(self, name, path, target=None):
        if name == "numpy":
            os.write(1, b"<numpy>")

sys.meta_path.insert(0, Announcer())
main()
"""


def test_the_apps_own_process_never_loads_numpy(launch):
    terminal = launch(
        sys.executable, "-c", ANNOUNCE_NUMPY, "play", "--bot", "easy", "--rules", "forced"
    )
    terminal.wait_for("Easy bot is playing")
    terminal.send(" ")
    terminal.wait_for("Round 2 of")
    assert b"<numpy>" not in terminal.output


def test_quitting_does_not_wait_for_the_table(launch, home):
    terminal = launch(*PLAY)
    terminal.wait_for("Ada, your turn")
    terminal.send(" t")
    game = psutil.Process(terminal.pid)
    terminal.wait_until(lambda screen: "working out" in screen and game.children(), "the build")
    (builder,) = game.children()
    builder.suspend()
    try:
        terminal.send("q")
        assert terminal.status() == 0
    finally:
        with suppress(psutil.NoSuchProcess):
            builder.kill()
    assert not list(home.glob("yatzy/tables/*.npz"))


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("people", [["Ada"], []], ids=["a person's move", "a computer's move"])
def test_a_signal_during_a_build_ends_plain_mode_cleanly(launch, name, people):
    options = "--bot", "perfect", "--rules", "triple", "--seed", "1", "--plain"
    terminal = launch(GAME, "play", *people, *options)
    terminal.wait_for("rough figures" if people else "The dice are")
    deadline = time.monotonic() + PATIENCE
    while not (children := psutil.Process(terminal.pid).children()):
        assert time.monotonic() < deadline
    terminal.signal(signal.Signals[name])
    assert terminal.status() == 128 + signal.Signals[name]
    assert terminal.text.strip().endswith("resume 1 --plain")
    assert not any(child.is_running() for child in children)
