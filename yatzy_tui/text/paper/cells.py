"""What a spreadsheet's cells hold: points, yes or no, and dates, however they are written."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from yatzy_tui.records.paper import When
from yatzy_tui.text.characters import loose, loose_letters
from yatzy_tui.text.dates import BadDate, long_date, read_date
from yatzy_tui.text.language import _

_LONGEST_QUOTE = 60
_FIRST_DAY = date(1970, 1, 3)  # Windows can't give an earlier local time

_DASHES = "-‐‑‒–—―−"
# Three zeros could be thousands, as in 1.000, so they are no decimals.
_NUMBER = re.compile(rf"'?(?:(?P<minus>[{_DASHES}])|\+)? ?(?P<digits>\d{{1,6}})(?:[.,](?!000$)0*)?")
_THOUSANDS = re.compile(r"[1-9]\d?[,.' ]\d{3}")
_STRUCK = re.compile(rf"'?(?:[{_DASHES}]+|[xX×✕✗/])")
_YES = {"true", "sant", "sann", "sand", "tosi", "wahr", "vrai", "x", "yes", "ja", "kylla", "oui"}
_NO = {"false", "falskt", "usann", "falsk", "epatosi", "falsch", "faux"}
_NO |= {"no", "nej", "nei", "ei", "nein", "non"}

_TIME = re.compile(
    r"(?:,? (?:at |kl\.? |klo |um |a )?|(?<=\d)t)"
    r"(?P<hour>\d{1,2})[:.h](?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,]\d+)?)?"
    r" ?(?P<half>[ap])?(?:\.?m\.?| ?uhr)? ?(?P<zone>z|utc|[+-]\d\d(?::?\d\d)?)?$"
)
_FIGURES = re.compile(r"(\d{1,2}) ?([-/. ]) ?(\d{1,2}) ?([-/. ]) ?(\d{4}|\d\d)\.?")
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")  # a date whose cell has lost its format
_SERIAL_ZERO = datetime(1899, 12, 30)
_NO_YEAR = date(9999, 12, 31)  # as today's date, it shows which dates came without a year


class BadSheet(Exception):
    """A file's games can't be added. The error's text says where and why."""

    def __init__(self, sentence: str, line: int = 0) -> None:
        super().__init__(sentence)
        self.line = line


class NotASheet(BadSheet):
    """A file isn't text, or has none of the three layouts."""


class Cell(NamedTuple):
    """A cell's text, and the line of the file that it is on."""

    line: int
    text: str


def at_line(line: int, sentence: str, **facts: object) -> str:
    """Return a sentence with its facts, after the line's number. A long cell is cut."""
    if "given" in facts:
        facts["given"] = str(facts["given"])[:_LONGEST_QUOTE]
    return _("Line {line}: {cause}").format(line=line, cause=sentence.format(**facts))


def refusal(line: int, sentence: str, **facts: object) -> BadSheet:
    """Return the error that says this sentence about a line."""
    return BadSheet(at_line(line, sentence, **facts), line)


@lru_cache(maxsize=4096)
def points_in(text: str) -> int | None:
    """Return a cell's whole number, or None without one. A dash, an x and nothing at all are 0."""
    if number := _NUMBER.fullmatch(text):
        return -int(number["digits"]) if number["minus"] else int(number["digits"])
    return 0 if not text or is_struck(text) else None


def sum_in(text: str) -> int | None:
    """Return a cell's number where it may be over a thousand, and so be written as 1,234."""
    return int(re.sub(r"\D", "", text)) if _THOUSANDS.fullmatch(text) else points_in(text)


def is_struck(text: str) -> bool:
    """Whether a cell is crossed out, with a dash, an x or a stroke."""
    return bool(_STRUCK.fullmatch(text))


def is_score(text: str) -> bool:
    """Whether something is written in a cell, and it can be read as points."""
    return bool(text) and points_in(text) is not None


def is_yes(line: int, heading: str, text: str) -> bool:
    """Return what a cell says of yes or no. An empty one says no."""
    number = points_in(text)
    if number == 1 or loose_letters(text) in _YES:
        return True
    if number == 0 or loose_letters(text) in _NO:
        return False
    raise refusal(line, _("“{key}” must be 1 or 0, not “{given}”."), key=heading, given=text)


