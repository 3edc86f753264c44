"""Adds games from paper to the record, and tells which of them it has already.

Such a game has no seed or exact start to be known by. It is known by its players and their scores,
together with as much of its date as both sides have. Each of the record's games answers for one of
the file's at most, so two games with the same scores in one file are both added.
"""

import json
import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from datetime import UTC, date, datetime, time
from functools import cache
from hashlib import blake2b
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.engine import Card, RuleSet
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import MOVE_COLUMNS, encode_move, encode_rules
from yatzy_tui.records.games import insert_rules
from yatzy_tui.records.players import enrol, read_players
from yatzy_tui.records.results import ALL_TIME, Summary, read_results
from yatzy_tui.table.log import Entry
from yatzy_tui.table.players import Player, PlayerKey, Usher, name_key

# For a game with a day but no time. It stays the same day in most other time zones.
_NOON = time(12)


class When(NamedTuple):
    """A game's local day, and its time if that is known."""

    day: date
    time: time | None

    @property
    def minute(self) -> tuple[date, int, int] | None:
        """The moment without its seconds, which spreadsheets drop."""
        return (self.day, self.time.hour, self.time.minute) if self.time else None


class PaperSeat(NamedTuple):
    """A player of a game from paper, and how it ended for them."""

    player: Player
    card: Card
    yatzys: int
    left: bool
    used_tips: bool


class PaperGame(NamedTuple):
    """A finished game without dice, and a log that gives its cards."""

    rules: RuleSet
    seats: list[PaperSeat]
    log: list[Entry]
    readings: tuple[When, ...] = ()  # of its date; there are two if day and month can be swapped
    undated: bool = True  # any date that it has is only that of an earlier import
    number: int | None = None  # in the file


class UnsettledDate(Exception):
    """The game at this place in the list is new, and its date has several readings."""

    def __init__(self, at: int) -> None:
        super().__init__(at)
        self.at = at


def add_paper_games(database: Database, games: Sequence[PaperGame]) -> list[PaperGame]:
    """Add those of the games that are new, all or none, and return them."""
    marks = [_marks_of(game) for game in games]
    with database.reading() as connection:  # so that a refusal or old news takes no lock
        state, new = _state(connection), _places_of_new(database, connection, games, marks)
    if not new:
        return []
    with database.writing() as connection:
        if _state(connection) != state:
            new = _places_of_new(database, connection, games, marks)
        writer, seeds = _Writer(connection), list(_seeds(games, marks))
        for at in sorted(new, key=lambda at: writer.start_of(games[at])):
            writer.add(games[at], seeds[at])
    return [games[at] for at in new]


def undated_games(database: Database) -> set[int]:
    """Return the ids of the games that have only the day of their import."""
    with database.reading() as connection:
        return {game for (game,) in connection.execute("SELECT id FROM games WHERE undated")}


def _state(connection: Connection) -> object:
    """Return something that changes when another window adds or deletes a game."""
    return connection.execute("SELECT count(*), max(id) FROM games").fetchone()


# Knowing a game again


class _Marks(NamedTuple):
    """Hashes of a game's scores: with the players' names, and without."""

    named: str
    nameless: str
    names: frozenset[str]


def _marks(seats: Iterable[tuple[str, Mapping[str, int], int]]) -> _Marks:
    """Return the marks of seats: each a name, its boxes, and its extra plus its head start.

    A paper game's seed begins with `named`, so what goes into that must never change.
    """
    # In the first release's export, a name's own apostrophe can pass for a guard.
    cards = [
        (name_key(name).lstrip("'"), json.dumps([sorted(boxes.items()), more]))
        for name, boxes, more in seats
    ]
    named, nameless = sorted(cards), [scores for _name, scores in cards]
    return _Marks(_hashed(named), _hashed(nameless), frozenset(name for name, _scores in cards))


def _hashed(value: object) -> str:
    return blake2b(json.dumps(value).encode(), digest_size=16).hexdigest()


def _seeds(games: Sequence[PaperGame], marks: Sequence[_Marks]) -> Iterator[str]:
    """Yield each game's seed: its `named` mark, and a count to tell equal games apart."""
    repeats = Counter[tuple[str, tuple[When, ...]]]()
    for game, mark in zip(games, marks, strict=True):
        repeats[mark.named, game.readings] += 1
        yield f"{mark.named}/{repeats[mark.named, game.readings]}"


