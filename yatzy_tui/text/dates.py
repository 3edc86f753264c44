"""Reads dates as people type them, and writes them in the player's language."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from yatzy_tui.text.characters import loose, loose_letters
from yatzy_tui.text.language import LANGUAGES, _, current_language

_ISO = re.compile(r"(?P<y>[0-9]{4})[-/.](?P<m>[0-9]{1,2})[-/.](?P<d>[0-9]{1,2})")
_YEAR = r"(?P<y>[0-9]{4}|[0-9]{2})"
_FIGURES = re.compile(
    rf"(?P<d>[0-9]{{1,2}})(?:[-/ ]|\. ?)(?P<m>[0-9]{{1,2}})(?:(?:[-/ ]|\. ?| -){_YEAR}|\.)?"
)
_SHORT_ISO = re.compile(r"(?P<y>[0-9]{2})-(?P<m>[0-9]{2})-(?P<d>[0-9]{2})")
_DAY = r"(?:(?:the|le|den|der|d\.) )?(?P<d>[0-9]{1,2})(?:st|nd|rd|th|er|:[ae]|\.)?"
_MONTH = r"(?P<m>[a-z]+)\.?"
_WORDS = (
    re.compile(rf"{_DAY}[- ]?(?:of )?{_MONTH}(?:,?[- ]{_YEAR})?"),
    re.compile(rf"{_MONTH} {_DAY}(?:,? {_YEAR})?"),
)
_LEAP_YEARS_APART = 8  # at most


class BadDate(ValueError):
    """A text is not one real date. The error's text says why, in the player's language."""


def read_date(typed: str, today: date) -> date:
    """Return the date that was typed, or raise `BadDate`.

    A date without a year is the latest such day up to `today`.
    """
    text = " ".join(loose(typed).split())
    for days_ago, words in enumerate([("today", _("today")), ("yesterday", _("yesterday"))]):
        if loose_letters(text) in map(loose_letters, words):
            return today - timedelta(days_ago)
    readings = list(_readings(text))
    if not readings:
        said = _("“{given}” is not a date. Write it like {example}, or “{today}”.")
        raise BadDate(said.format(given=typed, example=today.isoformat(), today=_("today")))
    dates = sorted({day for reading in readings if (day := _real_day(*reading, today))})
    if not dates:
        raise BadDate(_("The calendar has no day “{given}”.").format(given=typed))
    if len(dates) > 1:
        said = _("“{given}” could be {one} or {other}. Write one of those.")
        one, other = (f"{long_date(day)} ({day.isoformat()})" for day in dates)
        raise BadDate(said.format(given=typed, one=one, other=other))
    return dates[0]


def long_date(day: date) -> str:
    """Return a date with its month spelled out, in the player's language."""
    from babel.dates import format_date

    return format_date(day, "long", current_language())


def _readings(text: str) -> Iterator[tuple[str | None, int, int]]:
    """Yield each year, month and day that the text may mean, even if there is no such day."""
    if found := _ISO.fullmatch(text):
        yield found["y"], int(found["m"]), int(found["d"])
    elif found := _FIGURES.fullmatch(text):
        from babel.dates import get_date_format

        # All our languages may put the day first. Some have another order too.
        yield found["y"], int(found["m"]), int(found["d"])
        leading = get_date_format("short", current_language()).pattern[0]
        if leading == "M":
            yield found["y"], int(found["d"]), int(found["m"])
        elif leading == "y" and (found := _SHORT_ISO.fullmatch(text)):
            yield found["y"], int(found["m"]), int(found["d"])
    else:
        for pattern in _WORDS:
            if (found := pattern.fullmatch(text)) and (month := _month(found["m"])):
                yield found["y"], month, int(found["d"])


def _month(word: str) -> int | None:
    """Return the number of the month that a word names, in any of the game's languages."""
    from babel import Locale

    for language in dict.fromkeys([current_language(), *LANGUAGES]):
        months = Locale.parse(language).months
        for context in "format", "stand-alone":
            for width in "wide", "abbreviated":
                for number, name in months[context][width].items():
                    if loose_letters(name) == word:
                        return int(number)
    return None


def _real_day(year: str | None, month: int, day: int, today: date) -> date | None:
    """Return the date if the calendar has it. With no year, it is the latest up to `today`."""
    if year is None:
        years = list(range(today.year, today.year - _LEAP_YEARS_APART - 1, -1))
    elif len(year) == 2:
        years = [int(year) + (2000 if int(year) < 70 else 1900)]
    else:
        years = [int(year)]
    for each in years:
        with suppress(ValueError):
            found = date(each, month, day)
            if year or found <= today:
                return found
    return None
