"""Imports one CSV file from start to end, and says what came of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from yatzy_tui.config import house_rules_files
from yatzy_tui.engine import RuleSet
from yatzy_tui.files import NotText, TooLarge, UnreadableFile, read_text
from yatzy_tui.records.database import Database
from yatzy_tui.records.paper import PaperGame, UnsettledDate, add_paper_games
from yatzy_tui.records.results import played_rules
from yatzy_tui.rules.reading import read_house_rules
from yatzy_tui.rules.values import BadRules
from yatzy_tui.text.boxes import translated_box_names
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.paper.cells import BadSheet, NotASheet, unsettled
from yatzy_tui.text.paper.reading import Reading, read_games

LARGEST_SHEET = 64  # in MB
_MB = 1024 * 1024


def import_sheet(
    database: Database, path: Path, rules: RuleSet | None, report: Callable[[float], None]
) -> list[str]:
    """Add a file's new games, and return the sentences to show. Raises `BadSheet`."""
    reading = read_games(_text_of(path), rules, _house_rules(database), report)
    try:
        added = add_paper_games(database, reading.games)
    except UnsettledDate as error:
        date = reading.dates[error.at]
        assert date is not None
        raise unsettled(date, reading.games[error.at].readings) from None
    return [*reading.notes, *_outcome(reading, added)]


def _text_of(path: Path) -> str:
    try:
        return read_text(path, LARGEST_SHEET * _MB)
    except TooLarge:
        said = _("The file is larger than {most} MB. Split it, and import each part.")
        raise BadSheet(said.format(most=LARGEST_SHEET)) from None
    except NotText:
        raise NotASheet(_("This is not a text file. Save it as CSV.")) from None
    except UnreadableFile as error:
        raise BadSheet(_("The file can't be read ({detail}).").format(detail=error)) from None


def _house_rules(database: Database) -> Iterator[tuple[str, RuleSet]]:
    """Yield the house rules of the record and of the config folder, with each name they go by."""
    yield from ((rules.name, rules) for rules in played_rules(database).values() if rules.name)
    for path in house_rules_files():
        with suppress(BadRules):  # the set-up reports those
            rules = read_house_rules(path, translated_box_names)
            yield from ((rules.name, rules), (path.stem, rules))


def _outcome(reading: Reading, added: Sequence[PaperGame]) -> Iterator[str]:
    said = _("Games added: {added}. Here already: {known}.")
    yield said.format(added=len(added), known=len(reading.games) - len(added))
    if count := reading.unfinished:
        said = ngettext(
            "{n} unfinished game is left out.", "{n} unfinished games are left out.", count
        )
        yield said.format(n=count)
    if count := sum(not game.readings for game in added):
        said = ngettext(
            "{n} game has no date, so it gets today's.",
            "{n} games have no date, so they get today's.",
            count,
        )
        yield said.format(n=count)
