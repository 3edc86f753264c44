"""With no usable terminal, the game says why and draws nothing."""

import pytest

from tests.installed.terminal import GAME, PLAY


@pytest.mark.parametrize("command", [(GAME,), PLAY], ids=["set-up", "play"])
@pytest.mark.parametrize(
    ("redirection", "stream"), [("<", "input"), (">", "output"), ("2>", "error")]
)
def test_a_redirected_stream(launch, home, command, redirection, stream):
    file = home / "file"
    file.touch()
    terminal = launch("/bin/sh", "-c", f'exec "$@" {redirection}file', "sh", *command)
    assert terminal.status() == 1
    said = terminal.output + file.read_bytes()
    assert f"standard {stream} is not a terminal" in said.decode()
    assert b"\x1b" not in said


def test_a_dumb_terminal(launch):
    terminal = launch(*PLAY, TERM="dumb")
    assert terminal.status() == 1
    assert "TERM is “dumb”" in terminal.output.decode()
    assert b"--plain" in terminal.output
    assert b"\x1b" not in terminal.output


def test_plain_mode_plays_on_a_dumb_terminal(launch):
    terminal = launch(*PLAY, "--plain", TERM="dumb")
    terminal.wait_for("Type roll.")
    terminal.send("rol\rroll\r")
    terminal.wait_for("is not a command", "2 rolls are left.")
    terminal.send("\x03")
    assert terminal.status() == 130
    assert b"The game is saved" in terminal.output
    assert b"\x1b" not in terminal.output
