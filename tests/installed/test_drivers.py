"""Which driver reads the terminal, and what it makes of the kitty keyboard protocol."""

import re

import pytest

from tests.installed.terminal import GAME, PLAY

OWN_DRIVER = """
from textual.drivers.linux_driver import LinuxDriver

class Own(LinuxDriver):
    def start_application_mode(self):
        super().start_application_mode()
        self.write("\\x1b]2;own driver\\x07")
"""


def test_textual_driver_is_obeyed(launch, home):
    (home / "own.py").write_text(OWN_DRIVER)
    terminal = launch(*PLAY, TEXTUAL_DRIVER="own:Own", PYTHONPATH=str(home))
    terminal.wait_for("Ada, your turn")
    assert b"own driver" in terminal.output


@pytest.mark.parametrize(
    ("variables", "asked"), [({}, False), ({"TEXTUAL_DISABLE_KITTY_KEY": "0"}, True)]
)
def test_the_protocol_is_asked_for_only_on_request_and_always_understood(launch, variables, asked):
    terminal = launch(*PLAY, **variables)
    terminal.wait_for("Ada, your turn")
    assert bool(re.search(rb"\x1b\[>\d+u", terminal.output)) == asked
    terminal.send("\x1b[32u")
    terminal.wait_for("2 rolls left")
    terminal.send("\x1b[63;2;63u")
    terminal.wait_for("Esc back")
    terminal.send("\x1b[27u\x1b[49u")
    terminal.wait_for("held")
    terminal.send("\x1b[99;5;99u")
    assert terminal.status() == 0


def test_a_name_typed_in_kitty_codes(launch):
    terminal = launch(GAME)
    terminal.wait_for("Who is playing?")
    caps_lock, backspace, enter = "\x1b[57358;65;65u", "\x1b[127u", "\x1b[13u"
    name = ":".join(str(ord(letter)) for letter in "佐藤さくら")
    terminal.send(f"{caps_lock}\x1b[0;;{name}u\x1b[120u{backspace}{enter}{enter}")
    terminal.wait_for("佐藤さくら, your turn")
    assert "A佐" not in terminal.text


def test_the_ordinary_esc_key(launch):
    terminal = launch(*PLAY)
    terminal.wait_for("Ada, your turn")
    terminal.send("?")
    terminal.wait_for("Esc back")
    terminal.send("\x1b")
    terminal.wait_until(lambda screen: "Esc back" not in screen, "the table")
