"""The commands that take the record elsewhere, and bring it back."""

import gc
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from yatzy_tui.cli.arguments import chosen_rules, open_database, rules_option
from yatzy_tui.cli.command import BadInput, Command, Failure, leave_on_signals
from yatzy_tui.cli.output import data_stream, print_sentences, progress_bar, tracked, warn
from yatzy_tui.cli.output_file import faults_of, not_a_file, output_file, refuse_the_record
from yatzy_tui.config import cache_folder, config_folder, data_folder, pages_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.files import drafted
from yatzy_tui.records.database import Database, back_up, side_files
from yatzy_tui.records.export import Json, moves_json, write_csv, write_json
from yatzy_tui.records.faults import Cause, DamagedGame, NoSuchGame, RecordFault
from yatzy_tui.records.importing import import_games, is_database
from yatzy_tui.records.paper import undated_games
from yatzy_tui.records.results import Summary, count_games, summaries
from yatzy_tui.records.store import SavedGame
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import N_, _, ngettext
from yatzy_tui.text.records import empty_record, reading_games, trouble

_SHEET_SUFFIXES = ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers"


@click.command(cls=Command, help=N_("Copy the whole record to one file."))
@click.argument("file")
@click.option("--force", is_flag=True, help=N_("Overwrite the file if it exists."))
def backup(file: str, force: bool) -> None:
    leave_on_signals()
    database, path = open_database(), Path(file)
    with faults_of(path):
        refuse_the_record(database, path)
        if path.exists() and not path.is_file():
            raise not_a_file(path)
        # SQLite would apply a log left by the file's last owner to the backup.
        taken = [each for each in (path, *side_files(path)) if each.exists()]
        if taken and not force:
            raise Failure(_("{path} exists already. --force overwrites it.").format(path=taken[0]))
        with drafted(path) as draft:
            games = back_up(database, draft, path)
        for stale in side_files(path):
            stale.unlink(missing_ok=True)
    said = ngettext("Backed up {n} game to {path}.", "Backed up {n} games to {path}.", games)
    click.echo(printable(said.format(n=games, path=path)))


@click.command(
    "import", cls=Command, help=N_("Add the games of a backup, or paper games from a CSV file.")
)
@click.argument("file")
@rules_option
def import_(file: str, rules_id: str | None) -> None:
    leave_on_signals()
    path = Path(file)
    with faults_of(path):
        if not path.is_file():
            raise not_a_file(path)
        is_backup = is_database(path)
    if not is_backup:
        _import_sheet(path, None if rules_id is None else chosen_rules(rules_id))
    elif rules_id is None:
        _import_database(path)
    else:
        raise BadInput(_("--rules is only for CSV. A backup's games have their rules."))


def _import_sheet(path: Path, rules: RuleSet | None) -> None:
    from yatzy_tui.text.paper.cells import BadSheet, NotASheet
    from yatzy_tui.text.paper.importing import import_sheet

    # A large file makes millions of small objects and no cycles, so collecting only costs time.
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    try:
        with progress_bar(reading_games()) as report:
            sentences = import_sheet(open_database(), path, rules, report)
    except BadSheet as error:
        if isinstance(error, NotASheet) and path.suffix.lower() not in _SHEET_SUFFIXES:
            raise _not_a_database(path) from None
        raise BadInput(f"{path}: {error}", _("Nothing was added.")) from None
    print_sentences(map(printable, sentences))


def _not_a_database(path: Path) -> Failure:
    said = _("{path} is not a Yatzy database. “yatzy-tui backup FILE” makes one to import.")
    return Failure(said.format(path=path))


def _import_database(path: Path) -> None:
    try:
        with faults_of(path), progress_bar(reading_games()) as report:
            imported = import_games(open_database(), path, report)
    except RecordFault as fault:
        if (fault.cause, fault.path) != (Cause.NOT_A_RECORD, path):
            raise
        raise _not_a_database(path) from None
    said = _("Games added: {added}. Brought up to date: {updated}. Here already: {known}.")
    click.echo(said.format(added=imported.added, updated=imported.updated, known=imported.known))
    if imported.forked:
        said = ngettext(
            "{n} game went on differently here and in the file, so both versions are kept.",
            "{n} games went on differently here and in the file, so both versions are kept.",
            imported.forked,
        )
        click.echo(said.format(n=imported.forked))
    if imported.lost:
        said = ngettext(
            "{path} is damaged: {n} game couldn't be rescued.",
            "{path} is damaged: {n} games couldn't be rescued.",
            imported.lost,
        )
        raise Failure(said.format(path=path, n=imported.lost))
    if imported.is_damaged:
        said = _("{path} is damaged, but no game that was found in it is lost.")
        raise Failure(said.format(path=path))


@click.command(cls=Command, help=N_("Write the whole record as CSV or JSON."))
@click.option(
    "--format",
    "kind",
    type=click.Choice(["csv", "json"], case_sensitive=False),
    default="csv",
    help=N_("csv, the default, or json."),
)
@click.option("--output", metavar="FILE", help=N_("Write to this file, not to standard output."))
@click.option(
    "--separator", metavar="X", help=N_("The character between CSV columns; a comma by default.")
)
def export(kind: str, output: str | None, separator: str | None) -> None:
    if separator is not None and kind != "csv":
        raise BadInput(_("--separator is only for CSV."))
    separator = _chosen_separator(separator)
    database, games = open_database(), []
    for game in summaries(database):
        if isinstance(game, DamagedGame):
            warn(trouble(game))
        else:
            games.append(game)
    if not count_games(database):
        warn(empty_record())
    stream_to = (
        data_stream() if output is None or output == "-" else output_file(database, Path(output))
    )
    with stream_to as stream:
        if kind == "csv":
            write_csv(games, stream, separator, undated_games(database))
            return
        # A bar would garble JSON that scrolls by on the same terminal.
        with progress_bar(reading_games(), wanted=not stream.isatty()) as report:
            write_json(_with_moves(database, tracked(games, len(games), report)), stream)


@click.command(cls=Command, help=N_("Show where everything is kept."))
def folders() -> None:
    for said, folder in (
        (_("The record: {path}"), data_folder()),
        (_("Settings and house rules: {path}"), config_folder()),
        (_("Shared pages: {path}"), pages_folder()),
        (_("The coach's tables, safe to delete: {path}"), cache_folder() / "tables"),
    ):
        click.echo(printable(said.format(path=folder)))


def _chosen_separator(given: str | None) -> str:
    if given is None:
        return ","
    if given.lower() in ("tab", "\\t", "\t"):
        return "\t"
    if len(given) != 1 or given == '"' or given.isalnum() or not given.isprintable():
        said = _("“{given}” can't separate columns. Give one character such as “;”, or “tab”.")
        raise BadInput(said.format(given=given))
    return given


def _with_moves(database: Database, games: Iterable[Summary]) -> Iterator[tuple[Summary, Json]]:
    for game in games:
        try:
            table = SavedGame.load(database, game.id).table
            on_paper = {"on_paper": True} if table.setup.on_paper else {}
            yield game, {"moves": moves_json(table), **on_paper}
        except DamagedGame as damaged:
            warn(trouble(damaged))
            yield game, {"moves": [], "damaged": True}
        except NoSuchGame:
            continue  # deleted in another window meanwhile
