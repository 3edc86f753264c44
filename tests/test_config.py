"""The settings file, as people edit it."""

import json
import subprocess
import sys

import pytest

from tests.tui.seat import sit
from yatzy_tui.cli.start import yatzy
from yatzy_tui.config import THEME, remember, remembered, remembered_table, settings_fault
from yatzy_tui.host.draft import Draft
from yatzy_tui.text.file_faults import bad_settings

TRAILING_COMMA = '{\n  "language": "fr",\n  "theme": "light",\n}\n'


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_settings_are_read_as_editors_save_them(path, encoding):
    path.write_bytes('{"theme": "light",\r\n"keys": {"roll": "é"}}'.encode(encoding))
    remember("language", "fr")
    assert (remembered("theme"), remembered("language")) == ("light", "fr")
    assert (remembered_table("keys"), remembered_table("theme")) == ({"roll": "é"}, {})
    assert settings_fault() is None


def test_settings_in_utf8_are_read_without_the_slow_library(path):
    path.write_bytes('{"theme": "å"}'.encode("utf-8-sig"))
    program = (
        "import sys, yatzy_tui.config as config;"
        "print(ascii(config.remembered('theme')), 'charset_normalizer' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["'\\xe5'", "False"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (TRAILING_COMMA.encode(), "Line 3 has a comma too many."),
        (b'\r\n{"keys": {"roll": ["r",\r\n]}}', "Line 2 has a comma too many."),
        (b'{\n"pace": "fast"\n"theme": "light"}', "Line 2 lacks a comma"),
        (b'{\n"theme": "light"\n\n', "Line 2 lacks a comma or a closing bracket."),
        ('{\n"theme": “light”}'.encode(), "On line 2, text must be in straight double quotes"),
        (b'{\ntheme: "light"}', "On line 2, text must be in straight double quotes"),
        (b'{\n"theme": "light\n}', "On line 2, text must be in straight double quotes"),
        (b"{\n// mine\n}", "Line 2 is not valid JSON."),
        (b"[]", "must be one JSON object"),
        (b"[" * 50_000, "must be one JSON object"),
        (b"[" * 100_000, "larger than 64 KB"),
        (b"\x81", "not a text file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_settings_are_explained_and_left_as_they_are(path, typed, cause):
    path.write_bytes(typed)
    assert THEME.get() == "dark"
    THEME.set("felt")
    assert THEME.get() == "felt"
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], typed)
    assert cause in bad_settings(with_folder=False)


def test_every_command_tells_of_bad_settings_on_standard_error(run, path):
    path.write_text(TRAILING_COMMA)
    said = f"yatzy-tui: {path}: Line 3 has a comma too many. The default settings apply"
    for command in yatzy.list_commands(None):
        assert run(command, "--help").err.startswith(said)
    history = run("history", "--json")
    assert (history.status, json.loads(history.out), history.err.count(said)) == (0, [], 1)
    assert "Rad 3" in run("play", "Ada", "--plain", "--lang", "sv").err
    assert path.read_text() == TRAILING_COMMA


async def test_the_app_tells_of_bad_settings(path):
    path.write_text(TRAILING_COMMA)
    async with sit(Draft()) as seat:
        assert seat.says("settings.json: Line 3 has a comma too many.")


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_linked_private_file_stays_linked_and_private(path, tmp_path):
    real = tmp_path / "dotfiles.json"
    real.write_text('{"keys": {"roll": "å"}, "theme": "dark"}', encoding="utf-8")
    real.chmod(0o600)
    path.symlink_to(real)
    remember("theme", "light")
    assert (path.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert real.read_text(encoding="utf-8") == '{"keys": {"roll": "å"}, "theme": "light"}'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", '{\n  "theme": "felt"\n}\n'),
        ("{ }", '{\n  "theme": "felt"\n}\n'),
        ('{\r\n\t"a": 1e999\r\n}\r\n', '{\r\n\t"a": 1e999,\r\n\t"theme": "felt"\r\n}\r\n'),
        ('{"a":{"theme":"\\ud800"}}', '{"a":{"theme":"\\ud800"}, "theme": "felt"}'),
        ('{"theme": 1 , "theme" : [2]}', '{"theme": 1 , "theme" : "felt"}'),
    ],
)
def test_only_the_setting_changes_in_the_file(path, before, after):
    path.write_bytes(before.encode())
    remember("theme", "felt")
    assert path.read_bytes() == after.encode()
