import json

import pytest

from tests.playing import host_of, play_on, saved_game
from yatzy_tui.host.commands import Start
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import Obstacle, PlayerFault
from yatzy_tui.records.players import check_merge, listed_players, merge
from yatzy_tui.records.results import summaries
from yatzy_tui.records.stats import statistics
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.players import BadName
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import use_language
from yatzy_tui.text.records import trouble


def listed_names(bot_name=None):
    with Database().reading() as connection:
        return sorted(player.name for player in listed_players(connection, bot_name).values())


def finished(language, *names, bots=()):
    use_language(language)
    play_on(saved_game(*names, bots=bots))
    use_language("en")


def games_by_name(name=None):
    return {each.name: each.games for each in statistics(Database(), name, bot_name).players}


@pytest.mark.parametrize(
    ("language", "first"), [("en", "Easy bot"), ("fr", "Bot facile"), ("de", "Bot facile")]
)
def test_a_level_is_one_player_in_every_language(language, first):
    finished("en", "Ada", bots=["easy", "easy"])
    finished("fr", "Ada", bots=["easy"])
    use_language(language)
    assert games_by_name() == {"Ada": 2, first: 2, "Easy bot 2": 1}
    assert games_by_name("easy BOT") == games_by_name("Bot facile") == {first: 2}
    assert listed_names(bot_name) == ["Ada", first, "Easy bot 2"]
    (ada,) = statistics(Database(), "Ada", bot_name).players
    assert [(each.rival, sum(each[1:])) for each in ada.rivalries()] == [
        (first, 2),
        ("Easy bot 2", 1),
    ]


def test_a_computer_s_dice_are_counted_under_all_its_names(run):
    finished("en", bots=["easy", "easy"])
    finished("fr", bots=["easy"])
    rolled = json.loads(run("stats", "Bot facile", "--json").out)["dice"]["rolled"]
    assert sum(rolled.values()) == 2 * 14 * 5


def test_each_game_shows_the_name_that_a_computer_played_under(run):
    finished("en", bots=["easy"])
    finished("fr", bots=["easy"])
    assert [game.players[0].name for game in summaries(Database())] == ["Bot facile", "Easy bot"]
    assert run("rename", "Bot facile", "Robbie").status == 0
    assert [game.players[0].name for game in summaries(Database())] == ["Robbie", "Robbie"]
    assert games_by_name() == {"Robbie": 2}


def test_a_person_may_have_a_computers_name():
    finished("en", bots=["easy"])
    finished("en", "Easy bot")
    assert games_by_name() == {"Easy bot": 1, "Easy bot (2)": 1}


@pytest.mark.parametrize("attempt", [check_merge, merge])
@pytest.mark.parametrize(
    ("name", "into", "obstacle", "said"),
    [
        ("Ada", "Easy bot", Obstacle.PERSON_AND_BOT, "“Ada” is a person"),
        ("Easy bot", "Ada", Obstacle.PERSON_AND_BOT, "“Ada” is a person"),
        ("Easy bot", "Medium bot", Obstacle.TWO_LEVELS, "different levels"),
        ("Ada", "Bo", Obstacle.PLAYED_TOGETHER, "same game"),
        ("Ada", "Cy", Obstacle.UNKNOWN, "Nobody"),
    ],
)
def test_merges_that_are_refused(attempt, name, into, obstacle, said):
    for table in saved_game("Ada", "Bo"), saved_game(bots=["easy"]), saved_game(bots=["medium"]):
        play_on(table, 1)
    with pytest.raises(PlayerFault) as refused:
        attempt(Database(), name, into)
    assert refused.value.obstacle is obstacle
    assert said in trouble(refused.value)


def test_checking_a_merge_changes_nothing():
    finished("en", "Ada")
    finished("en", "Adda")
    check_merge(Database(), "Adda", "Ada")
    assert games_by_name() == {"Ada": 1, "Adda": 1}


def names(host):
    return list(host.table.game.players)


@pytest.fixture
def host(run):
    """An open game, whose Ada has just become Ida in a second terminal."""
    host = host_of(play_on(saved_game("Ada", "Bo"), 1))
    assert run("rename", "Ada", "Ida").status == 0
    return host


@pytest.mark.parametrize("catch_up", [True, False])
def test_the_open_game_follows_a_rename_and_says_so_once(host, catch_up):
    assert host.store.sync(catch_up) == (None, {"Ada": "Ida"})
    assert names(host) == ["Ida", "Bo"]
    assert host.store.sync(catch_up) == (None, {})


def test_a_rematch_follows_a_rename(host):
    host.send(Start(host.table.setup.rematch()))
    assert names(host) == listed_names() == ["Bo", "Ida"]


def test_a_renamed_player_cannot_join_their_own_table(host):
    with pytest.raises(BadName):
        host.store.add_latecomer("ida")
    host.store.add_latecomer("Ada")
    host.store.save()
    assert list(SavedGame.load(Database(), 1).table.game.players) == ["Ida", "Bo", "Ada"]


def test_the_open_game_follows_a_merge(run):
    finished("en", "Ada")
    host = host_of(play_on(saved_game("Adda"), 1))
    run("merge", "Adda", "Ada")
    host.send(Start(host.table.setup.rematch()))
    assert names(host) == listed_names() == ["Ada"]
