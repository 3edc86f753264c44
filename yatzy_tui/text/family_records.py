"""The family's records, in words."""

from collections.abc import Iterator
from itertools import groupby

from yatzy_tui.records.family_records import FamilyRecord, RecordBook, RecordKind
from yatzy_tui.records.results import ALL_TIME, Period
from yatzy_tui.text.dates import long_date
from yatzy_tui.text.language import N_, _, ngettext
from yatzy_tui.text.stats import rules_introduced

_NAMES = {
    RecordKind.BEST_TOTAL: N_("Best total"),
    RecordKind.MOST_YATZYS: N_("Most Yatzys"),
    RecordKind.BIGGEST_WIN: N_("Biggest win"),
    RecordKind.LONGEST_RUN: N_("Longest run"),
}


def record_name(kind: RecordKind) -> str:
    """Return the title of a record."""
    return _(_NAMES[kind])


def record_value(record: FamilyRecord) -> str:
    """Return a record's figure, with the words that say what it counts."""
    n = record.value
    match record.kind:
        case RecordKind.BEST_TOTAL:
            said = ngettext("{n} point", "{n} points", n)
        case RecordKind.MOST_YATZYS:
            said = ngettext("{n} in a game", "{n} in a game", n)
        case RecordKind.BIGGEST_WIN:
            said = ngettext("by {n} point", "by {n} points", n)
        case RecordKind.LONGEST_RUN:
            said = ngettext("{n} win", "{n} wins", n)
    return said.format(n=n)


def no_records(period: Period = ALL_TIME) -> str:
    """Return what is said in place of the records when a period has none."""
    if period == ALL_TIME:
        return _("No records yet. Play a game to its end, and they will be here.")
    return _("No records match that choice.")


def records_sentences(book: RecordBook) -> Iterator[str]:
    """Yield the lines that `records --plain` prints."""
    for rules, records in groupby(book.records, lambda record: record.rules):
        yield from rules_introduced(rules)
        for record in records:
            yield _("{record}: {name}, {value}. That was game {id}, on {date}.").format(
                record=record_name(record.kind),
                name=record.holder.name,
                value=record_value(record),
                id=record.game.id,
                date=long_date(record.game.started.astimezone().date()),
            )
    if not book.records:
        yield no_records(book.period)
