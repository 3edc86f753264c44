"""Games from paper in the app."""

from tests.tui.seat import sit
from yatzy_tui.records.database import Database
from yatzy_tui.records.paper import add_paper_games
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.paper.reading import read_games

UNDATED = "player,ones,twos,threes,fours,fives,sixes,chance,yatzy\nAda,2,8,9,12,10,24,21,50\n"


async def test_an_undated_game_is_no_evening_and_has_no_last_turn_to_cheer():
    database = Database()
    add_paper_games(database, read_games(UNDATED).games)
    saved = SavedGame.load(database, 1)
    assert saved.table.turns[-1].box == "yatzy"  # in the made-up order
    async with sit(saved) as seat:
        assert seat.says("Well played, Ada!")
        assert not seat.says("A Yatzy for Ada!")
        await seat.press("s")
        await seat.until("Paper games without a date belong to none.")
