import asyncio
from contextlib import asynccontextmanager

import pytest
from rich.cells import cell_len

from tests.coach.test_game_review import FOUR_BOXES, GAMBLE, TWO_BOXES, last_gamble, reviewed
from tests.playing import new_table, play_on, turns
from tests.tui.seat import Seat, app_for, sit
from yatzy_tui.engine import Write
from yatzy_tui.host.reviews import review_in_full
from yatzy_tui.host.worker import InlineRunner, JobFailed
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.render.review import RoundChart
from yatzy_tui.table.log import PadScore
from yatzy_tui.text import lessons
from yatzy_tui.text import review as words
from yatzy_tui.text.language import LANGUAGES, _, use_language
from yatzy_tui.tui.keymap import key_name
from yatzy_tui.tui.review.screen import ReviewScreen


@asynccontextmanager
async def review_of(table, size=(80, 24), workshop=None, until="Best moment"):
    async with sit(new_table(), size, workshop) as seat:
        await seat.app.push_screen(ReviewScreen(seat.app.host, table))
        await seat.until(until)
        yield seat


async def test_each_moment_is_a_key_or_a_click_from_its_step():
    async with review_of(last_gamble(Write("chance"))) as seat:
        assert seat.says("The dice were kindest to Ada")
        assert seat.says("25 in Chance")
        assert not seat.says("Luck")
        await seat.press("b")
        assert seat.says("Chose: Write 25 in Chance")
        await seat.press("escape")
        await seat.click("Bo 36")
        assert seat.is_lit("Bo 36")
        await seat.click("Costliest move")
        assert seat.says("A costly mistake")
        await seat.press("escape", "left")
        assert seat.is_lit("Ada 37")
        await seat.click_at(*seat.find("█", -1))
        assert seat.says("Ada Round 1 of 2")


async def test_details_has_the_sum_with_the_sign_of_the_luck():
    table = new_table(rules=TWO_BOXES, moves=turns(*["66665 pair", "12345 pair"], "66666 chance"))
    async with review_of(play_on(table)) as seat:
        await seat.click("Details")
        assert seat.says("Luck +")
        assert seat.says("Total 42")
        await seat.press("right")
        assert seat.says("Luck -")


async def test_stepping_to_a_mistake_and_trying_again():
    table = last_gamble(Write("chance"))
    moves = list(table.moves)
    async with review_of(table) as seat:
        await seat.click("Every move")
        assert seat.says("Chose: Write 12 in Pair")
        await seat.press("end", "left", "shift+right", "pagedown", "m")
        assert seat.says("A costly mistake")
        assert seat.says("◆ Better: Hold")
        assert seat.is_lit("Try again")
        await seat.press("d")
        assert seat.says("lowers the chance of winning")
        await seat.press("d", "m")
        assert seat.says("There are no more mistakes.")
        await seat.press("t", "3", "4")
        assert not seat.says("Better")
        await seat.press("5", "space")
        assert seat.says("A play to win")
        await seat.press("u", "b", "enter")
        assert seat.says("A costly mistake")
        await seat.press("tab")
        assert seat.says("The moves, best first")
        await seat.click("Back")
        await seat.press("enter")
        assert seat.says("M next mistake")
        assert table.moves == moves


async def test_the_mouse_steps_and_a_play_to_win_is_no_mistake():
    async with review_of(last_gamble(*GAMBLE), (120, 35)) as seat:
        await seat.press("enter", "end")
        await seat.click("←")
        assert seat.says("A play to win")
        assert seat.is_lit("Next")
        await seat.click("next mistake")
        assert seat.says("There are no more mistakes.")
        await seat.wheel(20, 3, 1)
        assert seat.says("Chose: Write 28 in Chance")
        await seat.press("up")
        assert seat.says("Bo Round 1 of 2")


async def test_real_dice_leave_only_the_box_to_choose():
    moves = [*turns("66123 chance"), PadScore("pair", 12)]
    async with review_of(new_table("Ada", rules=TWO_BOXES, moves=moves, real_dice=True)) as seat:
        assert seat.says("The total after each round")
        await seat.press("enter", "t", "space")
        assert seat.says("No rolls left.")
        await seat.click("+12")
        await seat.click("+12")
        assert seat.says("The best move")
        await seat.press("escape", "right", "t")
        assert seat.says("Ada wrote 12 in Pair.")
        assert seat.says("Only the points of this turn are known")


