"""What the finished games add up to, for each player and rule set."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_rules
from yatzy_tui.records.fairness import Fairness
from yatzy_tui.records.faults import Cause, DamagedGame, RecordFault
from yatzy_tui.records.identities import Bot, BotNamer, Identity, Roster

_MOST_GIVEN_UP = 100_000  # a larger figure can only be damage
_ROLLED = [f"rolled_{face}" for face in FACES]


class Rivalry(NamedTuple):
    """The games that two players shared, by whether the first finished ahead."""

    rival: str
    wins: int
    losses: int
    ties: int


@dataclass
class PlayerStats:
    """One player's finished games under one rule set, oldest first."""

    name: str
    rules: RuleSet
    totals: list[int] = field(default_factory=list)
    wins: int = 0
    bonuses: int = 0
    yatzys: int = 0
    with_tips: int = 0
    given_up: list[float | None] = field(default_factory=list)  # None until a game is reviewed
    results: list[list[tuple[str, int]]] = field(default_factory=list)  # everyone's name and total

    @property
    def games(self) -> int:
        return len(self.totals)

    @property
    def average(self) -> float:
        return sum(self.totals) / self.games

    @property
    def bonus_rate(self) -> float:
        return self.bonuses / self.games

    def rivalries(self) -> list[Rivalry]:
        """The most frequent rival first."""
        tally: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
        for own, result in zip(self.totals, self.results, strict=True):
            for name, total in result:
                tally[name][0 if own > total else 1 if own < total else 2] += 1
        del tally[self.name]
        ranked = sorted(tally.items(), key=lambda item: -sum(item[1]))
        return [Rivalry(name, *counts) for name, counts in ranked]


@dataclass(frozen=True)
class Statistics:
    name: str | None  # None for everyone
    players: list[PlayerStats]  # by rule set, the most played first, then by wins and average
    dice: Fairness
    damaged: list[DamagedGame]  # finished games that had to be left out


def statistics(
    database: Database, name: str | None = None, bot_name: BotNamer | None = None
) -> Statistics:
    """`bot_name` gives a computer player's name in the current language."""
    with database.reading() as connection:
        try:
            roster = Roster(connection, bot_name)
            only = None if name is None else roster.find(name)
            players, damaged = _players(connection, roster, only)
            dice = Fairness(_rolled(connection, roster, only))
        except UNREADABLE:
            raise RecordFault(Cause.DAMAGED, database.path) from None
    shown = None if only is None else roster.names[only]
    return Statistics(shown, players, dice, [DamagedGame(game, database.path) for game in damaged])


def _rolled(connection: Connection, roster: Roster, only: Identity | None) -> tuple[int, ...]:
    """How often each face came up."""
    if isinstance(only, Bot):
        query = f"SELECT game, player, {', '.join(_ROLLED)} FROM seats WHERE bot = ?"
        seats = connection.execute(query, [only.level])
        rows = [seat[2:] for seat in seats if roster.who(*seat[:2]) == only]
    else:
        rows = connection.execute(
            f"SELECT {', '.join(f'total({column})' for column in _ROLLED)} FROM seats"
            " WHERE :person IS NULL OR player = :person AND bot IS NULL",
            {"person": only},
        ).fetchall()
    counts = tuple(int(sum(column)) for column in zip(*rows, strict=True))
    if min(counts) < 0:
        raise ValueError("a negative count of dice")
    return counts


def _players(
    connection: Connection, roster: Roster, only: Identity | None
) -> tuple[list[PlayerStats], list[int]]:
    """The figures, and the ids of the games that are too damaged to count."""
    rule_sets = {}
    for rules_id, definition in connection.execute("SELECT id, definition FROM rule_sets"):
        with suppress(*UNREADABLE):
            rule_sets[rules_id] = decode_rules(definition)

    by_rules: dict[int, dict[str, PlayerStats]] = {rules_id: {} for rules_id in rule_sets}
    names, wanted, damaged = roster.names, None if only is None else roster.names[only], []
    games = {
        game: (rules_id, top_total)
        for game, rules_id, top_total in connection.execute(
            "SELECT id, rule_set, top_total FROM games WHERE top_total IS NOT NULL"
        )
    }
    rows = connection.execute(
        "SELECT game, player, bot, total, bonus > 0, yatzys, used_tips,"
        " CASE WHEN given_up BETWEEN -1 AND ? THEN given_up END FROM seats"
        " WHERE typeof(total) = 'integer' ORDER BY game",
        [_MOST_GIVEN_UP],
    )
    for game, group in groupby(rows, itemgetter(0)):
        if game not in games:
            continue
        (rules_id, top_total), seats = games[game], list(group)
        try:
            players = by_rules[rules_id]
            result = [
                (names[seat[1] if seat[2] is None else roster.who(game, seat[1])], seat[3])
                for seat in seats
            ]
        except KeyError:
            damaged.append(game)
            continue
        for (name, total), seat in zip(result, seats, strict=True):
            if wanted is not None and name != wanted:
                continue
            _game, _player, _bot, _total, got_bonus, yatzys, used_tips, given_up = seat
            if not (player := players.get(name)):
                player = players[name] = PlayerStats(name, rule_sets[rules_id])
            player.totals.append(total)
            player.results.append(result)
            player.wins += total == top_total and len(seats) > 1
            player.bonuses += got_bonus
            player.yatzys += yatzys
            player.with_tips += used_tips
            player.given_up.append(given_up)

    by_play = sorted(by_rules.values(), key=lambda group: -sum(p.games for p in group.values()))
    return [
        player
        for group in by_play
        for player in sorted(group.values(), key=lambda player: (-player.wins, -player.average))
    ], damaged
