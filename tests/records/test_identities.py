import json

import pytest

from tests.faults import sql
from tests.playing import play_on, saved_game
from yatzy_tui.records.database import Database
from yatzy_tui.records.identities import Bot, number_bots, shown_names
from yatzy_tui.records.players import Obstacle, PlayerFault, check_merge, merge
from yatzy_tui.records.stats import statistics
from yatzy_tui.table.players import Level
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import use_language
from yatzy_tui.text.records import trouble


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
    assert shown_names(Database(), bot_name) == ["Ada", first, "Easy bot 2"]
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


def test_computers_of_a_level_are_numbered_by_name_and_not_by_seat():
    names = [bot_name(Level.EASY, number) for number in range(1, 12)]
    bots = number_bots((name, Level.EASY) for name in reversed(names))
    assert [bots[name] for name in names] == [Bot(Level.EASY, n) for n in range(1, 12)]


def test_a_person_who_was_once_merged_with_a_computer_is_apart_again():
    finished("en", "Ada")
    finished("en", bots=["easy"])
    sql("UPDATE seats SET player = 1")
    sql("DELETE FROM players WHERE id = 2")
    assert games_by_name() == {"Ada": 1, "Easy bot": 1}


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
