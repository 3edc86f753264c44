"""Adds another file's games to the record.

The file is copied, brought to today's format and checked. Each sound game is then compared with
any version of it that the record has, and those that are news are added in one transaction.
"""

import json
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import NamedTuple

from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.records import games, schema
from yatzy_tui.records.database import Database, passes
from yatzy_tui.records.encoding import UNREADABLE, MoveRow
from yatzy_tui.records.faults import FILE_ERRORS, Cause, NoSuchGame, RecordFault, fault_from
from yatzy_tui.records.paper import twins_on_paper
from yatzy_tui.records.players import enrol, read_players
from yatzy_tui.records.rescue import rebuild
from yatzy_tui.records.results import Summary, summaries
from yatzy_tui.table.players import Player

Report = Callable[[float], None]
Origin = tuple[str, str]  # a game's start and seed, which it keeps wherever it is copied
Stamps = dict[int, str]  # of the games of one origin, by id

_PARTS = ("", "-wal", "-journal")
_TRIES = 20
_GAMES_PER_REPORT = 100
_SHARE_OF_CHECKING = 0.8


class Imported(NamedTuple):
    """How many of the file's games met each fate."""

    added: int
    updated: int  # here already, but newer in the file
    known: int
    forked: int  # of those added: here already, but played on differently
    lost: int
    is_damaged: bool


class _Source(NamedTuple):
    """A private copy of the file, in today's format."""

    database: Database
    games: set[int]  # the sound ones
    lost: int
    is_damaged: bool


class _Version(NamedTuple):
    """One file's state of a game."""

    moves: set[MoveRow]  # each with its number
    seen: set[MoveRow]  # those, and the moves that it once had and took back
    played: str


@dataclass
class _Plan:
    """What an import will do, and what the record held when that was decided."""

    # The file's games to copy, each with the id of the game that it replaces, if any.
    copies: dict[int, int | None] = field(default_factory=dict)
    forked: set[int] = field(default_factory=set)  # those that were played on differently here
    assumes: dict[Origin, Stamps] = field(default_factory=dict)


def is_database(path: Path) -> bool:
    """Whether a file begins as SQLite's files do, or has a record's mark after a damaged start."""
    with path.open("rb") as file:
        header = file.read(100)
    return header.startswith(b"SQLite format") or schema.version_in_header(header) is not None


def import_games(database: Database, path: Path, report: Report = lambda _share: None) -> Imported:
    """Add a file's games. The slow work comes first, since an open game may be waiting to save."""
    with database.reading() as connection:
        (encoding,) = connection.execute("PRAGMA encoding").fetchone()
    database.close()  # the file may be the record, and closing a copy's source drops its locks
    with _opened(path, encoding, lambda share: report(share * _SHARE_OF_CHECKING)) as source:
        plan = _plan(database, source)
        while plan.copies and not _carry_out(plan, database, source):
            plan = _plan(database, source)
    added = sum(here is None for here in plan.copies.values())
    updated, known = len(plan.copies) - added, len(source.games) - len(plan.copies)
    return Imported(added, updated, known, len(plan.forked), source.lost, source.is_damaged)


@contextmanager
def _opened(path: Path, encoding: str, report: Report) -> Iterator[_Source]:
    """Give a checked copy of the file. SQLite would make files beside the original."""
    with TemporaryDirectory(prefix="yatzy-tui-") as folder:
        copy = Path(folder, "copy.db")
        _copy(path, copy)
        try:
            try:
                source = _checked(copy, report)
                with _in_encoding(source.database, encoding) as database:
                    yield source._replace(database=database)
            except FILE_ERRORS as error:
                raise fault_from(error, copy) from None
        except RecordFault as fault:
            is_in_the_content = fault.cause.is_in_the_file or fault.cause is Cause.UNEXPECTED
            if fault.path.parent == copy.parent and is_in_the_content:
                raise RecordFault(fault.cause, path, fault.detail) from None
            raise


