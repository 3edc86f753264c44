"""The one reader of results, which says who counts in a game and who won it.

It reads the sums that are stored with each seat, and replays no moves.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from itertools import chain, groupby
from operator import add, itemgetter
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_name, decode_rules, sound_head_start
from yatzy_tui.records.faults import DamagedGame, NoSuchGame
from yatzy_tui.records.players import find_player, read_players
from yatzy_tui.records.store import SavedGame
from yatzy_tui.table.players import Animal, BotName, Level, Player, told_apart

# Windows can't give local times outside these days, and no game was played there.
_FIRST_DAY, _LAST_DAY = date(1970, 1, 3), date(2999, 12, 31)
_MOST_GIVEN_UP = 100_000  # a larger figure can only be damage
_HAS_SUMS = (
    "typeof(total) = 'integer' AND typeof(bonus) = 'integer' AND typeof(yatzys) = 'integer'"
    f" AND {sound_head_start('seats')} IS NOT NULL"
)
_HAS_BOXES = "typeof(boxes) = 'text' AND boxes LIKE '{%' AND json_valid(boxes)"

# A seat's row is its game, who sat there (a player's id and a computer's name), and its sums.
_game_of, _who_of, _sums_of = itemgetter(0), itemgetter(1, 2), itemgetter(slice(3, None))


class Period(NamedTuple):
    """The part of the record that a list or a statistic is about."""

    since: date | None = None  # the games begun from this day's local midnight on
    games: tuple[int, ...] | None = None  # only these
    until: date | None = None  # the games begun on this local day or before
    rules: tuple[int, ...] | None = None  # the games under these, as `played_rules` numbers them
    player: int | None = None  # the games that this player sat in; `player_called` gives the id

    def condition(self) -> tuple[str, list[object]]:
        """Return SQL that is true for the period's rows of `games`, and its parameters."""
        tests: dict[str, object] = {}
        if self.since is not None:
            tests["julianday(games.started) >= julianday(?)"] = _midnight(self.since)
        if self.until is not None:
            tests["julianday(games.started) < julianday(?)"] = _midnight(self.until, days_later=1)
        if self.games is not None:
            tests["games.id IN (SELECT value FROM json_each(?))"] = json.dumps(self.games)
        if self.rules is not None:
            tests["games.rule_set IN (SELECT value FROM json_each(?))"] = json.dumps(self.rules)
        if self.player is not None:
            tests["games.id IN (SELECT game FROM seats WHERE player = ?)"] = self.player
        return " AND ".join(tests) or "1", list(tests.values())


def _midnight(day: date, days_later: int = 0) -> str:
    """Return when a local day begins, as the record writes times."""
    day = min(max(day, _FIRST_DAY), _LAST_DAY) + timedelta(days_later)
    return datetime.combine(day, time.min).astimezone(UTC).isoformat()


ALL_TIME = Period()


class Result(NamedTuple):
    """How a game went for one player, or how it stands."""

    player_id: int
    name: str
    colour: int
    animal: Animal | None
    bot: Level | None
    total: int  # with the head start, which is how games are won
    bonus: int
    yatzys: int
    used_tips: bool
    away: bool
    given_up: float | None  # None unless the coach has judged the game
    boxes_json: str  # not parsed, since most callers don't need the boxes
    head_start: int = 0

    @property
    def scored(self) -> int:
        """The total without the head start, which is what bests and averages count."""
        return self.total - self.head_start

    @property
    def boxes(self) -> dict[str, int]:
        return dict(json.loads(self.boxes_json))


_new_result = partial(tuple.__new__, Result)  # what `Result._make` does, without its check


