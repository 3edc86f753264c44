"""Which sounds follow which moves."""

import pytest

from tests.playing import ONE_SHORT_OF_THE_BONUS, dice, host_of, new_table, play_on, turns
from yatzy_tui.engine import Roll
from yatzy_tui.host import commands as do
from yatzy_tui.sound import sounds
from yatzy_tui.sound.listener import Listener
from yatzy_tui.table.log import Change
from yatzy_tui.table.players import Animal

FOX, BEAR = sounds.call(Animal.FOX), sounds.call(Animal.BEAR)


class Ear:
    """Stands in for the speaker at a table."""

    def __init__(self, table):
        self.host, self.played = host_of(table), []
        Listener(self.host, self)

    def play(self, cues):
        self.played = [cue() for cue in cues]

    def after(self, command):
        self.played = []
        self.host.send(command, sure=True)
        return self.played


def test_a_turn_from_its_call_to_the_next():
    ear = Ear(new_table())
    assert ear.played == [FOX]
    assert ear.after(do.RollDice()) == [sounds.roll((0, 1, 2, 3, 4))]
    assert ear.after(do.ToggleHold(0)) == [sounds.click(True)]
    assert ear.after(do.ToggleHold(0)) == [sounds.click(False)]
    ear.after(do.ToggleHold(1))
    assert ear.after(do.RollDice()) == [sounds.roll((0, 2, 3, 4))]
    total = sum(ear.host.table.game.dice)
    assert ear.after(do.WriteBox("chance")) == [sounds.points(total), BEAR]
    assert ear.after(do.WriteBox("chance")) == []  # refused
    assert ear.after(do.TakeBack()) == [FOX]
    assert ear.after(do.Redo()) == [BEAR]


def test_a_computer_beeps():
    ear = Ear(new_table("Ada", bots=["easy"], moves=[Roll(dice("12346"))]))
    assert ear.after(do.WriteBox("yatzy")) == [sounds.points(0), sounds.call(None)]


@pytest.mark.parametrize("is_laid_first", [True, False])
def test_a_yatzy_gets_its_tune_once(is_laid_first):
    ear = Ear(new_table(real_dice=True))
    played = ear.after(do.LayDice(dice("66666"))) if is_laid_first else []
    played = played + ear.after(do.WriteBox("yatzy", dice("66666")))
    assert played.count(sounds.yatzy()) == 1


def test_the_bonus_comes_between_the_note_and_the_call():
    ear = Ear(new_table("Ada", moves=[*turns(*ONE_SHORT_OF_THE_BONUS), Roll(dice("66612"))]))
    assert ear.after(do.WriteBox("sixes")) == [sounds.points(18), sounds.bonus(), FOX]


def test_the_winner_gets_the_fanfare_and_their_own_call():
    table = play_on(new_table())
    winner, box = table.setup.players[table.game.winners[0]], table.take_back().box
    played = Ear(table).after(do.WriteBox(box))
    assert played[-2:] == [sounds.winner(), sounds.call(winner.animal)]


def test_going_away_is_heard_only_if_it_passes_the_turn():
    ear = Ear(new_table("Ada", "Bo", "Cy"))
    assert ear.after(do.Reseat(Change.AWAY, 2)) == []
    assert ear.after(do.Reseat(Change.AWAY, 0)) == [BEAR]
