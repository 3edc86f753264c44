"""Stopped and continued, the game takes the terminal again, and gives it back at the end."""

import signal

import psutil
import pytest

from tests.installed.terminal import PLAY

ALL_MODES = {"screen", "cursor", "mouse", "termios"}


@pytest.fixture
def terminal(launch):
    terminal = launch(*PLAY)
    terminal.wait_for("Ada, your turn")
    return terminal


def stop(terminal, name):
    terminal.signal(signal.Signals[name])
    terminal.wait_until_stopped()


@pytest.mark.parametrize("name", ["SIGSTOP", "SIGTSTP"])
def test_a_continued_game_redraws_plays_and_quits(terminal, name):
    for _ in range(2):
        stop(terminal, name)
        terminal.act_as_the_shell()
        terminal.signal(signal.SIGCONT)
        terminal.wait_until(lambda _screen: terminal.left_on() == ALL_MODES, ALL_MODES)
        terminal.wait_for("Ada, your turn", "Chance")
    terminal.send(" ")
    terminal.wait_for("2 rolls left")
    terminal.send("q")
    assert terminal.status() == 0
    assert terminal.left_on() == set()


def test_a_key_straight_after_sigcont_is_not_lost(terminal):
    stop(terminal, "SIGSTOP")
    terminal.signal(signal.SIGCONT)
    terminal.send("q")
    assert terminal.status() == 0
    assert terminal.left_on() == set()


def test_sigtstp_gives_the_terminal_back_meanwhile(terminal):
    stop(terminal, "SIGTSTP")
    assert terminal.left_on() == set()


@pytest.mark.parametrize("name", ["SIGSTOP", "SIGTSTP"])
def test_a_terminal_closed_on_a_stopped_game(terminal, name):
    stop(terminal, name)
    assert terminal.hang_up() == 128 + signal.SIGHUP


@pytest.mark.parametrize("name", ["SIGSTOP", "SIGTSTP"])
def test_a_game_sent_to_the_background_waits_for_the_foreground(launch, name):
    script = 'set -m; "$@"; bg; wait %1; echo "shell waits"; read line; fg'
    terminal = launch("/bin/bash", "-c", script, "bash", *PLAY)
    terminal.wait_for("Ada, your turn")
    (game,) = psutil.Process(terminal.pid).children()
    game.send_signal(signal.Signals[name])
    terminal.wait_until(lambda _: b"shell waits" in terminal.output, "the shell")
    terminal.act_as_the_shell()
    terminal.send("\n")
    terminal.wait_for("Ada, your turn", "Chance")
    terminal.send("q")
    assert terminal.status() == 0
    assert terminal.left_on() == set()
