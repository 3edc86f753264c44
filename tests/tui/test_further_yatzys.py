"""A further Yatzy and first-roll points on the score pad, by keys and by mouse."""

from tests.playing import dice, turns
from tests.table.test_points import AMERICAN, SERVED
from tests.tui.seat import sit
from tests.tui.test_score_pad import click_in, entry, pad
from yatzy_tui.engine.rules import Jokers
from yatzy_tui.text.language import use_language

BEFORE = turns("11111 yatzy", "11123 ones")  # 11111 can now be a joker in the lower boxes


def last(seat):
    turn = seat.table.turns[-1]
    return turn.box, turn.points, turn.extra


async def test_the_pad_asks_in_its_entry_line_and_only_an_answer_writes():
    async with sit(pad("Ada", rules="american", moves=BEFORE)) as seat:
        await seat.type("k40")
        assert "Was it a joker? No Yes, +100" in entry(seat)
        await seat.press("enter", "m", "2", "down", "enter")
        await seat.click("Chance")
        assert (seat.game.turn, "Large straight 40_" in entry(seat)) == (2, True)
        await seat.press("right", "enter")
        assert last(seat) == ("large_straight", 40, 100)

        await seat.press("u")
        await click_in(seat, "#scores", "40")
        await seat.press("backspace")
        assert "joker" not in entry(seat)
        await seat.press("enter")
        await click_in(seat, "#scores", "No")
        assert last(seat) == ("large_straight", 40, 0)

        await seat.type("d20")  # which nothing else gives
        assert last(seat) == ("fours", 20, 100)


async def test_a_correction_puts_a_joker_in_and_takes_it_out():
    table = pad("Ada", rules="american", moves=BEFORE)
    table.write("chance", 5, all_alike=True)
    table.write("large_straight", 40, all_alike=False)
    async with sit(table) as seat:
        for answer, extra in ("right", 100), ("left", 0):
            await seat.click("40")
            await seat.press("enter")
            assert seat.says("Was it a joker?")
            assert seat.says("Choose with ← →, then Enter.")
            await seat.press(answer, "enter")
            assert last(seat) == ("large_straight", 40, extra)
        await seat.press("u")
        assert last(seat) == ("large_straight", 40, 100)


async def test_a_zero_is_not_asked_about_but_can_be_chosen_with_its_extra():
    rules = AMERICAN.with_jokers(Jokers.NONE, 50)
    async with sit(pad("Ada", rules=rules, moves=BEFORE)) as seat:
        await seat.type("j0")
        assert last(seat) == ("small_straight", 0, 0)
        await seat.press("k", "0", "left", "enter")
        assert last(seat) == ("large_straight", 0, 50)
        for keys, extra in ([], 50), (["0"], 0), (["left"], 50):
            x, y = seat.find("Large straight")
            await seat.click_at(x + seat.lines[y][x:].index("0"), y)
            await seat.press(*keys, "enter")
            assert last(seat) == ("large_straight", 0, extra)
        await seat.press("i")
        await click_in(seat, "#scores", "0+50")
        assert last(seat) == ("full_house", 0, 50)


async def test_typed_dice_can_be_a_first_roll_on_the_pad_and_in_a_correction():
    async with sit(pad("Ada", rules=SERVED)) as seat:
        await seat.press(*"66655i")
        assert seat.says("25, or 30 on the first roll")
        await seat.press("right", "enter")
        assert last(seat) == ("full_house", 30, 0)
        await seat.click("30")
        await seat.type("25")
        assert last(seat) == ("full_house", 25, 0)
        assert seat.table.turns[0].rolls[0].dice == dice("66655")
        await seat.type("k45")
        assert last(seat) == ("large_straight", 45, 0)


async def test_the_rows_stay_put_and_the_column_shows_in_the_smallest_terminal():
    use_language("de")
    async with sit(pad(rules="triple"), (40, 16)) as seat:
        await seat.press("h")
        place = seat.find("H Viererpasch")
        await seat.press("right", "right")
        assert seat.find("H Viererpasch") == place
        await seat.press("j", "right", "right")
        assert "3 _" in entry(seat)
