"""Numbers and dates as spreadsheets write them."""

from datetime import UTC, date, datetime, time

import pytest

from yatzy_tui.records.paper import When
from yatzy_tui.text.paper.cells import BadSheet, Calendar, Cell, points_in, sum_in

EVE = date(2019, 12, 24)


def read(*texts):
    cells = [Cell(line, text) for line, text in enumerate(texts, 1)]
    return list(map(Calendar(cells).readings, cells))


def test_points():
    assert {points_in(text) for text in ("12", "12.0", "12,00", "+12", "'12", "012")} == {12}
    assert {points_in(text) for text in ("", "-", "–", "--", "x", "X", "×")} == {0}
    assert {points_in(text) for text in ("12.5", "1.000", "1e1", "twelve", "1 2")} == {None}
    assert (points_in("−9"), sum_in("1,234"), sum_in("1 234")) == (-9, 1234, 1234)


@pytest.mark.parametrize(
    "text",
    [
        *("2019-12-24", "2019/12/24", "20191224", "24.12.2019", "24.12.19", "24/12/19"),
        *("12/24/2019", "24-Dec-19", "December 24, 2019", "Tuesday, 24 December 2019", "43823"),
        *("24. Dezember 2019", "24 déc. 2019", "2019-12-24 00:00:00"),
    ],
)
def test_a_day(text):
    assert read(text) == [(When(EVE, None),)]


@pytest.mark.parametrize(
    "text",
    ["2019-12-24T19:30", "12/24/19 7:30:00 PM", "24.12.2019 klo 19.30", "43823,8125"],
)
def test_a_day_and_a_time(text):
    assert read(text) == [(When(EVE, time(19, 30)),)]


def test_a_time_zone_is_obeyed():
    local = datetime(2019, 12, 24, 17, 30, tzinfo=UTC).astimezone()
    assert read("2019-12-24T19:30:00+02:00") == [(When(local.date(), local.time()),)]


def test_one_date_settles_the_order_of_the_others():
    march, april = When(date(2019, 3, 4), None), When(date(2019, 4, 3), None)
    assert read("03/04/2019") == [(april, march)]
    assert read("03/04/2019", "24/12/2019")[0] == (april,)
    assert read("03/04/2019", "12/24/2019")[0] == (march,)
    with pytest.raises(BadSheet, match="Line 2: “12/24/2019” has its day and month in another"):
        read("24/12/2019", "12/24/2019")


def test_dots_have_the_day_first_and_that_is_said():
    assert "“3.4.2019” is read with the day first" in Calendar([Cell(1, "3.4.2019")]).assumption()
    assert read("3/4-2019") == read("3.4.2019")
    assert Calendar([Cell(1, "3.4.2019"), Cell(2, "24.4.2019")]).assumption() == ""


@pytest.mark.parametrize(
    "text", ["2019", "today", "24/12", "31.02.2019", "2019-12-24 25:00", "2919-12-24", "0001-01-01"]
)
def test_what_is_no_day_of_a_game(text):
    with pytest.raises(BadSheet, match="Line 1: "):
        read(text)
