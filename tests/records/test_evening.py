import csv
import io
import json
from datetime import UTC, datetime, timedelta

import pytest
from rich.console import Console

from tests.faults import sql
from tests.playing import play_on, same_dice_throughout, saved_game, turns
from yatzy_tui.records.database import Database
from yatzy_tui.records.evening import evening_of, latest_evening
from yatzy_tui.records.results import Period, summaries
from yatzy_tui.records.stats import Rivalry, statistics
from yatzy_tui.render.evening import EveningSheet
from yatzy_tui.render.palette import PRINTED
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.evening import evening_sentences
from yatzy_tui.text.language import LANGUAGES, use_language

HIGH, LOW = "66655", "11234"  # 136 and 24 when rolled for every box


def finished(begun=0, ended=None, **faces):
    """The times are in hours."""
    game = saved_game(*faces, moves=same_dice_throughout(*faces.values()))
    start = datetime(2020, 6, 1, tzinfo=UTC)
    begun, ended = ((start + timedelta(hours=h)).isoformat() for h in (begun, ended or begun + 1))
    sql(f"UPDATE games SET started = '{begun}', ended = '{ended}' WHERE id = {game.id}")
    return game


def leave(game, seat):
    sql(f"UPDATE seats SET away = 1 WHERE game = {game.id} AND seat = {seat}")
    top = f"SELECT max(total) FROM seats WHERE game = {game.id} AND NOT away"
    sql(f"UPDATE games SET top_total = ({top}) WHERE id = {game.id} AND top_total IS NOT NULL")


def standings():
    players = latest_evening(Database(), bot_name).players
    return [(p.place, p.name, p.games, p.wins, p.total) for p in players]


@pytest.mark.parametrize(("begun", "games"), [(6.9999, [1, 2]), (7, [2]), (0.5, [1, 2])])
def test_six_hours_end_an_evening(begun, games):
    finished(0, 1, Ada=HIGH)
    finished(begun, Ada=HIGH)
    saved_game()
    assert latest_evening(Database()).games == games


def test_games_go_by_the_clock_and_one_set_aside_joins_no_two_evenings():
    finished(0, 100, Ada=HIGH)
    finished(101, Ada=HIGH)
    finished(50, Ada=HIGH)
    saved_game()
    assert latest_evening(Database()).games == [1, 2]
    assert [evening_of(Database(), n).games for n in range(1, 6)] == [[1], [1, 2], [3], [], []]


def test_wins_rank_before_totals_and_ties_share_a_place():
    finished(0, Ada=LOW, Bo=LOW)
    finished(1, Cy=HIGH)
    assert standings() == [(1, "Ada", 1, 1, 24), (1, "Bo", 1, 1, 24), (3, "Cy", 1, 0, 136)]


def test_a_computer_is_one_player_in_any_language():
    for language in "fr", "en":
        use_language(language)
        play_on(saved_game("Ada", bots=["easy"]))
    assert [games for _place, _name, games, *_ in standings()] == [2, 2]


def test_a_game_that_was_left_is_shown_but_not_counted(run):
    finished(0, Ada=LOW, Bo=HIGH)
    leave(finished(1, Ada=LOW, Bo=HIGH, Cy=LOW), 1)
    assert standings() == [(1, "Bo", 1, 1, 136), (2, "Ada", 2, 1, 48), (3, "Cy", 1, 1, 24)]
    assert "1. Bo ★ 136 (136) 1 136" in " ".join(run("evening").out.split())
    data = json.loads(run("evening", "--json").out)
    assert data["games"] == [1, 2]
    first = {"name": "Bo", "games": 1, "wins": 1, "total": 136, "place": 1, "head_start": 0}
    assert data["players"][0] == first
    assert evening_sentences(latest_evening(Database()))[:2] == [
        "The evening after 2 games.",
        "Place 1: Bo, with 1 win and 136 points in 1 game.",
    ]


def test_no_evening_yet(run):
    saved_game()
    assert run("evening", "--json") == (0, '{"games": [], "players": []}\n', "")
    assert run("evening").out.startswith("No finished games yet.")


def test_a_damaged_game_is_reported_and_left_out(run):
    finished(0, Ada=LOW)
    finished(1, Ada=HIGH)
    sql("UPDATE seats SET total = 'x' WHERE game = 1")
    ran = run("evening", "--json")
    assert json.loads(ran.out)["games"] == [2]
    assert "Game 1" in ran.err


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_fits_and_keeps_the_latest_game(language):
    for hour in range(6):
        game = finished(hour, **{"Wilhelmina Alexandra": HIGH, "漢字漢字漢字": LOW, "[/b]": LOW})
    leave(game, 1)
    use_language(language)
    evening = latest_evening(Database())
    for width in range(36, 90, 3):
        console = Console(width=width, file=(printed := io.StringIO()))
        console.print(EveningSheet(evening, PRINTED))
        assert all(figure in printed.getvalue() for figure in ("(24)", "816", "[/b]"))
        assert "…" not in printed.getvalue()


def test_whoever_left_wins_nothing_and_counts_nowhere(run):
    game = finished(Ada=HIGH, Bo=HIGH, Cy=LOW)
    assert "left" not in run("export").out
    leave(game, 0)
    (listed,) = json.loads(run("history", "--json").out)
    assert listed["winners"] == ["Bo"]
    assert [player["left"] for player in listed["players"]] == [True, False, False]
    assert "★ Bo 136  Cy 24  Ada 136 (left)" in run("history").out
    rows = csv.DictReader(io.StringIO(run("export").out))
    assert [row["won"] + row["left"] for row in rows] == ["01", "10", "00"]
    bo, cy = statistics(Database()).players
    assert (bo.wins, cy.rivalries()) == (1, [Rivalry("Bo", 0, 1, 0)])


def test_the_round_follows_those_present(run):
    leave(saved_game("Ada", "Bo", moves=turns("66655 chance")), 1)
    assert summaries(Database())[0].round == 2
    assert not json.loads(run("history", "--json").out)[0]["players"][1]["left"]


def test_a_game_that_cannot_be_judged_has_no_points_given_up():
    finished(Ada=HIGH)
    sql("UPDATE seats SET given_up = -1")
    assert statistics(Database()).players[0].given_up == [None]


def test_a_computer_that_did_not_play_in_the_period_rolled_nothing():
    name = play_on(saved_game(bots=["easy"])).table.game.players[0]
    figures = statistics(Database(), name, bot_name, Period(games=()))
    assert (figures.players, figures.dice.rolled) == ([], (0,) * 6)