def _marks_of(game: PaperGame) -> _Marks:
    return _marks(
        (seat.player.name, seat.card.boxes, seat.card.extra + seat.card.head_start)
        for seat in game.seats
    )


def _marks_of_stored(game: Summary) -> _Marks:
    cards = ((player, player.boxes) for player in game.players)
    return _marks((p.name, boxes, p.total - p.bonus - sum(boxes.values())) for p, boxes in cards)


def _places_of_new(
    database: Database, connection: Connection, games: Sequence[PaperGame], marks: list[_Marks]
) -> list[int]:
    """Return the places of the games that the record lacks. Raises `UnsettledDate`."""
    stored = _stored_by_key(database, connection)
    new, taken = list(range(len(games))), set[int]()

    def is_found(keys: Iterable[Hashable]) -> bool:
        """Take the first stored game under these keys that no other has taken."""
        for key in keys:
            ids = stored.get(key)
            while ids:
                if (game_id := ids.popleft()) not in taken:
                    taken.add(game_id)
                    return True
        return False

    for keys_of in _WAYS_TO_MATCH:
        new = [at for at in new if not is_found(keys_of(games[at], marks[at]))]
    for at in new:
        if len(games[at].readings) > 1:
            raise UnsettledDate(at)
    return new


class _Stored(NamedTuple):
    """A finished game of a record, with all that it can be known by."""

    id: int
    when: When
    marks: _Marks
    named: set[str]  # today's `named` mark, and from paper also that before any change
    on_paper: bool
    undated: bool


def _stored_games(database: Database, connection: Connection) -> Iterator[_Stored]:
    """Yield the finished games, oldest first."""
    query = "SELECT id, CAST(seed AS TEXT), undated FROM games WHERE on_paper"
    on_paper = {game_id: (seed, undated) for game_id, seed, undated in connection.execute(query)}
    for game in read_results(database, connection, ALL_TIME, with_boxes=True, oldest_first=True):
        if not isinstance(game, Summary) or not game.finished:
            continue
        try:
            marks = _marks_of_stored(game)
        except TypeError:  # a damaged box, which the history reports
            continue
        started = game.started.astimezone()
        when = When(started.date(), started.time())
        seed, undated = on_paper.get(game.id, (marks.named, False))
        named = {marks.named, seed.partition("/")[0]}
        yield _Stored(game.id, when, marks, named, game.id in on_paper, undated)


def _stored_by_key(database: Database, connection: Connection) -> dict[Hashable, deque[int]]:
    """Return the ids of the finished games, under every key that `_WAYS_TO_MATCH` may ask for."""
    stored: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for game in _stored_games(database, connection):
        when, marks = game.when, game.marks
        keys: list[Hashable] = [(marks.nameless, name, when.minute) for name in marks.names]
        for named in game.named:
            keys += [(named, when.minute), (named, when.day), (named, "any day")]
            if not game.on_paper:
                keys.append((named, game.id))
            elif game.undated:
                keys.append((named, "no day"))
            elif when.time == _NOON:
                keys.append((named, when.day, "no time"))
        for key in keys:
            stored[key].append(game.id)
    return stored


def _at_the_same_minute(game: PaperGame, marks: _Marks) -> Iterator[Hashable]:
    yield from ((marks.named, when.minute) for when in game.readings if when.time)


def _on_the_same_day(game: PaperGame, marks: _Marks) -> Iterator[Hashable]:
    for when in game.readings:
        yield (marks.named, when.day, "no time") if when.time else (marks.named, when.day)


def _exported_before_a_change(game: PaperGame, marks: _Marks) -> Iterator[Hashable]:
    """Find a game that was played here, although the time zone or someone's name is new."""
    if game.number:
        yield marks.named, game.number
    for when in game.readings:
        yield from ((marks.nameless, name, when.minute) for name in marks.names if when.time)


def _without_a_date(game: PaperGame, marks: _Marks) -> Iterator[Hashable]:
    yield marks.named, "no day"
    if game.undated:
        yield marks.named, "any day"


# The surest first, so that a loose match takes no game that another has a better claim to.
_WAYS_TO_MATCH: tuple[Callable[[PaperGame, _Marks], Iterable[Hashable]], ...] = (
    _at_the_same_minute,
    _on_the_same_day,
    _exported_before_a_change,
    _without_a_date,
)


