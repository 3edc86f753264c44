from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.any_rules import house
from tests.faults import sql
from tests.playing import new_table, play_on, saved_game
from yatzy_tui.engine import IllegalMove, rule_set
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import decode_rules, encode_rules
from yatzy_tui.records.results import summaries
from yatzy_tui.records.store import SavedGame, latest_unfinished
from yatzy_tui.table.log import NotAllowed

SHORT_GAMES = [
    *(rules for rules in RULE_SETS if len(rules.columns) == 1),
    house(columns=[Column(order=Order.UP), Column(times=2, first_roll=True)]),
]


def reopened(saved):
    return SavedGame.load(Database(), saved.id).table


@settings(max_examples=5, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(SHORT_GAMES), st.randoms(use_true_random=True))
def test_the_file_matches_the_table_after_every_move(rules, random):
    saved, reader = saved_game(rules=rules), Database()
    table = saved.table
    while not table.game.is_over:
        options = list(table.game.options()) or [rules.cell_ids[0]]
        act = random.choice(
            [table.roll, table.take_back, lambda o=options: table.write(random.choice(o))]
        )
        try:
            act()
        except (IllegalMove, NotAllowed):
            continue
        saved.save()
        assert SavedGame.load(reader, saved.id).table.moves == table.moves
        (summary,) = summaries(reader, 1)
        assert [player.boxes for player in summary.players] == [c.boxes for c in table.game.cards]
        assert summary.finished == table.game.is_over


def test_a_seeded_game_goes_on_as_if_it_had_never_stopped():
    saved = play_on(saved_game(seed="9"), 5)
    saved.table.roll()
    saved.save()
    assert play_on(reopened(saved)).moves == play_on(new_table(seed="9")).moves


def test_resuming_is_never_a_free_reroll():
    saved = saved_game(seed="unguessable")
    table = saved.table
    table.roll()
    saved.save()
    table.toggle_hold(2)
    saved.sync()
    resumed = reopened(saved)
    assert (resumed.game, resumed.held) == (table.game, {2})


def test_a_game_keeps_its_own_rules():
    saved = saved_game()
    sql("UPDATE rule_sets SET definition = replace(definition, '\"bonus\":50', '\"bonus\":40')")
    assert (reopened(saved).game.rules.bonus, rule_set("basic").bonus) == (40, 50)


def test_every_rule_set_survives_storage():
    assert [decode_rules(encode_rules(rules)) for rules in RULE_SETS] == list(RULE_SETS)


def test_a_new_game_discards_no_old_one_and_the_last_played_is_offered(monkeypatch):
    clock = iter(f"2026-01-01T00:00:{second:02}" for second in range(60))
    monkeypatch.setattr("yatzy_tui.records.games._now", lambda: next(clock))
    first, second = play_on(saved_game(), 1), play_on(saved_game(), 1)
    saved_game()
    assert latest_unfinished(Database())[0].id == second.id
    play_on(first, 1)
    assert latest_unfinished(Database())[0].id == first.id


def test_names_stay_text_and_known_ones_match_in_any_form():
    names = ("Zoé", "'); DROP TABLE games; --")
    saved_game(*names)
    assert reopened(saved_game("ZOE\u0301", names[1].lower())).game.players == names


def test_without_yatzy_tui_home_games_go_to_the_users_data_folder(monkeypatch, home):
    monkeypatch.delenv("YATZY_TUI_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: home / "data" / name)
    saved_game()
    assert (home / "data" / "yatzy-tui" / "games.db").exists()
