"""Long builds, and what the coach does meanwhile."""

import threading
import time

import psutil
import pytest

from tests.playing import dice, host_of, new_table, play, play_on, saved_game
from tests.solver.small_rules import SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4, only
from yatzy_tui.coach.tips import tip_for
from yatzy_tui.engine import Roll
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.host import workshop
from yatzy_tui.host.background import Background
from yatzy_tui.records.database import Database
from yatzy_tui.records.reviews import unreviewed_games
from yatzy_tui.solver import cache

TINY_MAXI = only("maxi", "sixes", "pair", bonus_at=24)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def tip(host):
    host.send(do.AskForTip())
    (tipped,) = host.play_on()
    return tipped.tip


def test_a_build_waits_for_a_need_and_the_game_does_not_wait_for_the_build(held_build):
    host = host_of(new_table(rules=TINY_MAXI), background=Background())
    for command in do.Sync(), do.RollDice():
        host.send(command)
    assert (host.errand(), host.coaching.building) == (None, None)
    assert not tip(host).is_exact
    host.send(do.AskForChances())
    assert [type(event) for event in host.play_on()] == [did.ChancesKnown]
    wait_until(lambda: host.coaching.building == pytest.approx(0.55))
    held_build.set()
    wait_until(lambda: host.coaching.building is None)
    assert not cache.needs_a_long_build(TINY_MAXI)


def test_a_review_of_the_same_rules_waits_for_the_build(held_build):
    host = host_of(new_table("Ada", rules=TINY_MAXI, bots=["easy"]), background=Background())
    host.send(do.Sync())
    host.coaching.wait_for_build(pytest.fail, SMALL_TRIPLE)
    assert cache.needs_a_long_build(TINY_MAXI)
    host.coaching.wait_for_build(lambda share: held_build.set(), TINY_MAXI)
    assert not cache.needs_a_long_build(TINY_MAXI)


def test_a_rematch_keeps_the_build_and_other_rules_end_it(held_build):
    table = new_table("Ada", rules=TINY_MAXI, bots=["easy"])
    host = host_of(table, background=Background())
    host.send(do.Sync())
    wait_until(lambda: host.coaching.building == pytest.approx(0.55))
    for command in do.ClearTable(), do.Start(table.setup.rematch()), do.Sync():
        host.send(command)
    assert host.coaching.building == pytest.approx(0.55)
    for command in do.Start(new_table().setup), do.Sync():
        host.send(command)
    assert host.coaching.building is None
    assert cache.needs_a_long_build(TINY_MAXI)


def test_a_move_does_not_wait_for_the_tables_of_chances(monkeypatch):
    has_begun, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(workshop, "_chances", lambda *_: has_begun.set() or may_end.wait(60))
    host = host_of(new_table(rules="junior"), background=Background())
    reckoning = threading.Thread(target=host.chances_errand(), args=[print])
    reckoning.start()
    assert has_begun.wait(60)
    host.send(do.RollDice())
    assert tip(host).moves
    assert reckoning.is_alive()
    may_end.set()


@pytest.mark.own_cache
def test_the_real_table_takes_over_without_a_cache_and_no_process_is_left(home):
    home.mkdir()
    (home / "tables").write_text("not a folder")
    others, game = set(psutil.Process().children()), play([Roll(dice("123466"))], TINY_MAXI)
    shop = workshop.Workshop(TINY_MAXI, Background())
    shop.open()
    early = shop.answer(tip_for, game, print)
    wait_until(lambda: shop.building is None)
    late = shop.answer(tip_for, game, print)
    wait_until(lambda: len(set(psutil.Process().children()) - others) == 1)
    shop.close()
    assert set(psutil.Process().children()) == others
    rough, real = (cache.solution_for(TINY_MAXI, rough=each) for each in (True, False))
    assert (early, late) == (tip_for(rough, game), tip_for(real, game))
    assert early != late


@pytest.mark.parametrize("rules", [SMALL_MAXI, SMALL_TRIPLE, SMALL_YAMS4])
def test_every_level_plays_and_tips_are_taken_with_no_long_build(rules, held_build):
    levels = ["easy", "medium", "perfect", "champion"]
    host = host_of(new_table("Ada", rules=rules, tips=["Ada"], bots=levels), asks=False)
    while not host.table.game.is_over:
        heard = host.send(do.TakeTip() if host.table.game.dice else do.RollDice())
        assert not any(isinstance(event, did.Refused) for event in [*heard, *host.play_on()])
    assert cache.needs_a_long_build(rules)


def test_the_statistics_leave_a_long_build_to_the_app(run, held_build):
    slow = play_on(saved_game(rules=TINY_MAXI))
    play_on(saved_game(rules=only("junior", "sixes", "chance")))
    assert "given up in 1 game are not known yet" in run("stats", "--plain").out
    assert unreviewed_games(Database()) == [slow.id]
