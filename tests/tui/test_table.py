"""A turn with the dice on the screen."""

import pytest

from tests.playing import (
    ONE_SHORT_OF_THE_BONUS,
    dice,
    new_table,
    play_on,
    same_dice_throughout,
    saved_game,
    turns,
)
from tests.tui.seat import rolled, sit
from yatzy_tui.config import EFFECTS, SORTED_DICE
from yatzy_tui.engine import Roll


def pips(seat):
    """The faces that the small dice show, from left to right."""
    return tuple("".join(seat.lines_of(die)).count("●") for die in seat.app.screen.query("Die"))


@pytest.fixture
def slow_effects(monkeypatch):
    """An effect stays on its first frame, however slow the machine."""
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "full")
    monkeypatch.setattr("yatzy_tui.tui.widgets.paint.FRAME_TIME", 600)


async def test_a_hold_before_the_first_roll_holds_nothing():
    async with sit(new_table()) as seat:
        await seat.press("1")
        assert seat.says("Roll first")
        assert "held" not in seat.text


@pytest.mark.parametrize("keys", ["12345", "&é\"'(", "&É\"'("])
async def test_the_number_row_holds_dice_on_a_french_keyboard_too(keys):
    async with sit(rolled("14466")) as seat:
        for die, key in enumerate(keys):
            await seat.press(key)
            assert seat.table.held == set(range(die + 1))
            assert seat.text.count("held") == die + 1
        await seat.press("space")
        assert (seat.game.rolls_left, seat.says("Every die is held")) == (2, True)


async def test_a_held_die_is_lifted():
    async with sit(rolled("44444", before=["11123 yatzy", "11123 yatzy"])) as seat:
        await seat.press("2")
        first, second, *_others = map(seat.lines_of, seat.app.screen.query("Die"))
        assert second[:5] == first[1:6]


@pytest.mark.parametrize(
    "times",
    [
        [0, 0.15],
        [0, *(0.7 + n * 0.033 for n in range(40))],
        [0, *(0.25 + n * 0.1 for n in range(18))],
    ],
    ids=["tapped twice", "kept down, slow to repeat", "kept down, quick to repeat"],
)
async def test_space_tapped_twice_or_kept_down_spends_one_roll(times):
    async with sit(new_table()) as seat:
        await seat.press(*["space"] * len(times), at=times)
        assert seat.game.rolls_left == 2
        await seat.press("space", at=[times[-1] + 1])
        assert seat.game.rolls_left == 1


async def test_a_quick_player_who_holds_between_rolls_is_not_held_up():
    async with sit(new_table()) as seat:
        await seat.press("space", "1", "space", at=[0, 0.1, 0.2])
        assert seat.game.rolls_left == 1


async def test_letters_work_under_caps_lock_and_shift_alone_does_nothing():
    async with sit(new_table()) as seat:
        await seat.press("left_shift", "R", "M", "left_shift", "enter")
        assert list(seat.game.cards[0].boxes) == ["chance"]
        await seat.press("U")
        assert (seat.game.cards[0].boxes, seat.game.rolls_left, seat.pointer) == ({}, 2, "Chance")


async def test_enter_with_no_box_pointed_at_writes_nothing():
    async with sit(rolled("66655", times=2)) as seat:
        await seat.press("enter", "enter")
        assert seat.game.turn == 0
        assert seat.says("Choose a box first")


async def test_enter_once_too_often_costs_the_next_player_nothing():
    async with sit(rolled("66655", times=3)) as seat:
        await seat.press("enter", "enter", "enter")
        assert (seat.game.turn, seat.game.rolls_left) == (1, 3)
        assert seat.says("Bo, your turn")


async def test_one_button_is_lit_and_it_is_the_next_to_press():
    async with sit(rolled("65566")) as seat:
        assert (seat.is_lit("Space  Roll"), seat.is_lit("Enter  Write")) == (True, False)
        await seat.press("l")
        assert (seat.is_lit("Space  Roll"), seat.is_lit("Enter  Write 28")) == (False, True)
        assert seat.says("6 6 6 5 5 28 in Full house")
        assert (seat.row("Sixes"), seat.row("Ones")) == (["+18", "·"], ["·", "·"])


@pytest.mark.parametrize(
    ("faces", "box"), [("66665", "Sixes"), ("11112", "Ones"), ("65566", "Full house")]
)
async def test_after_the_last_roll_the_pointer_starts_on_a_sound_box(faces, box):
    async with sit(rolled(faces, times=3)) as seat:
        assert (seat.pointer, seat.table.tipped) == (box, set())


