"""Pictures of each screen. After a deliberate change: `pytest --snapshot-update`."""

import pytest

from tests.playing import new_table, play_on, saved_game, solution
from tests.tui.seat import Seat, app_for
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.reviews import review_and_note
from yatzy_tui.text.language import use_language

A_TURN = ("space", "1", "4", "space", "down")


def under_way():
    return play_on(new_table("Ada", "Bo", "Cléo", "Dan"), 21)


@pytest.fixture
def looks_right(snap_compare):
    def compare(opening, *keys, size=(80, 24)):
        async def press(pilot):
            seat = Seat(pilot)
            await seat.press(*keys)
            await seat.until(lambda: len(pilot.app.workers) == 1)
            await seat.settle()

        return snap_compare(app_for(opening), terminal_size=size, run_before=press)

    return compare


def test_setup(looks_right):
    assert looks_right(Draft(), *"Ada", "enter", *"Bo", "enter")


def test_table(looks_right):
    assert looks_right(under_way(), *A_TURN)


def test_table_large_light_and_french(looks_right):
    use_language("fr")
    assert looks_right(under_way(), "f2", *A_TURN, size=(120, 32))


def test_table_without_colour(looks_right, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert looks_right(under_way(), *A_TURN)


def test_results(looks_right):
    assert looks_right(play_on(under_way()))


def test_help(looks_right):
    assert looks_right(under_way(), "?", "pagedown")


def test_too_small(looks_right):
    assert looks_right(under_way(), size=(40, 8))


def test_welcome(looks_right):
    play_on(saved_game("Ada", "Bo", "Cléo"), 16)
    assert looks_right(None)


@pytest.mark.parametrize(
    "keys",
    [(), ("delete",), ("enter",), ("tab",), ("tab", "right"), ("tab", "right", "r")],
    ids=["history", "question", "card", "statistics", "player", "rename"],
)
def test_record(looks_right, monkeypatch, keys):
    monkeypatch.setattr("yatzy_tui.records.games._now", lambda: "2026-01-01T18:30")
    for seed in "12345":
        review_and_note(play_on(saved_game("Ada", "Bo", "Cléo", seed=seed)))
    assert looks_right(Draft(), "f3", *keys)


def test_maxi(looks_right):
    assert looks_right(play_on(new_table(rules="maxi"), 9), *A_TURN)


def test_columns(looks_right):
    assert looks_right(play_on(new_table("Ada", "Bo", "Cléo", rules="yams4"), 40), *A_TURN)


def test_rule_editor(looks_right):
    assert looks_right(Draft(), "down", "down", "enter")


def test_a_joker_with_real_dice(looks_right):
    table = new_table("Ada", rules="american", real_dice=True)
    assert looks_right(table, *"66666", "enter", *"66666")


def test_tip(looks_right):
    solution()
    assert looks_right(under_way(), "space", "t")


def test_review(looks_right):
    solution()
    assert looks_right(play_on(under_way()), "v", size=(80, 40))
