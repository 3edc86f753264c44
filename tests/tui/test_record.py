from tests.faults import break_a_move, full_disk
from tests.playing import play_on, same_dice_throughout, saved_game
from tests.tui.seat import sit
from yatzy_tui.config import remembered
from yatzy_tui.engine import Roll
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.records.players import known_names
from yatzy_tui.records.results import summaries
from yatzy_tui.records.store import SavedGame


async def test_the_latest_unfinished_game_comes_back_on_one_key():
    async with sit(saved_game()) as seat:
        await seat.press("space", "2", "space", "4")
        before = seat.text
    async with sit(None) as seat:
        assert seat.says("Unfinished game")
        await seat.press("enter")
        assert seat.text == before


async def test_the_next_day_the_line_up_rules_language_and_theme_are_offered():
    async with sit(None) as seat:
        await seat.press(*"Ada", "enter", *"Bo", "enter", "tab", "tab", "right", "f2")
        await seat.click("English")
        await seat.press("enter", "space")
    assert remembered("language") == "fr"
    async with sit(None) as seat:
        await seat.press("n", "enter")
        assert (seat.game.players, seat.game.rules.id) == (("Ada", "Bo"), "scandinavian")
        assert seat.app.theme == "light"
    assert len(summaries(Database())) == 2


async def test_known_names_are_suggested_while_typing():
    saved_game("Zoé", "Bo", "Adam")
    record = Draft.prepared(Database())
    async with sit(Draft(known=record.known, known_names=record.known_names)) as seat:
        await seat.press(*"ZOE")
        assert seat.says("Tab Zoé")
        await seat.press("tab", "enter", *"bo", "enter", *"Ada", "enter")
        await seat.click("Adam")
        await seat.press("enter")
        assert seat.game.players == ("Zoé", "Bo", "Ada", "Adam")


async def test_the_record_leaves_the_turn_as_it_was():
    play_on(saved_game())
    async with sit(saved_game()) as seat:
        await seat.press("space", "1", "m")
        before = seat.text
        await seat.press("s", "down", "enter")
        assert seat.says("wins with")
        await seat.press("escape", "tab")
        await seat.until(lambda: seat.says("Are the dice fair?"))
        await seat.press("escape")
        assert seat.text == before


async def test_resume_and_delete_from_the_history():
    play_on(saved_game("Ada"), 3)
    async with sit(saved_game("Bo")) as seat:
        await seat.press("s", "delete")
        assert seat.says("This game is on the table")
        await seat.press("down", "r")
        assert seat.says("Ada, your turn")
        await seat.press("s", "delete", "escape")
        assert len(summaries(Database())) == 2
        await seat.click("delete")
        await seat.click("Enter  Delete")
        assert [game.id for game in summaries(Database())] == [1]
        assert known_names(Database()) == ["Ada"]


async def test_a_game_left_before_its_first_roll_is_not_offered():
    saved_game()
    async with sit(None) as seat:
        assert seat.says("Who is playing?")


async def test_deleting_the_game_on_offer_withdraws_the_offer():
    play_on(saved_game(), 1)
    async with sit(None) as seat:
        await seat.press("s", "delete", "enter")
        assert seat.says("No games yet")
        await seat.press("escape")
        await seat.until(lambda: seat.says("Who is playing?"))


async def test_a_mistyped_player_is_merged_in_the_middle_of_a_game():
    play_on(saved_game("Ada", "Bo"))
    async with sit(saved_game("Aad", "Bo")) as seat:
        await seat.press("s", "tab", "right", "r", *"ada", "enter")
        assert seat.says("Give all the games of “Aad” to “Ada”?")
        await seat.press("enter", "escape")
        assert seat.says("Ada, your turn")


async def test_the_results_name_a_beaten_best():
    saved_game(moves=same_dice_throughout("11234", "22345"))
    async with sit(saved_game(moves=same_dice_throughout("22345", "66655"))) as seat:
        assert seat.says("Family best for Bo! It was 36.")
        assert seat.says("Personal best for Ada! It was 24.")


async def test_play_goes_on_under_a_warning_until_saving_works_again(monkeypatch):
    async with sit(saved_game()) as seat:
        with full_disk(monkeypatch):
            await seat.play_a_turn()
            assert seat.says("Not saved! The disk is full")
            await seat.press("q")
            assert seat.says("Quit, and lose the moves")
            await seat.press("escape")
        await seat.until(lambda: seat.says("Saving works again"))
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
        await seat.press("s", "enter")
        assert seat.says("its moves don't replay")
        await seat.press("escape", "enter")
        assert seat.says("Ada, your turn")


async def test_a_window_that_has_fallen_behind_is_told_and_catches_up():
    other = saved_game()
    async with sit(SavedGame.load(Database(), 1)) as seat:
        play_on(other, 1)
        await seat.until(lambda: seat.says("went on in another window"))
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
        await seat.until(lambda: seat.says("Bo, your turn"))


async def test_a_double_click_or_tap_on_resume_spends_no_roll():
    saved_game(moves=[Roll((1, 2, 3, 4, 6))])
    async with sit(None) as seat:
        await seat.double_click("Resume")
        assert seat.game.rolls_left == 2
    async with sit(None) as seat:
        await seat.press("r", "r", "r", at=[0, 0.1, 0.2])
        assert seat.game.rolls_left == 2


async def test_bests_leave_room_for_every_place():
    names = list("ABCDEFGH")
    saved_game(*names, moves=same_dice_throughout(*["11234"] * 8))
    async with sit(saved_game(*names, moves=same_dice_throughout(*["66655"] * 8))) as seat:
        assert seat.says("1. H 136")
        await seat.press(*["down"] * 20)
        assert seat.says("Family best for A!")
