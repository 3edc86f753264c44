from tests.playing import new_table, play_on
from tests.tui.seat import rolled, sit


async def choose_last_round(seat):
    await seat.press("tab")
    await seat.click("Last round")
    await seat.until("The win counts")


async def test_the_menu_ends_a_level_game_at_once_and_undo_goes_on():
    async with sit(play_on(new_table(), 4)) as seat:
        for answer in "escape", "enter":
            await choose_last_round(seat)
            assert not seat.game.is_over
            await seat.press(answer)
        await seat.until("Ended early, after round 2 of 14.")
        await seat.press("u")
        await seat.until("Round 3 of 14")


async def test_a_childs_keys_do_not_say_yes():
    async with sit(rolled("12346", children=["Ada"], strict=True)) as seat:
        await choose_last_round(seat)
        await seat.press("enter")
        assert seat.game.last_round is None
        await choose_last_round(seat)
        await seat.press("y")
        await seat.until("The game ends when everyone has written 1 box.")
        assert seat.game.last_round == 1
