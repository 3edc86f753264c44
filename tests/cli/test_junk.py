"""Whatever a file or a pipe holds, the answer is a message or a result."""

import io
import os
import sys
import threading

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from yatzy_tui.config import remember, remembered, settings_fault
from yatzy_tui.plain.lines import piped_lines, terminal_lines

one_home = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def junk(words):
    pieces = st.sampled_from([*words.split(), " ", "\n", "\r", "\0"]) | st.text(max_size=3)
    text = st.lists(pieces, max_size=20).map("".join)
    encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
    return st.binary() | st.builds(str.encode, text, encodings)


@one_home
@given(junk("""name= base= bonus= rolls= without= maxi true 1 1e999 [ ] { } " ' . , #"""))
def test_junk_as_a_rule_file(run, tmp_path, data):
    (path := tmp_path / "junk.toml").write_bytes(data)
    ran = run("rules", path)
    assert "Ones" in ran.out if ran.status == 0 else str(path) in ran.err


@one_home
@given(junk("""{ } [ ] "theme": "language": "fr" "\\ud800" 1e999 null ,"""))
def test_junk_as_settings(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)
    is_bad = settings_fault() is not None
    remember("theme", "light")
    assert remembered("theme") == ("" if is_bad else "light")
    assert not is_bad or (home / "settings.json").read_bytes() == data


@one_home
@given(junk("roll hold undo card chance yes quit 1 6 66655 ² ٣ ?"))
def test_junk_piped_to_a_game(run, data):
    ran = run("play", "Ada", "--plain", "--seed", 1, typed=data)
    assert ran.status == 0 or (ran.status, ran.err[:16]) == (2, "yatzy-tui: Line ")


@pytest.mark.parametrize("part", ["a.", "a . ", '"a".', "'.'.", '"\\"".'])
@pytest.mark.parametrize("line", ["{}a = 1", "[{}a]", "x = {{{}a = 1}}"])
def test_an_endless_dotted_key_is_refused(run, tmp_path, part, line):
    (path := tmp_path / "deep.toml").write_text("rolls = 2\n" + line.format(part * 10_000))
    ran = run("rules", path)
    assert ran.status == 2
    assert "Line 2 is not of the form key = value" in ran.err


class Endless(io.RawIOBase):
    def __init__(self, byte):
        self.byte, self.given = byte, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        self.given += len(buffer)
        assert self.given < 1_000_000
        buffer[:] = self.byte * len(buffer)
        return len(buffer)


@pytest.mark.parametrize("byte", [b"\0", b" ", b"r"])
def test_an_endless_line_is_given_at_once_and_refused(run, byte):
    line = next(piped_lines(io.TextIOWrapper(io.BufferedReader(Endless(byte)))))
    assert len(line.strip()) > 1000
    ran = run("play", "Ada", "--plain", typed=b"roll" + byte * 50_000)
    assert (ran.status, ran.err[:17]) == (2, "yatzy-tui: Line 1")


@pytest.mark.skipif(sys.platform == "win32", reason="only POSIX waits on a terminal with select")
def test_the_rest_of_a_cut_line_is_not_taken_for_a_command():
    reading, writing = os.pipe()

    def paste():
        with os.fdopen(writing, "w") as keys:
            keys.write("x" * 30_000 + "quit\nroll\n")

    threading.Thread(target=paste).start()
    with os.fdopen(reading) as terminal:
        cut, following = terminal_lines(terminal, lambda: None)
    assert ("quit" in cut, following) == (False, "roll\n")
