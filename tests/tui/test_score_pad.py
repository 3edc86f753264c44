"""The score pad and its corrections, by keys and by mouse."""

import json

import pytest
from rich.cells import cell_len

from tests.playing import dice, new_table, play_on, saved_game, solution, turns
from tests.solver.small_rules import only
from tests.tui.seat import sit
from tests.tui.test_record import GAMES
from yatzy_tui.engine.columns import Column
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.log import PadScore
from yatzy_tui.text.boxes import BOX_NAMES, box_name
from yatzy_tui.text.language import LANGUAGES, _, use_language

SHORT = only("basic", "ones", "sixes", "chance", "yatzy", bonus_at=21)


def pad(*names, **options):
    return new_table(*names, real_dice=True, **options)


def family(turns=29, **options):
    names = "Anna", "Lo", "Erik", "Mormor"
    return pad(*names, moves=play_on(new_table(*names, **options), turns).moves, **options)


def cards(seat):
    return [card.boxes for card in seat.game.cards]


def entry(seat):
    return " ".join(" ".join(seat.lines_of("EntryLine")).split())


async def click_in(seat, part, text):
    """Click the last place where a part of the entry line has this text."""
    region = seat.app.screen.query_one(part).region
    y, line = [each for each in enumerate(seat.lines_of(part)) if text in each[1]][-1]
    await seat.click_at(region.x + line.rindex(text), region.y + y)


async def test_nothing_is_written_before_enter_and_an_impossible_score_is_refused_whole():
    async with sit(pad()) as seat:
        for keys, possible in ("j20", "0, 15."), ("n100", "0, 50."), ("g22", "0, 2, 4, 6, 8"):
            await seat.press(*keys)
            assert f" {keys[1:]}_ " in entry(seat)
            await seat.press("enter")
            assert seat.says(f"It can hold: {possible}")
            assert (" _ " in entry(seat), seat.table.moves) == (True, [])
        for keys, why in ("f6661", "These rules use 5 dice."), ("f66617", "A die shows 1 to 6."):
            await seat.type(keys)
            assert (seat.says(why), seat.table.moves) == (True, [])


async def test_five_faces_are_dice_for_the_box_that_was_chosen():
    async with sit(pad()) as seat:
        await seat.press(*"f66655")
        assert (seat.pointer, cards(seat)) == ("Sixes", [{}, {}])
        await seat.press("1")
        assert seat.says("All the dice are typed.")
        await seat.press("enter")
        assert seat.table.moves == turns("66655 sixes")
        assert entry(seat).startswith("Bo _ ")


async def test_points_are_typed_before_or_after_the_box_or_stepped_to():
    async with sit(pad("Ada")) as seat:
        await seat.type("l28")
        await seat.type("n0")
        await seat.type("12f")
        await seat.press("m", "2", "9", "backspace", "1", "enter")
        await seat.press("down", "down", "right", "right", "enter")
        await seat.press("c", "9", "escape", "enter")
        assert seat.says("Choose a box first")
        assert cards(seat) == [{"full_house": 28, "yatzy": 0, "sixes": 12, "chance": 21, "twos": 2}]


async def test_points_go_to_the_only_box_that_can_be_written():
    async with sit(pad("Ada", rules="forced")) as seat:
        await seat.type("3")
        assert cards(seat) == [{"ones": 3}]


async def test_dice_are_typed_first_mended_and_written():
    async with sit(saved_game(real_dice=True)) as seat:
        await seat.press(*"66651")
        assert seat.row("Chance") == ["+24", "·"]
        await seat.press("backspace", "7")
        assert (seat.says("A die shows 1 to 6"), seat.row("Chance")) == (True, ["·", "·"])
        await seat.press("backspace", "(", "enter", "backspace")  # a French keyboard's 5
        assert SavedGame.load(Database(), 1).table.moves == turns("66655 full_house")


async def test_points_dice_and_a_correction_by_mouse_alone():
    async with sit(pad()) as seat:
        await seat.click("Full house")
        await click_in(seat, "#scores", "28")
        await click_in(seat, "#offer", "6")
        await seat.click("←")
        x, y = seat.find(" 2   3 ")
        for click in range(7):  # quickly, and two too many
            await seat.click_at(x + 1, y, 1000 + click / 5)
        assert (seat.game.dice, seat.game.turn) == (dice("22222"), 1)
        await seat.click("Write 50")
        await seat.click("28 ")
        await click_in(seat, "#scores", "17")
        assert cards(seat) == [{"full_house": 17}, {"yatzy": 50}]
        assert seat.row("Full house") == ["17*", "·"]


@pytest.mark.parametrize("size", [(40, 16), (80, 24)], ids=str)
async def test_a_second_click_never_lands_on_what_the_first_opened(size):
    async with sit(pad(rules="american"), size) as seat:
        await seat.double_click("Four of a kind")
        assert ("Four of a kind _" in entry(seat), seat.table.moves) == (True, [])
        await seat.double_click("24 25")
        assert cards(seat) == [{"four_of_a_kind": 24}, {}]
        assert " _ " in f" {entry(seat)}"


