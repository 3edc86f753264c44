import pytest

from tests.playing import ONE_SHORT_OF_THE_BONUS, same_dice_throughout, saved_game, turns
from yatzy_tui.engine import Roll, rule_set
from yatzy_tui.records.database import Database
from yatzy_tui.records.stats import Fairness, Rivalry, statistics

HIGH, LOW = "66655", "11234"  # 136 and 24 when rolled for every box


def finished(rules="basic", **faces):
    return saved_game(*faces, moves=same_dice_throughout(*faces.values(), rules=rules), rules=rules)


def players(name=None):
    return {
        (player.name, player.rules.id): player for player in statistics(Database(), name).players
    }


def test_shared_wins_count_and_solo_games_do_not():
    finished(Ada=HIGH, Bo=HIGH, Cy=LOW)
    finished(Ada=LOW, Bo=HIGH)
    finished(Ada=HIGH)
    saved_game("Ada", "Bo", moves=turns("66666 yatzy"))
    ada, bo = players()["Ada", "basic"], players()["Bo", "basic"]
    assert (ada.totals, ada.wins, bo.wins) == ([136, 24, 136], 1, 2)
    assert ada.average == pytest.approx(296 / 3)
    assert ada.rivalries() == [Rivalry("Bo", 0, 1, 1), Rivalry("Cy", 1, 0, 0)]


def test_rule_sets_are_counted_apart_and_one_player_can_be_chosen():
    finished(Ada=HIGH, Bo=LOW)
    finished("scandinavian", Ada=LOW)
    assert set(players("ADA")) == {("Ada", "basic"), ("Ada", "scandinavian")}


def test_bonus_rate_and_yatzys():
    lower = [f"44444 {box}" for box in rule_set("basic").box_ids[6:]]
    saved_game("Ada", moves=turns(*ONE_SHORT_OF_THE_BONUS, "66612 sixes", *lower))
    finished(Ada=LOW)
    (player,) = players().values()
    assert (player.bonus_rate, player.yatzys) == (0.5, 1)


def test_held_dice_are_not_counted_twice():
    saved_game(moves=[Roll((1, 4, 4, 6, 6)), Roll((6, 4, 2, 6, 6), held={3, 4})])
    assert statistics(Database()).dice.rolled == (1, 1, 0, 3, 0, 3)


def test_fairness_follows_the_chi_squared_table():
    # A statistic of 11.07 is the 5% point, and 15.09 the 1% point, for five degrees of freedom.
    assert Fairness((1074, 926, 1007, 993, 1003, 997)).chance == pytest.approx(0.05, abs=0.001)
    assert Fairness((1086, 914, 1000, 1000, 1000, 1000)).ordinary is True
    assert Fairness((1088, 912, 1000, 1000, 1000, 1000)).ordinary is False
    assert Fairness((9, 0, 0, 0, 0, 0)).ordinary is None


def test_real_dice_count_in_the_record_but_not_in_the_fairness():
    saved_game("Ada", moves=same_dice_throughout(HIGH), real_dice=True)
    figures = statistics(Database())
    assert (figures.players[0].games, sum(figures.dice.rolled)) == (1, 0)
