"""Terminals with stray bytes, without UTF-8, or without colour."""

import re
from signal import SIGTERM

import pytest

from tests.installed.terminal import GAME, PLAY

COLOUR_CODES = {*range(30, 39), *range(40, 49), *range(90, 98), *range(100, 108)}


def tour(terminal):
    """Visit the set-up, the table and the help, and give all that was written."""
    terminal.wait_for("Who is playing?")
    terminal.send("Zoé\r李\r\r")
    terminal.wait_for("your turn")
    terminal.send(" 1m")
    terminal.wait_for("held", "Chance")
    terminal.send("?")
    terminal.wait_for("Rules: Basic", "Esc back")
    terminal.signal(SIGTERM)
    assert terminal.status() == 128 + SIGTERM
    return terminal.output


def colours(output):
    styles = re.findall(rb"\x1b\[([\d;]+)m", output)
    return COLOUR_CODES & {int(code) for style in styles for code in style.split(b";") if code}


def test_bytes_that_are_not_utf_8_change_nothing(launch):
    clean, noisy = launch(*PLAY), launch(*PLAY)
    for terminal, keys in ((clean, b" 1m\r"), (noisy, b"\xff \xc31\x80m\xe2\x82\r")):
        terminal.wait_for("Ada, your turn")
        terminal.send(keys)
        terminal.wait_for("Bo, your turn")
        terminal.wait_until(re.compile("Total +13 ").search, "the total to count up")
    # A frame may arrive in pieces, so read both to the end before comparing.
    for terminal in (clean, noisy):
        terminal.signal(SIGTERM)
        assert terminal.status() == 128 + SIGTERM
    assert noisy.text == clean.text
    assert "Ada wrote 13 in Chance." in noisy.text


@pytest.mark.parametrize("encoding", ["ascii", "latin-1"])
def test_output_that_is_not_utf_8_has_look_alikes(launch, encoding):
    output = tour(launch(GAME, PYTHONIOENCODING=encoding)).decode(encoding)
    assert not re.search(r"\\[uUx][0-9a-f]{2}", output)
    assert "| Z |" in output
    assert "+-----+" in output


@pytest.mark.parametrize(("no_color", "coloured"), [("1", False), ("", True)])
def test_no_color(launch, no_color, coloured):
    assert bool(colours(tour(launch(GAME, NO_COLOR=no_color)))) == coloured
