"""The menus, the settings, and the one list of actions behind them and the keys."""

import json

import pytest

from tests.playing import new_table, play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.config import remembered
from yatzy_tui.host.draft import Draft
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, actions_of
from yatzy_tui.tui.keymap import chosen_keymap

RELEASED_IDS = [
    "back",
    "box_next",
    "box_previous",
    "cancel",
    "correct",
    "down",
    "editor_back",
    "editor_down",
    "editor_next",
    "editor_open",
    "editor_previous",
    "editor_save",
    "editor_tick",
    "editor_up",
    "exit",
    "first_step",
    "game_delete",
    "game_open",
    "game_resume",
    "help",
    "last_step",
    "mend",
    "menu",
    "new_game",
    "next",
    "next_mistake",
    "no",
    "no_face",
    "number_step",
    "other_page",
    "page_down",
    "period",
    "player_adjust",
    "player_earlier",
    "player_later",
    "player_remove",
    "players_left",
    "players_right",
    "previous",
    "quit",
    "record",
    "redo",
    "rematch",
    "rename",
    "resume",
    "review",
    "roll",
    "round_back",
    "round_on",
    "rows_down",
    "rows_up",
    "rules_pick",
    "score_down",
    "score_erase",
    "score_left",
    "score_right",
    "score_up",
    "scroll_down",
    "scroll_up",
    "setup_clear",
    "setup_down",
    "setup_enter",
    "setup_help",
    "setup_next",
    "setup_quit",
    "setup_record",
    "setup_up",
    "step_back",
    "step_on",
    "step_through",
    "steps_left",
    "steps_right",
    "theme",
    "tip",
    "try_again",
    "undo",
    "unpoint",
    "up",
    "write",
    "yes",
    "die_1",
    "die_6",
    "box_1",
    "box_21",
    "digit_0",
    "digit_9",
]


@pytest.fixture
def remap(home):
    home.mkdir(exist_ok=True)
    return lambda **keys: (home / "settings.json").write_text(json.dumps({"keys": keys}))


async def test_the_settings_change_the_theme_the_language_and_the_pace_in_mid_turn():
    async with sit(saved_game("Ada", bots=["easy"])) as seat:
        await seat.press("space", "1", "n")
        for label in "menu", "Settings…", "Dark", "Normal", "English":
            await seat.click(label)
        assert seat.says("Réglages")
        await seat.press("escape")
        for french in "Ada, à toi", "gardé", "Lancer", "Noter", "Petite suite", "aide":
            assert seat.says(french)
        assert (seat.app.theme, seat.table.held, seat.pointer) == ("light", {0}, _("Yatzy"))
    assert [remembered(name) for name in ("theme", "language", "pace")] == ["light", "fr", "fast"]


@pytest.mark.parametrize(
    ("options", "absent"),
    [({}, "Computers"), ({"real_dice": True}, "Sorted dice"), ({"strict": True}, "Chance to win")],
)
async def test_settings_that_do_not_apply_are_left_out(options, absent):
    async with sit(new_table(**options)) as seat:
        await seat.press("tab")
        await seat.click("Settings…")
        assert (seat.says("Theme"), seat.says(absent)) == (True, False)


async def test_the_menus_rows_keep_their_places_and_those_that_do_not_apply_do_nothing():
    async with sit(new_table()) as seat:
        await seat.press("tab")
        before = seat.lines_of("DialogBox")
        await seat.click("Take back")
        assert seat.says("Menu")
        await seat.press("enter", "space", "m", "enter", "tab")
        assert seat.lines_of("DialogBox") == before
        await seat.click("Take back")
        assert seat.says("Ada took back")


async def test_a_player_joins_goes_away_and_comes_back():
    async with sit(play_on(saved_game(), 2)) as seat:
        for row, keys, said in [
            ("Add a player", [*"ada", "enter"], "is already playing"),
            (None, ["ctrl+u", *"Cy", "enter"], "Cy has joined the game."),
            ("A player goes away", ["down", "down", "enter"], "Cy is away."),
            ("A player is back", ["enter"], "Cy is back."),
        ]:
            for label in ("menu", "Players…", row) if row else ():
                await seat.click(label)
            await seat.press(*keys)
            assert seat.says(said)
        assert seat.says("Cy, your turn")


async def test_a_player_is_renamed_and_merged():
    saved_game("Cy")
    async with sit(saved_game("Ada", "[/b]")) as seat:
        for label in "menu", "Players…", "Rename a player":
            await seat.click(label)
        await seat.press("down", "enter", *"Ada", "enter")
        assert seat.says("played in the same game")
        await seat.press("ctrl+u", *"Cy", "enter")
        assert seat.says("Give all the games of “[/b]” to “Cy”?")
        await seat.press("escape", "ctrl+u", *":smile:[b]", "enter")
        assert seat.says("[/b] is now :smile:[b].")


async def test_a_second_click_does_not_land_on_what_the_first_opened():
    async with sit(new_table()) as seat:
        await seat.press("tab")
        await seat.double_click("Settings…")
        assert seat.says("‹ Dark ›")
        assert [remembered(name) for name in ("theme", "language", "effects", "chances")] == [
            ""
        ] * 4
        assert remembered("sorted_dice") == ""


async def test_type_ahead_keeps_its_order_across_many_screens():
    async with sit(Draft()) as seat:
        a_turn = ["space", "?", "escape", "s", "tab", "q", "tab", "escape", "m", "enter"]
        await seat.press(*(key for name in "ABCD" for key in (name, "x", "backspace", "enter")))
        await seat.press("enter", *a_turn * 4)
        assert seat.game.players == tuple("ABCD")
        assert [turn.box for turn in seat.table.turns] == ["chance"] * 4


async def test_remapped_keys_work_and_show_in_the_buttons_the_key_bar_and_the_help(remap):
    remap(roll="z", undo=["ctrl+z"], box_13="+", die_1="-")
    async with sit(new_table()) as seat:
        assert seat.says("Z Roll")
        await seat.press("space")
        assert not seat.game.dice
        await seat.press("Z", "minus", "plus", "enter")
        assert seat.table.turns[0].box == "chance"
        assert "Ctrl+Z undo" in seat.lines[-1]
        await seat.press("ctrl+z", "?")
        assert (seat.table.turns, seat.table.held) == ([], {0})
        assert seat.says("Z roll the dice that aren't held")


@pytest.mark.parametrize("name", ["plus", "minus", "slash", "question_mark"])
def test_a_character_may_be_given_by_its_name(remap, name):
    remap(box_13=name)
    assert chosen_keymap() == ({"box_13": name}, "")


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


@pytest.mark.parametrize("action", RELEASED_IDS)
def test_every_id_that_was_ever_released_can_be_given_a_key(remap, action):
    remap(**{action: "f12"})
    assert chosen_keymap().complaint == ""


@pytest.mark.parametrize("place", Place)
def test_no_key_has_two_jobs_in_one_place(place):
    keys = [key for action in actions_of(place) for key in action.keys.split(",") if key]
    assert len(keys) == len(set(keys))
