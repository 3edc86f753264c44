"""A player keeps their colour."""

from hypothesis import given
from hypothesis import strategies as st

from tests.playing import new_table, play_on
from yatzy_tui.host.commands import AddPlayer
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.host import Host
from yatzy_tui.records.colours import own_colours
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import latest_evening
from yatzy_tui.records.history import summaries
from yatzy_tui.records.stats import statistics
from yatzy_tui.records.store import Store
from yatzy_tui.table.colours import COLOURS, shared_out
from yatzy_tui.table.players import Level, Player
from yatzy_tui.table.setup import Setup


def looks(players):
    return {player.name: player.colour % COLOURS for player in players}


def begun(setup):
    store = Store(Database())
    store.begin(setup)
    return store


def played(*names, setup=None):
    store = begun(setup or new_table(*names).setup)
    play_on(store.current)
    return looks(store.current.table.setup.players)


def test_the_same_colour_in_every_game_and_on_every_page():
    assert played("Ada", "Bo") == {"Ada": 0, "Bo": 1}
    assert played("Cy", "bo") == {"Cy": 2, "Bo": 1}
    database, everyone = Database(), {"Ada": 0, "Bo": 1, "Cy": 2}
    assert looks(statistics(database).players) == everyone
    assert looks(statistics(database, "Cy").players) == {"Cy": 2}
    assert looks(latest_evening(database).players) == everyone
    assert looks(summaries(database)[0].players) == {"Cy": 2, "Bo": 1}


def test_newcomers_keep_the_colours_of_the_set_up_wherever_they_sit():
    played("Ada", "Bo")
    draft = Draft.prepared(Database())
    draft.remove(0)
    for name in "Cy", "Di", "Ada":
        draft.add(name)
    draft.move(2, -2)
    shown = looks(draft.players)
    assert shown == {"Ada": 0, "Bo": 1, "Cy": 2, "Di": 3}
    assert played(setup=draft.setup()) == shown == looks(statistics(Database()).players)


def test_the_longer_known_keeps_a_colour_that_two_have():
    played(*"ABCDEFGH")
    assert played("Ida") == {"Ida": 0}
    assert played("Ida", "B", "A") == {"A": 0, "B": 1, "Ida": 2}
    assert played("Jo", "B") == {"B": 1, "Jo": 2}
    assert played("Jo") == {"Jo": 2}


def test_a_computer_keeps_its_colour_in_another_language():
    rules = new_table("Ada").setup.rules
    played(setup=Setup(rules, (Player("Ada"), Player("Easy", 1, Level.EASY))))
    french = Player("Facile", 0, Level.EASY), Player("Bo", 1)
    assert played(setup=Setup(rules, french)) == {"Facile": 1, "Bo": 2}
    assert looks(summaries(Database())[0].players) == {"Facile": 1, "Bo": 2}
    assert sorted(looks(statistics(Database()).players).values()) == [0, 1, 2]
    assert own_colours(Database()).of("Lätt", Level.EASY) == 1


def test_latecomers_bring_their_colours():
    played("Ada", "Bo", "Cy")
    host = Host(begun(new_table("Ada").setup))
    for name in "cy", "Di":
        host.send(AddPlayer(name))
    assert looks(host.table.setup.players) == {"Ada": 0, "Cy": 2, "Di": 3}


@given(st.lists(st.none() | st.integers(0, 40), max_size=12), st.integers(41, 60))
def test_nobody_shares_while_colours_last(own, unused):
    assert len({c % COLOURS for c in shared_out(own, unused)}) == min(len(own), COLOURS)
