import json
from datetime import date, datetime, timedelta

import pytest
from babel.dates import format_date

from tests.faults import sql
from tests.playing import same_dice_throughout, saved_game
from yatzy_tui.text.dates import read_date
from yatzy_tui.text.language import LANGUAGES, _, use_language

TODAY, EVE = date(2026, 12, 25), date(2026, 12, 24)


@pytest.mark.parametrize("language", LANGUAGES)
def test_dates_as_people_write_them(language):
    use_language(language)
    for typed in (
        *("2026-12-24", "24/12/2026", "24.12.2026", "24.12.26", "24/12 2026", "24.12.", "24 dec"),
        *("24 décembre 2026", "24. Dezember 2026", "December 24th, 2026", "den 24:e december"),
        *("yesterday", _("yesterday").upper()),
    ):
        assert read_date(typed, TODAY) == EVE, typed
    assert read_date(_("today"), TODAY) == TODAY
    assert read_date("29/2", TODAY) == date(2024, 2, 29)
    for month in range(1, 13):
        for form in "short", "medium", "long":
            day = date(2026, month, 13)
            assert read_date(format_date(day, form, language), TODAY) == day


def test_only_english_may_put_the_month_first(run):
    ran = run("history", "--since", "01/02/2026")
    assert ran.status == 2
    assert "January 2, 2026 (2026-01-02) or February 1, 2026 (2026-02-01)" in ran.err
    assert read_date("02/02/2026", TODAY) == date(2026, 2, 2)
    use_language("fr")
    assert read_date("01/02/2026", TODAY) == date(2026, 2, 1)


@pytest.mark.parametrize("command", ["history", "stats", "records"])
@pytest.mark.parametrize("typed", ["2026-02-30", "31.4.2026", "0000-01-01", "soon", "", "24"])
def test_what_is_no_date_is_refused(run, command, typed):
    ran = run(command, "--until" if command == "records" else "--since", typed)
    assert (ran.status, ran.out) == (2, "")
    assert f"“{typed}”" in ran.err


def test_a_day_begins_at_local_midnight(run):
    midnight = datetime(2020, 6, 2).astimezone()
    for faces, started in ("11234", midnight - timedelta(seconds=1)), ("66655", midnight):
        game = saved_game("Ada", moves=same_dice_throughout(faces))
        sql(f"UPDATE games SET started = '{started.isoformat()}' WHERE id = {game.id}")
    sql("UPDATE seats SET given_up = 0")

    def since(command, day):
        return json.loads(run(command, "--json", "--since", day).out)

    assert [game["id"] for game in since("history", "2020-06-02")] == [2]
    assert len(since("history", "0001-01-01")) == 2
    figures = since("stats", "2020-06-02")
    assert (figures["players"][0]["totals"], figures["dice"]["rolled"]["1"]) == ([136], 0)
    for day, ids in ("2020-05-31", []), ("2020-06-01", [1]), ("9999-12-31", [2, 1]):
        assert [
            game["id"] for game in json.loads(run("history", "--json", "--until", day).out)
        ] == ids
    one_day = run("stats", "--json", "--since", "2020-06-01", "--until", "2020-06-01")
    assert json.loads(one_day.out)["players"][0]["totals"] == [24]
    assert json.loads(run("records", "--json", "--until", "2020-06-01").out)[0]["value"] == 24
    assert "older" not in run("history", "--since", "2020-06-02").out
    assert run("history", "--since", "9999-12-31").out == "No games since December 31, 9999.\n"
    assert "No finished games in this period." in run("stats", "--since", "today").out
