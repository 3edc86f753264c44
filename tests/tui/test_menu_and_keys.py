import json

import pytest

from tests.playing import new_table, play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.config import remembered
from yatzy_tui.host.draft import Draft


@pytest.fixture
def remap(home):
    home.mkdir(exist_ok=True)
    return lambda **keys: (home / "settings.json").write_text(json.dumps({"keys": keys}))


async def test_the_menu_changes_the_theme_the_language_and_the_pace_in_mid_turn():
    async with sit(saved_game()) as seat:
        await seat.press("space", "1")
        await seat.click("menu")
        for label in "Dark", "Normal", "English":
            await seat.click(label)
        await seat.press("escape")
        assert seat.says("Ada, à toi")
        assert "aide" in seat.lines[-1]
        assert (seat.app.theme, seat.table.held) == ("light", {0})
    assert [remembered(name) for name in ("theme", "language", "pace")] == ["light", "fr", "fast"]


async def test_the_menu_renames_a_player_and_starts_a_new_game():
    async with sit(saved_game("Ada", "[/b]")) as seat:
        await seat.press("space", "tab")
        await seat.click("Rename a player")
        await seat.press("down", "enter", *"Ada", "enter")
        assert seat.says("played in the same game")
        await seat.press("ctrl+u", *":smile:[b]", "enter")
        assert seat.says("[/b] is now :smile:[b].")
        await seat.press("tab")
        await seat.click("New game")
        await seat.press(*"Cy", "enter", "enter")
        assert seat.game.players == ("Ada", ":smile:[b]", "Cy")


async def test_type_ahead_keeps_its_order_across_many_screens():
    async with sit(Draft()) as seat:
        a_turn = ["space", "?", "escape", "s", "tab", "q", "tab", "escape", "m", "enter"]
        await seat.press(*(key for name in "ABCDEFGH" for key in (name, "x", "backspace", "enter")))
        await seat.press("enter", *a_turn * 8)
        assert seat.game.players == tuple("ABCDEFGH")
        assert [turn.box for turn in seat.table.turns] == ["chance"] * 8


async def test_remapped_keys_work_and_show_in_the_buttons_the_key_bar_and_the_help(remap):
    remap(roll="z", undo=["ctrl+z"], box_13="+", die_1="-")
    async with sit(new_table()) as seat:
        assert seat.says("Press Z to roll")
        await seat.press("space")
        assert not seat.game.dice
        await seat.press("Z", "minus", "plus", "enter")
        assert seat.table.turns[0].box == "chance"
        assert "Ctrl+Z undo" in seat.lines[-1]
        await seat.press("ctrl+z", "?")
        assert (seat.table.turns, seat.table.held) == ([], {0})
        assert seat.says("Z roll the dice that aren't held")


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"rol": "x"}, "nothing called “rol”"),
        ({"roll": "spacebar"}, "“roll” needs a key"),
        ({"roll": {}}, "“roll” needs a key"),
        ({"roll": "enter"}, "“write” would be left without a key"),
    ],
)
async def test_a_bad_key_in_the_settings_is_named_and_the_usual_one_works(remap, keys, complaint):
    remap(**keys)
    async with sit(new_table()) as seat:
        assert seat.says(complaint)
        await seat.press("space")
        assert seat.game.dice


async def test_the_history_of_a_long_record_reaches_its_oldest_game(monkeypatch):
    monkeypatch.setattr("yatzy_tui.tui.widgets.game_list._PAGE", 25)
    play_on(saved_game("Oldest"))
    for _game in range(60):
        saved_game()
    async with sit(Draft()) as seat:
        await seat.press("f3", "end", "enter")
        assert seat.says("Oldest scored")