class Summary(NamedTuple):
    """A game without its moves."""

    id: int
    rules: RuleSet
    started: datetime
    real_dice: bool
    top_total: int | None  # among those present; None until the game is over
    players: list[Result]
    ended_early: bool = False  # finished by a last round, with boxes left unwritten

    @property
    def finished(self) -> bool:
        return self.top_total is not None

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if self.won(player)]

    @property
    def round(self) -> int:
        present = [player for player in self.players if not player.away] or self.players
        return min(len(player.boxes) for player in present) + 1

    @property
    def stayed(self) -> list[Result]:
        """The results that count as games played, won and lost: those of whoever saw the end."""
        return [player for player in self.players if not player.away] if self.finished else []

    @property
    def counted(self) -> list[Result]:
        """The results that count in bests, averages and records: those with a full card."""
        return [] if self.ended_early else self.stayed

    def won(self, player: Result) -> bool:
        return player.total == self.top_total and not player.away

    @property
    def winning_total(self) -> int | None:
        """The total that counts as a win for whoever stayed. A solo game has none."""
        return self.top_total if len(self.players) > 1 else None

    def left(self, player: Result) -> bool:
        """Whether the player missed the end. Before that, whoever is away may come back."""
        return player.away and self.finished


class Best(NamedTuple):
    """A total that beat the `previous` best. Neither has any head start in it."""

    name: str
    total: int
    previous: int
    family: bool  # the best of anyone, and so their own best too


def played_rules(database: Database) -> dict[int, RuleSet]:
    """Return the rule sets that have games, by their number in the record, the most played first.

    Two versions of one file of house rules are two rule sets.
    """
    played = {}
    with database.reading() as connection:
        for number, definition in connection.execute(
            "SELECT rule_set, definition FROM games JOIN rule_sets ON rule_sets.id = rule_set"
            " GROUP BY rule_set ORDER BY count(*) DESC, rule_set"
        ):
            with suppress(*UNREADABLE):  # the history reports those games
                played[number] = decode_rules(definition)
    return played


def player_called(database: Database, name: str, bot_name: BotName | None = None) -> int:
    """Return the id of whoever has this name, or raise `PlayerFault`."""
    with database.reading() as connection:
        return find_player(connection, name, bot_name)[0]


def count_games(database: Database, period: Period = ALL_TIME) -> int:
    condition, values = period.condition()
    with database.reading() as connection:
        query = f"SELECT count(*) FROM games WHERE {condition}"
        return int(connection.execute(query, values).fetchone()[0])


def summaries(
    database: Database, limit: int | None = None, skip: int = 0, period: Period = ALL_TIME
) -> list[Summary | DamagedGame]:
    """Return the games with their boxes, newest first."""
    with database.reading() as connection:
        return list(read_results(database, connection, period, limit, skip, with_boxes=True))


def summary_of(database: Database, game_id: int) -> Summary | DamagedGame:
    """Return one game with its boxes, or raise `NoSuchGame`."""
    if found := summaries(database, period=Period(games=(game_id,))):
        return found[0]
    raise NoSuchGame(game_id)


def read_results(
    database: Database,
    connection: Connection,
    period: Period,
    limit: int | None = None,
    skip: int = 0,
    with_boxes: bool = False,
    oldest_first: bool = False,
) -> Iterator[Summary | DamagedGame]:
    """Yield a period's games, by default the newest first and without boxes, which cost time."""
    condition, values = period.condition()
    games = connection.execute(
        "SELECT id, rule_set, started, real_dice, top_total, ended_early FROM games"
        f" WHERE {condition} ORDER BY started DESC, id DESC LIMIT ? OFFSET ?",
        [*values, -1 if limit is None else min(limit, 2**62), skip],
    ).fetchall()
    boxes, is_sound = (
        ("boxes", f"{_HAS_SUMS} AND {_HAS_BOXES}") if with_boxes else ("''", _HAS_SUMS)
    )
    is_everything = period == ALL_TIME and limit is None
    wanted = "" if is_everything else f"WHERE game IN ({', '.join(str(g[0]) for g in games)})"
    rows = connection.execute(
        # A damaged seat has no player. SQLite tells that far faster than Python would.
        f"SELECT game, CASE WHEN {is_sound} THEN player END, bot_name,"
        " total, bonus, yatzys, used_tips != 0, away != 0,"
        # A negative figure marks a game that the review couldn't judge.
        f" CASE WHEN given_up BETWEEN 0 AND {_MOST_GIVEN_UP} THEN given_up END, {boxes},"
        f" {sound_head_start('seats')} FROM seats {wanted} ORDER BY game, seat"
    )
    seats = {game: list(its_rows) for game, its_rows in groupby(rows, _game_of)}
    definitions = dict(connection.execute("SELECT id, definition FROM rule_sets"))
    line_ups = _LineUps(read_players(connection))
    if oldest_first:
        games.reverse()
    for game_id, rules_id, started, real_dice, top_total, early in games:
        try:
            rules, when = decode_rules(definitions[rules_id]), _time(started)
            players = line_ups.results(seats.pop(game_id))
            yield Summary(game_id, rules, when, bool(real_dice), top_total, players, bool(early))
        except UNREADABLE:
            yield DamagedGame(game_id, database.path)