async def test_only_free_boxes_can_be_pointed_at():
    async with sit(rolled("11234", "Ada", before=["11123 ones", "22213 threes"])) as seat:
        await seat.press("a")
        assert (seat.says("Ones is already written"), seat.pointer) == (True, None)
        await seat.press("down", "down")
        assert seat.pointer == "Fours"
        await seat.press("up", "up")
        assert seat.says("Yatzy: 0")
        await seat.press("escape")
        assert seat.pointer is None


async def test_a_zero_takes_a_second_enter():
    async with sit(rolled("66655")) as seat:
        await seat.press("n", "enter", "a", "n", "enter")
        assert seat.game.turn == 0
        assert seat.says("Write a 0 here?")
        await seat.press("enter")
        assert seat.game.cards[0].boxes == {"yatzy": 0}


async def test_a_zero_takes_one_enter_when_no_box_scores():
    before = ["11112 ones", "11112 twos", "11112 pair", "11112 three_of_a_kind", "11112 chance"]
    async with sit(rolled("11112", "Ada", before=before)) as seat:
        await seat.press("n", "enter")
        assert seat.game.card.boxes["yatzy"] == 0


async def test_taking_back_the_box_that_earned_the_bonus():
    async with sit(rolled("66612", "Ada", times=2, before=ONE_SHORT_OF_THE_BONUS)) as seat:
        await seat.press("f", "enter")
        assert seat.says("Ada earns the bonus of 50!")
        assert (seat.row("Bonus"), seat.row("Total")) == (["+50"], ["113"])
        await seat.press("backspace")
        assert (seat.row("Bonus"), seat.row("Total")) == (["45/63"], ["45"])
        assert (seat.game.dice, seat.game.rolls_left) == (dice("66612"), 1)
        await seat.press("ctrl+r")
        assert seat.row("Total") == ["113"]


@pytest.mark.parametrize("size", [(80, 24), (40, 16)], ids=str)
async def test_the_last_players_dice_and_points_stay_until_the_next_roll(size):
    async with sit(rolled("14466"), size) as seat:
        await seat.press("f", "enter")
        assert (seat.text.count("Ada wrote 12 in Sixes."), pips(seat)) == (1, dice("14466"))
        await seat.press("space")
        assert pips(seat) == seat.game.dice != dice("14466")


async def test_a_strict_game_has_no_take_back():
    async with sit(play_on(new_table(strict=True), 1)) as seat:
        await seat.press("u")
        assert seat.game.turn == 1
        assert seat.says("strict game")


async def test_a_small_terminal_says_what_it_needs_and_play_goes_on_after_a_resize():
    async with sit(saved_game(moves=[Roll(dice("14466"))]), size=(50, 12)) as seat:
        assert seat.says("needs 40x16, and this is 50x12")
        assert seat.says("yatzy-tui resume 1 --plain")
        await seat.press("space")
        await seat.resize(80, 24)
        await seat.press("1")
        assert ("2 rolls left" in seat.text, "held" in seat.text) == (True, True)


async def test_a_larger_terminal_gets_larger_dice_and_a_larger_animal():
    async with sit(new_table()) as seat:
        widths = []
        for size in (40, 16), (80, 24), (160, 45), (200, 55):
            await seat.resize(*size)
            widths += [
                [
                    seat.app.screen.query(each).first().size.width
                    for each in ("Die", "AnimalPicture")
                ]
            ]
        assert widths == [[6, 0], [8, 12], [16, 24], [21, 24]]


async def test_a_turn_by_mouse_alone():
    async with sit(new_table()) as seat:
        await seat.click("Space  Roll")
        await seat.click_at(*seat.app.screen.query("Die")[2].region.center)
        assert seat.table.held == {2}
        await seat.click("Space  Roll")
        await seat.click("Chance")
        assert (seat.game.turn, seat.game.rolls_left) == (0, 1)
        await seat.click("M Chance")
        assert seat.game.turn == 1
        await seat.click("undo")
        await seat.click("Write")
        assert list(seat.game.cards[0].boxes) == ["chance"]


@pytest.mark.parametrize("key", ["q", "Q", "ctrl+c", "ctrl+q"])
async def test_quitting_needs_no_question(key):
    async with sit(saved_game()) as seat:
        await seat.press("space", key)
        assert seat.has_quit


