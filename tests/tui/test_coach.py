import pytest

from tests.playing import dice, new_table, play_on, saved_game, solution
from tests.tui.seat import sit
from yatzy_tui.config import PAUSES
from yatzy_tui.engine import Roll
from yatzy_tui.host.draft import Draft
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.solver.cache import is_built


@pytest.fixture
def pace(monkeypatch):
    solution()
    return lambda seconds: monkeypatch.setitem(PAUSES, "normal", seconds)


async def test_a_tip_marks_the_dice_and_says_what_the_others_give_up():
    solution()
    async with sit(saved_game(moves=[Roll(dice("61466"))])) as seat:
        await seat.press("t", "1")
        await seat.until(lambda: seat.says("Hold ::: ::: ::: T takes the tip It aims for"))
        assert seat.says("✦ 1 ✦ 2 3 ✦ 4 ✦ ✦ 5 ✦")
        assert seat.says("Hold : : ::: ::: ::: −")
        assert SavedGame.load(Database(), 1).table.tipped == {0}
        await seat.press("space")
        assert "✦" not in seat.text


async def test_a_tip_marks_the_box():
    solution()
    async with sit(new_table(real_dice=True)) as seat:
        await seat.press(*"11141", "t")
        await seat.until(lambda: seat.says("Write 4 in Ones."))
        assert "A✦Ones" in seat.text


@pytest.mark.parametrize(
    ("options", "keys", "why"),
    [
        ({}, "t", "Roll first"),
        ({"strict": True}, " t", "no tips"),
    ],
)
async def test_no_tip(options, keys, why):
    async with sit(new_table(**options)) as seat:
        await seat.press(*keys)
        assert seat.says(why)
        assert not seat.table.tipped


async def test_the_table_is_built_in_the_background_while_play_goes_on(held_builds):
    async with sit(new_table(rules="forced"), workshop=held_builds) as seat:
        await seat.press("space", "t")
        await seat.until(lambda: seat.says("The coach is working out these rules."))
        await seat.press("1")
        assert "HELD" in seat.text
        held_builds.may_end.set()
        await seat.until(lambda: seat.says("takes the tip"))
    assert is_built(seat.game.rules)


async def test_the_setup_turns_tips_on_for_one_player_and_adds_computers(pace):
    pace(60)
    async with sit(Draft()) as seat:
        await seat.click("Computers")
        await seat.click("★★·")
        await seat.press("escape", *"Kid", "enter", *"Ada", "enter")
        await seat.click("○ tips")
        await seat.click("Start the game")
        assert seat.game.players == ("Kid", "Ada", "Perfect bot")
        await seat.press("space")
        await seat.until(lambda: "✦" in seat.text)
        await seat.press("m", "enter", "space")
        assert "✦" not in seat.text


async def test_a_computers_turn_waits_for_no_key_and_shows_each_choice(pace):
    pace(0.05)
    async with sit(new_table("Ada", bots=["easy"])) as seat:
        said = set()
        tell = seat.view.say
        seat.view.say = lambda notice, *tone: (said.add(notice), tell(notice, *tone))
        await seat.press("space", "m", "enter")
        await seat.until(lambda: seat.game.turn == 2)
        await seat.settle()
        assert any("Easy bot holds" in notice for notice in said)
        assert seat.says("Easy bot wrote")


async def test_people_cannot_move_for_a_computer_but_can_skip_ahead_and_take_back(pace):
    pace(60)
    async with sit(new_table("Ada", bots=["easy", "medium"])) as seat:
        await seat.press("space", "m", "enter", "enter", "1", "a", "t")
        assert (seat.game.turn, seat.game.dice) == (1, ())
        await seat.press("space", "space", at=[1000, 1000.1])
        await seat.until(lambda: seat.game.turn == 3)
        assert seat.game.dice == ()
        theirs = seat.game.cards[1:]
        await seat.press("u")
        assert seat.says("Ada took back")
        await seat.press("enter", "space")
        await seat.until(lambda: seat.game.turn == 3)
        assert seat.game.cards[1:] == theirs


async def test_a_game_of_computers_alone_plays_to_its_review(pace):
    pace(0.001)
    async with sit(saved_game(bots=["perfect"])) as seat:
        await seat.until(lambda: seat.says("Perfect bot scored"))
        await seat.click("Review")
        await seat.until(lambda: seat.says("Perfect bot gave up nothing."))


async def test_the_review_opens_from_the_history_and_the_statistics_catch_up():
    solution()
    play_on(saved_game())
    play_on(saved_game("Cy"))
    async with sit(Draft()) as seat:
        await seat.press("f3", "down", "enter", "v")
        await seat.until(lambda: seat.says("Ada: the costliest choices"))
        await seat.press("escape", "escape", "tab", "right", "right", "right")
        await seat.until(lambda: seat.says("Points given up per game"))
        assert seat.says("Cy")


async def test_the_setup_says_how_each_level_plays():
    async with sit(Draft()) as seat:
        await seat.click("Computers")
        await seat.click("★★··")
        assert seat.says("Plays for the best average.")
        await seat.click("★★★·")
        assert seat.says("Champion bot ★★★★")
        assert seat.says("Plays to win.")
