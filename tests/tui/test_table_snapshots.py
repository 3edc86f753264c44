"""Pictures of the table and its dialogs. After a deliberate change: `pytest --snapshot-update`."""

import pytest

from tests.playing import new_table, play_on
from yatzy_tui.text.language import use_language

A_TURN = "space", "1", "4", "space", "down"


def under_way(turns=21, **options):
    return play_on(new_table("Anna", "Bo", "Mormor", "Farfar", **options), turns)


@pytest.mark.parametrize(
    "size", [(40, 16), (80, 24), (160, 45), (40, 8)], ids="{0[0]}x{0[1]}".format
)
def test_table(looks_right, size):
    assert looks_right(under_way(), *A_TURN, size=size)


def test_between_turns(looks_right):
    assert looks_right(under_way())


def test_light_and_french(looks_right):
    use_language("fr")
    assert looks_right(under_way(), "f2", *A_TURN)


def test_without_colour(looks_right, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert looks_right(under_way(), *A_TURN)


@pytest.mark.parametrize("rules", ["maxi", "yams4"])
def test_other_rules(looks_right, rules):
    assert looks_right(under_way(40, rules=rules), *A_TURN)


def test_tip(looks_right):
    assert looks_right(under_way(), "space", "t", until="takes the tip")


DIALOGS = {
    "menu": [],
    "settings": ["up", "up", "enter"],
    "players": ["up", "up", "up", "enter"],
    "name": ["up", "up", "up", "enter", "enter"],
    "pick": ["up", "up", "up", "enter", "down", "enter"],
}


@pytest.mark.parametrize("dialog", DIALOGS)
def test_dialog(looks_right, dialog):
    assert looks_right(under_way(), "tab", *DIALOGS[dialog])