async def test_dice_tumble_and_delay_no_key(slow_effects):
    async with sit(new_table()) as seat:
        await seat.press("space")
        assert pips(seat) != seat.game.dice
        await seat.press("1")
        assert pips(seat)[0] == seat.game.dice[0]
        await seat.press("m", "enter")
        assert seat.game.turn == 1


async def test_points_land_in_their_cell_while_the_total_counts_up(slow_effects):
    async with sit(rolled("66612", "Ada", before=ONE_SHORT_OF_THE_BONUS)) as seat:
        await seat.press("f", "enter")
        assert (seat.is_lit("+50"), seat.row("Total")) == (True, ["45"])
        await seat.press("space")
        assert (seat.is_lit("+50"), seat.row("Total")) == (False, ["113"])


async def test_every_effect_ends_by_itself(slow_effects, monkeypatch):
    monkeypatch.setattr("yatzy_tui.tui.widgets.paint.FRAME_TIME", 0.005)
    async with sit(new_table(seed="1815")) as seat:
        await seat.press("space")
        await seat.until(lambda: pips(seat) == seat.game.dice)
        await seat.press("enter")
        await seat.until(lambda: seat.row("Total") == ["50", "0"] and not seat.is_lit("50"))


async def test_effects_can_be_turned_off_and_the_dice_sorted(slow_effects):
    EFFECTS.set("off")
    SORTED_DICE.set("on")
    async with sit(new_table()) as seat:
        await seat.press("space")
        assert list(pips(seat)) == sorted(seat.game.dice)
        await seat.press("1", "5")
        assert sorted(seat.game.dice[die] for die in seat.table.held) == [1, 5]


async def test_a_yatzy_is_cheered_when_it_lands_and_rolling_it_away_asks():
    async with sit(new_table(seed="1815")) as seat:
        await seat.press("space")
        assert (seat.says("A Yatzy for Ada!"), seat.pointer) == (True, "Yatzy")
        await seat.press("space")
        assert (seat.says("Roll your Yatzy away?"), seat.game.rolls_left) == (True, 2)
        await seat.press("space")
        assert seat.game.rolls_left == 1


async def test_a_finished_straight_is_pointed_out_only_if_its_box_is_free():
    for before, said in ((), True), (["11123 large_straight"], False):
        async with sit(rolled("65432", "Ada", before=before)) as seat:
            assert seat.says("You have Large straight!") == said


async def test_the_last_turn_says_what_is_needed():
    async with sit(new_table(moves=same_dice_throughout("11235", "11234")[:-2])) as seat:
        ada, bo = (card.total for card in seat.game.cards)
        assert seat.says(f"Last round! {ada - bo + 1} to win.")


async def test_the_screen_explains_a_joker():
    table = new_table("Ada", rules="american", moves=[*turns("11111 yatzy"), Roll(dice("44444"))])
    async with sit(table) as seat:
        assert seat.says("Joker! It must go in Fours. It earns 100 extra.")
        await seat.press("m")
        assert (seat.says("Chance is not on offer."), seat.pointer) == (True, "Fours")
        await seat.press("enter")
        assert (seat.row("Joker extra"), seat.row("Total")) == (["+100"], ["170"])


async def test_the_screen_explains_a_forced_box():
    async with sit(new_table(rules="forced")) as seat:
        await seat.press("space")
        assert seat.says("the next box is Ones")


async def test_maxi_has_a_sixth_die_and_saved_rolls():
    async with sit(play_on(new_table(rules="maxi"), 3), (100, 30)) as seat:
        assert seat.row("Saved rolls") == ["4", "2"]
        await seat.press("space", "-", "y")
        assert (seat.says("4 rolls left"), seat.table.held, seat.pointer) == (True, {5}, "Yatzy")


@pytest.mark.first_game
async def test_the_very_first_turn_is_a_lesson_that_never_returns():
    async with sit(new_table()) as seat:
        assert seat.says("Press Space to roll")
        for key, step in ("space", "to keep that die"), ("1", "Happy?"), ("m", "Enter writes it"):
            await seat.press(key)
            assert seat.says(step)
        await seat.press("enter")
        assert not seat.says("Press Space")
    async with sit(new_table()) as seat:
        assert not seat.says("Press Space")


async def test_long_words_about_a_box_go_below_its_dice_and_are_not_cut_afterwards():
    async with sit(rolled("53221", "Margareta", "Bo", rules="yams4")) as seat:
        await seat.press("h")
        assert seat.lines_of("#turn > Notice")[1].strip() == "-13 in Minus in column 4"
        await seat.press("enter")
        assert seat.lines_of("LastTurns")[0].strip() == "Margareta: -13 in Minus"