def _copy(path: Path, copy: Path) -> None:
    """Copy a database with its log. A game may be running, so try until nothing has changed."""
    real = path.resolve()
    for _try in range(_TRIES):
        before = _signatures(real)
        for part in _PARTS:
            target = Path(f"{copy}{part}")
            target.unlink(missing_ok=True)
            try:
                shutil.copyfile(f"{real}{part}", target)
            except OSError as error:
                if not (part and isinstance(error, FileNotFoundError)):
                    raise fault_from(error, Path(error.filename2 or f"{path}{part}")) from None
        if _signatures(real) == before:
            return
    raise RecordFault(Cause.BUSY, path)


def _signatures(path: Path) -> dict[str, tuple[int, int]]:
    found = {}
    for part in _PARTS:
        with suppress(OSError):
            stat = Path(f"{path}{part}").stat()
            found[part] = stat.st_size, stat.st_mtime_ns
    return found


def _checked(copy: Path, report: Report) -> _Source:
    """Find the copy's sound games, by a rescue if it is damaged."""
    is_sound = _settle(copy)
    with copy.open("rb") as file:
        version = schema.version_in_header(file.read(100))
    if version is None:
        raise RecordFault(Cause.NOT_A_RECORD, copy)
    if version > schema.VERSION:
        raise RecordFault(Cause.NEWER, copy)
    if is_sound:
        try:
            return _sound_games(copy, report, is_intact=True)
        except RecordFault as fault:
            if fault.cause not in (Cause.DAMAGED, Cause.UNEXPECTED):
                raise
    rebuilt = copy.with_name("rebuilt.db")
    traces = rebuild(copy, rebuilt, lambda share: report(share / 2))
    source = _sound_games(rebuilt, lambda share: report((1 + share) / 2), is_intact=False)
    return source._replace(lost=traces - len(source.games), is_damaged=True)


def _settle(copy: Path) -> bool:
    """Move the log into the file, and return whether the file passes an integrity check."""
    try:
        with closing(sqlite3.connect(copy)) as connection:
            # So that a bad schema doesn't keep the latest moves in the log.
            connection.execute("PRAGMA writable_schema = ON")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        with closing(sqlite3.connect(copy)) as connection:
            return passes(connection)
    except FILE_ERRORS as error:
        if fault_from(error, copy).cause in (Cause.DISK_FULL, Cause.UNWRITABLE):
            raise
        return False


def _sound_games(path: Path, report: Report, is_intact: bool) -> _Source:
    """Check each game. In an intact file, one whose moves add up needs no replay."""
    with Database(path) as database:
        listed, sound = summaries(database), set()
        with database.reading() as connection:
            if not schema.has_todays_columns(connection):
                raise RecordFault(Cause.DAMAGED, path)
            for done, game in enumerate(listed, 1):
                if isinstance(game, Summary) and (
                    (is_intact and _adds_up(connection, game)) or _replays(connection, game.id)
                ):
                    sound.add(game.id)
                if done % _GAMES_PER_REPORT == 0:
                    report(done / len(listed))
    return _Source(database, sound, len(listed) - len(sound), len(sound) < len(listed))


def _replays(connection: Connection, game_id: int) -> bool:
    try:
        games.read_table(connection, game_id)
    except (NoSuchGame, *UNREADABLE):
        return False
    return True


def _adds_up(connection: Connection, game: Summary) -> bool:
    """Whether a finished game's rolls and boxes give exactly the cards that are stored with it.

    The moves were legal when they were saved, so the cards serve as their checksum, at a tenth of
    the cost of a replay. False proves nothing: a joker, a latecomer or a correction gives it too.
    """
    query = "SELECT 1 FROM games WHERE id = ? AND held = '' AND undone = '[]'"
    if not game.finished or not connection.execute(query, [game.id]).fetchone():
        return False
    try:
        games.read_setup(connection, game.id)
        rules, cells = game.rules, {cell.id: cell for cell in game.rules.cells}
        cards = [player.boxes for player in game.players]
        if any(len(card) != rules.rounds for card in cards):
            return False
        turns = cycle(cards)
        dice: Dice = ()
        for at, row in enumerate(games.read_move_rows(connection, game.id)):
            number, rolled, held, box, kind, _seat, _points, _count = row
            if number != at or kind is not None:
                return False
            if box is None:
                before, dice = dice, _faces(rolled, rules.dice)
                if held != "" and any(dice[int(die)] != before[int(die)] for die in held):
                    return False
            else:
                cell = cells[box]
                if not dice or next(turns).pop(box) != rules.scores(dice)[cell.row] * cell.times:
                    return False
                dice = ()
    except UNREADABLE:
        return False
    return not dice and not any(cards)


