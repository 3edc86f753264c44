"""The mark of a young player, and how it is remembered."""

import pytest

from tests.playing import host_of, play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.host.commands import AddPlayer
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import Store
from yatzy_tui.table.players import Help


def played(name, young):
    draft, store = Draft(), Store(Database())
    draft.set_help(draft.add(name), Help.CHILD if young else Help.ALONE)
    store.begin(draft.setup(), recall=False)
    play_on(store.current, 1)


def young_at(table):
    return [player.name for player in table.setup.players if player.young]


@pytest.mark.parametrize(
    ("strict", "marks"),
    [(False, ["✦ tips", "♥ young", "○ tips"]), (True, ["♥ young", "○ young"])],
)
async def test_space_goes_round_the_marks(strict, marks):
    async with sit(Draft(strict=strict)) as seat:
        await seat.type("Ada")
        await seat.press("down")
        for mark in marks:
            await seat.press("space")
            assert mark in seat.text


def test_the_latest_choice_decides_who_is_young():
    played("Ada", young=True)
    played("Bo", young=True)
    played("Bo", young=False)
    assert young_at(saved_game("ADA", "Bo", "Cy").table) == ["Ada"]


def test_a_latecomer_is_young_again():
    played("Ada", young=True)
    host = host_of(saved_game("Bo"))
    host.send(AddPlayer("ada"))
    assert young_at(host.table) == ["Ada"]


@pytest.mark.parametrize(("keys", "young"), [((), ["Ada"]), (("down", "down", "space", "tab"), [])])
async def test_the_setup_remembers_and_its_choice_wins(keys, young):
    played("Ada", young=True)
    played("Bo", young=False)
    async with sit(Draft.prepared(Database())) as seat:
        await seat.type("ada")
        assert "♥ young" in seat.text
        await seat.press(*keys, "enter")
        assert young_at(seat.table) == young
