import pytest
from rich.cells import cell_len

from tests.playing import ONE_SHORT_OF_THE_BONUS, dice, new_table, play_on, saved_game, turns
from tests.tui.seat import sit
from yatzy_tui.engine import Roll


def rolled(faces, *names, times=1, before=(), **options):
    return new_table(*names, moves=[*turns(*before), *[Roll(dice(faces))] * times], **options)


async def test_a_hold_before_the_first_roll_holds_nothing():
    async with sit(new_table()) as seat:
        await seat.press("1")
        assert seat.says("Roll first")
        assert "HELD" not in seat.text


@pytest.mark.parametrize("keys", ["12345", "&é\"'(", "&É\"'("])
async def test_the_number_row_holds_dice_on_a_french_keyboard_too(keys):
    async with sit(rolled("14466")) as seat:
        for die, key in enumerate(keys):
            await seat.press(key)
            assert seat.table.held == set(range(die + 1))
            assert seat.text.count("HELD") == die + 1


async def test_space_with_every_die_held_spends_no_roll():
    async with sit(rolled("14466")) as seat:
        await seat.press(*"12345", "space")
        assert seat.game.rolls_left == 2
        assert seat.says("Choose a box")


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
        assert (seat.game.cards[0].boxes, seat.game.rolls_left) == ({}, 2)


@pytest.mark.parametrize("times", [1, 2])
async def test_enter_with_no_box_pointed_at_writes_nothing(times):
    async with sit(rolled("66655", times=times)) as seat:
        await seat.press("enter", "enter")
        assert seat.game.turn == 0
        assert seat.says("Choose a box first")


async def test_enter_once_too_often_costs_the_next_player_nothing():
    async with sit(rolled("66655", times=3)) as seat:
        await seat.press("enter", "enter", "enter")
        assert (seat.game.turn, seat.game.rolls_left) == (1, 3)
        assert seat.says("Bo, your turn")


async def test_the_pointer_starts_on_the_best_box_with_its_sum_spelled_out():
    async with sit(rolled("65566", times=3)) as seat:
        assert seat.says("Full house: 6+6+6+5+5 = 28")
        assert seat.row("Sixes") == ["(18)", "·"]


async def test_only_free_boxes_can_be_pointed_at():
    async with sit(rolled("11234", "Ada", before=["11123 ones", "22213 threes"])) as seat:
        await seat.press("a")
        assert seat.says("Ones is already written")
        await seat.press("down", "down")
        assert seat.says("Fours: 4")
        await seat.press("up", "up")
        assert seat.says("Yatzy: 0")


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
        assert (seat.row("Bonus at 63"), seat.row("Total")) == (["50"], ["113"])
        await seat.press("backspace")
        assert (seat.row("Bonus at 63"), seat.row("Total")) == (["·"], ["45"])
        assert seat.says("18 more for the bonus")
        assert (seat.game.dice, seat.game.rolls_left) == (dice("66612"), 1)


async def test_a_yatzy_is_celebrated_and_stays_among_the_last_boxes():
    async with sit(rolled("44444")) as seat:
        await seat.press("n", "enter")
        assert seat.says("A Yatzy for Ada!")
        await seat.press("space")
        assert seat.says("Ada Yatzy 50 ★")


async def test_a_strict_game_has_no_take_back():
    async with sit(play_on(new_table(strict=True), 1)) as seat:
        await seat.press("u")
        assert seat.game.turn == 1
        assert seat.says("strict game")


async def test_names_are_shown_as_typed_and_the_columns_stay_in_line():
    names = ["[/b]", "Zoé", "李雷", "🎲", ":smile:", "Wolfeschlegelsteinhausenberger"]
    async with sit(new_table(*names)) as seat:
        for name in names:
            assert seat.says(name[:20])
            assert {cell_len(line) for line in seat.lines} == {80}
            assert all("…" in fault for fault in seat.cut_off())
            assert len(seat.row("Total")) == 4
            await seat.play_a_turn()


async def test_with_twelve_players_the_current_column_and_the_box_names_stay_in_view():
    names = [f"P{number:02}" for number in range(12)]
    async with sit(new_table(*names)) as seat:

        def heading():
            return "".join(span.text for span in seat.app.screen.card.lines[0])

        for name in names:
            assert name in heading()
            assert "Three of a kind" in seat.text
            await seat.play_a_turn()
        seen = set()
        for _ in names:
            await seat.press("right")
            assert "P00" in heading()
            seen |= {name for name in names if name in heading()}
        assert seen >= set(names[2:])


async def test_help_leaves_the_turn_as_it_was():
    async with sit(rolled("14466")) as seat:
        await seat.press("4", "5", "f")
        before = seat.text
        await seat.press("?")
        assert seat.says("Rules: Basic")
        await seat.press("space", "1", "escape")
        assert seat.text == before


async def test_a_small_terminal_says_what_it_needs_and_play_goes_on_after_a_resize():
    async with sit(rolled("14466"), size=(50, 12)) as seat:
        assert seat.says("needs 40x16, and this is 50x12")
        assert seat.says("--plain")
        await seat.press("space")
        await seat.pilot.resize_terminal(80, 24)
        await seat.press("1")
        assert "Roll 1 of 3" in seat.text
        assert "HELD" in seat.text


async def test_a_larger_terminal_gets_larger_dice_and_more_columns():
    async with sit(new_table(*"ABCDEFGHIJKL")) as seat:
        small = seat.app.screen.plan
        await seat.pilot.resize_terminal(160, 48)
        await seat.settle()
        large = seat.app.screen.plan
        assert large.die_size.width > small.die_size.width
        assert large.card.columns > small.card.columns >= 4


async def test_tumbling_dice_delay_no_key():
    async with sit(new_table()) as seat:
        seat.app.animation_level = "full"
        await seat.press("space", "1", "m", "enter")
        assert seat.game.turn == 1
        await seat.press("space")
        effects = seat.app.screen.effects
        await seat.until(lambda: effects.now is None)
        assert seat.game.dice


async def test_a_turn_by_mouse_alone():
    async with sit(new_table()) as seat:
        await seat.click("Roll ")
        await seat.click("●", nth=2)
        assert len(seat.table.held) == 1
        await seat.click("Space  Roll")
        await seat.click("Chance")
        assert (seat.game.turn, seat.game.rolls_left) == (0, 1)
        await seat.click("▶M Chance")
        assert seat.game.turn == 1
        await seat.click("undo")
        await seat.click("help")
        await seat.click("back", nth=-1)
        await seat.click("Write")
        assert list(seat.game.cards[0].boxes) == ["chance"]


@pytest.mark.parametrize("key", ["q", "Q", "ctrl+c", "ctrl+q"])
async def test_quitting_needs_no_question(key):
    async with sit(saved_game()) as seat:
        await seat.press("space", key)
        assert seat.has_quit
