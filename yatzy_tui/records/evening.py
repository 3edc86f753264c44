"""An evening: a run of finished games, each begun less than six hours after the last ended."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.identities import BotNamer, Identity, Roster
from yatzy_tui.records.period import Period
from yatzy_tui.table.colours import shared_out

_DAY = 24 * 60 * 60 * 1000  # in milliseconds, as the record keeps its times
_LONGEST_BREAK = _DAY // 4


class Score(NamedTuple):
    """How one game went for one player."""

    points: int
    won: bool
    left: bool


@dataclass
class Standing:
    """One player's evening. A game that they left counts in none of the figures."""

    name: str
    colour: int
    scores: dict[int, Score] = field(default_factory=dict)  # by game id
    place: int = 0

    @property
    def games(self) -> int:
        return sum(not score.left for score in self.scores.values())

    @property
    def wins(self) -> int:
        return sum(score.won for score in self.scores.values())

    @property
    def total(self) -> int:
        return sum(score.points for score in self.scores.values() if not score.left)


@dataclass(frozen=True)
class Evening:
    games: list[int]  # ids, in the order that they ended
    players: list[Standing]  # the best first
    damaged: list[DamagedGame]  # games of the evening that had to be left out


def latest_evening(database: Database, bot_name: BotNamer | None = None) -> Evening:
    """The evening of the game that ended last. It is empty if no game is finished."""
    return _evening(database, None, bot_name)


def evening_of(database: Database, game_id: int, bot_name: BotNamer | None = None) -> Evening:
    """The evening up to and including this game. It is empty unless the game is finished."""
    return _evening(database, game_id, bot_name)


def _evening(database: Database, last: int | None, bot_name: BotNamer | None) -> Evening:
    with database.reading() as connection:
        run = _run_of_games(connection, last)
        roster = Roster(connection, bot_name)
        condition, values = Period(games=tuple(run)).condition()
        rows = connection.execute(
            "SELECT game, player, total, away, top_total FROM games"
            f" JOIN seats ON game = games.id WHERE {condition} ORDER BY game, seat",
            values,
        )
        seats_of = {game: list(seats) for game, seats in groupby(rows, itemgetter(0))}

    games, damaged = [], []
    standings: dict[Identity, Standing] = {}
    for game in run:
        try:
            seats, results = seats_of[game], []
            for _game, player, total, away, top_total in seats:
                who, won = roster.who(game, player), total == top_total and len(seats) > 1
                score = Score(int(total), won and not away, bool(away))
                results.append((who, roster.names[who], score))
        except UNREADABLE:
            damaged.append(DamagedGame(game, database.path))
            continue
        games.append(game)
        for who, name, score in results:
            standings.setdefault(who, Standing(name, roster.colour(who))).scores[game] = score
    colours = shared_out([standing.colour for standing in standings.values()])
    for standing, colour in zip(standings.values(), colours, strict=True):
        standing.colour = colour
    return Evening(games, _ranked(standings.values()), damaged)


def _run_of_games(connection: Connection, last: int | None) -> list[int]:
    """By the clock and not by id, since old games can be imported or finished late."""
    query = (
        "SELECT id, round(julianday(started) * :day) AS begun,"
        " round(julianday(coalesce(ended, played)) * :day) AS over FROM games"
        " WHERE top_total IS NOT NULL AND begun IS NOT NULL AND over IS NOT NULL"
        " ORDER BY over DESC, id DESC"
    )
    run: list[int] = []
    next_begun = next_ended = 0.0
    with closing(connection.execute(query, {"day": _DAY})) as games:
        for game, begun, ended in games:
            if run:
                # A game set aside days ago and finished tonight mustn't join the two evenings.
                went_on = next_begun if next_begun >= ended else next_ended
                if went_on - ended >= _LONGEST_BREAK:
                    break
            elif last not in (None, game):
                continue
            run.append(game)
            next_begun, next_ended = begun, ended
    return run[::-1]


def _ranked(standings: Iterable[Standing]) -> list[Standing]:
    def merit(standing: Standing) -> tuple[int, int]:
        return standing.wins, standing.total

    ranked = sorted(standings, key=merit, reverse=True)
    places: dict[tuple[int, int], int] = {}
    for place, standing in enumerate(ranked, 1):
        standing.place = places.setdefault(merit(standing), place)
    return ranked