def twins_on_paper(
    database: Database, ours: Set[int], source: Database, theirs: Set[int]
) -> dict[int, int | None]:
    """Return those of a source's games that are among ours, where one of the two came by CSV.

    Each has the id of the paper copy that it should replace, or None if ours should stay.
    """
    if not (ours and theirs and (_has_paper_games(database) or _has_paper_games(source))):
        return {}
    candidates: defaultdict[Hashable, list[_Stored]] = defaultdict(list)
    with database.reading() as connection:
        for own in _stored_games(database, connection):
            for named in own.named:
                candidates[named, own.when.minute].append(own)
    with source.reading() as connection:
        offered = [game for game in _stored_games(source, connection) if game.id in theirs]
    twins: dict[int, int | None] = {}
    free = set(ours)
    for game in offered:
        for own in chain.from_iterable(candidates[named, game.when.minute] for named in game.named):
            if own.id in free and (own.on_paper or game.on_paper):
                free.remove(own.id)
                # The game as it was played says more, unless its copy has been corrected here.
                says_more = not game.on_paper and own.marks.nameless == game.marks.nameless
                twins[game.id] = own.id if says_more else None
                break
    return twins


def _has_paper_games(database: Database) -> bool:
    with database.reading() as connection:
        return connection.execute("SELECT 1 FROM games WHERE on_paper").fetchone() is not None


# Storing


class _Writer:
    """Stores games with the sums that a replay would give, which takes ten times as long."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._now = connection, datetime.now(UTC)
        players = read_players(connection)
        self._known = {player.key: player for player in players.values()}
        self._ids = {player.key: player_id for player_id, player in players.items()}
        self._line_ups: dict[tuple[PlayerKey, ...], tuple[Player, ...]] = {}
        self._rule_sets: dict[int, int] = {}  # by identity, since hashing rules is slow
        self._encoded = cache(encode_move)

    def start_of(self, game: PaperGame) -> datetime:
        if not game.readings:
            return self._now
        day, clock = game.readings[0]
        return datetime.combine(day, clock or _NOON).astimezone(UTC)

    def add(self, game: PaperGame, seed: str) -> None:
        connection, rules = self._connection, game.rules
        if id(rules) not in self._rule_sets:
            self._rule_sets[id(rules)] = insert_rules(connection, encode_rules(rules))
        stayed = [seat.card for seat in game.seats if not seat.left]
        game_id = connection.execute(
            "INSERT INTO games (rule_set, seed, strict, real_dice, started, played, ended, stamp,"
            " top_total, ended_early, on_paper, undated)"
            " VALUES (:rules, :seed, 0, 1, :start, :start, :start, :stamp,"
            " :top, :early, 1, :undated)",
            {
                "rules": self._rule_sets[id(rules)],
                "seed": seed,
                "start": self.start_of(game).isoformat(timespec="milliseconds"),
                "stamp": os.urandom(8).hex(),
                "top": max(card.total for card in stayed),
                "early": stayed[0].written < rules.rounds,
                "undated": game.undated,
            },
        ).lastrowid
        seated = self._seated([seat.player for seat in game.seats])
        for at, (player, card, yatzys, left, tips) in enumerate(game.seats):
            own = seated[at]
            who = self._ids[own.key], own.colour, own.animal, player.name if player.bot else None
            boxes = json.dumps(card.boxes, separators=(",", ":"))
            sums = boxes, card.total, card.bonus, yatzys, card.head_start
            connection.execute(
                "INSERT INTO seats (game, seat, player, colour, animal, bot_name, boxes, total,"
                " bonus, yatzys, head_start, away, used_tips)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [game_id, at, *who, *sums, left, tips],
            )
        connection.executemany(
            f"INSERT INTO moves (game, number, {MOVE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(game_id, number, *self._encoded(entry)) for number, entry in enumerate(game.log)],
        )

    def _seated(self, players: list[Player]) -> tuple[Player, ...]:
        """Return the players with their colours and animals, and add any newcomers."""
        line_up = tuple(player.key for player in players)
        if line_up not in self._line_ups:
            self._line_ups[line_up] = Usher(self._known).admit(players)
            for player in self._line_ups[line_up]:
                if player.key not in self._known:
                    # A head start of long ago isn't one for the next game.
                    self._known[player.key] = own = replace(player, head_start=0)
                    self._ids[player.key] = enrol(self._connection, own)
        return self._line_ups[line_up]