async def test_a_double_click_on_write_types_nothing_for_the_next_player():
    async with sit(pad()) as seat:
        await seat.press(*"66665")
        await seat.double_click("ite 24")
        assert cards(seat) == [{"sixes": 24}, {}]
        assert " _ " in f" {entry(seat)}"


async def test_escape_starts_the_entry_over_after_all_the_dice():
    async with sit(pad()) as seat:
        await seat.press(*"66612", "escape", *"m20", "enter")
        assert cards(seat) == [{"chance": 20}, {}]


async def test_a_correction_brings_its_cell_into_view():
    names = "Anna", "Bo", "Cy", "Dag", "Eli", "Fay"
    table = pad(*names, rules="triple", moves=[PadScore("chance@1", 20)] * 5)
    async with sit(table) as seat:
        assert "Anna" not in "".join(seat.lines_of("ScoreCard")[:3])
        await seat.press("tab", "down", "down", "enter", "enter", "enter")
        await seat.until("Correct Anna's 20")
        await seat.press(*"21", "enter")
        assert "21*" in seat.row("Chance")


async def test_a_second_click_misses_scores_that_rise_under_the_mouse():
    async with sit(pad(rules="maxi"), (40, 16)) as seat:
        await seat.press("pagedown", "pagedown")
        x, y = seat.find("Chance")
        await seat.click_at(x, y, 1000)
        await seat.click_at(x, y, 1000.1)
        assert seat.table.moves == []
        scores = seat.app.screen.query_one("#scores").region
        await seat.click_at(scores.x + 1, scores.y, 2000)
        assert cards(seat)[0] == {"chance": 6}
        await seat.click_at(scores.x + 1, scores.y, 2000.1)
        assert (seat.game.turn, " _ " in f" {entry(seat)}") == (1, True)


async def test_a_jokers_dice_never_go_to_a_box_that_was_not_chosen():
    async with sit(pad("Ada", rules="american", moves=turns("11111 yatzy"))) as seat:
        for _die in range(5):
            await click_in(seat, "#offer", "4")
        assert seat.says("Joker! It must go in Fours. It earns 100 extra.")
        await seat.press("enter")
        assert seat.row("Total") == ["170"]
        await seat.type("m55555")
        assert (seat.game.turn, seat.says("Choose a box first")) == (2, True)


async def test_u_goes_back_any_number_of_turns_but_not_when_it_is_kept_down():
    moves = turns(*(f"12345 {box}" for box in ["ones", "twos", "threes", "fours"] for _ in "AB"))
    async with sit(pad(moves=moves)) as seat:
        await seat.press("5", "u", "u", "u", at=[0, 1, 1.15, 1.3])
        assert (seat.game.turn, seat.game.dice) == (5, dice("12345"))
        await seat.press(*"u" * 21, at=[5, *(5.5 + n / 30 for n in range(20))])
        assert seat.game.turn == 3
        await seat.press("backspace", "2", "enter")
        assert cards(seat)[1] == {"ones": 1, "twos": 4}


async def test_u_takes_back_a_correction_and_then_the_last_box():
    async with sit(pad(moves=turns("11123 ones", "33312 threes", "22213 twos"))) as seat:
        await seat.press("tab")
        await seat.click("Correct a score")
        await seat.press("down", "enter", "enter", "m", "enter")
        assert seat.says("Bo now has 12 in Chance, in place of 9 in Threes.")
        await seat.press("u")
        assert (seat.row("Threes"), seat.row("Twos")) == (["·", "9"], ["6", "·"])
        await seat.press("u")
        assert cards(seat) == [{"ones": 3}, {"threes": 9}]
        await seat.press("ctrl+r", "ctrl+r")
        assert cards(seat) == [{"ones": 3, "twos": 6}, {"chance": 12}]


async def test_a_correction_takes_dice_refuses_the_impossible_and_can_be_left():
    async with sit(pad(moves=turns("66623 sixes"))) as seat:
        await seat.click("18 ")
        await seat.type("20")
        assert seat.says("It can hold: 0, 6, 12, 18, 24, 30.")
        await seat.press("escape")
        await seat.click("18 ")
        await seat.press("enter")
        assert seat.table.moves == turns("66623 sixes")
        await seat.click("18 ")
        await seat.click("›")
        await seat.type("55123")
        assert cards(seat)[0] == {"pair": 10}


async def test_under_an_order_a_correction_offers_only_what_is_possible():
    async with sit(pad("Ada", rules="forced", moves=turns("11123 ones", "22213 twos"))) as seat:
        await seat.click_at(seat.lines[seat.find("Twos")[1]].index("6"), seat.find("Twos")[1])
        await seat.press("tab", "c")
        assert entry(seat).startswith("Ada Twos 6_")
        assert seat.says("Threes is not on offer.")


