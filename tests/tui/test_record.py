"""The record's four pages in the app, and the details behind them."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.faults import break_a_move, sql
from tests.playing import play_on, saved_game, solution
from tests.tui.seat import sit
from yatzy_tui.host.worker import InlineRunner
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.records.database import Database
from yatzy_tui.records.family_records import family_records
from yatzy_tui.records.players import known_names
from yatzy_tui.records.results import summaries
from yatzy_tui.records.stats import statistics
from yatzy_tui.text import record_pages as words
from yatzy_tui.text.language import LANGUAGES, _, use_language
from yatzy_tui.tui.record.screen import TITLES

RECORDS, PLAYERS, GAMES = ("s", "tab"), ("s", "tab", "tab"), ("s", "shift+tab")


@pytest.fixture
def family():
    """Three finished games that the coach has reviewed, and an unfinished one."""
    for seed in range(3):
        play_on(saved_game(*["Anna", "Lo", "Erik", "[/b]"][: seed + 2], seed=str(seed)))
    unfinished = play_on(saved_game("Anna", "Lo"), 5)
    sql("UPDATE seats SET given_up = 10 + game + seat")
    # Noon on the local clock, so that the snapshots hold in any time zone.
    noon = datetime(2020, 6, 1, 12).astimezone(UTC).isoformat()
    sql(f"UPDATE games SET started = '{noon}', ended = '{noon}'")
    return unfinished


def pointed_at(seat):
    return int(re.search(r"▌.*#(\d+)", seat.text)[1])


def listed(seat):
    return [int(number) for number in re.findall(r"#(\d+)", seat.text)]


def opened(seat):
    return seat.app.screen.saved.id


async def has_read(seat):
    await seat.until(lambda: len(seat.app.workers) == 1)  # the host is always at work


async def test_the_record_leaves_the_turn_as_it_was():
    play_on(saved_game())
    async with sit(saved_game()) as seat:
        await seat.press("space", "1", "m")
        before = seat.text
        await seat.press("s")
        await seat.until("Today · 1 game")
        await seat.press("enter")
        assert seat.says("Full house")
        await seat.press("escape", "tab", "tab", "s")
        assert seat.text == before


async def test_every_page_of_an_empty_record_says_so_and_takes_any_key():
    async with sit(None) as seat:
        await seat.press("f3")
        for said in "No finished games yet", "No records yet", "No games yet", "No games yet":
            await seat.until(said)
            await seat.press("enter", "space", "right", "down", "end", *"lrdf", "tab")


async def test_an_unreadable_record_is_named_on_every_page(home):
    home.mkdir()
    (home / "games.db").write_text("shopping list")
    async with sit(saved_game()) as seat:
        await seat.press("s")
        for _page in TITLES:
            await seat.until("is not a Yatzy database")
            await seat.press("enter", "r", "d", "right", "tab")


# Tonight


async def test_tonight_has_only_the_latest_evening_and_opens_its_games(family):
    sql("UPDATE games SET started = '2019-01-01T12:00Z', ended = '2019-01-01T13:00Z' WHERE id = 3")
    async with sit(family) as seat:
        await seat.press("s")
        await seat.until("01 Jun 2020 · 2 games")
        assert not seat.says("[/b]")
        await seat.press("down", "enter")
        assert opened(seat) == 1


# Records


async def test_a_narrow_evening_names_the_winner_of_a_game_that_ended_early(family):
    sql("UPDATE games SET ended_early = 1 WHERE id = 3")
    sql("UPDATE seats SET head_start = 10")
    async with sit(family, (40, 16)) as seat:
        await seat.press("s")
        await seat.until("3 games")
        assert re.search(r"▌ \S+ +★ ", seat.text)


async def test_each_record_leads_to_its_game_and_a_shared_one_to_each_holders(family):
    sql("UPDATE seats SET yatzys = 7 WHERE (game, seat) IN (VALUES (1, 0), (3, 3))")
    best = family_records(Database()).records[0]
    async with sit(family) as seat:
        await seat.press(*RECORDS)
        await seat.until("Best total")
        assert seat.is_lit(best.holder.name)
        await seat.press("enter")
        assert opened(seat) == best.game.id
        await seat.press("escape")
        await has_read(seat)
        await seat.click("Shared with [/b]")
        assert seat.is_lit("[/b]")
        await seat.click("Most Yatzys")
        assert opened(seat) == 3
        await seat.press("escape")
        await has_read(seat)
        await seat.press("enter")
        assert opened(seat) == 1


async def test_each_rule_set_has_its_own_records_and_some_may_have_no_holder(family):
    play_on(saved_game("Solo", rules="junior"))
    async with sit(family) as seat:
        await seat.press(*RECORDS)
        await seat.until("Best total")
        await seat.press("left")
        assert not seat.says("Solo")
        await seat.press("l")
        assert seat.is_lit("Solo")
        assert seat.says("Nobody yet")


async def test_a_family_best_leads_to_the_records_of_its_rules(family):
    play_on(saved_game(rules="junior"))
    sql("UPDATE seats SET total = 1 WHERE game = 5")
    async with sit(play_on(saved_game("Cy", rules="junior"))) as seat:
        await seat.click("See the family's records")
        await seat.until("Best total")
        assert seat.is_lit("Cy")


# Players


async def test_a_card_has_its_players_figures_and_a_chart_that_is_true_to_them(family):
    sql("UPDATE seats SET total = 50 * game WHERE seat = 0")
    async with sit(family, (80, 24)) as seat:
        await seat.press(*PLAYERS)
        await seat.until("at best")
        await seat.click("Anna")
        assert seat.says("150 in the latest game, and 75 on average before it.")
        chart = seat.app.screen.query_one("TotalsChart")
        lines = seat.lines_of(chart)
        zero = next(y for y, line in enumerate(lines) if line.split()[:1] == ["0"])
        heights = [
            zero - 1 - next(y for y, line in enumerate(lines) if re.search(f" {n}(?! ▔)\\b", line))
            for n in (50, 100, 150)
        ]
        assert heights == [2, 4, 6]
        for size in (80, 16), (40, 16):
            await seat.resize(*size)
            assert seat.says("150 in the latest game")
            assert re.search(r"(?s) 150 ▔.* 0 ▔▔", seat.text), seat.text
            assert seat.app.screen.query_one("PlayerCard").max_scroll_y == 0


def test_a_cards_words(family):
    sql("UPDATE seats SET total = 100 + seat, yatzys = 0, bonus = 50 * (game = 1)")
    cards = {each.name: each for each in statistics(Database()).players}
    assert words.remarks(cards["Lo"]) == "The bonus in 1 game.\nAhead of Anna in 3 of 3 games."
    assert words.remarks(cards["Anna"]) == "The bonus in 1 game."
    assert words.trend([0] * 7 + [100] * 5).startswith("100 on average in the latest 5 games")
    assert words.day_of(datetime.now().astimezone() - timedelta(hours=24)) == "Yesterday"


async def test_a_mistyped_player_is_merged_in_the_middle_of_a_game():
    play_on(saved_game("Ada", "Bo"))
    async with sit(saved_game("Aad", "Bo")) as seat:
        await seat.press(*PLAYERS)
        await seat.until("No finished games yet")
        await seat.press("r", *"ada", "enter")
        assert seat.says("Give all the games of “Aad” to “Ada”?")
        await seat.press("enter", "escape")
        assert seat.says("Ada, your turn")


async def test_a_player_is_chosen_and_renamed_with_the_mouse_and_the_other_pages_follow(family):
    async with sit(family) as seat:
        await seat.press(*GAMES)
        await seat.click("Players")
        await seat.until("at best")
        await seat.click("[/b]")
        await seat.click("Rename")
        await seat.type("Cy")
        await seat.until(lambda: seat.says("Cy") and seat.is_lit("Cy"))
        await seat.click("Games")
        assert seat.says("Cy")
        assert not seat.says("[/b]")


async def test_anyone_in_a_crowd_can_be_found():
    async with sit(saved_game(*(f"Player {n:03}" for n in range(200))), (40, 16)) as seat:
        await seat.press(*PLAYERS)
        await seat.until("Player 000")
        await seat.click("›")
        assert seat.is_lit("Player 002")
        await seat.press("f", "end", "enter")
        await seat.until(lambda: seat.says("Player 199") and seat.is_lit("Player 199"))


# Details


async def test_the_details_of_a_player_and_of_everyone_in_each_period():
    play_on(saved_game("Oldie", "Bo"))
    sql("UPDATE games SET started = '2020-06-01T18:00+00:00', ended = '2020-06-01T19:00+00:00'")
    play_on(saved_game("Ada", "Bo"))
    sql("UPDATE seats SET given_up = 0")
    async with sit(saved_game()) as seat:

        def figures():
            return " ".join(seat.lines_of("#figures"))

        await seat.press(*PLAYERS)
        await seat.until("at best")
        await seat.click("Details")
        await seat.until("Bonus rate")
        assert seat.is_lit("Ada")
        await seat.press("left")
        await seat.until(lambda: "Oldie" in figures())
        for period, has_oldie in ("The evening", False), ("All time", True), ("This year", False):
            await seat.click(period)
            await has_read(seat)
            assert ("Oldie" in figures()) == has_oldie
        await seat.press("end")
        await seat.until("Fair dice")


async def test_the_details_catch_up_with_the_reviews():
    may_end = asyncio.Event()

    class HeldRunner(InlineRunner):
        async def run(self, job, progress):
            await may_end.wait()
            return job(progress)

    solution()
    play_on(saved_game("Cy"))
    async with sit(saved_game(), (80, 40), workshop=Workshop(HeldRunner)) as seat:
        await seat.press(*PLAYERS)
        await seat.until("Details")
        await seat.press("d", "left")
        await seat.until("Average")
        assert seat.says("The coach is reviewing")
        assert not seat.says("Points given up per game")
        may_end.set()
        await seat.until("Points given up per game")
        assert not seat.says("The coach is reviewing")


# Games


async def test_the_games_are_narrowed_by_player_and_by_rules(family):
    saved_game("Erik", rules="junior")
    async with sit(family) as seat:
        await seat.press(*GAMES)
        assert listed(seat) == [5, 4, 3, 2, 1]
        await seat.click("Erik")
        assert listed(seat) == [5, 3, 2]
        await seat.press("l")
        assert listed(seat) == [3, 2]
        await seat.press("l", "right")
        assert seat.says("No games match that choice.")
        await seat.press("enter", "d", "r", "down")
        await seat.click("Everyone")
        assert listed(seat) == [5]


async def test_only_a_game_with_tips_explains_their_mark(family):
    async with sit(family) as seat:
        await seat.press(*GAMES)
        assert not seat.says("used tips")
        sql("UPDATE seats SET used_tips = 1 WHERE game = 2")
        await seat.click("Anna")
        assert re.findall(r"#(\d+) +◆ used tips", seat.text) == ["2"]


async def test_resume_and_delete():
    play_on(saved_game("Ada"), 3)
    async with sit(saved_game("Bo")) as seat:
        await seat.press(*GAMES, "delete")
        assert seat.says("This game is on the table")
        await seat.press("down", "r")
        assert seat.says("Ada, your turn")
        await seat.press(*GAMES, "delete", "escape")
        assert len(summaries(Database())) == 2
        await seat.click("Del  Delete")
        await seat.click("Enter  Delete")
        assert [game.id for game in summaries(Database())] == [1]
        assert known_names(Database()) == ["Ada"]


async def test_deleting_the_game_on_offer_withdraws_the_offer():
    play_on(saved_game(), 1)
    async with sit(None) as seat:
        await seat.press(*GAMES, "delete", "enter")
        assert seat.says("No games yet")
        await seat.press("escape")
        await seat.until("Who is playing?")


async def test_a_finished_game_cannot_be_resumed(family):
    async with sit(family) as seat:
        await seat.press(*GAMES, "down", "r")
        assert seat.says("Game 3 is finished.")


async def test_a_click_points_at_a_game_and_a_second_opens_it(family):
    async with sit(family) as seat:
        await seat.press(*GAMES)
        await seat.click("#3")
        assert pointed_at(seat) == 3
        await seat.click("#3")
        assert seat.says("Full house")


async def test_the_mouse_alone_deletes_a_game_on_a_narrow_terminal(family):
    async with sit(family, (40, 16)) as seat:
        await seat.press(*GAMES)
        await seat.click("#3")
        await seat.click("Delete")
        await seat.click("Enter  Delete")
        assert [game.id for game in summaries(Database())] == [4, 2, 1]
        assert pointed_at(seat) == 2


async def test_a_narrow_list_keeps_each_total_with_its_name_and_shows_that_there_are_more():
    async with sit(saved_game(*(f"Player {letter}" for letter in "ABCDEFG")), (40, 16)) as seat:
        await seat.press(*GAMES)
        _heading, *players = (line.strip("▌ ") for line in seat.lines_of("GamesPage GameList")[:3])
        assert players == [
            "Unfinished, round 1:  Player A 0",
            "Player B 0  Player C 0  Player D 0 …",
        ]


async def test_a_long_history_is_read_as_it_scrolls_and_reaches_its_oldest_game(monkeypatch):
    monkeypatch.setattr("yatzy_tui.tui.record.game_list.BATCH", 25)
    saved_game("Oldest")
    for _game in range(98):
        saved_game()
    async with sit(saved_game()) as seat:
        await seat.press(*GAMES, *["down"] * 30)
        assert pointed_at(seat) == 70
        await seat.press("end")
        assert pointed_at(seat) == 1
        assert seat.says("Oldest 0")


async def test_a_large_terminal_shows_the_game_that_is_pointed_at(family):
    best = summaries(Database())[1].top_total
    break_a_move(2)
    async with sit(family) as seat:
        await seat.press(*GAMES)
        assert not seat.says("Full house")
        await seat.resize(160, 45)
        await seat.until("Full house")
        await seat.press("down")
        await seat.until(lambda: str(best) in seat.row("Total"))
        await seat.press("down")
        await seat.until("its moves don't replay")
        assert not seat.says("Full house")


async def test_damaged_games_are_reported_and_can_be_deleted(family):
    break_a_move(3)
    sql("UPDATE seats SET total = 'x' WHERE game = 2")
    async with sit(family) as seat:
        await seat.press(*GAMES, "down", "enter")
        assert seat.says("its moves don't replay")
        assert seat.says("Damaged")
        await seat.press("down", "d", "enter")
        assert not seat.says("Damaged")


# The look


async def test_the_list_and_the_details_follow_the_theme(family):
    async with sit(family) as seat:

        def has_the_themes_colour():
            colour = seat.app.screen.get_style_at(*seat.find("Anna", 1)).color
            return colour.name == seat.app.theme_variables["ink-0"]

        await seat.press(*GAMES, "f2")
        assert has_the_themes_colour()
        await seat.press("shift+tab")
        await seat.until("at best")
        await seat.press("right", "d")
        await seat.until("Bonus rate")
        await seat.press("f2")
        await seat.until(has_the_themes_colour)


async def test_nothing_is_cut_off_at_any_size(family):
    use_language("de")
    async with sit(family) as seat:
        await seat.press("s")
        for _page in TITLES:
            await has_read(seat)
            for size in (40, 16), (80, 22), (120, 16), (200, 55):
                await seat.resize(*size)
                await seat.until(lambda: not seat.cut_off())  # the podium rebuilds its steps
            await seat.press("tab")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_fit_their_places_in_every_language(language, family):
    use_language(language)
    assert sum(len(_(title)) + 2 for title in TITLES.values()) <= 40
    assert max(len(words.record_unit(each)) for each in family_records(Database()).records) <= 18
    figures = words.main_figures(statistics(Database()).players[0])
    assert max(len(said) for _number, said in figures) <= 18


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 45)], ids=str)
@pytest.mark.parametrize("page", TITLES)
def test_how_the_pages_look(looks_right, family, page, size):
    keys, until = {
        "tonight": (["s"], "3 games"),
        "records": (RECORDS, "Best total"),
        "players": (PLAYERS, "at best"),
        "games": ([*GAMES, "down"], "Full house" if size[0] > 80 else "#3"),
    }[page]
    assert looks_right(family, *keys, size=size, until=until)


def test_how_an_empty_record_looks(looks_right):
    assert looks_right(None, "f3", until="No finished games yet")


def test_how_the_question_before_deleting_looks(looks_right, family):
    assert looks_right(family, *GAMES, "down", "d", until="for good?")
