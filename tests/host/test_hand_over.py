"""When the game stops for the keyboard to be passed, and who may pass it."""

import pytest

from tests.playing import dice, host_of, new_table, play_on
from yatzy_tui.engine import Roll
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did


def shared(*names, played=0, children=("Mia", "Max"), **options):
    host = host_of(play_on(new_table(*names, children=children, **options), played))
    host.send(do.ShareKeyboard())
    return host


def stop(host):
    hand_over = host.keyboard.hand_over
    return hand_over and ("locked" if hand_over.is_locked else "open")


@pytest.mark.parametrize(
    ("names", "bots", "stops"),
    [
        ("Mia Erik Anna", [], ["open", "locked", None, "open"]),
        ("Erik Anna", [], [None, None, None]),
        ("Mia", [], ["open", "open"]),
        ("Mia Max", [], ["open", "locked", "locked"]),
        ("Mia", ["easy"], ["open", "open", "open"]),
        ("Erik Mia", ["easy", "medium"], [None, "open", "open", None, "locked", "open"]),
    ],
)
def test_the_stop_before_each_turn_follows_from_the_saved_game(names, bots, stops):
    hosts = (shared(*names.split(), bots=bots, played=played) for played in range(len(stops)))
    assert list(map(stop, hosts)) == stops


def test_there_is_none_with_real_dice_or_in_mid_turn_or_unless_asked_for():
    assert stop(shared("Mia", real_dice=True)) is None
    assert stop(shared("Mia", moves=[Roll(dice("12345"))])) is None
    assert stop(host_of(new_table("Mia", children=["Mia"]))) is None


async def test_neither_a_person_nor_a_computer_moves_until_the_keyboard_is_taken():
    host = shared("Mia", bots=["easy"], played=1, rules="junior")
    await host.play_on()
    assert (host.table.game.turn, host.table.game.dice) == (1, ())
    assert host.send(do.TakeKeyboard()) == [did.KeyboardTaken(1)]
    await host.play_on()
    assert host.send(do.RollDice()) == []
    assert (host.table.game.turn, host.table.game.dice) == (2, ())


def test_it_locks_again_when_her_box_is_taken_back_and_written_anew():
    host = shared("Mia", "Erik", played=1)
    assert host.keyboard.is_with_a_child
    host.send(do.TakeKeyboard())
    assert (stop(host), host.keyboard.is_with_a_child) == (None, False)
    host.send(do.TakeBack())
    assert (stop(host), host.keyboard.is_with_a_child) == (None, True)
    host.send(do.WriteBox("chance"))
    assert stop(host) == "locked"


def test_a_rematch_that_she_starts_after_the_last_turn_is_locked():
    host = shared("Erik", "Anna", "Mia", played=None, rules="junior")
    host.send(do.Start(host.table.setup.rematch()))
    assert (host.table.player.name, stop(host)) == ("Anna", "locked")


async def test_nothing_is_held_for_her_and_a_zero_is_not_questioned():
    host = shared("Mia", moves=[Roll(dice("61626"))])
    await host.play_on()
    assert (host.coaching.tip.best.hold, host.table.held) == ((6, 6, 6), set())
    assert isinstance(host.send(do.WriteBox("yatzy"))[0], did.Wrote)
