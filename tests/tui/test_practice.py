from random import Random

from tests.coach.test_game_review import FOUR_BOXES
from tests.playing import host_of, new_table, play_on, saved_game, solution
from tests.solver.small_rules import SMALL_MAXI
from tests.tui.seat import Seat, app_for, sit
from yatzy_tui.coach.puzzles import simulated_puzzles
from yatzy_tui.host.practice import Learner, Practice
from yatzy_tui.records.results import count_games
from yatzy_tui.table.players import Player
from yatzy_tui.tui.app import YatzyApp
from yatzy_tui.tui.practice.puzzle import PuzzleScreen
from yatzy_tui.tui.practice.screen import PracticeScreen

LEARNER = Learner("Ada", "Player", FOUR_BOXES, seed=1)


def one_puzzle(rules):
    return simulated_puzzles(solution(rules), rules, Player("Ada"), 1, Random(1))[0]


async def test_practice_from_the_menu_fits_and_ends_with_a_score():
    play_on(saved_game("[/b]", rules=FOUR_BOXES))
    async with sit(saved := saved_game("[/b]", rules=FOUR_BOXES), (40, 16)) as seat:
        await seat.press("tab")
        await seat.click("Practice")
        await seat.until("Position 1 of 10")
        assert seat.says("This is from a game that [/b] played.")
        for _position in range(10):
            await seat.press("down", "enter")
            assert seat.cut_off() == []
            await seat.press("space")
        await seat.until("Score:")
        assert seat.says("of 10")
        assert seat.cut_off() == []
        await seat.press("escape")
        assert seat.says("[/b], your turn")
        assert (count_games(saved.database), saved.table.moves) == (2, [])


async def test_leaving_a_practice_that_stands_alone_quits():
    async with YatzyApp(host_of(new_table()), learner=LEARNER).run_test() as pilot:
        seat = Seat(pilot)
        await seat.until("Position 1 of 10")
        await seat.press("down", "escape")
        assert (seat.pointer, seat.has_quit) == (None, False)
        await seat.press("escape")
        await seat.until(lambda: seat.has_quit)


async def test_a_double_tap_skips_no_verdict_and_the_dice_follow_the_rules():
    practice = Practice([one_puzzle(FOUR_BOXES), one_puzzle(SMALL_MAXI)])
    async with sit(new_table()) as seat:
        await seat.app.push_screen(PuzzleScreen(seat.app.host, practice))
        await seat.press("down", "enter", "enter", at=[1000, 1001, 1001.1])
        assert seat.says("Chose: Write")
        await seat.click("Next")
        await seat.until("Position 2 of 2")
        assert (len(seat.app.screen.query("Die")), seat.says("1-6 hold")) == (6, True)


def test_the_look_of_the_score(snap_compare):
    async def practise(pilot):
        await pilot.app.push_screen(PracticeScreen(pilot.app.host, LEARNER))
        await (seat := Seat(pilot)).until("Position 1 of 10")
        await seat.press(*["down", "enter", "space"] * 3, "escape")
        await seat.until("Score:")

    assert snap_compare(app_for(new_table()), run_before=practise)
