"""The running game, without a screen."""

import pytest

from tests.faults import full_disk
from tests.playing import dice, host_of, listen, new_table, play_on, saved_game, turns
from yatzy_tui.engine import Reason, Roll
from yatzy_tui.host import commands as do
from yatzy_tui.host import events as did
from yatzy_tui.host.events import Doubt
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import Obstacle
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.log import Refusal


def stored(game_id=1):
    return SavedGame.load(Database(), game_id).table


def kinds(events):
    return [type(event) for event in events]


def refusal(host, command):
    (event,) = host.send(command)
    return event.error.reason


def rolled(faces, **options):
    return host_of(saved_game(moves=[Roll(dice(faces))], **options))


def test_a_move_is_in_the_file_when_it_is_reported():
    host = host_of(saved_game())
    in_the_file = []
    host.subscribe(lambda event: in_the_file.append(len(stored().moves)))
    host.send(do.RollDice())
    (wrote,) = host.send(do.WriteBox("chance"))
    assert (in_the_file, stored().turns) == ([1, 2], [wrote.turn])


def test_every_listener_hears_events_with_their_facts_until_it_leaves():
    host = rolled("61466")
    stays, leaves = listen(host), []
    leave = host.subscribe(leaves.append)
    host.send(do.ToggleHold(2))
    leave()
    host.send(do.RollDice())
    roll = did.Rolled(0, host.table.game.dice, {2}, 1, is_yatzy=False, by_computer=False)
    assert stays == [did.Held(die=2, face=4, is_held=True), roll]
    assert leaves == stays[:1]


def test_a_zero_is_confirmed_by_a_yes_or_by_asking_again():
    for answer in do.Confirm(), do.WriteBox("yatzy"):
        host = rolled("66655")
        assert host.send(do.WriteBox("yatzy")) == [did.NeedsConfirming(Doubt.ZERO, "yatzy")]
        host.send(do.Sync())
        assert kinds(host.send(answer)) == [did.Wrote]


@pytest.mark.parametrize("between", [do.Confirm(yes=False), do.PointAt("ones"), do.RollDice()])
def test_any_other_command_drops_the_question(between):
    host = rolled("66655")
    host.send(do.WriteBox("yatzy"))
    host.send(between)
    assert (host.send(do.Confirm()), host.table.turns) == ([], [])


def test_a_pipe_is_asked_nothing():
    host = host_of(saved_game(moves=[Roll(dice("66655"))]), asks=False)
    assert kinds(host.send(do.WriteBox("yatzy"))) == [did.Wrote]


def test_a_bad_box_leaves_no_real_dice_behind():
    host = host_of(saved_game("Ada", moves=turns("11123 ones"), real_dice=True))
    assert refusal(host, do.WriteBox("ones", dice("11111"))) is Reason.BOX_WRITTEN
    assert host.table.game.dice == ()


@pytest.mark.parametrize(
    "command",
    [
        do.RollDice(),
        do.ToggleHold(0),
        do.LayDice(dice("11111")),
        do.PointAt("ones"),
        do.WriteBox("ones"),
        do.AskForTip(),
    ],
)
def test_a_person_cannot_move_for_a_computer(command):
    host = host_of(saved_game(bots=["easy"], moves=[Roll(dice("12346"))]))
    assert refusal(host, command) is Refusal.COMPUTERS_TURN


def test_a_fault_is_reported_once_and_leaving_asks_until_it_is_over(monkeypatch):
    host = host_of(saved_game())
    with full_disk(monkeypatch):
        assert kinds(host.send(do.RollDice())) == [did.Rolled, did.NotSaved]
        assert kinds(host.send(do.WriteBox("chance"))) == [did.Wrote]
        assert host.send(do.Leave()) == [did.NeedsConfirming(Doubt.UNSAVED)]
    assert host.send(do.Sync()) == [did.SavedAgain()]
    assert (host.send(do.Leave()), len(stored().turns)) == ([did.Left()], 1)


def test_an_unsaved_game_is_saved_after_another_has_taken_its_place(monkeypatch):
    host = host_of(saved_game())
    with full_disk(monkeypatch):
        host.send(do.RollDice())
        host.send(do.Start(new_table("Cy").setup))
    host.send(do.Sync())
    assert (len(stored(1).moves), stored(2).game.players, host.fault) == (1, ("Cy",), None)


def test_a_move_in_a_window_that_has_fallen_behind_is_not_made():
    ahead = rolled("66655")
    behind = host_of(SavedGame.load(Database(), 1))
    ahead.send(do.WriteBox("chance"))
    assert behind.send(do.WriteBox("sixes")) == [did.OtherWindow(forked=False)]
    assert behind.table.moves == ahead.table.moves


def test_renaming_and_merging():
    saved_game("Ada", "Cy")
    host = host_of(saved_game("Aad", "Bo"))
    assert host.send(do.Rename("Bo", "Bob")) == [did.Renamed("Bo", "Bob")]
    assert host.send(do.Rename("Aad", "ada")) == [did.NeedsConfirming(Doubt.MERGE, "Aad", "Ada")]
    host.send(do.Confirm())
    assert host.table.game.players == ("Ada", "Bob")
    (refused,) = host.send(do.Rename("Bob", "Ada"))
    assert refused.error.obstacle is Obstacle.PLAYED_TOGETHER


@pytest.mark.parametrize("turns_played", [None, 2], ids=["at the end", "when idle"])
def test_the_file_alone_has_the_game(turns_played, home):
    host = host_of(play_on(saved_game(), turns_played))
    host.send(do.PointAt(None))
    for _second in range(3 if turns_played else 0):
        host.send(do.Sync())
    copy = home / "copy.db"
    copy.write_bytes((home / "games.db").read_bytes())
    assert SavedGame.load(Database(copy), 1).table.moves == host.table.moves
