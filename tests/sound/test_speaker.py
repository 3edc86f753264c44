"""The speaker, on miniaudio's null back end."""

import os
import subprocess
import sys
import threading
from array import array
from functools import partial
from itertools import pairwise

import pytest

from tests.playing import PATIENCE, until
from tests.sound.conftest import speaker_threads
from yatzy_tui.sound import sounds
from yatzy_tui.sound.speaker import Speaker, Tape

HOLD, LET_GO = partial(sounds.click, True), partial(sounds.click, False)


def test_a_sound_that_is_cut_off_fades_and_what_would_follow_is_dropped():
    tape = Tape()
    tape.append(array("h", [10_000]) * 16_000)
    played = tape.read(100)
    tape.cut()
    played += tape.read(1000)
    assert max(abs(a - b) for a, b in pairwise(played)) < 50
    assert not any(tape.read(16_000))


async def test_sounds_play_in_turn_and_the_device_stops_in_silence(devices, heard):
    playing = Speaker(pytest.fail)
    playing.play([HOLD, LET_GO])
    await until(lambda: bytes(LET_GO()) in heard and not devices[0].running)
    assert heard.index(bytes(HOLD())) < heard.index(bytes(LET_GO()))
    heard.clear()
    playing.play([HOLD])
    await until(lambda: bytes(HOLD()) in heard)
    playing.close()


async def test_of_many_requests_at_once_only_the_last_is_made_and_played(heard):
    is_busy, may_go_on, made = threading.Event(), threading.Event(), []

    def slow_sound():
        is_busy.set()
        may_go_on.wait(PATIENCE)
        return HOLD()

    playing = Speaker(pytest.fail)
    playing.play([slow_sound])
    await until(is_busy.is_set)
    for number in range(1000):
        playing.play([lambda number=number: made.append(number) or LET_GO()])
    may_go_on.set()
    await until(lambda: bytes(LET_GO()) in heard)
    playing.close()
    assert made == [999]


@pytest.mark.parametrize("fault", ["no device", "no library", "unplugged", "stalled"])
async def test_a_failure_is_told_once_and_writes_nothing(fault, request, monkeypatch, capfd):
    def unplugged(*_arguments):
        raise OSError

    if fault == "no device":
        request.getfixturevalue("no_device")
    elif fault == "no library":
        monkeypatch.setitem(sys.modules, "miniaudio", None)
    elif fault == "stalled":
        monkeypatch.setattr("yatzy_tui.sound.speaker._LONGEST_STALL", 0)
        monkeypatch.setattr(
            "miniaudio.PlaybackDevice.start", lambda device, _: setattr(device, "running", True)
        )
    else:
        monkeypatch.setattr("miniaudio.PlaybackDevice.start", unplugged)
    failures = []
    playing = Speaker(lambda: failures.append(fault))
    playing.play([HOLD])
    await until(lambda: not speaker_threads())
    playing.play([HOLD])
    assert (failures, *capfd.readouterr()) == ([fault], "", "")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would open a real device")
def test_a_missing_server_loads_no_numpy_and_a_bad_file_writes_nothing(tmp_path):
    program = """
import sys, threading
from yatzy_tui.sound.speaker import Speaker
Speaker((failed := threading.Event()).set)
failed.wait()
print("miniaudio" in sys.modules, "numpy" in sys.modules)
"""
    (bad := tmp_path / "client.conf").write_text("nonsense")
    pulse = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PULSE_CLIENTCONFIG": str(bad)}
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"], **pulse}
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, env=environment, timeout=PATIENCE
    )
    assert (ran.stdout, ran.stderr) == (b"True False\n", b"")


@pytest.mark.parametrize(
    "meanwhile",
    [
        "speaker._open_device = threading.Event().wait",
        "speaker.Tape.read = lambda *_: began.set() or sounds.click(True)[:9]",
    ],
    ids=["a device that never opens", "a sound that never ends"],
)
def test_the_program_ends_cleanly_whatever_the_device_does(meanwhile):
    program = f"""
import threading
from yatzy_tui.sound import sounds, speaker
speaker.BACKENDS, began = ("NULL",), threading.Event()
{meanwhile}
speaker.Speaker(print).play([sounds.winner])
{"began.wait()" if "began" in meanwhile else ""}
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=PATIENCE)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")