async def test_cells_and_negative_scores_are_written_and_moved():
    async with sit(pad("Ada", rules="yams4")) as seat:
        await seat.type("h12")
        assert cards(seat) == [{"minus@2": -12}]
        await seat.click("-12")
        await seat.press("h", "enter")  # the columns with an order are passed over
        assert cards(seat) == [{"minus@4": -12}]


async def test_the_rolls_of_maxi_are_counted_and_corrected():
    async with sit(pad("Ada", rules="maxi")) as seat:
        await seat.press("space", "f", "2", "4", "enter")
        await seat.click("Rolls: 3 of 5")
        await seat.press("space", "space", "space", "a", "3", "enter")
        assert [turn.rolls_used for turn in seat.table.turns] == [1, 4]
        await seat.click("24")
        assert "Rolls: 1 of 2" in entry(seat)  # a later turn has spent one
        await seat.press("space", "enter")
        assert seat.says("Ada now has 2 rolls counted for Sixes.")
        assert seat.game.card.saved_rolls == 0


async def test_a_score_that_stands_says_why():
    async with sit(pad(moves=[PadScore("chance", 23)], strict=True)) as seat:
        await seat.click("23")
        assert seat.says("a written score never changes")
        await seat.press("tab")
        assert not seat.says("Correct a score")


async def test_a_tip_is_given_and_taken():
    rules = SHORT.with_columns([Column(""), Column("", times=3)])
    solution(rules)
    async with sit(pad(rules=rules)) as seat:
        await seat.press(*"66666", "t")
        await seat.until("Write 150 in Yatzy in column 2")
        await seat.press("t")
        assert cards(seat)[0] == {"yatzy@2": 150}


async def test_a_tip_that_comes_unasked_leaves_the_chosen_box_alone():
    solution(SHORT)
    async with sit(pad(rules=SHORT, tips=["Ada"])) as seat:
        await seat.press(*"b66666")
        await seat.until("◆")
        await seat.press("enter")
        assert cards(seat)[0] == {"sixes": 30}


async def test_a_computer_shows_its_dice_in_the_line():
    solution(SHORT)
    async with sit(pad("Ada", rules=SHORT, bots=["easy"])) as seat:
        await seat.type("a3")
        await seat.until(lambda: seat.game.dice)
        assert f"Easy bot {' '.join(map(str, seat.game.dice))}" in entry(seat)
        await seat.press("4")
        assert seat.says("A computer is playing.")
        await seat.click("Skip ahead")
        await seat.until(lambda: seat.game.turn == 2)
        assert entry(seat).startswith("Ada _ ")


async def test_the_line_fits_with_long_words_and_a_name_stays_text():
    use_language("de")
    name = "[b]Wilhelmina-Ottilie"[:20]
    async with sit(pad(name, rules="maxi", moves=[PadScore("chance", 23)])) as seat:
        assert name in entry(seat)
        for size in (40, 16), (80, 24), (120, 35):
            await seat.resize(*size)
            for keys in ["escape"], ["k"], [*"66666"], ["6"], ["backspace"]:
                await seat.press(*keys)
                assert not seat.cut_off(), seat.text
                assert "…" not in entry(seat), seat.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_the_line_cannot_do_without_fit_the_smallest_screen(language):
    use_language(language)
    six_dice = " 1   2   3   4   5   6 "
    assert cell_len(f" {six_dice} {_('Skip ahead')} ") <= 40
    assert max(cell_len(f"‹ {box_name(box)} ›") for box in BOX_NAMES) < 40 / 2


async def test_a_players_own_keys_type_and_erase(home):
    home.mkdir()
    keys = {"die_1": "1,comma", "mend": "delete", "players_right": "right,full_stop"}
    (home / "settings.json").write_text(json.dumps({"keys": keys}))
    async with sit(pad()) as seat:
        await seat.press("f", "comma", "3", "delete", "2", "full_stop", "enter")
        assert cards(seat)[0] == {"sixes": 18}


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 45)], ids=str)
def test_the_pad_looks_right(looks_right, size):
    assert looks_right(family(), "l", "2", "8", size=size)


def test_typed_dice_look_right(looks_right):
    assert looks_right(family(), *"66655")


def test_a_correction_looks_right(looks_right):
    keys = "tab", "down", "down", "enter", "enter", "enter"
    assert looks_right(family(), *keys, until="Correct Anna's")


async def test_u_takes_back_a_correction_that_was_made_from_the_record():
    saved_game(
        "Ada", rules=SHORT, real_dice=True, moves=turns(*(f"11166 {b}" for b in SHORT.box_ids))
    )

    def chance():
        return SavedGame.load(Database(), 1).table.game.card.boxes["chance"]

    async with sit(saved_game("Bo")) as seat:
        await seat.press(*GAMES, "down", "enter", "k")
        await seat.click("15")
        await seat.type("21")
        assert (chance(), seat.says("U undo")) == (21, True)
        await seat.press("u")
        assert (chance(), seat.row("Chance")[-1], seat.says("U undo")) == (15, "15", False)
