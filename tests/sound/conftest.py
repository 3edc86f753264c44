import threading

import pytest

from tests.playing import PATIENCE
from yatzy_tui.sound import speaker


def speaker_threads():
    return [thread for thread in threading.enumerate() if thread.name == "speaker"]


@pytest.fixture(autouse=True)
def devices(monkeypatch):
    """The devices that were opened, all of the null back end. No thread outlives the test."""
    opened, open_device = [], speaker._open_device

    def note_device():
        opened.append(open_device())
        return opened[-1]

    monkeypatch.setattr(speaker, "_open_device", note_device)
    yield opened
    for thread in speaker_threads():
        thread.join(PATIENCE)
    assert not speaker_threads()


@pytest.fixture
def no_device(monkeypatch):
    """Only a back end that this system lacks is tried."""
    monkeypatch.setattr(speaker, "BACKENDS", ("WEBAUDIO",))


@pytest.fixture
def heard(monkeypatch):
    """The bytes that the device has been given."""
    given, read = bytearray(), speaker.Tape.read

    def note_samples(tape, count):
        given.extend(samples := read(tape, count))
        return samples

    monkeypatch.setattr(speaker.Tape, "read", note_samples)
    return given
