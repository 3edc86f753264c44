"""Adding another file's games to the record."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import decode_name
from yatzy_tui.records.players import add_name, find_player
from yatzy_tui.records.rescue import columns_of
from yatzy_tui.records.source import Report, Source, opened_source, replays

_SHARE_OF_CHECKING = 0.9

Origin = tuple[str, str]  # a game's start and seed, which it keeps wherever it is copied
Versions = dict[int, str]  # the stamps of the games of one origin, by id
Log = list[tuple[object, ...]]


class Imported(NamedTuple):
    added: int
    updated: int  # here already, but played further in the file
    known: int
    forked: int  # of those added: here already, but played on differently
    lost: int
    is_damaged: bool


@dataclass
class _Plan:
    # The file's games to copy, each with the id of the game that it replaces, if any.
    copies: dict[int, int | None] = field(default_factory=dict)
    forked: int = 0
    # What the record held when this was decided.
    assumes: dict[Origin, Versions] = field(default_factory=dict)


def import_games(database: Database, path: Path, report: Report = lambda _share: None) -> Imported:
    """In one transaction. All that is slow comes before it, since a game may be waiting to save."""
    database.close()  # the file may be the record, and closing a copy's source drops its locks
    with opened_source(path, lambda share: report(share * _SHARE_OF_CHECKING)) as source:
        plan = _plan(database, source)
        while plan.copies and not _carry_out(plan, database, source):
            plan = _plan(database, source)
    added = sum(here is None for here in plan.copies.values())
    updated, known = len(plan.copies) - added, len(source.games) - len(plan.copies)
    return Imported(added, updated, known, plan.forked, source.lost, source.is_damaged)


def _plan(database: Database, source: Source) -> _Plan:
    with database.reading() as connection:
        ours = _origins(connection)
    with source.database.reading() as connection:
        theirs = _origins(connection)
    plan = _Plan()
    for origin, versions in theirs.items():
        here, before = ours.get(origin, {}), len(plan.copies)
        offered = [game for game in versions if game in source.games]
        if here:
            logs = {game: _log(source.database, game) for game in offered}
            _compare(plan, database, {game: _log(database, game) for game in here}, logs)
        else:
            plan.copies.update(dict.fromkeys(offered))
        if len(plan.copies) > before:
            plan.assumes[origin] = here
    return plan


def _compare(plan: _Plan, database: Database, ours: dict[int, Log], theirs: dict[int, Log]) -> None:
    """Pair off the versions of one game. There are several only once it has forked."""
    for game, log in list(theirs.items()):
        twin = next((here for here, own in ours.items() if own == log), None)
        if twin is not None:
            del theirs[game], ours[twin]
    for game, log in theirs.items():
        for here, own in ours.items():
            if len(own) > len(log):
                if own[: len(log)] == log and replays(database, here):
                    break
            elif own == log[: len(own)] or not replays(database, here):
                plan.copies[game] = here
                del ours[here]
                break
        else:
            plan.copies[game] = None
            plan.forked += 1


def _origins(connection: Connection) -> dict[Origin, Versions]:
    """Oldest first."""
    found: defaultdict[Origin, Versions] = defaultdict(dict)
    query = "SELECT started, seed, id, stamp FROM main.games ORDER BY started, id"
    for started, seed, game, stamp in connection.execute(query):
        found[started, seed][game] = stamp
    return found


def _log(database: Database, game: int) -> Log:
    with database.reading() as connection:
        # As bytes, since a damaged move may not be text.
        connection.text_factory = bytes
        try:
            rows = connection.execute("SELECT * FROM moves WHERE game = ? ORDER BY number", [game])
            return [row[1:] for row in rows]
        finally:
            connection.text_factory = str


def _carry_out(plan: _Plan, database: Database, source: Source) -> bool:
    """False, with nothing changed, if another window has touched those games meanwhile."""
    # Closing the database is what detaches the source.
    with database, database.writing() as connection:
        now = _origins(connection)
        if any(now.get(origin, {}) != versions for origin, versions in plan.assumes.items()):
            return False
        connection.execute("ATTACH ? AS source", [str(source.database.path)])
        copier = _Copier(connection)
        for game, here in plan.copies.items():
            copier.copy(game, here)
    return True


class _Copier:
    """Copies rows with whatever columns they have. Only the ids in them change."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._games = self._statement("games", "id = :game", id=":here", rule_set=":rules")
        self._seats = self._statement(
            "seats", "game = :game AND seat = :seat", game=":here", player=":player"
        )
        self._moves = self._statement("moves", "game = :game", game=":here")
        self._players: dict[str, int] = {}

    def copy(self, game: int, here: int | None) -> None:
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
        columns = columns_of(self._connection, table)
        names = ", ".join(f'"{column}"' for column in columns)
        values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
        return (
            f"INSERT INTO main.{table} ({names})"
            f" SELECT {values} FROM source.{table} WHERE {condition}"
        )

    def _rule_set(self, game: int) -> int:
        execute = self._connection.execute
        definition = execute(
            "SELECT definition FROM source.games JOIN source.rule_sets ON rule_sets.id = rule_set"
            " WHERE games.id = ?",
            [game],
        ).fetchone()
        execute("INSERT OR IGNORE INTO main.rule_sets (definition) VALUES (?)", definition)
        query = "SELECT id FROM main.rule_sets WHERE definition = ?"
        return int(execute(query, definition).fetchone()[0])

    def _line_up(self, game: int, seated: dict[int, int]) -> dict[int, int]:
        """Players by seat. Those `seated` stay, since their names may have been corrected here."""
        names = self._connection.execute(
            "SELECT seat, name FROM source.seats JOIN source.players ON players.id = player"
            " WHERE game = ?",
            [game],
        ).fetchall()
        line_up = {seat: seated.get(seat) or self._player(name) for seat, name in names}
        if len(set(line_up.values())) < len(line_up):  # a latecomer has a corrected name
            return {seat: self._player(name) for seat, name in names}
        return line_up

    def _player(self, stored: str) -> int:
        if stored not in self._players:
            name = decode_name(stored)
            add_name(self._connection, name)
            self._players[stored] = find_player(self._connection, name)[0]
        return self._players[stored]
