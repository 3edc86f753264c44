"""A player keeps their colour, their animal and their kind of help."""

from hypothesis import given
from hypothesis import strategies as st

from tests.playing import new_table, play_on
from yatzy_tui.host.commands import AddPlayer
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import latest_evening
from yatzy_tui.records.players import known_players
from yatzy_tui.records.results import summaries
from yatzy_tui.records.stats import statistics
from yatzy_tui.records.store import SavedGame, Store
from yatzy_tui.table.players import COLOURS, Animal, Help, Level, Player, Usher
from yatzy_tui.table.setup import Setup
from yatzy_tui.text.coach import bot_name


def looks(players):
    return {player.name: player.colour for player in players}


def animals(players):
    return {player.name: player.animal for player in players}


def begun(setup, recall=True):
    store = Store(Database())
    store.begin(setup, recall)
    return store


def played(*names, setup=None, recall=True):
    store = begun(setup or new_table(*names).setup, recall)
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
    everyone = {"Ada": "fox", "Bo": "bear", "Cy": "frog"}
    assert animals(statistics(database).players) == everyone
    assert animals(latest_evening(database).players) == everyone
    assert animals(summaries(database)[0].players) == {"Cy": "frog", "Bo": "bear"}


def test_newcomers_keep_the_colours_of_the_set_up_wherever_they_sit():
    played("Ada", "Bo")
    draft = Draft.prepared(Database())
    draft.remove(0)
    for name in "Cy", "Di", "Ada":
        draft.add(name)
    draft.move(2, -2)
    shown = looks(draft.players)
    assert shown == {"Ada": 0, "Bo": 1, "Cy": 2, "Di": 3}
    assert played(setup=draft.setup(), recall=False) == shown
    assert shown == looks(statistics(Database()).players)


def test_the_longer_known_keeps_a_colour_that_two_have():
    played(*"ABCDEFGH")
    assert played("Ida") == {"Ida": 0}
    assert played("Ida", "B", "A") == {"A": 0, "B": 1, "Ida": 2}
    assert played("Jo", "B") == {"B": 1, "Jo": 2}
    assert played("Jo") == {"Jo": 2}


def test_a_computer_keeps_its_colour_in_another_language():
    rules = new_table("Ada").setup.rules
    played(setup=Setup(rules, (Player("Ada"), Player("Easy", bot=Level.EASY))))
    french = Player("Facile", bot=Level.EASY), Player("Bo", 1)
    assert played(setup=Setup(rules, french)) == {"Facile": 1, "Bo": 2}
    assert looks(summaries(Database())[0].players) == {"Facile": 1, "Bo": 2}
    assert sorted(looks(statistics(Database()).players).values()) == [0, 1, 2]
    assert known_players(Database())[Level.EASY, 1].colour == 1


def test_latecomers_bring_their_colours():
    played("Ada", "Bo", "Cy")
    host = Host(begun(new_table("Ada").setup))
    for name in "cy", "Di":
        host.send(AddPlayer(name))
    assert looks(host.table.setup.players) == {"Ada": 0, "Cy": 2, "Di": 3}


OWN = st.builds(Player, st.just(""), st.integers(0, COLOURS - 1), st.sampled_from(Animal))


@given(st.lists(st.none() | OWN, max_size=14), st.integers(0, 14))
def test_nobody_shares_while_colours_and_animals_last(own, early):
    people = [Player(str(seat)) for seat in range(len(own))]
    known = {str(seat): player for seat, player in enumerate(own) if player}
    seated = Usher(known).admit(people[:early])
    seated += Usher(known, seated).admit(people[early:])
    assert len({player.colour for player in seated}) == min(len(own), COLOURS)
    assert len({player.animal for player in seated}) == min(len(own), len(Animal))


def empty_draft():
    draft = Draft.prepared(Database())
    while draft.players:
        draft.remove(0)
    return draft


def start(draft):
    return play_on(begun(draft.setup(), recall=False).current, 1)


def test_the_set_up_shows_the_next_newcomers_animal_and_skips_what_is_taken():
    played("Ada")
    draft = empty_draft()
    assert draft.free_animal() is Animal.BEAR
    draft.add("Bo")
    draft.add("ada")
    robot = draft.add_computer(bot_name)
    assert draft.free_animal() is Animal.FROG
    for seat in 1, robot:
        draft.next_animal(seat)
    draft.next_colour(1)
    assert animals(draft.players) == {"Bo": "bear", "Ada": "frog", "Medium bot": None}
    assert looks(draft.players) == {"Bo": 1, "Ada": 3, "Medium bot": 2}


def test_what_is_chosen_becomes_the_players_own_when_the_game_starts():
    played("Ada")
    draft = Draft.prepared(Database())
    draft.next_animal(0)
    draft.next_colour(0)
    draft.set_help(0, Help.TIPS)
    assert known_players(Database())["ada"] == Player("Ada", 0, Animal.FOX)
    start(draft)
    draft = empty_draft()
    draft.add("Ada")
    assert draft.players == [Player("Ada", 1, Animal.BEAR, Help.TIPS)]


def test_what_is_lent_stays_with_that_game():
    played("Ada", "Bo")
    draft = empty_draft()
    draft.add("Ada")
    draft.next_animal(0)
    draft.next_colour(0)
    draft.add("Bo")
    lent = Player("Bo", 2, Animal.FROG)
    assert draft.players[1] == lent
    assert SavedGame.load(Database(), start(draft).id).table.setup.players[1] == lent
    assert known_players(Database())["bo"] == Player("Bo", 1, Animal.BEAR)


def test_a_game_from_the_command_line_has_no_tips_and_forgets_none():
    draft = Draft()
    draft.set_help(draft.add("Ada"), Help.TIPS)
    start(draft)
    assert not play_on(begun(new_table("Ada").setup).current).table.player.wants_tips
    assert known_players(Database())["ada"].help is Help.TIPS


def test_another_level_is_another_computer_with_its_own_colour():
    played(setup=new_table("Ada", "Bo", bots=["easy"]).setup)
    draft = empty_draft()
    for _ in range(2):
        draft.set_level(draft.add_computer(bot_name), Level.EASY, bot_name)
    assert [player.key for player in draft.players] == [(Level.EASY, 1), (Level.EASY, 2)]
    assert looks(draft.players) == {"Easy bot": 2, "Easy bot 2": 3}
