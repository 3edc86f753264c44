"""An evening: a run of finished games, each begun less than six hours after the last ended."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.players import listed_players
from yatzy_tui.records.results import Period, Summary, read_results
from yatzy_tui.table.players import Animal, BotName, Level, told_apart

_DAY = 24 * 60 * 60 * 1000  # in milliseconds, as the record keeps its times
_LONGEST_BREAK = _DAY // 4


class Outcome(NamedTuple):
    """How one game went for one player."""

    points: int
    won: bool
    left: bool
    head_start: int = 0  # a part of the points


@dataclass
class Standing:
    """One player's evening. A game that they left counts in none of the figures."""

    name: str
    colour: int
    animal: Animal | None
    bot: Level | None = None
    scores: dict[int, Outcome] = field(default_factory=dict)  # by game id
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

    @property
    def head_start(self) -> int:
        """How much of the total is head starts."""
        return sum(score.head_start for score in self.scores.values() if not score.left)


class Evening(NamedTuple):
    """An evening's games and its standings."""

    games: list[int]  # ids, in the order that they ended
    players: list[Standing]  # the best first
    damaged: list[DamagedGame]  # games of the evening that had to be left out


def latest_evening(database: Database, bot_name: BotName | None = None) -> Evening:
    """Return the evening of the game that ended last. It is empty if no game is finished."""
    return evening_of(database, None, bot_name)


def evening_of(database: Database, last: int | None, bot_name: BotName | None = None) -> Evening:
    """Return the evening up to and including the game `last`. It is empty unless that is over."""
    with database.reading() as connection:
        run = _run_of_games(connection, last)
        players = listed_players(connection, bot_name)
        found = list(read_results(database, connection, Period(games=tuple(run))))
    damaged = [game for game in found if isinstance(game, DamagedGame)]
    by_id = {game.id: game for game in found if isinstance(game, Summary)}
    games = [by_id[game_id] for game_id in run if game_id in by_id]

    ids = list(dict.fromkeys(result.player_id for game in games for result in game.players))
    seated = told_apart([players[each] for each in ids], seniority=ids)
    standings = {
        each: Standing(player.name, player.colour, player.animal, player.bot)
        for each, player in zip(ids, seated, strict=True)
    }
    for game in games:
        for result in game.players:
            left = game.left(result)
            won = result.total == game.winning_total and not left
            outcome = Outcome(result.total, won, left, result.head_start)
            standings[result.player_id].scores[game.id] = outcome
    return Evening([game.id for game in games], _ranked(standings.values()), damaged)


def _run_of_games(connection: Connection, last: int | None) -> list[int]:
    """Return the ids of the evening that ends with `last`, or of the latest one.

    They go by the clock and not by id, since old games can be imported or finished late.
    """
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