@cache
def _faces(stored: str, count: int) -> Dice:
    dice = tuple(map(int, stored))
    if len(dice) != count or not set(dice) <= set(FACES):
        raise ValueError("damaged dice")
    return dice


def _in_encoding(database: Database, encoding: str) -> Database:
    """Return the database, or a copy of it in this text encoding. SQLite attaches no other."""
    with database, database.reading() as connection:
        if connection.execute("PRAGMA encoding").fetchone() == (encoding,):
            return database
        recoded = database.path.with_name("recoded.db")
        # Bytes that aren't text can only be in games that won't be imported.
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        with closing(sqlite3.connect(recoded)) as copy:
            copy.execute(f"PRAGMA encoding = '{encoding}'")
            schema.upgrade(copy)
            for table in schema.TABLES:
                rows = connection.execute(f"SELECT * FROM {table}")
                marks = ", ".join("?" * len(rows.description))
                copy.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
            copy.commit()
    return Database(recoded)


def _plan(database: Database, source: _Source) -> _Plan:
    # The source is read first and apart, so that a fault names the file that it is in.
    with source.database.reading() as connection:
        theirs = _origins(connection)
    with database.reading() as connection:
        ours = _origins(connection)
    plan = _Plan()
    for origin, stamps in theirs.items():
        here, before = ours.get(origin, {}), len(plan.copies)
        offered = [game for game in stamps if game in source.games]
        if here:
            versions = {game: _version(source.database, game) for game in offered}
            _compare(plan, database, {game: _version(database, game) for game in here}, versions)
        else:
            plan.copies.update(dict.fromkeys(offered))
        if len(plan.copies) > before:
            plan.assumes[origin] = here
    _spare_twins(plan, database, source, {at: ours[at] for at in ours.keys() - theirs.keys()})
    return plan


def _spare_twins(
    plan: _Plan, database: Database, source: _Source, only_ours: dict[Origin, Stamps]
) -> None:
    """Plan no second copy of a game that has already gone between the two records as CSV."""
    origins = {game: origin for origin, stamps in only_ours.items() for game in stamps}
    new = {game for game, here in plan.copies.items() if here is None} - plan.forked
    for game, here in twins_on_paper(database, origins.keys(), source.database, new).items():
        if here is None:
            del plan.copies[game]
        else:
            plan.copies[game] = here
            plan.assumes[origins[here]] = only_ours[origins[here]]


def _compare(
    plan: _Plan, database: Database, ours: dict[int, _Version], theirs: dict[int, _Version]
) -> None:
    """Plan which of the file's versions of one game to copy, and which of ours they replace.

    A file has several versions only of a game that was played on in two ways.
    """
    for game, version in list(theirs.items()):
        twin = next((here for here, own in ours.items() if own.moves == version.moves), None)
        if twin is not None:
            del theirs[game], ours[twin]
    for game, version in theirs.items():
        for here, own in ours.items():
            with database.reading() as connection:
                is_sound = _replays(connection, here)
            if is_sound and _supersedes(own, version):
                break
            if _supersedes(version, own) if is_sound else len(version.moves) >= len(own.moves):
                plan.copies[game] = here
                del ours[here]
                break
        else:
            plan.copies[game] = None
            plan.forked.add(game)


def _supersedes(one: _Version, other: _Version) -> bool:
    """Whether one version has had all of the other's moves, and is a later state of it."""
    if not other.moves <= one.seen:
        return False
    # After a take-back and a redo, each has had the other's moves, and only the clock can tell.
    return not one.moves <= other.seen or one.played >= other.played


def _origins(connection: Connection) -> dict[Origin, Stamps]:
    """Return the games grouped by origin, oldest first."""
    found: defaultdict[Origin, Stamps] = defaultdict(dict)
    query = (
        # An undated game from paper has the time of its import, which is another in each record.
        "SELECT CASE WHEN undated THEN '' ELSE started END, seed, id, stamp FROM main.games"
        " ORDER BY started, id"
    )
    for started, seed, game, stamp in connection.execute(query):
        found[started, seed][game] = stamp
    return found


