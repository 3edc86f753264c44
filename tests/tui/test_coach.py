"""Tips, computer players and chances of winning, at the table."""

import asyncio
from dataclasses import replace

import pytest

from tests.host.test_workshop import TINY_MAXI
from tests.plain.test_chances import needing_27
from tests.playing import dice, listen, new_table, saved_game, solution
from tests.tui.seat import rolled, sit
from yatzy_tui.config import CHANCES, PAUSES, remembered
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.host import workshop
from yatzy_tui.host.commands import RollDice
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame
from yatzy_tui.solver.answers import Chances
from yatzy_tui.solver.cache import is_built
from yatzy_tui.table.players import Help
from yatzy_tui.table.table import Table


@pytest.fixture
def pace(monkeypatch):
    solution()
    return lambda seconds: monkeypatch.setitem(PAUSES, "normal", seconds)


async def test_a_tip_marks_the_dice_and_says_what_it_aims_for():
    async with sit(saved_game(moves=[Roll(dice("61466"))])) as seat:
        await seat.press("t", "1")
        await seat.until("◆ Hold 6 6 6 It aims for")
        assert (seat.says("◆ 1 2 3 ◆ 4 ◆ 5"), seat.says("T takes the tip.")) == (True, True)
        assert SavedGame.load(Database(), 1).table.tipped == {0}
        await seat.press("space")
        assert "◆" not in seat.text


async def test_the_pointer_follows_the_tip_and_one_key_takes_it():
    async with sit(rolled("41122", times=3, tips=["Ada"])) as seat:
        await seat.until("A◆Ones")
        await seat.press("enter")
        assert seat.game.cards[0].boxes == {"ones": 2}
    async with sit(rolled("44235")) as seat:
        await seat.press("m", "t")
        await seat.until("takes the tip")
        assert seat.pointer is None
        await seat.press("t")
        assert (seat.table.held, seat.game.rolls_left) == ({0, 2, 3, 4}, 1)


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
        assert "held" in seat.text
        held_builds.may_end.set()
        await seat.until(lambda: seat.says("takes the tip"))
    assert is_built(seat.game.rules)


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


async def test_a_computers_turn_waits_for_no_key_and_shows_each_choice(pace):
    pace(0.1)
    async with sit(new_table("Ada", bots=["easy"])) as seat:
        await seat.press("space", "m", "enter")
        said, notice = set(), seat.app.screen.query_one("#turn > Notice")
        seat.app.host.subscribe(lambda _event: said.add(notice.content.plain))
        await seat.until("Easy bot wrote")
        assert any("Easy bot holds" in each for each in said)


async def test_computers_wait_while_the_menu_is_open(pace):
    pace(60)
    async with sit(new_table(bots=["easy"])) as seat:
        await seat.press("tab")
        pace(0.001)
        heard = listen(seat.app.host)
        await seat.press("down", "up", "down")
        assert heard == []
        await seat.press("escape")
        await seat.until(lambda: seat.game.turn)


async def test_a_closing_screen_is_deaf_to_the_game():
    async with sit(new_table()) as seat:
        screen = seat.app.screen
        tabletop, closing = screen.query_one("Tabletop"), seat.app.pop_screen()
        while tabletop.is_attached:
            await asyncio.sleep(0)
        seat.app.host.send(RollDice())
        await closing
        assert (len(seat.game.dice), screen.tray.faces) == (5, ())


async def test_the_settings_turn_chances_on_and_they_follow_the_game():
    async with sit(needing_27()) as seat:
        assert "%" not in seat.text
        await seat.press("tab")
        await seat.click("Settings…")
        await seat.click("Chance to win")
        await seat.press("escape")
        await seat.until("%")
        assert remembered("chances") == "on"
        await seat.press("1", "2", "space")  # two fours can't make 27
        await seat.until("100% 0%")
        await seat.press("tab")
        await seat.click("Players…")
        await seat.press("enter", *"Cy", "enter")
        await seat.until(lambda: seat.text.count("%") == 3)
        assert seat.table.tipped == set()


@pytest.mark.parametrize("table", [new_table(strict=True), new_table("Ada")])
async def test_no_chances_in_a_strict_game_or_alone(table):
    CHANCES.set("on")
    async with sit(table) as seat:
        assert "Chance to win" not in seat.text
        await seat.press("tab")
        await seat.click("Settings…")
        assert ("Language" in seat.text, "Chance to win" in seat.text) == (True, False)


async def test_the_old_figures_stay_while_keys_go_on_and_only_the_latest_is_asked(monkeypatch):
    asked, allowed = [], asyncio.Semaphore(1)

    async def slowly(_workshop, game, _progress):
        asked.append(game.turn)
        await allowed.acquire()
        return Chances((0.5 + game.turn / 10, 0.5 - game.turn / 10), is_exact=False)

    monkeypatch.setattr(workshop.Workshop, "chances", slowly)
    CHANCES.set("on")
    async with sit(new_table()) as seat:
        await seat.until(lambda: "~50%" in seat.text)
        await seat.press("space", "m", "enter", "space", "m", "enter")
        assert (seat.game.turn, seat.text.count("~50%")) == (2, 2)
        allowed.release()
        allowed.release()
        await seat.until(lambda: "~70%" in seat.text)
    assert asked == [0, 0, 2]


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_tip_says_that_it_plays_to_win(size):
    async with sit(needing_27(), size) as seat:
        await seat.press("t")
        await seat.until(lambda: seat.says("You need 27:"))
        assert not seat.cut_off()


async def test_a_child_is_shown_the_way_to_win_without_figures():
    table = needing_27().table
    bo, ada = table.setup.players
    setup = replace(table.setup, players=(bo, replace(ada, help=Help.CHILD)))
    async with sit(Table(setup, table.moves)) as seat:
        await seat.until(lambda: seat.app.host.coaching.tip)
        assert (seat.app.screen.tray.glowing, "%" in seat.text) == ({2, 3, 4}, False)


async def test_a_long_build_shows_its_progress_while_tips_come(held_builds):
    async with sit(new_table(rules=TINY_MAXI), workshop=held_builds) as seat:
        await seat.press("space", "t")
        await seat.until(lambda: seat.says("takes the tip") and "50%" in seat.text)
        assert seat.says("The coach is studying")
        held_builds.may_end.set()
        await seat.until(lambda: not seat.says("The coach is studying"))


async def test_the_card_marks_a_tip_under_rules_that_were_read_a_second_time():
    rules = rule_set("basic")
    for each in (rules, replace(rules, boxes=tuple(map(replace, rules.boxes)))):
        async with sit(rolled("41122", times=3, tips=["Ada"], rules=each)) as seat:
            await seat.until("takes the tip")
            assert seat.says("A◆Ones")
