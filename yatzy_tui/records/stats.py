"""What the games add up to for each player and rule set, and whether the dice are fair."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter, gt, lt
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

_id_of, _total_of = attrgetter("player_id"), attrgetter("total")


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


class LineUp(NamedTuple):
    """The games that the same players finished in the same seats, under one rule set."""

    names: list[str]
    totals: list[int]  # with head starts, game after game and seat by seat

    def totals_by_name(self) -> dict[str, list[int]]:
        return {name: self.totals[at :: len(self.names)] for at, name in enumerate(self.names)}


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
    line_ups: list[LineUp] = field(default_factory=list)  # those that the player was in
    colour: int = 0
    animal: Animal | None = None
    ended_early: int = 0  # how many of the games

    def add(self, result: Result, winning_total: int | None, ended_early: bool) -> None:
        """Count the player's result in one more game."""
        if ended_early:
            self.ended_early += 1
        else:
            self.totals.append(result.scored)
            self.given_up.append(result.given_up)
            if result.bonus:
                self.bonuses += 1
        self.yatzys += result.yatzys
        self.head_start += result.head_start
        if result.total == winning_total:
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
        for line_up in self.line_ups:
            totals = line_up.totals_by_name()
            own = totals.pop(self.name)
            for name, theirs in totals.items():
                wins, losses = sum(map(gt, own, theirs)), sum(map(lt, own, theirs))
                counts = tally[name]
                counts[0] += wins
                counts[1] += losses
                counts[2] += len(own) - wins - losses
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
    line_ups: dict[tuple[int, ...], tuple[LineUp, list[PlayerStats | None]]] = {}
    damaged = []
    for game in games:
        if isinstance(game, DamagedGame):
            damaged.append(game)
            continue
        stayed, winning_total = game.stayed, game.winning_total
        key = id(game.rules), *map(_id_of, stayed)
        if key not in line_ups:
            line_ups[key] = _new_line_up(game, players, only, by_rules[id(game.rules)])
        line_up, seated = line_ups[key]
        line_up.totals.extend(map(_total_of, stayed))
        for figures, result in zip(seated, stayed, strict=True):
            if figures:
                figures.add(result, winning_total, game.ended_early)

    groups = sorted(by_rules.values(), key=lambda group: -sum(p.games for p in group.values()))
    return [
        player
        for group in groups
        for player in sorted(group.values(), key=lambda each: (-each.wins, -(each.average or 0)))
    ], damaged


def _new_line_up(
    game: Summary, players: dict[int, Player], only: int | None, group: dict[int, PlayerStats]
) -> tuple[LineUp, list[PlayerStats | None]]:
    """Return a game's line-up, and by seat the figures in `group` of those who are asked about."""
    ids = [result.player_id for result in game.stayed]
    line_up = LineUp([players[each].name for each in ids], [])
    for each in ids:
        if only in (None, each):
            own = players[each]
            if each not in group:
                group[each] = PlayerStats(
                    own.name, game.rules, colour=own.colour, animal=own.animal
                )
            group[each].line_ups.append(line_up)
    return line_up, [group.get(each) for each in ids]
