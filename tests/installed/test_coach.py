import sys
from contextlib import suppress

import psutil

from tests.installed.terminal import PLAY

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
    assert not list(home.glob("yatzy/tables/*.table"))
