"""Games are saved, offered again, and kept in step with other windows."""

from tests.faults import break_a_move, full_disk
from tests.playing import play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.engine import Roll
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import summaries
from yatzy_tui.records.store import SavedGame


async def test_the_latest_unfinished_game_comes_back_on_one_key():
    async with sit(saved_game()) as seat:
        await seat.press("space", "2", "space", "4")
        before = seat.text
    async with sit(None) as seat:
        assert seat.says("Resume")
        await seat.press("enter")
        assert seat.text == before


async def test_the_next_day_the_line_up_and_the_theme_are_offered():
    async with sit(None) as seat:
        await seat.press(*"Ada", "enter", *"Bo", "enter", "f2", "enter", "space")
    async with sit(None) as seat:
        await seat.press("n", "enter")
        assert seat.game.players == ("Ada", "Bo")
        assert seat.app.theme == "light"
    assert len(summaries(Database())) == 2


async def test_a_game_left_before_its_first_roll_is_not_offered():
    saved_game()
    async with sit(None) as seat:
        assert seat.says("Who is playing?")


async def test_play_goes_on_under_a_warning_until_saving_works_again(monkeypatch):
    async with sit(saved_game()) as seat:
        with full_disk(monkeypatch):
            await seat.play_a_turn()
            assert seat.says("Not saved! The disk is full")
            await seat.press("q")
            assert seat.says("Quit, and lose the moves")
            await seat.press("escape")
        await seat.until("Saving works again")
        assert not seat.says("Not saved")
        assert SavedGame.load(Database(), 1).table.game == seat.game


async def test_an_unsaved_game_is_still_saved_after_a_rematch(monkeypatch):
    async with sit(play_on(saved_game("Ada"), 13)) as seat:
        with full_disk(monkeypatch):
            await seat.play_a_turn()
            await seat.press("r")
        await seat.until(lambda: summaries(Database())[-1].finished)


async def test_a_damaged_database_is_named_and_a_game_can_be_played(home):
    home.mkdir()
    (home / "games.db").write_text("shopping list")
    async with sit(None) as seat:
        assert seat.says("is not a Yatzy database")
        await seat.press("f3", "enter", "tab", "right", "escape", "A", "enter", "enter", "space")
        assert seat.says("Not saved!")
        assert seat.game.dice


async def test_a_game_that_does_not_replay_is_reported_and_the_next_is_offered():
    play_on(saved_game("Ada"), 2)
    play_on(saved_game("Bo"), 2)
    break_a_move(2)
    async with sit(None) as seat:
        assert seat.says("its moves don't replay")
        await seat.press("s", "shift+tab", "enter")
        assert seat.says("its moves don't replay")
        await seat.press("escape", "enter")
        assert seat.says("Ada, your turn")


async def test_a_window_that_has_fallen_behind_is_told_and_catches_up():
    other = saved_game()
    async with sit(SavedGame.load(Database(), 1)) as seat:
        play_on(other, 1)
        await seat.until("went on in another window")
        assert seat.says("Bo, your turn")


async def test_another_windows_move_waits_until_the_help_is_closed():
    other = saved_game(moves=[Roll((1, 2, 3, 4, 6))])
    async with sit(SavedGame.load(Database(), 1)) as seat:
        await seat.press("m", "?")
        play_on(other, 1)
        await seat.settle()
        assert seat.says("Keys")
        assert seat.app.host.coaching.is_paused
        await seat.press("escape")
        await seat.until("Bo, your turn")


async def test_a_double_click_or_tap_on_resume_spends_no_roll():
    saved_game(moves=[Roll((1, 2, 3, 4, 6))])
    async with sit(None) as seat:
        await seat.double_click("Resume")
        assert seat.game.rolls_left == 2
    async with sit(None) as seat:
        await seat.press("r", "r", "r", at=[0, 0.1, 0.2])
        assert seat.game.rolls_left == 2