async def test_in_a_crowd_the_players_in_view_come_first():
    may_end, closed = asyncio.Event(), []

    class SlowInFull(InlineRunner):
        async def run(self, job, progress):
            if job.func is review_in_full:
                await may_end.wait()
            return job(progress)

        async def close(self):
            closed.append(self)

    table = play_on(new_table(*(f"P{n}" for n in range(20)), rules=TWO_BOXES))
    async with review_of(table, workshop=Workshop(SlowInFull)) as seat:
        await seat.press("left")
        await seat.until("Best moment")
        await seat.press("b")
        assert not seat.says("kindest")
        may_end.set()
        await seat.until("The dice were kindest to")
        await seat.press("b")
        assert seat.says("Chose: Write")
        await seat.press("escape", "escape")
        await seat.until(lambda: len(closed) == 2)


async def test_a_long_build_is_named_and_shows_how_far_it_has_come():
    class Building(InlineRunner):
        async def run(self, job, progress):
            progress(0.37)
            await asyncio.Event().wait()

    table = play_on(new_table(rules="maxi"))
    async with review_of(table, workshop=Workshop(Building), until="37%") as seat:
        assert seat.says("The coach is working out these rules.")


async def test_a_coach_that_fails_says_why():
    class Dying(InlineRunner):
        async def run(self, job, progress):
            raise JobFailed("SIGKILL")

    async with review_of(last_gamble(*GAMBLE), workshop=Workshop(Dying), until="SIGKILL") as seat:
        await seat.press("enter", "m", "b", "d", "right", "escape", "escape")
        assert seat.says("Ada, your turn")


async def test_the_review_and_its_steps_survive_every_size():
    table = play_on(new_table("[/b]", "Wolfgang Amadeus", bots=["easy"], rules=FOUR_BOXES))
    use_language("fi")
    async with review_of(table, until="Paras hetki") as seat:
        for key in "right", "m", "t":
            await seat.press(key)
            for size in (40, 16), (120, 34), (80, 22):
                await seat.resize(*size)
                assert seat.cut_off() == [], (key, size)


@pytest.mark.parametrize("rounds", [1, 14, 52, 120])
@pytest.mark.parametrize("width", [36, 78, 194])
def test_the_chart_is_true_to_its_figures_from_zero(rounds, width):
    story = words.Story("", "", [0.25] * (rounds - 1) + [1], ("100%", "50%", "0%"), rounds)
    chart = RoundChart(story, width)
    lines = ["".join(text for text, _style in line) for line in chart.lines(10, "", "", "")]
    assert max(map(len, lines)) <= width
    assert [lines[at].split()[0] for at in (0, 4, 8, 9)] == ["100%", "50%", "0%", "Round"]
    for x in (x for x, character in enumerate(lines[7]) if character == "█"):
        height = sum(line[x] == "█" for line in lines[:8])
        assert height == 8 * story.shares[chart.round_at(x) - 1]
    assert "█" in lines[0]


def test_a_tiny_change_of_chance_goes_unsaid():
    choice = reviewed(last_gamble(*GAMBLE)).steps[4].choice
    assert "raises the chance" in lessons.in_round_figures(choice)
    barely = choice.chosen._replace(chance=choice.better.chance + 0.001)
    assert lessons.in_round_figures(choice._replace(chosen=barely)) == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_buttons_fit_the_smallest_screen(language):
    use_language(language)
    enter = key_name("enter")
    for label in f"{enter}  {_('Every move')}", f"{enter}  {_('Next')}", f"U  {_('Try again')}":
        assert cell_len(label) <= 18
    assert cell_len(f"→  {_('Next')}") <= 11


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        *((keys, (80, 24)) for keys in ("", "d", "c", "cd", "ct")),
        *((keys, size) for keys in ("", "c") for size in ((40, 16), (160, 45))),
    ],
    ids=lambda value: (value or "review") if isinstance(value, str) else "{}x{}".format(*value),
)
def test_the_look(snap_compare, keys, size):
    async def open_review(pilot):
        table = play_on(new_table(rules=FOUR_BOXES))
        await pilot.app.push_screen(ReviewScreen(pilot.app.host, table))
        await (seat := Seat(pilot)).until("Best moment")
        await seat.press(*keys)

    assert snap_compare(app_for(new_table()), terminal_size=size, run_before=open_review)
