"""The history and the statistics in the app."""

import asyncio
from datetime import UTC, datetime

import pytest

from tests.faults import break_a_move, sql
from tests.playing import play_on, saved_game, solution
from tests.tui.seat import sit
from yatzy_tui.host.worker import InlineRunner
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.records.database import Database
from yatzy_tui.records.players import known_names
from yatzy_tui.records.results import summaries
from yatzy_tui.text.language import LANGUAGES, _, use_language


@pytest.fixture
def family():
    """Three finished games that the coach has reviewed, and an unfinished one."""
    for seed in range(3):
        play_on(saved_game(*["Anna", "Lo", "Erik", "[/b]"][: seed + 2], seed=str(seed)))
    unfinished = play_on(saved_game("Anna", "Lo"), 5)
    sql("UPDATE seats SET given_up = 10 + game + seat")
    # Noon on the local clock, so that the snapshots hold in any time zone.
    noon = datetime(2020, 6, 1, 12).astimezone(UTC).isoformat()
    sql(f"UPDATE games SET started = '{noon}'")
    return unfinished


def pointed_at(seat):
    return int(next(line for line in seat.lines if "▶" in line).split()[1])


async def test_the_record_leaves_the_turn_as_it_was():
    play_on(saved_game())
    async with sit(saved_game()) as seat:
        await seat.press("space", "1", "m")
        before = seat.text
        await seat.press("s", "down", "enter")
        assert seat.says("Full house")
        await seat.press("escape", "tab")
        await seat.until("Average")
        await seat.press("end")
        await seat.until("Are the dice fair?")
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


async def test_deleting_the_game_on_offer_withdraws_the_offer():
    play_on(saved_game(), 1)
    async with sit(None) as seat:
        await seat.press("s", "delete", "enter")
        assert seat.says("No games yet")
        await seat.press("escape")
        await seat.until("Who is playing?")


async def test_a_mistyped_player_is_merged_in_the_middle_of_a_game():
    play_on(saved_game("Ada", "Bo"))
    async with sit(saved_game("Aad", "Bo")) as seat:
        await seat.press("s", "tab", "right", "r", *"ada", "enter")
        assert seat.says("Give all the games of “Aad” to “Ada”?")
        await seat.press("enter", "escape")
        assert seat.says("Ada, your turn")


async def test_a_finished_game_cannot_be_resumed(family):
    async with sit(family) as seat:
        await seat.press("s", "down", "r")
        assert seat.says("Game 3 is finished.")


async def test_a_click_points_at_a_game_and_a_second_opens_it(family):
    async with sit(family) as seat:
        await seat.press("s")
        await seat.click("[/b]")
        assert pointed_at(seat) == 3
        await seat.click("[/b]")
        assert seat.says("Full house")


async def test_the_mouse_alone_deletes_a_game_on_a_narrow_terminal(family):
    async with sit(family, (40, 16)) as seat:
        await seat.press("s")
        await seat.click("[/b]")
        await seat.click("Delete")
        await seat.click("Enter  Delete")
        assert [game.id for game in summaries(Database())] == [4, 2, 1]
        assert pointed_at(seat) == 2


async def test_a_narrow_list_keeps_each_total_with_its_name_and_shows_that_there_are_more():
    async with sit(saved_game(*(f"Player {letter}" for letter in "ABCDEFG")), (40, 16)) as seat:
        await seat.press("s")
        _particulars, *players = (line.strip() for line in seat.lines_of("GameList")[:3])
        assert players == [
            "Unfinished, round 1:  Player A 0",
            "Player B 0  Player C 0  Player D 0…",
        ]


async def test_a_long_history_is_read_as_it_scrolls_and_reaches_its_oldest_game(monkeypatch):
    monkeypatch.setattr("yatzy_tui.tui.record.history.PAGE", 25)
    saved_game("Oldest")
    for _game in range(98):
        saved_game()
    async with sit(saved_game()) as seat:
        await seat.press("s", *["down"] * 30)
        assert pointed_at(seat) == 70
        await seat.press("end")
        assert pointed_at(seat) == 1
        assert seat.says("Oldest")


async def test_a_large_history_shows_the_game_that_is_pointed_at(family):
    best = summaries(Database())[1].top_total
    break_a_move(2)
    async with sit(family) as seat:
        await seat.press("s")
        assert not seat.says("Full house")
        await seat.resize(160, 45)
        await seat.until("Unfinished game.")
        await seat.press("down")
        await seat.until(f"wins with {best} points")
        assert str(best) in seat.row("Total")
        await seat.press("down")
        await seat.until("its moves don't replay")
        assert not seat.says("Full house")


