"""What a released version stored opens, whole, in this one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.faults import sql
from tests.playing import play_on, saved_game
from yatzy_tui.records import schema
from yatzy_tui.records.database import Database
from yatzy_tui.records.players import known_players
from yatzy_tui.records.results import summaries
from yatzy_tui.records.stats import statistics
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.players import Animal, Help, Level, Player

DUMPS = Path(__file__).with_name("formats")


def restored(version, changes=""):
    database = Database()
    database.path.parent.mkdir()
    with closing(sqlite3.connect(database.path)) as connection:
        connection.executescript((DUMPS / f"{version}.sql").read_text(encoding="utf-8") + changes)
    return database


def totals(table):
    return [card.total for card in table.game.cards]


def test_every_format_has_a_dump():
    assert {int(dump.stem) for dump in DUMPS.iterdir()} == set(range(1, schema.VERSION + 1))


def test_format_1():
    database = restored(1)
    assert [game.winners for game in summaries(database)] == [[], ["Zoé"]]
    assert totals(SavedGame.load(database, 1).table) == [74, 98]

    table = SavedGame.load(database, 2).table
    assert (table.game.players, table.setup.strict) == (("李雷", "Ada"), True)
    assert (table.game.dice, table.game.rolls_left, table.held) == ((5, 5, 4, 3, 2), 1, {0, 3})
    saved = play_on(SavedGame.load(database, 2))
    assert (totals(saved.table), saved.fault) == ([108, 97], None)


def test_old_and_new_games_of_one_rule_set_add_up():
    database = restored(1)
    play_on(saved_game("Zoé", database=database))
    (player,) = statistics(database, "Zoé").players
    assert player.games == 2


def test_format_2():
    database = restored(2)
    jokers, maxi, house = (SavedGame.load(database, game_id).table for game_id in (1, 2, 3))
    assert (totals(jokers), jokers.setup.real_dice) == ([180], True)
    assert (maxi.game.card.saved_rolls, maxi.game.rolls_left) == (4, 7)
    assert house.game.rules.name == "At the cabin"
    assert house.game.rules.score("two_pairs", (1, 2, 2, 2, 2)) == 8


def test_format_3():
    database = restored(3)
    table = SavedGame.load(database, 1).table
    assert [(player.bot, player.wants_tips) for player in table.setup.players] == [
        (None, True),
        ("easy", False),
    ]
    (player,) = statistics(database, "Ada").players
    assert (table.tipped, player.with_tips, round(player.given_up[0])) == ({0}, 1, 162)


def test_format_4():
    database = restored(4)
    finished, going_on = (SavedGame.load(database, game_id).table for game_id in (1, 2))
    assert (finished.game.players, finished.game.away) == (("Ada", "Bo", "Dan"), {1})
    assert (finished.game.winners, finished.corrected) == ((0,), {(0, "ones")})
    assert (going_on.game.cards[0].saved_rolls, going_on.redo().points) == (2, 12)


def test_a_game_from_an_older_format_ended_when_it_was_last_played():
    restored(1).close()
    summaries(Database())
    assert sql("SELECT id, ended = played FROM games") == [(1, 1), (2, None)]


def test_format_5():
    database = restored(5)
    assert SavedGame.load(database, 1).table.setup.players == (
        Player("Ada", 1, Animal.BEAR, Help.CHILD),
        Player("Bo", 0, Animal.FOX, Help.TIPS),
        Player("Bot facile", 2, bot=Level.EASY),
        Player("Bot facile 2", 3, bot=Level.EASY, number=2),
    )
    assert known_players(database)["ada"] == Player("Ada", 1, Animal.BEAR, Help.CHILD)


def test_format_6():
    database = restored(6)
    assert totals(SavedGame.load(database, 1).table) == [13, 40, 500]
    assert [player.head_start for player in known_players(database).values()] == [0, 40, 500]


def test_no_game_from_before_format_7_ended_early():
    games = summaries(restored(4))
    assert [(game.finished, game.ended_early) for game in games] == [(False, False), (True, False)]


def test_format_7():
    database = restored(7)
    assert [(game.ended_early, game.winners) for game in summaries(database)] == [
        (False, []),
        (True, ["Ada"]),
    ]
    ended, pending = (SavedGame.load(database, game_id) for game_id in (1, 2))
    assert (ended.table.game.ended_early, ended.table.game.rounds) == (True, 1)
    assert [card.written for card in play_on(pending).table.game.cards] == [1, 1]


def test_format_8():
    database = restored(8)
    turns = SavedGame.load(database, 1).table.turns
    assert [turn.extra for turn in turns] == [0, 0, 0, 100, 100]
    (ada,) = summaries(database)[0].players
    assert (ada.total, ada.yatzys) == (365, 3)


def old_game(game, *seats):
    """SQL that adds an unrolled game to format 4. A seat is a player's id, a level and `young`."""
    rows = [
        f"({game}, {at}, {who}, {who - 1}, {bot}, {young})"
        for at, (who, bot, young) in enumerate(seats)
    ]
    return (
        "INSERT INTO games (id, rule_set, seed, strict, started, played)"
        f" VALUES ({game}, 1, '', 0, '2027-01-0{game}', '');"
        f"INSERT INTO seats (game, seat, player, colour, bot, young) VALUES {', '.join(rows)};"
    )


def test_old_players_keep_their_colours_and_a_computer_becomes_one_row():
    easy, person = "'easy'", "NULL"
    database = restored(
        4,
        "INSERT INTO players VALUES (4, 'Easy bot 10', 'easy bot 10'),"
        " (5, 'Easy bot 2', 'easy bot 2'), (6, 'Bot facile', 'bot facile'), (15, 'Eli', 'eli');"
        + old_game(3, (4, easy, 0), (5, easy, 0), (1, person, 1), (2, person, 1))
        + old_game(4, (6, easy, 0), (15, person, 0), (2, person, 0))
        + old_game(5, (3, "'medium'", 0)),  # once merged with Dan
    )
    assert list(known_players(database).values()) == [
        Player("Ada", 0, Animal.FOX, Help.CHILD),
        Player("Bo", 1, Animal.BEAR),
        Player("Dan", 2, Animal.FROG),
        Player("Easy bot 10", 3, bot=Level.EASY, number=2),
        Player("Bot facile", 4, bot=Level.EASY),
        Player("Eli", 6, Animal.OWL),
        Player("Dan", 2, bot=Level.MEDIUM),
    ]
    assert SavedGame.load(database, 3).table.game.players[:2] == ("Easy bot 10", "Easy bot 2")
    assert sql("PRAGMA foreign_key_check") == []


def test_an_old_game_has_no_animal_twice():
    crowd = "".join(f"INSERT INTO players VALUES ({n}, 'P{n}', 'p{n}');" for n in range(4, 14))
    database = restored(4, crowd + old_game(3, (13, "NULL", 0), (1, "NULL", 0)))
    players = SavedGame.load(database, 3).table.setup.players
    assert [(player.colour, player.animal) for player in players] == [(4, "bear"), (0, "fox")]
