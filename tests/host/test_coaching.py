"""What the host does without a key: computers' turns, tips and chances."""

import asyncio

import pytest

from tests.playing import dice, host_of, listen, new_table, play_on, running, saved_game, until
from yatzy_tui.config import PAUSES
from yatzy_tui.engine import Roll
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.host.coaching import PAUSES_TO_WATCH, Pauses
from yatzy_tui.host.worker import InlineRunner, JobFailed
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import SavedGame


def stored():
    return SavedGame.load(Database(), 1).table


def kinds(events):
    return [type(event) for event in events if not isinstance(event, did.CoachProgressed)]


async def nothing_more_happens():
    for _turn_of_the_loop in range(50):
        await asyncio.sleep(0)


@pytest.fixture
def endless_pauses(monkeypatch):
    monkeypatch.setitem(PAUSES, "normal", 3600)


async def test_a_computer_rolls_shows_its_choice_and_waits_before_making_it(endless_pauses):
    host = host_of(saved_game(bots=["perfect"]), pauses=Pauses(move=1))
    async with running(host) as heard:
        await until(lambda: did.ComputerChose in kinds(heard))
        await nothing_more_happens()
    assert kinds(heard) == [did.Rolled, did.ComputerChose]
    assert heard[0].by_computer
    held = sorted(host.table.game.dice[die] for die in host.table.held)
    assert (held, len(stored().moves)) == (list(heard[-1].move.hold), 1)


async def test_hurrying_goes_to_the_next_person_and_no_further(endless_pauses):
    host = host_of(play_on(saved_game("Ada", bots=["easy", "medium"]), 1), pauses=PAUSES_TO_WATCH)
    async with running(host):
        host.send(do.Hurry())
        await until(lambda: host.table.game.turn == 3)
        host.send(do.RollDice())
        host.send(do.WriteBox("yatzy"), sure=True)
        await nothing_more_happens()
    assert (host.table.game.turn, host.table.game.dice) == (4, ())


async def test_computers_wait_while_the_table_is_paused():
    host = host_of(play_on(saved_game("Ada", bots=["easy"]), 1))
    host.send(do.Pause(True))
    async with running(host) as heard:
        await nothing_more_happens()
        assert heard == []
        host.send(do.Pause(False))
        await until(lambda: host.table.game.turn == 2)


async def test_a_take_back_drops_the_move_that_a_computer_had_chosen(endless_pauses):
    host = host_of(play_on(saved_game("Ada", bots=["easy"]), 1), pauses=Pauses(move=1))
    async with running(host) as heard:
        await until(lambda: did.ComputerChose in kinds(heard))
        host.send(do.TakeBack())
        await nothing_more_happens()
    assert (kinds(heard)[-1], len(stored().moves)) == (did.TookBack, 1)


async def test_a_tip_is_noted_and_one_for_an_earlier_roll_is_dropped():
    class RollsMeanwhile(InlineRunner):
        async def run(self, job, progress):
            if host.table.game.rolls_used == 1:
                host.send(do.RollDice())
            return job(progress)

    host = host_of(saved_game(moves=[Roll(dice("61466"))]), workshop=Workshop(RollsMeanwhile))
    heard = listen(host)
    host.send(do.AskForTip())
    await host.play_on()
    assert (kinds(heard), stored().tipped) == ([did.Rolled], set())
    host.send(do.AskForTip())
    await host.play_on()
    assert (kinds(heard), stored().tipped) == ([did.Rolled, did.Tipped], {0})


async def test_a_whole_game_of_a_person_with_standing_tips_and_a_computer():
    host = host_of(saved_game("Ada", tips=["Ada"], bots=["easy"]))
    while not host.table.game.is_over:
        assert did.Refused not in kinds(
            host.send(do.TakeTip() if host.coaching.tip else do.RollDice())
        )
        await host.play_on()
    assert stored().game.winners == host.table.game.winners
    assert list(host.table.game.winners) == [0]


async def test_chances_follow_the_game_only_while_that_is_asked_for():
    host = host_of(new_table(rules="junior"))
    async with running(host) as heard:
        host.send(do.FollowChances(True))
        await until(lambda: kinds(heard) == [did.ChancesKnown])
        host.send(do.RollDice())
        await until(lambda: kinds(heard)[1:] == [did.Rolled, did.ChancesKnown])
        host.send(do.FollowChances(False))
        host.send(do.RollDice())
        await nothing_more_happens()
    assert kinds(heard)[3:] == [did.Rolled]


async def test_without_the_solver_the_cause_is_told_once_and_the_computers_play_on():
    class Dies(InlineRunner):
        async def run(self, job, progress):
            raise JobFailed("SIGKILL")

    host = host_of(saved_game(rules="junior", bots=["perfect"]), workshop=Workshop(Dies))
    heard = listen(host)
    await host.play_on()
    assert stored().game.is_over
    assert [each for each in heard if isinstance(each, did.CoachFailed)] == [
        did.CoachFailed("SIGKILL")
    ]
