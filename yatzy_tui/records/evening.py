"""An evening: a run of finished games, each begun less than six hours after the last ended."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.players import listed_players
from yatzy_tui.records.results import Period, Result, Summary, read_results
from yatzy_tui.table.players import Animal, BotName, Level, told_apart

_DAY = 24 * 60 * 60 * 1000  # in milliseconds, as the record keeps its times
_LONGEST_BREAK = _DAY // 4

SHOWN_GAMES = 100  # of an evening; no terminal has room for the points of more


class Outcome(NamedTuple):
    """How one game went for one player."""

    points: int
    won: bool
    left: bool


@dataclass
class Standing:
    """One player's evening. A game that they left counts in none of the figures."""

    name: str
    colour: int
    animal: Animal | None
    bot: Level | None = None
    scores: dict[int, Outcome] = field(default_factory=dict)  # by id, of the `SHOWN_GAMES` latest
    place: int = 0
    games: int = 0
    wins: int = 0
    total: int = 0
    head_start: int = 0  # how much of the total is head starts

    def add(self, game: Summary, result: Result, is_shown: bool) -> None:
        """Count the player's result in one more finished game."""
        has_won = not result.away and result.total == game.winning_total
        if is_shown:
            self.scores[game.id] = Outcome(result.total, has_won, result.away)
        if not result.away:
            self.games += 1
            self.total += result.total
            self.head_start += result.head_start
        if has_won:
            self.wins += 1


class Evening(NamedTuple):
    """An evening's games and its standings."""

    games: list[int]  # ids, in the order that they ended
    players: list[Standing]  # the best first
    damaged: list[DamagedGame]  # games of the evening that had to be left out
    has_undated: bool = False  # it is empty, but the record has paper games without a date


def latest_evening(database: Database, bot_name: BotName | None = None) -> Evening:
    """Return the evening of the game that ended last. It is empty if no game is finished."""
    return evening_of(database, None, bot_name)


def evening_of(database: Database, last: int | None, bot_name: BotName | None = None) -> Evening:
    """Return the evening up to and including the game `last`. It is empty unless that is over."""
    with database.reading() as connection:
        run = _run_of_games(connection, last)
        if not run:
            undated = connection.execute("SELECT 1 FROM games WHERE undated").fetchone()
            return Evening([], [], [], has_undated=undated is not None)
        players, shown = listed_players(connection, bot_name), set(run[-SHOWN_GAMES:])
        standings: dict[int, Standing] = {}
        damaged = []
        period = Period(games=tuple(run))
        for game in read_results(database, connection, period, oldest_first=True):
            if isinstance(game, DamagedGame):
                damaged.append(game)
                continue
            for result in game.players:
                if (who := result.player_id) not in standings:
                    own = players[who]
                    standings[who] = Standing(own.name, own.colour, own.animal, own.bot)
                standings[who].add(game, result, game.id in shown)

    seated = told_apart([players[who] for who in standings], seniority=list(standings))
    for standing, player in zip(standings.values(), seated, strict=True):
        standing.colour, standing.animal = player.colour, player.animal
    left_out = {game.game_id for game in damaged}
    games = [game_id for game_id in run if game_id not in left_out]
    return Evening(games, _ranked(standings.values()), damaged)


def _run_of_games(connection: Connection, last: int | None) -> list[int]:
    """Return the ids of the evening that ends with `last`, or of the latest one.

    They go by the clock and not by id, since old games can be imported or finished late. A game
    from paper without a date is in none.
    """
    query = (
        "SELECT id, round(julianday(started) * :day) AS begun,"
        " round(julianday(coalesce(ended, played)) * :day) AS over FROM games"
        " WHERE top_total IS NOT NULL AND NOT undated AND begun IS NOT NULL AND over IS NOT NULL"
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