async def test_damaged_games_are_reported_and_can_be_deleted(family):
    break_a_move(3)
    sql("UPDATE seats SET total = 'x' WHERE game = 2")
    async with sit(family) as seat:
        await seat.press("s", "down", "enter")
        assert seat.says("its moves don't replay")
        assert seat.says("Damaged")
        await seat.press("down", "d", "enter")
        assert not seat.says("Damaged")


async def test_an_unreadable_record_is_named_on_both_pages(home):
    home.mkdir()
    (home / "games.db").write_text("shopping list")
    async with sit(saved_game()) as seat:
        await seat.press("s", "enter", "r", "d", "end")
        assert seat.says("is not a Yatzy database")
        await seat.press("tab", "right")
        await seat.until("is not a Yatzy database")


async def test_a_player_is_chosen_and_renamed_with_the_mouse(family):
    async with sit(family) as seat:
        await seat.press("s")
        await seat.click("Statistics")
        await seat.until("Totals over time")
        await seat.click("Rename")
        assert seat.says("Choose the player first")
        await seat.click("Everyone")
        await seat.click("[/b]")
        await seat.click("Rename")
        await seat.type("Cy")
        await seat.until(lambda: seat.text.count("Cy") > 1)
        await seat.click("History")
        assert seat.says("Cy")
        assert not seat.says("[/b]")


async def test_an_open_list_of_choices_has_the_keys(family):
    async with sit(family) as seat:
        await seat.press("s", "tab")
        await seat.click("All time")
        await seat.press("up", "enter")
        await seat.until("No finished games in this period.")
        await seat.click("This year")
        await seat.press("escape", "p")
        await seat.until("Totals over time")


async def test_the_statistics_of_the_evening_the_year_and_all_time():
    play_on(saved_game("Oldie", "Bo"))
    sql("UPDATE games SET started = '2020-06-01T18:00+00:00', ended = '2020-06-01T19:00+00:00'")
    play_on(saved_game("Ada", "Bo"))
    sql("UPDATE seats SET given_up = 0")
    async with sit(saved_game()) as seat:
        await seat.press("s", "tab")
        await seat.until("Oldie")
        await seat.press("p")
        await seat.until("The evening after 1 game")
        assert not seat.says("Oldie")
        await seat.click("The evening")
        await seat.click("This year")
        await seat.until(lambda: not seat.says("★"))
        assert seat.says("Ada")
        assert not seat.says("Oldie")
        await seat.press("P")
        await seat.until("Oldie")


async def test_the_statistics_catch_up_with_the_reviews():
    may_end = asyncio.Event()

    class HeldRunner(InlineRunner):
        async def run(self, job, progress):
            await may_end.wait()
            return job(progress)

    solution()
    play_on(saved_game("Cy"))
    async with sit(saved_game(), workshop=Workshop(HeldRunner)) as seat:
        await seat.press("s", "tab")
        await seat.until("Average")
        assert seat.says("The coach is reviewing")
        assert not seat.says("Points given up per game")
        may_end.set()
        await seat.until("Points given up per game")
        assert not seat.says("The coach is reviewing")


async def test_the_sheets_follow_the_theme(family):
    async with sit(family) as seat:
        await seat.press("s", "f2")
        for shown in "Anna", "Totals over time":
            await seat.until(shown)
            colour = seat.app.screen.get_style_at(*seat.find("Anna")).color
            assert colour.name == seat.app.theme_variables["ink-0"]
            await seat.press("tab", "f2")


async def test_nothing_is_cut_off_at_any_size(family):
    use_language("de")
    async with sit(family) as seat:
        await seat.press("s")
        for size in (40, 16), (79, 21), (120, 16), (200, 55):
            await seat.resize(*size)
            for _page in range(2):
                await seat.press("tab")
                await seat.until("Anna")
                assert seat.cut_off() == [], seat.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_choices_fit_the_narrowest_terminal_in_every_language(language):
    use_language(language)
    assert max(len(_(period)) for period in ("The evening", "This year", "All time")) <= 15
    assert max(len(_(words)) for words in ("Everyone", "Rename")) <= 13


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 45)], ids=str)
def test_how_the_history_looks(looks_right, family, size):
    assert looks_right(family, "s", "down", size=size, until="wins with" if size[0] > 80 else "▶")


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 45)], ids=str)
def test_how_the_statistics_look(looks_right, family, size):
    assert looks_right(family, "s", "tab", size=size, until="Wins")


def test_how_a_players_evening_looks(looks_right, family):
    assert looks_right(family, "s", "tab", "right", "right", "p", until="The evening after")


def test_how_the_question_before_deleting_looks(looks_right, family):
    assert looks_right(family, "s", "down", "d", until="for good?")