def _version(database: Database, game: int) -> _Version:
    moves: set[MoveRow] = set()
    taken_back: set[MoveRow] = set()
    played = ""
    with database.reading() as connection, suppress(*UNREADABLE):  # a replay finds any damage
        moves = set(games.read_move_rows(connection, game))
        query = "SELECT played, retracted || undone FROM games WHERE id = ?"
        played, lines = connection.execute(query, [game]).fetchone()
        for line in lines.splitlines():
            for kept, rows in json.loads(line):
                taken_back.update((number, *row) for number, row in enumerate(rows, kept))
    return _Version(moves, moves | taken_back, str(played))


def _carry_out(plan: _Plan, database: Database, source: _Source) -> bool:
    """Copy the games. Return False, and change nothing, if another window has touched them."""
    with source.database.reading() as connection:
        players = read_players(connection)
    # Closing the database is what detaches the source.
    with database, database.writing() as connection:
        now = _origins(connection)
        if any(now.get(origin, {}) != stamps for origin, stamps in plan.assumes.items()):
            return False
        try:
            connection.execute("ATTACH ? AS source", [str(source.database.path)])
            copier = _Copier(connection, players)
            for game, here in plan.copies.items():
                copier.copy(game, here)
        except sqlite3.IntegrityError as error:  # the file has rows that no record may hold
            raise RecordFault(Cause.UNEXPECTED, source.database.path, str(error)) from None
    return True


class _Copier:
    """Copies games from the attached source with all their columns. Only the ids change."""

    def __init__(self, connection: Connection, players: dict[int, Player]) -> None:
        """`players` are the source's, by their ids there."""
        self._connection, self._players = connection, players
        self._ids_here: dict[int, int] = {}
        self._games = self._statement("games", "id = :game", id=":here", rule_set=":rules")
        self._seats = self._statement(
            "seats", "game = :game AND seat = :seat", game=":here", player=":player"
        )
        self._moves = self._statement("moves", "game = :game", game=":here")

    def copy(self, game: int, here: int | None) -> None:
        """Add a game of the source, in place of the game `here` if there is one."""
        execute = self._connection.execute
        query = "SELECT seat, player, used_tips FROM main.seats WHERE game = ?"
        seated = execute(query, [here]).fetchall()
        execute("DELETE FROM main.games WHERE id = ?", [here])
        ids = {"game": game, "here": here, "rules": self._rule_set(game)}
        ids["here"] = execute(self._games, ids).lastrowid
        for seat, player in self._line_up(game, {seat: who for seat, who, _tips in seated}).items():
            execute(self._seats, {**ids, "seat": seat, "player": player})
        execute(self._moves, ids)
        self._connection.executemany(
            "UPDATE main.seats SET used_tips = 1 WHERE game = ? AND seat = ?",
            [(here, seat) for seat, _player, used_tips in seated if used_tips],
        )

    def _statement(self, table: str, condition: str, **changed: str) -> str:
        columns = schema.columns_of(self._connection, table)
        names = ", ".join(f'"{column}"' for column in columns)
        values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
        return (
            f"INSERT INTO main.{table} ({names})"
            f" SELECT {values} FROM source.{table} WHERE {condition}"
        )

    def _rule_set(self, game: int) -> int:
        (definition,) = self._connection.execute(
            "SELECT definition FROM source.games JOIN source.rule_sets ON rule_sets.id = rule_set"
            " WHERE games.id = ?",
            [game],
        ).fetchone()
        return games.insert_rules(self._connection, definition)

    def _line_up(self, game: int, seated: dict[int, int]) -> dict[int, int]:
        """Return each seat's player id. The `seated` stay, as they may have been renamed."""
        query = "SELECT seat, player FROM source.seats WHERE game = ?"
        theirs = self._connection.execute(query, [game]).fetchall()
        line_up = {seat: seated.get(seat) or self._id_here(player) for seat, player in theirs}
        if len(set(line_up.values())) < len(line_up):  # a latecomer has a seated player's new name
            return {seat: self._id_here(player) for seat, player in theirs}
        return line_up

    def _id_here(self, id_there: int) -> int:
        if id_there not in self._ids_here:
            self._ids_here[id_there] = enrol(self._connection, self._players[id_there])
        return self._ids_here[id_there]
