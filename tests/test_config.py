import json

import pytest

from yatzy_tui.config import remember, remembered, remembered_table, set_aside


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
    assert set_aside() is None


@pytest.mark.parametrize(
    "typed",
    [b"[" * 100_000, b"[" * 50_000, b'{"theme": "light",}', b"[]", b"\x81"],
    ids=["large", "deep", "a comma", "a list", "no text"],
)
def test_bad_settings_are_set_aside_and_never_overwritten(path, typed):
    kept = []
    for _ in range(2):
        path.write_bytes(typed)
        remember("theme", "dark")
        kept.append(set_aside())
    assert [each.name for each in kept] == ["settings.bad-1.json", "settings.bad-2.json"]
    assert [each.read_bytes() for each in kept] == [typed, typed]
    assert json.loads(path.read_bytes()) == {"theme": "dark"}


def test_bad_settings_that_cannot_be_moved_stay_as_they_are(path, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr("pathlib.Path.rename", refuse)
    path.write_text("theme = light")
    remember("theme", "dark")
    assert (path.read_text(), set_aside()) == ("theme = light", None)
