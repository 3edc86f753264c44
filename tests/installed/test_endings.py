"""However the game ends, it gives the terminal back and tells the shell the truth."""

import signal
import sys

import pytest

from tests.installed.terminal import GAME, PLAY

CRASH_ON_ROLL = """
from yatzy_tui.cli import main
from yatzy_tui.table.table import Table
Table.roll = lambda *arguments: 1 / 0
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
    terminal.wait_for("2 rolls left")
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
    terminal.wait_for("2 rolls left")
    assert terminal.hang_up() == 128 + signal.SIGHUP


def test_a_crash(launch):
    terminal = launch(sys.executable, "-c", CRASH_ON_ROLL, "play", "Ada")
    terminal.wait_for("Ada, your turn")
    terminal.send(" ")
    assert terminal.status() == 1
    assert b"ZeroDivisionError" in terminal.output
    assert terminal.left_on() == set()


def test_ctrl_d_ends_plain_mode_at_once(launch):
    terminal = launch(*PLAY, "--plain")
    terminal.wait_for("Type roll.")
    terminal.send("\x04")
    assert terminal.status() == 0


def test_plain_mode_saves_while_it_waits_and_closes_the_database_with_the_terminal(launch, home):
    folder = home / "yatzy"
    folder.write_text("a file, where the folder should be")
    terminal = launch(*PLAY, "--plain")
    terminal.send("roll\r")
    terminal.wait_for("Not saved!", "2 rolls are left.")
    folder.unlink()
    terminal.wait_for("Saving works again.")
    assert terminal.hang_up() in (0, 128 + signal.SIGHUP)
    assert [file.name for file in folder.iterdir()] == ["games.db"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["export >/dev/full", "rules >/dev/full", "history --json >&-"])
def test_output_that_cannot_be_written(launch, command):
    terminal = launch("/bin/sh", "-c", f'exec "$0" {command}', GAME)
    assert terminal.status() == 1
    assert b"The output can't be written" in terminal.output
    assert b"Traceback" not in terminal.output
