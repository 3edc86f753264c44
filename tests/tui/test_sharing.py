from tests.playing import play_on, saved_game
from tests.tui.seat import sit
from yatzy_tui.render.sharing import lines_of
from yatzy_tui.tui.dialogs.sharing import ShareDialog


async def test_sharing_copies_saves_and_opens(home, opened):
    game = play_on(saved_game("[b]Ada", "Bo"))
    async with sit(game, (40, 16)) as seat:
        assert seat.says("H  Share")
        await seat.resize(80, 24)
        await seat.click("Share")
        await seat.until("The page is saved")
        assert seat.app.clipboard.splitlines() == lines_of(game)
        assert all(map(seat.says, lines_of(game)))
        assert not opened
        await seat.press("enter")
        assert opened == list((home / "pages").iterdir()) != []
        assert not isinstance(seat.app.screen, ShareDialog)


async def test_a_saved_game_is_shared_on_a_small_screen_though_no_page_can_be_saved(home, opened):
    game = play_on(saved_game(*"ABCDEF", rules="junior"))
    (home / "pages").touch()
    async with sit(None, size=(40, 16)) as seat:
        await seat.press("f3")
        await seat.until("1 game")
        await seat.press("enter", "h")
        await seat.until("can't be opened or written")
        assert seat.app.clipboard.splitlines() == lines_of(game)
        assert seat.says("Back")
        assert not seat.says("Open")


async def test_h_shares_the_game_pointed_at_among_the_records_games_and_s_closes_them(home):
    older = play_on(saved_game("Ada", "Bo"))
    play_on(saved_game("Cy"))
    async with sit(None) as seat:
        await seat.press("f3", "shift+tab", "down")
        assert seat.says("H  Share")
        await seat.press("h")
        await seat.until("The page is saved")
        assert seat.app.clipboard.splitlines() == lines_of(older)
        assert [page.stem[-6:] for page in (home / "pages").iterdir()] == ["game-1"]
        await seat.press("escape", "s")
        assert seat.says("Who is playing")


async def test_the_list_of_rules_makes_a_blank_sheet(home):
    async with sit(None) as seat:
        await seat.click("Basic")
        await seat.press("down", "p")
        await seat.until("The page is saved")
        assert not seat.says("Open")
    assert "Four of a kind" in (home / "pages" / "yatzy-sheet-scandinavian.html").read_text("utf-8")
