import pytest

from tests.coach.test_game_review import FOUR_BOXES, GAMBLE, TWO_BOXES, last_gamble
from tests.playing import play_on, saved_game, turns
from tests.tui.seat import sit
from yatzy_tui.engine import Write
from yatzy_tui.records.results import count_games
from yatzy_tui.table.log import PadScore
from yatzy_tui.text.language import use_language


def is_on(seat, screen):
    return type(seat.app.screen).__name__ == screen


def cut_off(seat):
    """The card shortens its last label to make room for the arrows."""
    return [fault for fault in seat.cut_off() if "▲  ▼" not in str(fault)]


async def open_review(seat):
    await seat.press("v")
    await seat.until(lambda: not seat.app.screen.query_one("SlowJob").display)


async def test_stepping_to_a_mistake_and_trying_again():
    saved = saved_game(rules=TWO_BOXES, moves=last_gamble(Write("chance")).moves)
    moves = list(saved.table.moves)
    async with sit(saved) as seat:
        await open_review(seat)
        await seat.click("Step through")
        assert seat.says("Chose: Write 12 in Pair")
        await seat.press("end", "left", "m")
        assert seat.says("?? A costly mistake")
        assert seat.says("Better: Hold")
        await seat.press("m")
        assert seat.says("There are no more mistakes.")
        await seat.press("t", "3", "4")
        assert not seat.says("Better")
        await seat.press("5", "space")
        assert seat.says("! A play to win")
        await seat.press("u", "b", "enter")
        assert seat.says("A costly mistake")
        await seat.press("enter")
        assert is_on(seat, "StepsScreen")
        assert seat.table.moves == moves


async def test_the_mouse_steps_and_a_play_to_win_is_passed_over():
    async with sit(
        saved_game(rules=TWO_BOXES, moves=last_gamble(*GAMBLE).moves), (120, 50)
    ) as seat:
        await open_review(seat)
        await seat.click("Best average")
        stepper = seat.app.screen.stepper
        assert (stepper.at, seat.says("! A play to win")) == (4, True)
        await seat.click("◀")
        await seat.click("Next mistake")
        assert stepper.at == 3
        await seat.click("★")
        assert seat.says("The turning point")


async def test_real_dice_leave_only_the_box_to_choose():
    moves = [*turns("66123 chance"), PadScore("pair", 12)]
    async with sit(saved_game("Ada", rules=TWO_BOXES, moves=moves, real_dice=True)) as seat:
        await open_review(seat)
        await seat.press("enter", "t", "space")
        assert seat.says("No rolls left.")
        await seat.click("(12)")
        await seat.click("(12)")
        assert seat.says("The best move")
        await seat.press("escape", "right", "t")
        assert is_on(seat, "StepsScreen")
        assert seat.says("Only the points of this turn are known")


@pytest.mark.parametrize(("language", "size"), [("fi", (40, 16)), ("de", (80, 24))])
async def test_practice_from_the_menu_fits_and_ends_with_a_score(language, size):
    use_language(language)
    saved = play_on(saved_game("[/b]", "Bo", rules=FOUR_BOXES))
    async with sit(saved, size) as seat:
        await open_review(seat)
        await seat.press("m")
        assert cut_off(seat) == []
        await seat.press("escape", "escape", "tab", "down", "down", "enter", "enter")
        await seat.until(lambda: is_on(seat, "PuzzleScreen"))
        practice = seat.app.screen.practice
        assert practice.table.player.name == "[/b]"
        for _position in range(10):
            await seat.press("down", "enter")
            assert cut_off(seat) == []
            await seat.press("space")
        assert (is_on(seat, "PracticeScreen"), len(practice.answers)) == (True, 10)
        assert cut_off(seat) == []
        await seat.press("escape")
        assert (is_on(seat, "ResultsScreen"), count_games(saved.database)) == (True, 1)