class Calendar:
    """The dates of one file. A date such as 24/12/2019 settles how its others are read."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        # Each text's readings, by the order of day, month and year. Most need no order.
        self._readings: dict[str, dict[str, When]] = {}
        self._orders = {"", "dmy", "mdy", "ymd"}
        self._lines: dict[str, int] = {}
        for line, text in cells:
            if text not in self._readings:
                self._add(line, text)

    def _add(self, line: int, text: str) -> None:
        readings = self._readings[text] = _readings(text)
        self._lines[text] = line
        if not readings:
            said = _("“{given}” is not a date. Write it like {example}, with its year.")
            raise refusal(line, said, given=text, example="2019-12-24")
        if "" not in readings:
            self._orders &= readings.keys()
        if not self._orders:
            said = _("“{given}” has its day and month in another order than the dates above it.")
            raise refusal(line, said, given=text)

    def readings(self, cell: Cell) -> tuple[When, ...]:
        """Return all that a date can mean in this file. That is one moment, if it is settled."""
        by_order = self._readings[cell.text].items()
        found = tuple(dict.fromkeys(w for order, w in by_order if order in {"", *self._orders}))
        last_day = date.today() + timedelta(1)  # it is tomorrow somewhere
        if not any(_FIRST_DAY <= when.day <= last_day for when in found):
            said = _("“{given}” is not between {first} and today.")
            raise refusal(cell.line, said, given=cell.text, first=_FIRST_DAY)
        return found

    def assumption(self) -> str:
        """Say that dates such as 3.4.2019 had the day first, unless a day above 12 shows it."""
        dotted = {
            text: readings["dmy"].day
            for text, readings in self._readings.items()
            if readings.keys() == {"dmy"}
        }
        text = next((text for text, day in dotted.items() if day.day != day.month), None)
        if text is None or any(day.day > 12 for day in dotted.values()):
            return ""
        said = _("“{given}” is read with the day first, as {date}.")
        return at_line(self._lines[text], said, given=text, date=long_date(dotted[text]))


def unsettled(cell: Cell, readings: Iterable[When]) -> BadSheet:
    """Return the error for a date that the file leaves open to several readings."""
    one, other, *_more = (f"{long_date(when.day)} ({when.day})" for when in readings)
    said = _(
        "“{given}” could be {one} or {other}. "
        "Write the dates with the year first, or give their cells the format YYYY-MM-DD, "
        "and import again."
    )
    return refusal(cell.line, said, given=cell.text, one=one, other=other)


def _readings(typed: str) -> dict[str, When]:
    """Return what a date can mean, by order such as "dmy". Under "", it needs no order."""
    text = loose(typed).lstrip("'")
    try:
        if _SERIAL.fullmatch(text):
            days = float(text.replace(",", "."))
            moment = _SERIAL_ZERO + timedelta(seconds=round(days * 24 * 60 * 60))
            return {"": When(moment.date(), moment.time() if days % 1 else None)}
        clock = _TIME.search(text)
        if clock and (days_before := _days(text[: clock.start()])):
            return {order: _at(day, clock) for order, day in days_before.items()}
        return {order: When(day, None) for order, day in _days(text).items()}
    except (ValueError, OverflowError, OSError):  # no such time, or none that the system has
        return {}


def _at(day: date, clock: re.Match[str]) -> When:
    """Return a day with the time that `_TIME` found, as local time."""
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    moment = datetime.combine(day, time(hour, int(clock["minute"]), int(clock["second"] or 0)))
    if zone := clock["zone"]:
        offset = "Z" if zone.isalpha() else zone
        moment = datetime.fromisoformat(moment.isoformat() + offset).astimezone()
    elif moment.time() == time.min:  # which is what a spreadsheet adds to a bare date
        return When(day, None)
    return When(moment.date(), moment.time())


def _days(text: str) -> dict[str, date]:
    with suppress(ValueError):
        return {"": date.fromisoformat(text)}
    if figures := _FIGURES.fullmatch(text):
        return _days_in_figures(*figures.groups())
    without_weekday = re.sub(r"^[a-z]+\.?,? ", "", text)
    for words in dict.fromkeys([text, without_weekday]):
        with suppress(BadDate):
            if (day := read_date(words, _NO_YEAR)).year < _NO_YEAR.year - 100:
                return {"": day}
    return {}


def _days_in_figures(first: str, mark: str, second: str, end: str, last: str) -> dict[str, date]:
    """Return the real days that three numbers can mean. `mark` and `end` stand between them."""
    orders = {"dmy": (last, second, first)}
    # No country puts the month first between dots, or in the Nordic 24/12-2019.
    if mark != "." and (mark, end) != ("/", "-"):
        orders["mdy"] = last, first, second
    if mark == "-" and len(first) == len(second) == len(last):
        orders["ymd"] = first, second, last
    days = {}
    for order, (year, month, day) in orders.items():
        century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
        with suppress(ValueError):
            days[order] = date(century + int(year), int(month), int(day))
    return days
