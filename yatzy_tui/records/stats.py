"""What the finished games add up to, for each player and rule set."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import Any, NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_rules
from yatzy_tui.records.fairness import Fairness
from yatzy_tui.records.faults import Cause, DamagedGame, RecordFault
from yatzy_tui.records.identities import Bot, BotNamer, Identity, Roster
from yatzy_tui.records.period import ALL_TIME, Period

_MOST_GIVEN_UP = 100_000  # a larger figure can only be damage
_ROLLED = [f"rolled_{face}" for face in FACES]

# A row of `seats`, everyone's name and total in that game, and whether this seat won.
_Seat = tuple[tuple[Any, ...], list[tuple[str, int]], bool]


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
    given_up: list[float | None] = field(default_factory=list)  # None for a game not judged
    results: list[list[tuple[str, int]]] = field(default_factory=list)  # everyone's name and total
    colour: int = 0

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
    period: Period = ALL_TIME


def statistics(
    database: Database,
    name: str | None = None,
    bot_name: BotNamer | None = None,
    period: Period = ALL_TIME,
) -> Statistics:
    """`bot_name` gives a computer player's name in the current language."""
    with database.reading() as connection:
        try:
            roster = Roster(connection, bot_name)
            only = None if name is None else roster.find(name)
            players, damaged = _players(connection, roster, only, period)
            dice = Fairness(_rolled(connection, roster, only, period))
        except UNREADABLE:
            raise RecordFault(Cause.DAMAGED, database.path) from None
    shown = None if only is None else roster.names[only]
    left_out = [DamagedGame(game, database.path) for game in damaged]
    return Statistics(shown, players, dice, left_out, period)


def _rolled(
    connection: Connection, roster: Roster, only: Identity | None, period: Period
) -> tuple[int, ...]:
    """How often each face came up."""
    within, values = _seats_in(period)
    if isinstance(only, Bot):
        query = f"SELECT game, player, {', '.join(_ROLLED)} FROM seats WHERE bot = ? AND {within}"
        seats = connection.execute(query, [only.level, *values])
        rows = [seat[2:] for seat in seats if roster.who(*seat[:2]) == only]
    else:
        rows = connection.execute(
            f"SELECT {', '.join(f'total({column})' for column in _ROLLED)} FROM seats"
            f" WHERE (? IS NULL OR player = ? AND bot IS NULL) AND {within}",
            [only, only, *values],
        ).fetchall()
    counts = tuple(int(sum(column)) for column in zip(*rows, strict=True))
    if min(counts, default=0) < 0:
        raise ValueError("a negative count of dice")
    return counts or (0,) * len(FACES)


def _seats_in(period: Period) -> tuple[str, list[str]]:
    """SQL that is true for the period's rows of `seats`, and its parameters."""
    condition, values = period.condition()
    return f"game IN (SELECT id FROM games WHERE {condition})" if values else condition, values


def _players(
    connection: Connection, roster: Roster, only: Identity | None, period: Period
) -> tuple[list[PlayerStats], list[int]]:
    """The figures, and the ids of the games that are too damaged to count."""
    rule_sets = {}
    for rules_id, definition in connection.execute("SELECT id, definition FROM rule_sets"):
        with suppress(*UNREADABLE):
            rule_sets[rules_id] = decode_rules(definition)

    by_rules: dict[int, dict[Identity, list[_Seat]]] = {
        rules_id: defaultdict(list) for rules_id in rule_sets
    }
    names, damaged = roster.names, []
    games = connection.execute(
        "SELECT id, rule_set, top_total FROM games WHERE top_total IS NOT NULL"
        " ORDER BY started, id"  # an imported game is older than its id says
    ).fetchall()
    within, values = _seats_in(period)
    rows = connection.execute(
        "SELECT game, player, total, away, bonus > 0, yatzys, used_tips,"
        # A negative figure marks a game that the review couldn't judge.
        " CASE WHEN given_up BETWEEN 0 AND ? THEN given_up END FROM seats"
        f" WHERE typeof(total) = 'integer' AND {within} ORDER BY game",
        [_MOST_GIVEN_UP, *values],
    )
    seats_by_game = {game: list(group) for game, group in groupby(rows, itemgetter(0))}
    for game, rules_id, top_total in games:
        if not (seats := seats_by_game.get(game)):
            continue
        winning = top_total if len(seats) > 1 else None
        seats = [seat for seat in seats if not seat[3]]  # whoever left counts nowhere
        if game in roster.games_with_bots:
            seats = [(game, roster.who(game, seat[1]), *seat[2:]) for seat in seats]
        try:
            seats_of = by_rules[rules_id]
            result = [(names[seat[1]], seat[2]) for seat in seats]
        except KeyError:
            damaged.append(game)
            continue
        for seat in seats:
            seats_of[seat[1]].append((seat, result, seat[2] == winning))

    groups = [
        [
            _added_up(names[who], roster.colour(who), rule_sets[rules_id], own)
            for who, own in seats_of.items()
            if only in (None, who)
        ]
        for rules_id, seats_of in by_rules.items()
    ]
    groups.sort(key=lambda group: -sum(player.games for player in group))
    return [
        player
        for group in groups
        for player in sorted(group, key=lambda player: (-player.wins, -player.average))
    ], damaged


def _added_up(name: str, colour: int, rules: RuleSet, seats: list[_Seat]) -> PlayerStats:
    rows, results, won = zip(*seats, strict=True)
    *_, totals, _away, bonuses, yatzys, tips, given_up = zip(*rows, strict=True)
    counts = sum(won), sum(bonuses), sum(yatzys), sum(tips)
    return PlayerStats(name, rules, list(totals), *counts, list(given_up), list(results), colour)
