import pytest
from rich.cells import cell_len

from tests.faults import full_disk
from tests.playing import new_table, play_on, same_dice_throughout, saved_game
from tests.tui.seat import Seat, app_for, sit
from yatzy_tui.engine import Roll
from yatzy_tui.records.database import Database
from yatzy_tui.records.games import delete_game
from yatzy_tui.records.results import summaries
from yatzy_tui.table.log import Change
from yatzy_tui.text.language import LANGUAGES, _, use_language
from yatzy_tui.tui.actions import Place, SettingsChanged
from yatzy_tui.tui.keymap import key_name
from yatzy_tui.tui.results.saved_game import SavedGameScreen

NAMES = ("Anna", "Lo", "Erik", "Mormor")
FAMILY = ("22345", "66655", "33345", "11234")  # the totals are 36, 136, 51 and 24


def finished(*faces, names=NAMES, **options):
    return saved_game(*names[: len(faces)], moves=same_dice_throughout(*faces), **options)


def crowd(count):
    return play_on(new_table(*(f"P{n}" for n in range(count)), rules="junior"))


async def open_saved(seat, saved):
    seat.app.push_screen(SavedGameScreen(seat.app.host, saved))
    await seat.until("Esc back")


async def test_the_podium_has_the_winner_highest_between_the_second_and_the_third():
    async with sit(finished(*FAMILY)) as seat:
        assert seat.says("Lo wins!")
        titles = ("2. Erik", "1. Lo", "3. Anna", "4. Mormor")
        across, down = zip(*map(seat.find, titles), strict=True)
        assert list(across) == sorted(across)
        assert down[1] < down[0] < down[2] < down[3]
        assert [seat.text.count(name) for name in NAMES] == [1, 2, 1, 1]


