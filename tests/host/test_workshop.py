"""Long builds, and what the coach does meanwhile."""

import asyncio

import psutil
import pytest

from tests.playing import (
    dice,
    host_of,
    listen,
    new_table,
    play,
    play_on,
    running,
    saved_game,
    until,
)
from tests.solver.small_rules import SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4, only
from yatzy_tui.coach.analysis import tip_for
from yatzy_tui.engine import Roll
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.host.coaching import Pauses
from yatzy_tui.host.events import Errand
from yatzy_tui.host.worker import InlineRunner, JobFailed, Worker
from yatzy_tui.host.workshop import LongBuilds, Workshop
from yatzy_tui.records.database import Database
from yatzy_tui.records.games import unreviewed_games
from yatzy_tui.rules.writing import as_toml, describe
from yatzy_tui.solver import cache

TINY_MAXI = only("maxi", "sixes", "pair", bonus_at=24)
HALF_BUILT = {Errand.LONG_BUILD: 0.5}


async def tip(host):
    host.send(do.AskForTip())
    await until(lambda: host.coaching.tip)
    return host.coaching.tip


async def test_a_build_waits_for_a_need_and_the_game_does_not_wait_for_the_build(held_builds):
    host = host_of(new_table(rules=TINY_MAXI), workshop=held_builds)
    host.send(do.RollDice())
    await host.play_on()
    assert not cache.is_built(TINY_MAXI, rough=True)
    async with running(host) as heard:
        assert not (await tip(host)).is_exact
        host.send(do.AskForChances())
        await until(lambda: any(isinstance(event, did.ChancesKnown) for event in heard))
        assert host.coaching.busy == HALF_BUILT
        held_builds.may_end.set()
        await until(lambda: not host.coaching.busy)
    assert not cache.needs_a_long_build(TINY_MAXI)


async def test_a_rematch_keeps_the_build_and_other_rules_end_it(held_builds):
    table = new_table("Ada", rules=TINY_MAXI, bots=["easy"])
    host = host_of(table, workshop=held_builds)
    async with running(host) as heard:
        await until(lambda: host.coaching.busy == HALF_BUILT)
        for command in do.ClearTable(), do.Start(table.setup.rematch().rematch()):
            host.send(command)
            await host.play_on()
        assert did.CoachProgressed(Errand.LONG_BUILD, None) not in heard
        host.send(do.Start(new_table().setup))
        await until(lambda: not host.coaching.busy)
        held_builds.may_end.set()
    assert cache.needs_a_long_build(TINY_MAXI)


async def test_a_move_does_not_wait_for_the_tables_of_chances(held_builds):
    held_builds.holds = lambda rough, chances: chances
    host = host_of(new_table(rules=only("junior", "sixes", "chance")), workshop=held_builds)
    async with running(host):
        host.send(do.FollowChances(True))
        await until(lambda: host.coaching.busy == {Errand.CHANCES: 0.5})
        host.send(do.RollDice())
        assert (await tip(host)).moves


async def test_a_long_build_that_fails_is_told_and_the_rough_table_stays(empty_cache):
    tries = []

    class DiesOfLongBuilds(InlineRunner):
        async def run(self, job, progress):
            if job.func is cache.build and not job.keywords["rough"]:
                tries.append(job)
                raise JobFailed("MemoryError")
            return job(progress)

    workshop = Workshop(DiesOfLongBuilds, LongBuilds.MEANWHILE)
    host = host_of(new_table("Ada", rules=TINY_MAXI, bots=["easy"]), workshop=workshop)
    async with running(host) as heard:
        await until(lambda: did.CoachFailed("MemoryError") in heard)
        host.send(do.RollDice())
        assert (await tip(host)).moves
    assert (len(tries), host.coaching.busy) == (1, {})


