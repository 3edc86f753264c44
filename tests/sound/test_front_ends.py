"""Turning sound on and off, in the app and in plain mode."""

import subprocess
import sys
import time

from tests.plain.test_conversation import SEEDED, at_terminal
from tests.playing import PATIENCE, host_of, new_table, saved_game, until
from tests.sound.conftest import speaker_threads
from tests.tui.seat import sit
from yatzy_tui import config
from yatzy_tui.plain.conversation import Conversation
from yatzy_tui.sound import sounds
from yatzy_tui.table.players import Animal

NO_SOUND = "There is no sound"


async def switch_in_the_settings(seat):
    await seat.press("tab")
    await seat.click("Settings")
    await seat.press("down", "down", "down", "right", "escape")


async def test_the_settings_turn_it_on_and_off_and_it_is_remembered(heard):
    async with sit(new_table()) as seat:
        assert not speaker_threads()
        await switch_in_the_settings(seat)
        assert config.remembered("sound") == "on"
        await until(speaker_threads)
        await seat.press("space")
        await until(lambda: bytes(sounds.roll((0, 1, 2, 3, 4))[:400]) in heard)
        await switch_in_the_settings(seat)
        await until(lambda: not speaker_threads())


async def test_the_app_follows_the_setting_whoever_changes_it(heard):
    async with sit(new_table()):
        config.SOUND.set("on")
        await until(lambda: bytes(sounds.call(Animal.FOX)[:400]) in heard)
        config.SOUND.set("off")
        await until(lambda: not speaker_threads())
    config.SOUND.set("on")
    assert not speaker_threads()


async def test_the_app_says_once_that_there_is_no_device(no_device):
    config.SOUND.set("on")
    async with sit(new_table()) as seat:
        await seat.until(NO_SOUND)
        await seat.press("space", "1")
        assert not seat.says(NO_SOUND)
        assert not speaker_threads()


def typed_when(condition, *lines):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
    yield from lines


def test_plain_mode_has_a_word_for_it(heard):
    def lines():
        yield "sound"
        yield from typed_when(lambda: bytes(sounds.call(Animal.FOX)) in heard, "sound no")
        yield from typed_when(lambda: not speaker_threads(), "sound loud")

    said = []
    Conversation(host_of(saved_game()), said.append, at_terminal=True).follow(lines())
    assert "Sound: Yes. Sound: No. sound takes one of: yes, no." in " ".join(said)
    assert "Type sound to turn" in at_terminal(saved_game(), "rules")


def test_plain_mode_says_once_that_there_is_no_device(no_device):
    config.SOUND.set("on")
    said, lines = [], typed_when(lambda: not speaker_threads(), "roll", "chance", "roll")
    Conversation(host_of(saved_game()), said.append, at_terminal=True).follow(lines)
    assert " ".join(said).count(NO_SOUND) == 1


def test_a_pipe_never_makes_a_sound(run, monkeypatch):
    monkeypatch.delattr("yatzy_tui.sound.listener.Listener")
    config.SOUND.set("on")
    ran = run(*SEEDED, typed="sound yes\nroll")
    assert (ran.status, "Sound: Yes." in ran.out) == (0, True)


def test_while_it_is_off_nothing_more_is_loaded():
    program = """
import sys
from yatzy_tui.sound import SoundSwitch
SoundSwitch(None, print).start()
print([name for name in sys.modules if "sound." in name or "miniaudio" in name])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