def _time(stored: str) -> datetime:
    time = datetime.fromisoformat(stored)
    if not 1970 <= time.year < 3000:  # Windows can't give others as local time
        raise ValueError("not a time at which a game was played")
    return time


class _LineUps:
    """Turns the rows of a game's seats into results.

    Giving the players colours and animals that differ is slow, so it is done once for each line-up.
    """

    def __init__(self, players: dict[int, Player]) -> None:
        self._players = players
        self._seated: dict[tuple[Any, ...], list[tuple[Any, ...]]] = {}

    def results(self, rows: list[Any]) -> list[Result]:
        line_up = tuple(map(_who_of, rows))
        if (seated := self._seated.get(line_up)) is None:
            seated = self._seated[line_up] = self._seat(line_up)
        # This runs for every seat in the record, and `map` is faster than a loop.
        return list(map(_new_result, map(add, seated, map(_sums_of, rows))))

    def _seat(self, line_up: tuple[tuple[int, str], ...]) -> list[tuple[Any, ...]]:
        """Return the first fields of each seat's result: those that say who it is."""
        ids = [player_id for player_id, _name in line_up]
        players = told_apart([self._players[each] for each in ids], seniority=ids)
        return [
            (player_id, decode_name(name) if p.bot else p.name, p.colour, p.animal, p.bot)
            for (player_id, name), p in zip(line_up, players, strict=True)
        ]


def beaten_bests(saved: SavedGame) -> list[Best]:
    """Return the bests that a finished game has beaten, the highest first.

    Only people's totals under the same rules compare, and a first game beats nothing.
    """
    if saved.id is None:
        return []
    with saved.database.reading() as connection:
        # Only a game with someone's highest total can hold a best, so the rest aren't read.
        highest = connection.execute(
            "SELECT game, max(total - head_start) FROM games JOIN seats ON game = id"
            f" WHERE top_total IS NOT NULL AND NOT ended_early AND id != :id AND {_HAS_SUMS}"
            " AND rule_set = (SELECT rule_set FROM games WHERE id = :id) GROUP BY player, away",
            {"id": saved.id},
        )
        period = Period(games=(saved.id, *(game for game, _total in highest)))
        people = {
            game.id: [player for player in game.counted if not player.bot]
            for game in read_results(saved.database, connection, period)
            if isinstance(game, Summary)
        }
    now = sorted(people.pop(saved.id, []), key=lambda person: -person.scored)
    # In rising order, so that each player's highest total is the one that stays.
    others = sorted(chain.from_iterable(people.values()), key=lambda person: person.scored)
    earlier = {person.player_id: person.scored for person in others}

    family_best, bests = max(earlier.values(), default=None), []
    for person in now:
        own_best = earlier.get(person.player_id, person.scored)
        if family_best is not None and person.scored == now[0].scored > family_best:
            bests.append(Best(person.name, person.scored, family_best, family=True))
        elif person.scored > own_best:
            bests.append(Best(person.name, person.scored, own_best, family=False))
    return bests
