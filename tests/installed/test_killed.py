import re
import signal

import pytest

from tests.installed.terminal import GAME, PLAY


def the_turn(screen):
    """The player, the rolls left and the dice, without the buttons or the card."""
    return [line[:41] for line in screen.splitlines()[:15]]


@pytest.mark.parametrize("command", [(GAME, "resume"), (GAME,)], ids=["resume", "offered"])
def test_after_kill_9_the_same_dice_and_rolls_come_back(launch, command):
    still = {"TEXTUAL_ANIMATIONS": "none"}
    killed = launch(*PLAY[:-2], **still)
    killed.wait_for("Ada, your turn")
    killed.send(" m\r 1 m")
    # The pointer is drawn after the dice, so the kill can't cut those short.
    killed.wait_for("Bo, your turn", "1 roll left", "held")
    killed.wait_until(re.compile(r"Write \d").search, "the pointer")
    killed.signal(signal.SIGKILL)
    assert killed.status() is None

    resumed = launch(*command, **still)
    if command == (GAME,):
        resumed.wait_for("Go on with this game?")
        resumed.send("\r")
    resumed.wait_until(lambda screen: the_turn(screen) == the_turn(killed.text), killed.text)


def test_two_windows_on_one_game(launch):
    first = launch(*PLAY)
    first.wait_for("Ada, your turn")
    second = launch(GAME, "resume")
    second.wait_for("Ada, your turn")
    first.send(" ")
    second.wait_for("2 rolls left", "another window")
    second.send("m\r")
    first.wait_for("Bo, your turn", "another window")
