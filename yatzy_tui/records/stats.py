"""What the games add up to for each player and rule set, and whether the dice are fair."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import Cause, DamagedGame, RecordFault
from yatzy_tui.records.players import find_player, listed_players
from yatzy_tui.records.results import ALL_TIME, Period, Result, Summary, read_results
from yatzy_tui.table.players import Animal, BotName, Player

# Pearson's test needs about five of each face to mean anything.
_FEWEST_EACH = 5
_UNUSUAL_BELOW = 0.01


class Fairness(NamedTuple):
    """The faces that were rolled, compared with those of fair dice."""

    rolled: tuple[int, ...]  # how often each face came, from 1 to 6

    @property
    def fair(self) -> float:
        """How often fair dice give each face, on average."""
        return sum(self.rolled) / len(self.rolled)

    @property
    def chance(self) -> float | None:
        """How often fair dice stray at least this far. None with too few rolls to tell."""
        if self.fair < _FEWEST_EACH:
            return None
        x = sum((count - self.fair) ** 2 for count in self.rolled) / self.fair
        # The tail of the chi-squared distribution, in its closed form for five degrees of freedom.
        return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (
            1 + x / 3
        )

    @property
    def ordinary(self) -> bool | None:
        return None if self.chance is None else self.chance >= _UNUSUAL_BELOW


class Rivalry(NamedTuple):
    """The games that two players shared, by whether the first finished ahead."""

    rival: str
    wins: int
    losses: int
    ties: int


@dataclass
class PlayerStats:
    """One player's finished games under one rule set, oldest first.

    A game that ended early counts as played, won or lost, but is in no best, average or rate.
    """

    name: str
    rules: RuleSet
    totals: list[int] = field(default_factory=list)  # of full games, without head starts
    wins: int = 0
    bonuses: int = 0
    yatzys: int = 0
    with_tips: int = 0
    head_start: int = 0  # of all the games together
    given_up: list[float | None] = field(default_factory=list)  # None for a game not judged
    # For each game, the player's own total and everyone's name and total, with head starts.
    results: list[tuple[int, list[tuple[str, int]]]] = field(default_factory=list)
    colour: int = 0
    animal: Animal | None = None
    ended_early: int = 0  # how many of the games

    def add(self, game: Summary, result: Result, everyone: list[tuple[str, int]]) -> None:
        """Count one more game, given the player's result and everyone's name and total in it."""
        if game.ended_early:
            self.ended_early += 1
        else:
            self.totals.append(result.scored)
            self.given_up.append(result.given_up)
            if result.bonus:
                self.bonuses += 1
        self.results.append((result.total, everyone))
        self.yatzys += result.yatzys
        self.head_start += result.head_start
        if result.total == game.winning_total:
            self.wins += 1
        if result.used_tips:
            self.with_tips += 1

    @property
    def games(self) -> int:
        return len(self.totals) + self.ended_early

    @property
    def best(self) -> int | None:
        """The highest total. Like the average and the bonus rate, it needs a full game."""
        return max(self.totals, default=None)

    @property
    def average(self) -> float | None:
        return sum(self.totals) / len(self.totals) if self.totals else None

    @property
    def bonus_rate(self) -> float | None:
        return self.bonuses / len(self.totals) if self.totals else None

    def rivalries(self) -> list[Rivalry]:
        """Return the head-to-head figures, the most frequent rival first."""
        tally: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
        for own, everyone in self.results:
            for name, total in everyone:
                tally[name][0 if own > total else 1 if own < total else 2] += 1
        del tally[self.name]
        ranked = sorted(tally.items(), key=lambda item: -sum(item[1]))
        return [Rivalry(name, *counts) for name, counts in ranked]


class Statistics(NamedTuple):
    """The figures of one player, or of everyone, over a period."""

    name: str | None  # None for everyone
    players: list[PlayerStats]  # by rule set, the most played first, then by wins and average
    dice: Fairness
    damaged: list[DamagedGame]  # games that had to be left out
    period: Period = ALL_TIME


def statistics(
    database: Database,
    name: str | None = None,
    bot_name: BotName | None = None,
    period: Period = ALL_TIME,
) -> Statistics:
    """Add up the period's games. `bot_name` names a computer in the current language."""
    with database.reading() as connection:
        players = listed_players(connection, bot_name)
        only = None if name is None else find_player(connection, name, bot_name)[0]
        rolled = _faces_rolled(connection, only, period)
        games = read_results(database, connection, period, oldest_first=True)
        figures, damaged = _added_up(games, players, only)
    if min(rolled) < 0 or (only is not None and only not in players):
        raise RecordFault(Cause.DAMAGED, database.path)
    shown = None if only is None else players[only].name
    return Statistics(shown, figures, Fairness(rolled), damaged, period)


def _faces_rolled(connection: Connection, only: int | None, period: Period) -> tuple[int, ...]:
    condition, values = period.condition()
    within = f"game IN (SELECT id FROM games WHERE {condition})" if values else condition
    sums = ", ".join(f"CAST(total(rolled_{face}) AS INTEGER)" for face in FACES)
    query = f"SELECT {sums} FROM seats WHERE (? IS NULL OR player = ?) AND {within}"
    return tuple(connection.execute(query, [only, only, *values]).fetchone())


def _added_up(
    games: Iterable[Summary | DamagedGame], players: dict[int, Player], only: int | None
) -> tuple[list[PlayerStats], list[DamagedGame]]:
    """Return the figures, in the order that `Statistics` has them, and the games left out."""
    # Rules go by identity, since equal ones are decoded to one object, and hashing them is slow.
    by_rules: defaultdict[int, dict[int, PlayerStats]] = defaultdict(dict)
    damaged = []
    for game in games:
        if isinstance(game, DamagedGame):
            damaged.append(game)
            continue
        stayed, group = game.stayed, by_rules[id(game.rules)]
        everyone = [(players[result.player_id].name, result.total) for result in stayed]
        for result in stayed:
            if only not in (None, result.player_id):
                continue
            if result.player_id not in group:
                own = players[result.player_id]
                group[result.player_id] = PlayerStats(
                    own.name, game.rules, colour=own.colour, animal=own.animal
                )
            group[result.player_id].add(game, result, everyone)

    groups = sorted(by_rules.values(), key=lambda group: -sum(p.games for p in group.values()))
    return [
        player
        for group in groups
        for player in sorted(group.values(), key=lambda each: (-each.wins, -(each.average or 0)))
    ], damaged
