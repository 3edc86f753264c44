"""The screens around the game, on the smallest terminal and on large ones."""

import pytest

from tests.playing import play_on, saved_game, solution
from tests.tui.seat import sit
from tests.tui.test_everything_fits import fits_on
from yatzy_tui.engine import rule_set
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import LANGUAGES, _, use_language
from yatzy_tui.tui.screens.menu import Menu
from yatzy_tui.tui.screens.review import ReviewScreen
from yatzy_tui.tui.screens.score_dialog import CorrectionDialog

SMALLEST = 40, 16
everywhere = pytest.mark.parametrize(
    ("language", "size"),
    [*((language, SMALLEST) for language in LANGUAGES), ("fi", (118, 34)), ("de", (200, 55))],
)


async def show(seat, screen):
    seat.app.call_later(seat.app.push_screen, screen)
    await seat.until(lambda: seat.app.screen is screen and screen.is_mounted)
    await seat.settle()


@everywhere
async def test_the_setup_and_the_help_fit(language, size):
    use_language(language)
    async with sit(Draft(), size) as seat:
        await fits_on(seat, "SetupScreen", "enter", "A", "enter", "down", "space", "space", "down")
        assert seat.app.screen.key_bar.size.height == 1
        await fits_on(seat, "SetupScreen", *["right"] * (len(RULE_SETS) - 1))
        await fits_on(seat, "SetupScreen", *["down"] * seat.app.screen.choices.option_count)
        assert _("Theme") in seat.text
        await fits_on(seat, "HelpScreen", "f1")


@everywhere
async def test_the_record_the_review_and_the_dialogs_fit(language, size):
    use_language(language)
    solution()
    finished = play_on(saved_game("Ada", "Bo"))
    play_on(saved_game("Cy", "Bo"), 3)
    async with sit(Draft.prepared(Database()), size) as seat:
        await fits_on(seat, "RecordScreen", "f3")
        await fits_on(seat, "Question", "delete")
        await fits_on(seat, "RecordScreen", "escape", "tab", "right")
        assert seat.app.screen.key_bar.size.height == 1
        assert _("back") in seat.lines[-1]
        await fits_on(seat, "NameDialog", "r", "enter")
        await seat.press("escape")
        await show(seat, ReviewScreen(seat.app.session, finished.table))
        await fits_on(seat, "ReviewScreen", "down")
        await show(seat, CorrectionDialog("Ada", rule_set("maxi"), "chance", {"chance": 20}))
        await fits_on(seat, "CorrectionDialog", "9", "9", "enter")


async def test_a_long_menu_scrolls_to_its_last_row():
    async with sit(Draft(), SMALLEST) as seat:
        await show(seat, Menu(lambda: {str(at): f"Entry {at}" for at in range(14)}))
        await fits_on(seat, "Menu", "end")
        assert "Entry 0" not in seat.text
        assert seat.app.screen.list.rows[-1].label in seat.text


async def test_the_setup_shows_the_boxes_only_while_there_is_room():
    async with sit(Draft()) as seat:
        assert not seat.app.screen.query("#showcase")
        await seat.pilot.resize_terminal(120, 35)
        await seat.until(lambda: "Full house" in seat.text)
        await seat.press("down", *["right"] * 3)
        assert all(box_name(box) in seat.text for box in rule_set("maxi").box_ids)
        await seat.pilot.resize_terminal(*SMALLEST)
        await seat.until(lambda: "Full house" not in seat.text)
        assert not seat.cut_off()


async def test_a_tall_row_takes_clicks():
    async with sit(Draft(), (120, 35)) as seat:
        await seat.type("Ada")
        await seat.type("Bo")
        await seat.click("○ tips", nth=1)
        assert [player.wants_tips for player in seat.app.screen.draft.players] == [False, True]


async def test_a_large_history_shows_the_game_that_is_pointed_at():
    finished = play_on(saved_game("Ada", "Bo")).table.game
    play_on(saved_game("Cy", "Di"), 3)
    async with sit(Draft(), (200, 55)) as seat:
        await seat.press("f3")
        await seat.until(lambda: seat.says("Unfinished game."))
        await seat.press("down")
        best = max(card.total for card in finished.cards)
        await seat.until(lambda: seat.says(f"wins with {best} points"))
        assert seat.says("The best turns")


async def test_too_small_a_window_names_the_game_to_go_on_with():
    play_on(saved_game(), 3)
    async with sit(saved_game("Cléo"), (39, 15)) as seat:
        assert seat.says("yatzy-tui resume 2 --plain")
