import pytest
from textual import events

from tests.tui.seat import sit
from yatzy_tui.tui.draft import Draft


async def test_two_people_reach_their_first_roll_by_typing_their_names():
    async with sit(Draft()) as seat:
        await seat.press(*"Ada", "enter", *"Bx", "backspace", "o", "enter", "enter", "space")
        assert seat.game.players == ("Ada", "Bo")
        assert seat.game.rolls_left == 2


@pytest.mark.parametrize(
    ("names", "complaint"),
    [
        (["Ada", "ada "], "“ada” is already playing"),
        ([""], "can't be empty"),
        (["Ada", "  "], "can't be empty"),
        (["x" * 41], "at most 40 characters; this one has 41"),
    ],
)
async def test_a_bad_name_gets_a_message_and_stays_in_the_field(names, complaint):
    async with sit(Draft()) as seat:
        for name in names:
            await seat.type(name)
        assert seat.says(complaint)
        assert seat.app.screen.field.value == names[-1]


async def test_a_pasted_control_character_never_reaches_the_terminal():
    async with sit(Draft()) as seat:
        seat.app.post_message(events.Paste("A\x1b[2J"))
        await seat.until(lambda: "[2J" in seat.text)
        await seat.press("enter")
        assert seat.says("control character")
        assert "\x1b" not in seat.text


async def test_rename_reorder_remove_and_choose_by_keyboard():
    async with sit(Draft()) as seat:
        for name in "Ada", "Bo", "[/b]":
            await seat.type(name)
        await seat.press("down", "enter", *"Ida", "enter")
        await seat.press("down", "right", "up", "delete")
        await seat.press("tab", "right", "down", "down", "right", "enter")
        setup = seat.app.table.setup
        assert seat.game.players == ("Ida", "[/b]")
        assert (setup.rules.id, setup.strict) == ("scandinavian", True)


async def test_rename_reorder_remove_and_choose_by_mouse():
    async with sit(Draft()) as seat:
        for name in "Ada", "Bo", "Cléo":
            await seat.type(name)
        await seat.click("✕", nth=1)
        await seat.click("↓")
        await seat.click("Ada")
        await seat.press(*"Ida")
        await seat.click("rename")
        await seat.click("Basic")
        assert seat.says("Basic with Four of a kind")
        await seat.click("Dark")
        await seat.click("English")
        await seat.click("Commencer")
        assert seat.says("Cléo, à toi")
        assert seat.game.players == ("Cléo", "Ida")
        assert (seat.game.rules.id, seat.app.palette.name) == ("scandinavian", "light")


async def test_a_long_line_up_scrolls_to_the_newest_name():
    async with sit(Draft()) as seat:
        for number in range(30):
            await seat.type(f"P{number}")
        assert "30 P29" in seat.text


async def test_two_quick_clicks_on_the_last_players_cross_remove_one_player():
    async with sit(Draft()) as seat:
        for name in "Ada", "Bo":
            await seat.type(name)
        players = seat.app.screen.query_one("#players")
        x, y = players.region.right - 1, players.region.y + 1
        for kind in [events.MouseDown, events.MouseUp] * 2:
            seat.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await seat.until(lambda: not seat.says("2 Bo"))
        assert seat.says("1 Ada")
