import pytest
from textual import events

from tests.playing import saved_game
from tests.tui.seat import sit
from yatzy_tui.engine import rule_set
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database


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
        await seat.press("tab", "right", "down", "down", "down", "right", "enter")
        setup = seat.table.setup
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
        await seat.press("enter")
        await seat.click("Basic")
        await seat.click("Scandinavian")
        assert seat.says("Basic with Four of a kind")
        await seat.click("Dark")
        await seat.click("English")
        await seat.click("Commencer")
        assert seat.says("Cléo, à toi")
        assert seat.game.players == ("Cléo", "Ida")
        assert (seat.game.rules.id, seat.app.theme) == ("scandinavian", "light")


async def test_a_long_line_up_scrolls_to_the_newest_name():
    async with sit(Draft()) as seat:
        for number in range(30):
            await seat.type(f"P{number}")
        assert "30 P29" in seat.text


async def test_a_double_click_on_a_cross_removes_one_player():
    async with sit(Draft()) as seat:
        for name in "Ada", "Bo", "Cy":
            await seat.type(name)
        await seat.double_click("✕", nth=1)
        assert [player.name for player in seat.app.screen.draft.players] == ["Ada", "Cy"]


async def test_the_keys_go_on_from_the_name_field_after_a_click_in_it():
    async with sit(Draft()) as seat:
        await seat.press("down", "down")
        await seat.click("Type a name")
        await seat.press("down", "right")
        assert "Scandinavian" in seat.text


async def test_editing_keys_and_pasted_lines_stay_in_order():
    async with sit(Draft()) as seat:
        seat.app.post_message(events.Paste("Cy\r\n\r\nDi\n"))
        await seat.press("enter", *"Adx", "ctrl+u", *"da", "home", "A", "enter", "enter")
        assert seat.game.players == ("Cy", "Di", "Ada")


async def test_a_pasted_list_stops_at_the_first_bad_name():
    async with sit(Draft()) as seat:
        seat.app.post_message(events.Paste("\n".join([*(f"P{n}" for n in range(500)), "p7", "Z"])))
        await seat.until(lambda: seat.says("“p7” is already playing"))
        assert "500 P499" in seat.text


async def test_the_last_line_up_and_rules_are_offered_unless_others_are_given():
    saved_game("Cy", "Di", rules="maxi")
    for given, rules in (None, "maxi"), (rule_set("forced"), "forced"):
        draft = Draft.prepared(Database(), given)
        assert ([player.name for player in draft.players], draft.rules.id) == (["Cy", "Di"], rules)