async def test_without_colour_the_totals_are_drawn_in_blocks(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with sit(finished(*FAMILY)) as seat:
        under = seat.find("1. Lo")[1] + 1
        for y, line in enumerate([" ▄  ▄▄▄ ▄▄▄", "▀█  ▄▄█ █▄▄", "▄█▄ ▄▄█ █▄█"], under):
            assert line in seat.lines[y]  # 136


async def test_players_who_tie_stand_equally_high():
    async with sit(finished("66655", "11234", "66655")) as seat:
        assert seat.says("Anna and Erik share the win!")
        assert seat.find("1. Anna")[1] == seat.find("1. Erik")[1] < seat.find("3. Lo")[1]


async def test_a_long_headline_wraps():
    name = "Maximiliana Wilhelmina von Hohenzollern"
    async with sit(finished("66655", "11234", names=[name, "Bo"])) as seat:
        for size in (40, 16), (40, 24):
            await seat.resize(*size)
            await seat.until(f"{name} wins!")


async def test_a_player_alone_has_no_place_and_their_name_stays_text():
    async with sit(finished("66655", names=["[/b]"])) as seat:
        assert seat.says("Well played, [/b]!")
        assert seat.text.count("[/b]") == 2
        assert "1." not in seat.text


async def test_a_player_who_is_away_has_no_place_and_misses_the_rematch():
    table = play_on(new_table("Ada", "Bo", "Cy"), 3)
    table.reseat(Change.AWAY, 1)
    async with sit(play_on(table)) as seat:
        assert seat.says("Bo")
        assert seat.says("Away")
        assert ". Bo" not in seat.text
        await seat.press("r")
        assert seat.game.players == ("Cy", "Ada")


async def test_only_the_winner_jumps():
    async with sit(finished("11234", "66655")) as seat:
        seat.app.animation_level = "full"
        await seat.resize(82, 24)
        winner, other = seat.app.screen.query("AnimalPicture")
        before = seat.lines_of(winner), seat.lines_of(other)
        await seat.until(lambda: seat.lines_of(winner) != before[0])
        assert seat.lines_of(other) == before[1]


async def test_every_place_in_a_crowd_is_reached_by_keys_and_by_the_mouse():
    table = crowd(8)
    async with sit(table, (40, 16)) as seat:
        pages = [seat.text]
        await seat.click("5 more players →")
        await seat.until(lambda: seat.says("← 3") and not seat.cut_off())
        pages.append(seat.text)
        await seat.wheel(20, 8, 1)
        await seat.until(lambda: seat.says("← 6") and not seat.cut_off())
        pages.append(seat.text)
        for place, name in zip(table.game.places, table.game.players, strict=True):
            assert sum(f"{place}. {name}" in page for page in pages) == 1
        for key, page in ("left", 1), ("home", 0), ("up", 0), ("down", 1), ("end", 2):
            await seat.press(key)
            await seat.until(lambda page=page: seat.text == pages[page])
        await seat.click("← 6 more players")
        await seat.until(lambda: seat.text == pages[1])


async def test_a_thousand_players_get_no_more_steps_than_fit():
    async with sit(table := crowd(1000)) as seat:
        assert seat.says("994 more players →")
        assert len(seat.app.screen.query("Step")) == 6
        await seat.press("end")
        assert seat.says("← 996 more players")
        await seat.press("k")
        assert table.game.players[table.game.winners[0]] in " ".join(seat.lines_of("ScoreCard")[:3])


async def test_the_card_is_one_key_away_and_space_and_enter_do_nothing():
    async with sit(finished(*FAMILY)) as seat:
        podium = seat.text
        await seat.press("space", "enter", "c", "e")
        assert seat.text == podium
        await seat.press("k", "space", "enter")
        assert seat.row("Total") == ["36", "136", "51", "24"]
        await seat.press("k")
        assert seat.text == podium
        await seat.click("K  Card")
        assert seat.says("K Podium")
        await seat.press("escape")
        assert seat.text == podium


async def test_the_last_turn_is_cheered_and_can_be_taken_back():
    moves = same_dice_throughout("11234", "66666")[:-1]
    async with sit(new_table(moves=moves)) as seat:
        await seat.press("enter")
        await seat.until("A Yatzy for Bo!")
        assert seat.says("Bo wins!")
        await seat.press("u")
        await seat.until("Bo took back 50 in Yatzy.")


async def test_the_rematch_is_one_click_away_and_another_player_begins():
    async with sit(finished("11234", "66655")) as seat:
        await seat.click("R  Rematch")
        await seat.until("Lo, your turn")


def captions(seat):
    """What stands under each step, by the step's title."""
    screen = seat.app.screen
    pairs = zip(screen.query("Step"), screen.query("Caption"), strict=True)
    return {
        step.placing.title: " ".join(" ".join(seat.lines_of(caption)).split())
        for step, caption in pairs
    }


async def test_an_award_stands_under_its_step_and_a_saved_game_keeps_it():
    finished("11234", "22345")
    earlier = finished("22345", "66655")
    async with sit(finished("66666", "66655")) as seat:
        assert captions(seat)["1. Anna"] == "Family best up from 136"
        await open_saved(seat, earlier)
        assert captions(seat) == {
            "1. Lo": "Family best up from 36",
            "2. Anna": "Personal best up from 24",
        }
        await seat.resize(40, 16)
        await seat.until(lambda: captions(seat)["2. Anna"] == "Personal best")


async def test_the_evening_has_its_own_podium_from_its_second_game_on():
    async with sit(finished("11234", "22345")) as seat:
        assert not seat.says("E evening")
    async with sit(finished("22345", "66655"), (40, 16)) as seat:
        await seat.click("E evening")
        await seat.until("2 wins")
        assert seat.says("The evening after 2 games")
        assert captions(seat) == {"1. Lo": "2 wins 36 136", "2. Anna": "24 36"}
        assert [number.number for number in seat.app.screen.query("LargeNumber")] == [172, 60]
        await seat.press("e")
        assert seat.says("Lo wins!")


async def test_a_long_evening_with_a_leaver_and_a_computer_fits_the_smallest_terminal():
    for _game in range(5):
        finished("11234", "66655")
    left = play_on(saved_game("Anna", "Lo", "Erik", bots=["easy"]), 4)
    left.table.reseat(Change.AWAY, 1)
    async with sit(play_on(left), (40, 16)) as seat:
        await seat.press("e")
        await seat.until("left early, not counted")
        assert captions(seat)["1. Lo"].startswith("5 wins … 136 136 136 (")
        assert seat.cut_off() == [], seat.text
        assert [each.player.bot for each in seat.app.screen.query_one("Podium").placings].count(
            "easy"
        ) == 1


async def test_the_finished_game_is_remembered_until_the_next_one_has_a_move():
    async with sit(saved := finished("11234", "66655")) as seat:
        await seat.press("r")
        assert seat.app.finished_game is saved
        await seat.press("space")
        assert seat.app.finished_game is None


async def test_a_game_that_is_not_saved_says_so_until_it_is(monkeypatch):
    almost = saved_game(moves=same_dice_throughout("11234", "66666")[:-1])
    async with sit(almost, (40, 16)) as seat:
        with full_disk(monkeypatch):
            await seat.press("enter", "space")
            await seat.until("Not saved! The disk is full")
            assert seat.says("1. Bo")
        await seat.until("Saving works again")
        assert not seat.says("Not saved")


async def test_the_results_follow_a_new_name_and_a_new_language():
    async with sit(finished("11234", "66655")) as seat:
        await seat.press("tab")
        for row in "Players…", "Rename a player", "● Lo":
            await seat.click(row)
        await seat.type("Lotta")
        await seat.until("1. Lotta")
        use_language("de")
        seat.app.post_message(SettingsChanged())
        await seat.until("Lotta gewinnt!")
        assert seat.says("R Revanche")


async def test_nothing_is_cut_off_at_any_size():
    use_language("sv")
    finished(*["11234"] * 4)
    async with sit(finished(*FAMILY)) as seat:
        for size in (40, 16), (80, 22), (120, 34):
            await seat.resize(*size)
            await seat.until("Familjens")
            assert seat.cut_off() == [], seat.text
            await seat.press("k")
            assert seat.cut_off() == [], seat.text
            await seat.press("k")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_fit_the_smallest_terminal(language):
    use_language(language)
    resume = f"{key_name('enter')}  {_('Resume')}"
    for card in f"K  {_('Card')}", f"K  {_('Podium')}":
        results = [f"R  {_('Rematch')}", card, f"V  {_('Review')}"]
        for row in results, [resume, card], [resume, f"N  {_('New game')}"]:
            assert cell_len("   ".join(row)) + 2 <= 40, row


# Corrections


async def test_a_correction_changes_the_podium_and_can_be_taken_back():
    async with sit(finished("11234", "11235", real_dice=True)) as seat:
        await seat.press("c", "enter", "end", "enter", *"66666", "enter")
        await seat.until("Anna wins!")
        await seat.press("u")
        await seat.until("Lo wins!")


async def test_a_saved_game_is_corrected_by_a_click_and_the_table_stays_as_it_was():
    earlier = finished("11234", "11235", real_dice=True)
    async with sit(saved_game("Cy")) as seat:
        await open_saved(seat, earlier)
        await seat.click_at(seat.find("Anna   ")[0] + 3, seat.find("Yatzy")[1])
        await seat.type("66666")
        await seat.until("Anna wins!")
        await seat.press("escape")
        assert seat.says("Cy, your turn")
    assert summaries(Database())[-1].winners == ["Anna"]


# Saved games


async def test_a_saved_game_shows_its_standings_and_its_card_and_is_resumed():
    over, unfinished = finished("11234", "66655"), play_on(saved_game("Ada"), 2)
    async with sit(saved_game("Cy")) as seat:
        await open_saved(seat, over)
        await seat.press("enter")
        assert (seat.says("1. Lo"), seat.row("Total")) == (True, ["24", "136"])
        assert (seat.says("V Review"), seat.says("Resume")) == (True, False)
        await seat.press("escape")
        await open_saved(seat, unfinished)
        assert (seat.says("Round 3 of 14"), seat.says("Review")) == (True, False)
        await seat.press("v", "enter")
        await seat.until("Ada, your turn")


async def test_the_latest_unfinished_game_comes_back_on_one_key():
    async with sit(saved_game()) as seat:
        await seat.press("space", "2", "space", "4")
        before = seat.text
    async with sit(None) as seat:
        assert all(map(seat.says, ["Go on with this game?", "Ada", "Bo", "Round 1 of 14"]))
        await seat.press("enter")
        assert seat.text == before


async def test_the_smallest_welcome_has_names_under_its_animals():
    play_on(saved_game(*NAMES), 1)
    async with sit(None, (40, 16)) as seat:
        await seat.until("Erik")
        assert seat.cut_off() == []


async def test_a_double_click_or_tap_on_resume_spends_no_roll():
    saved_game(moves=[Roll((1, 2, 3, 4, 6))])
    async with sit(None) as seat:
        await seat.double_click("Resume")
        assert seat.game.rolls_left == 2
    async with sit(None) as seat:
        await seat.press("r", "r", "r", at=[0, 0.1, 0.2])
        assert seat.game.rolls_left == 2


async def test_the_welcome_leads_to_a_new_game():
    play_on(saved_game(), 1)
    async with sit(None) as seat:
        await seat.click("N  New game")
        await seat.until("Who is playing?")


async def test_a_game_that_is_deleted_behind_the_welcome_is_no_longer_offered():
    saved = play_on(saved_game(), 1)
    async with sit(None) as seat:
        await seat.press("?")
        delete_game(saved.database, saved.id)
        await seat.press("escape")
        await seat.until("Who is playing?")


async def test_the_review_opens_over_the_results():
    async with sit(finished("11234", "66655")) as seat:
        podium = seat.text
        await seat.press("v")
        assert seat.app.screen_stack[-1].PLACE is Place.REVIEW
        await seat.press("escape")
        assert seat.text == podium


# Snapshots


@pytest.mark.parametrize("size", [(80, 24), (40, 16), (160, 45)], ids=str)
def test_the_podium_looks_right(looks_right, size):
    assert looks_right(finished(*FAMILY), size=size, until="1. Lo")


@pytest.mark.parametrize(("key", "until"), [("k", "Total"), ("e", "The evening after")])
def test_the_card_and_the_evening_look_right(looks_right, key, until):
    finished(*reversed(FAMILY))
    assert looks_right(finished(*FAMILY), key, until=until)


def test_the_welcome_looks_right(looks_right):
    play_on(saved_game(*NAMES), 29)
    assert looks_right(None, until="Mormor")


def test_a_saved_game_looks_right(snap_compare):
    async def open_it(pilot):
        await open_saved(Seat(pilot), earlier)

    earlier = finished(*FAMILY)
    assert snap_compare(app_for(saved_game()), run_before=open_it)
