"""The family's records, as a table for each rule set."""

from collections.abc import Iterable
from itertools import groupby

from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from yatzy_tui.records.family_records import FamilyRecord, RecordBook
from yatzy_tui.render.figures import player_name, ruled_table
from yatzy_tui.render.palette import Palette
from yatzy_tui.render.stats import rules_heading
from yatzy_tui.text.family_records import no_records, record_name, record_value
from yatzy_tui.text.language import _, pgettext

_DATES_FROM = 70  # in a narrower table, a game has only its number


class RecordsSheet:
    """Each record, with a row for everyone who holds it."""

    def __init__(self, book: RecordBook, palette: Palette) -> None:
        self._book, self._palette = book, palette

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self._book.records:
            yield Text(no_records(self._book.period))
        by_rules = groupby(self._book.records, lambda record: record.rules)
        for at, (rules, records) in enumerate(by_rules):
            if at:
                yield Text()
            yield rules_heading(rules, self._palette)
            yield self._table(records, with_dates=options.max_width >= _DATES_FROM)

    def _table(self, records: Iterable[FamilyRecord], with_dates: bool) -> Table:
        palette, table = self._palette, ruled_table(self._palette)
        for heading in pgettext("best ever", "Record"), "", _("Player"):
            table.add_column(Text(heading), overflow="fold")
        table.add_column(Text(_("Game")), justify="right", no_wrap=True)
        for _kind, shared in groupby(records, lambda record: record.kind):
            for at, record in enumerate(shared):
                game = Text(str(record.game.id))
                if with_dates:
                    game.append(f"  {record.game.started.astimezone():%Y-%m-%d}", palette.quiet)
                table.add_row(
                    Text("" if at else record_name(record.kind)),
                    Text("" if at else record_value(record), palette.strong),
                    player_name(record.holder.name, record.holder.colour, palette),
                    game,
                )
        return table
