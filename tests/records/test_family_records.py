from dataclasses import replace

from tests.faults import sql
from tests.playing import same_dice_throughout, saved_game, turns
from yatzy_tui.engine import rule_set
from yatzy_tui.records.database import Database
from yatzy_tui.records.family_records import RecordKind, family_records
from yatzy_tui.records.results import ALL_TIME, Period, played_rules, player_called, summaries
from yatzy_tui.records.stats import statistics

HIGH, MIDDLE, LOW = "66655", "22345", "11234"  # 136, 36 and 24 when rolled for every box


def finished(rules="basic", head_starts=(), **faces):
    moves = same_dice_throughout(*faces.values())
    return saved_game(*faces, moves=moves, rules=rules, head_starts=head_starts)


def house_rules(**changes):
    return replace(rule_set("basic"), id="house", name="Ours", **changes)


def held(kind, period=ALL_TIME):
    records = family_records(Database(), period).records
    return [(each.holder.name, each.value, each.game.id) for each in records if each.kind is kind]


def test_each_holder_has_one_row_with_the_game_that_first_got_there():
    finished(Ada=MIDDLE, Bo=LOW)
    finished(Ada=LOW, Bo=HIGH)
    finished(Ada=HIGH, Bo=LOW)
    finished(Ada=MIDDLE, Bo=HIGH, Cy=LOW)
    assert held(RecordKind.BEST_TOTAL) == [("Bo", 136, 2), ("Ada", 136, 3)]
    assert held(RecordKind.BIGGEST_WIN) == [("Bo", 112, 2), ("Ada", 112, 3)]
    assert held(RecordKind.BIGGEST_WIN, Period(games=(4,))) == [("Bo", 100, 4)]


def test_a_holder_has_their_own_animal_and_colour():
    finished(Ada=LOW, Bo=HIGH)
    holder, own = family_records(Database()).records[0].holder, statistics(Database()).players[0]
    assert (holder.name, holder.animal, holder.colour) == ("Bo", own.animal, own.colour)


def test_there_is_no_record_of_nothing():
    saved_game("Ada", "Bo", moves=turns("66666 yatzy"))
    assert family_records(Database()).records == []
    finished(Ada=HIGH)
    assert (
        held(RecordKind.MOST_YATZYS)
        == held(RecordKind.BIGGEST_WIN)
        == held(RecordKind.LONGEST_RUN)
        == []
    )
    finished(Ada="44444", Bo="44444")
    assert held(RecordKind.BIGGEST_WIN) == []
    assert (
        held(RecordKind.MOST_YATZYS)
        == held(RecordKind.LONGEST_RUN)
        == [("Ada", 1, 3), ("Bo", 1, 3)]
    )


def test_only_a_loss_under_the_same_rules_ends_a_run():
    finished(Ada=HIGH, Bo=LOW)
    finished(Ada=LOW)
    finished(Bo=HIGH, Cy=LOW)
    finished(house_rules(), Ada=LOW, Bo=HIGH)
    finished(Ada=HIGH, Bo=HIGH)
    finished(Ada=HIGH, Bo=LOW)
    finished(Ada=LOW, Bo=HIGH)
    finished(Ada=HIGH, Bo=LOW)
    assert held(RecordKind.LONGEST_RUN) == [("Ada", 3, 6), ("Bo", 1, 4)]
    sql("UPDATE games SET started = '2020-01-01T12:00:00+00:00' WHERE id = 8")  # as if imported
    assert held(RecordKind.LONGEST_RUN)[0] == ("Ada", 4, 6)


def test_a_computer_holds_nothing_but_is_an_opponent():
    for faces in (MIDDLE, LOW), (LOW, "66666"), (MIDDLE, LOW):
        saved_game("Ada", bots=["easy"], moves=same_dice_throughout(*faces))
    assert [held(kind) for kind in RecordKind] == [
        [("Ada", 36, 1)],
        [],
        [("Ada", 12, 1)],
        [("Ada", 1, 1)],
    ]


def test_a_head_start_helps_nobody_to_a_record():
    finished(Ada=MIDDLE, Bo=LOW, head_starts=[200, 0])
    finished(Ada=LOW, Bo=HIGH, head_starts=[200, 0])
    finished(Ada=MIDDLE, Bo=LOW, head_starts=[0, 5])
    assert held(RecordKind.BEST_TOTAL) == [("Bo", 136, 2)]
    assert held(RecordKind.BIGGEST_WIN) == [("Ada", 12, 1)]
    assert held(RecordKind.LONGEST_RUN) == [("Ada", 2, 3)]


def test_a_game_ended_early_or_left_is_passed_over():
    finished(Ada=MIDDLE, Bo=LOW)
    finished(Ada=LOW, Bo="66666")
    finished(Ada=HIGH, Bo=LOW)
    finished(Ada=MIDDLE, Bo=LOW)
    sql("UPDATE games SET ended_early = 1 WHERE id = 2")
    sql("UPDATE seats SET away = 1 WHERE game = 3 AND seat = 0")
    sql("UPDATE games SET top_total = 24 WHERE id = 3")
    assert [held(kind) for kind in RecordKind] == [
        [("Ada", 36, 1)],
        [],
        [("Ada", 12, 1)],
        [("Ada", 2, 4)],
    ]


def test_versions_of_house_rules_stay_apart_and_the_most_played_comes_first():
    finished(house_rules(), Ada=HIGH)
    finished(house_rules(bonus=10), Bo=LOW)
    finished(house_rules(bonus=10), Bo=MIDDLE)
    assert held(RecordKind.BEST_TOTAL) == [("Bo", 36, 3), ("Ada", 136, 1)]
    assert list(played_rules(Database()).values()) == [house_rules(bonus=10), house_rules()]


def test_a_period_takes_the_games_of_a_player_and_of_a_rule_set():
    finished(Ada=HIGH, Bo=LOW)
    finished(house_rules(), Ada=HIGH)
    finished(house_rules(), Bo=HIGH)
    database = Database()
    bo, (house, _basic) = player_called(database, "BO"), played_rules(database)

    def games(**narrowing):
        return [game.id for game in summaries(database, period=Period(**narrowing))]

    assert (games(player=bo), games(rules=(house,))) == ([3, 1], [3, 2])
    assert (games(player=bo, rules=(house,)), games(rules=())) == ([3], [])


def test_a_damaged_game_is_named_and_left_out():
    finished(Ada=HIGH)
    finished(Ada=LOW)
    sql("UPDATE seats SET total = 'many' WHERE game = 1")
    assert [game.game_id for game in family_records(Database()).damaged] == [1]
    assert held(RecordKind.BEST_TOTAL) == [("Ada", 24, 2)]