async def test_a_table_that_failed_here_is_used_once_another_window_has_built_it(empty_cache):
    class DiesOfBuilds(InlineRunner):
        async def run(self, job, progress):
            if job.func is cache.build:
                raise JobFailed("SIGKILL")
            return job(progress)

    workshop = Workshop(DiesOfBuilds, LongBuilds.WAIT)
    game = play([Roll(dice("123466"))], TINY_MAXI)
    with pytest.raises(JobFailed):
        await workshop.answer(tip_for, game)
    cache.build(TINY_MAXI)
    assert (await workshop.answer(tip_for, game)).moves


async def test_a_game_of_computers_that_follows_another_at_once_gets_its_build(held_builds):
    held_builds.holds = lambda rough, chances: not rough and host.table.game.rules == TINY_MAXI
    first = new_table(rules=only("junior", "sixes", "chance"), bots=["easy"])
    host = host_of(first, workshop=held_builds, pauses=Pauses(first_roll=3600))
    async with running(host):
        await until(lambda: cache.is_built(first.game.rules))
        host.send(do.Start(new_table(rules=TINY_MAXI, bots=["easy"]).setup))
        await until(lambda: host.coaching.busy == HALF_BUILT)


@pytest.mark.own_cache
async def test_closing_in_mid_build_leaves_no_process_and_no_task(monkeypatch):
    monkeypatch.setattr(cache, "LONGEST_WAIT", 0)
    processes, tasks = set(psutil.Process().children()), asyncio.all_tasks()
    workshop = Workshop(Worker, LongBuilds.MEANWHILE)
    host = host_of(new_table("Ada", rules=TINY_MAXI, bots=["easy"]), workshop=workshop)
    await host.play_on()
    await until(lambda: set(psutil.Process().children()) - processes)
    await host.close()
    assert (set(psutil.Process().children()), asyncio.all_tasks()) == (processes, tasks)


@pytest.mark.own_cache
async def test_the_real_table_takes_over_without_a_cache_and_no_process_is_left(home, monkeypatch):
    monkeypatch.setattr(cache, "LONGEST_WAIT", 0)
    home.mkdir()
    (home / "tables").write_text("not a folder")
    others, game = set(psutil.Process().children()), play([Roll(dice("123466"))], TINY_MAXI)
    workshop = Workshop(Worker, LongBuilds.MEANWHILE)
    early = await workshop.answer(tip_for, game)
    await workshop.long_build(TINY_MAXI, print)
    late = await workshop.answer(tip_for, game)
    assert len(set(psutil.Process().children()) - others) == 1
    await workshop.close()
    assert set(psutil.Process().children()) == others
    rough, real = (cache.solution_for(TINY_MAXI, rough=each) for each in (True, False))
    assert (early, late) == (tip_for(rough, game), tip_for(real, game))
    assert early != late


@pytest.mark.parametrize("rules", [SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4])
async def test_every_level_plays_and_tips_are_taken_with_no_long_build(rules, empty_cache):
    levels = ["easy", "medium", "perfect", "champion"]
    host = host_of(new_table("Ada", rules=rules, tips=["Ada"], bots=levels))
    heard = listen(host)
    while not host.table.game.is_over:
        host.send(do.TakeTip() if host.table.game.dice else do.RollDice())
        await host.play_on()
        assert not any(isinstance(event, did.Refused) for event in heard)
    assert cache.needs_a_long_build(rules)


def test_a_pipe_with_a_seed_waits_for_the_table_and_one_without_does_not(run, empty_cache, home):
    home.mkdir()
    (file := home / "tiny.toml").write_text(as_toml(describe(TINY_MAXI)))
    game = "play", "--plain", "--rules", file, "--bot", "perfect"
    assert run(*game).status == 0
    assert cache.needs_a_long_build(TINY_MAXI)
    assert run(*game, "--seed", 1).status == 0
    assert not cache.needs_a_long_build(TINY_MAXI)


def test_the_statistics_leave_a_long_build_to_the_app(run, empty_cache):
    slow = play_on(saved_game(rules=TINY_MAXI))
    play_on(saved_game(rules=only("junior", "sixes", "chance")))
    assert "given up in 1 game are not known yet" in run("stats", "--plain").out
    assert unreviewed_games(Database()) == [slow.id]
