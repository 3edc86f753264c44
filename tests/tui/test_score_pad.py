import pytest

from tests.playing import new_table, play_on, same_dice_throughout, saved_game, turns
from tests.tui.seat import sit
from tests.tui.test_everything_fits import fits_on, languages
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.records.results import summaries
from yatzy_tui.text.language import use_language


@pytest.mark.parametrize(
    ("keys", "card"),
    [
        ("l28", {"full_house": 28}),
        ("n0", {"yatzy": 0}),
        (("l", "2", "8", "enter"), {"full_house": 28}),
        (("m", "2", "enter", "7"), {"chance": 7}),
        (("down", "down", "enter", "right", "right", "enter"), {"twos": 2}),
        (("c", "7", "escape"), {}),
    ],
)
async def test_a_box_offers_its_scores(keys, card):
    async with sit(new_table(real_dice=True)) as seat:
        await seat.press(*keys)
        assert [each.boxes for each in seat.game.cards] == [card, {}]


async def test_two_clicks_write_a_score_and_two_correct_it():
    async with sit(new_table(real_dice=True)) as seat:
        await seat.click("Full house")
        await seat.click("28")
        await seat.click("28        ·")
        await seat.click("17")
        assert seat.row("Full house") == ["17*", "·"]


async def test_a_score_is_moved_by_keys():
    moves = turns("11123 ones", "33312 threes", "22213 twos")
    async with sit(new_table(moves=moves, real_dice=True)) as seat:
        await seat.press(
            "tab", "down", "down", "down", "enter", "down", "enter", "enter", "m", "enter"
        )
        assert seat.says("Bo now has 12 in Chance, in place of 9 in Threes.")


async def test_a_finished_game_is_corrected_from_the_history():
    saved_game(moves=same_dice_throughout("11234", "11235"), real_dice=True)
    async with sit(Draft()) as seat:
        await seat.press("f3", "enter", "c", "enter", "end", "enter", *"66666", "enter")
        assert seat.says("Ada wins")
    assert summaries(Database())[0].winners == ["Ada"]


async def test_space_counts_the_rolls_in_maxi():
    async with sit(new_table(rules="maxi", real_dice=True)) as seat:
        await seat.press("space", "a", "3", "a", "3")
        assert [card.saved_rolls for card in seat.game.cards] == [2, 0]


async def test_players_come_and_go_by_the_menu_and_redo_brings_a_box_back():
    async with sit(play_on(saved_game(), 6)) as seat:
        await seat.press("u", "ctrl+r")
        for entry, *keys in ("Add a player", *"Dan"), ("A player goes away", "down"):
            await seat.click("menu")
            await seat.click(entry)
            await seat.press(*keys, "enter")
        assert seat.says("Dan plays on until level: 3 boxes behind.")
        assert "(Bo)" in seat.lines[0]
        await seat.press("tab")
        await seat.click("A player is back")
        await seat.press("enter")
        assert (seat.game.away, seat.game.turn) == (set(), 6)


async def test_the_setup_remembers_drawing_the_starter_and_the_table_shows_the_draw():
    async with sit(Draft()) as seat:
        await seat.click("First seat")
    async with sit(Draft()) as seat:
        await seat.press("A", "enter", "B", "enter", "enter")
        assert seat.says(f"The draw: {seat.game.players[0]} begins.")


@languages
async def test_the_pads_dialogs_and_an_evening_fit(language):
    use_language(language)
    names, faces = ["Ada", "Bo", "Cléo", "Dan", "Eli", "Fay"], ["11234"] * 6
    saved_game(*names, moves=same_dice_throughout(*faces))
    last = saved_game(*names, moves=same_dice_throughout(*faces)[:-2], real_dice=True)
    async with sit(last) as seat:
        await fits_on(seat, "ScoreDialog", "n", "7")
        await fits_on(seat, "ResultsScreen", "0")
        await seat.press("c", "enter", "end", "up")
        await fits_on(seat, "CorrectionDialog", "enter", "4", "enter")
