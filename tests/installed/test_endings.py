"""However the game ends, it gives the terminal back and tells the shell the truth."""

import signal
import sys

import pytest

from tests.installed.terminal import GAME, PLAY

CRASH_ON_ROLL = """
from yatzy_tui.cli import main
from yatzy_tui.table.table import Table
Table.roll = lambda table: 1 / 0
main()
"""


@pytest.mark.parametrize(
    ("command", "first_screen"),
    [((GAME,), "Who is playing?"), (PLAY, "Ada, your turn")],
    ids=["set-up", "play"],
)
def test_ctrl_c(launch, command, first_screen):
    terminal = launch(*command)
    terminal.wait_for(first_screen)
    assert terminal.left_on() == {"screen", "cursor", "mouse", "termios"}
    terminal.send("\x03")
    assert terminal.status() == 0
    assert terminal.left_on() == set()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_in_mid_turn(launch, name):
    terminal = launch(*PLAY)
    terminal.wait_for("Ada, your turn")
    terminal.send(" ")
    terminal.wait_for("Roll 1 of 3")
    terminal.signal(signal.Signals[name])
    assert terminal.status() == 128 + signal.Signals[name]
    assert terminal.left_on() == set()


@pytest.mark.parametrize(
    "before_start",
    [
        None,
        lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
        lambda: signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP}),
    ],
    ids=["with SIGHUP", "SIGHUP ignored", "SIGHUP not delivered"],
)
def test_a_closed_terminal(launch, before_start):
    terminal = launch(*PLAY, before_start=before_start)
    terminal.wait_for("Ada, your turn")
    terminal.send(" ")
    terminal.wait_for("Roll 1 of 3")
    assert terminal.hang_up() == 128 + signal.SIGHUP


def test_a_crash(launch):
    terminal = launch(sys.executable, "-c", CRASH_ON_ROLL, "play", "Ada")
    terminal.wait_for("Ada, your turn")
    terminal.send(" ")
    assert terminal.status() == 1
    assert b"ZeroDivisionError" in terminal.output
    assert terminal.left_on() == set()
