"""What the finished games add up to, for each player and rule set."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_rules
from yatzy_tui.records.fairness import Fairness
from yatzy_tui.records.faults import Cause, RecordFault
from yatzy_tui.records.players import find_player


class Rivalry(NamedTuple):
    """The games that two players shared, by whether the first finished ahead."""

    rival: str
    wins: int
    losses: int
    ties: int


@dataclass
class Form:
    """One player's finished games under one rule set, oldest first."""

    name: str
    rules: RuleSet
    totals: list[int] = field(default_factory=list)
    wins: int = 0
    bonuses: int = 0
    yatzys: int = 0
    with_tips: int = 0
    given_up: list[float | None] = field(default_factory=list)  # None until a game is reviewed
    tables: list[list[tuple[str, int]]] = field(default_factory=list)  # everyone's totals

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
        for own, table in zip(self.totals, self.tables, strict=True):
            for name, total in table:
                tally[name][0 if own > total else 1 if own < total else 2] += 1
        del tally[self.name]
        ranked = sorted(tally.items(), key=lambda item: -sum(item[1]))
        return [Rivalry(name, *counts) for name, counts in ranked]


@dataclass(frozen=True)
class Statistics:
    name: str | None  # None for everyone
    forms: list[Form]  # by rule set, the most played first, then by wins and average
    dice: Fairness


def statistics(database: Database, name: str | None = None) -> Statistics:
    with database.reading() as connection:
        player, name = (None, None) if name is None else find_player(connection, name)
        rolled = connection.execute(
            "SELECT total(rolled_1), total(rolled_2), total(rolled_3), total(rolled_4),"
            " total(rolled_5), total(rolled_6) FROM seats"
            " WHERE :player IS NULL OR player = :player",
            {"player": player},
        ).fetchone()
        try:
            forms = _forms(connection, player)
        except UNREADABLE:
            raise RecordFault(Cause.DAMAGED, database.path) from None
    return Statistics(name, forms, Fairness(tuple(map(int, rolled))))


def _forms(connection: Connection, only: int | None) -> list[Form]:
    names = {
        player: str(name) for player, name in connection.execute("SELECT id, name FROM players")
    }
    rule_sets = {}
    for rules_id, definition in connection.execute("SELECT id, definition FROM rule_sets"):
        with suppress(*UNREADABLE):  # the history reports such games
            rule_sets[rules_id] = decode_rules(definition)

    forms: dict[int, dict[int, Form]] = {rules_id: {} for rules_id in rule_sets}
    rows = connection.execute(
        "SELECT game, rule_set, top_total, player, total, bonus, yatzys, used_tips, given_up"
        " FROM seats JOIN games ON games.id = game WHERE top_total IS NOT NULL"
        " AND typeof(total) = 'integer' ORDER BY game"
    )
    for _game, group in groupby(rows, itemgetter(0)):
        seats = list(group)
        table = [(names[seat[3]], seat[4]) for seat in seats]
        for _id, rules_id, top_total, player, total, bonus, yatzys, used_tips, given_up in seats:
            if rules_id not in forms or only not in (None, player):
                continue
            if not (form := forms[rules_id].get(player)):
                form = forms[rules_id][player] = Form(names[player], rule_sets[rules_id])
            form.totals.append(int(total))
            form.tables.append(table)
            form.wins += total == top_total and len(seats) > 1
            form.bonuses += bonus > 0
            form.yatzys += yatzys
            form.with_tips += used_tips
            form.given_up.append(given_up if isinstance(given_up, float) else None)

    by_play = sorted(forms.values(), key=lambda group: -sum(form.games for form in group.values()))
    return [
        form
        for group in by_play
        for form in sorted(group.values(), key=lambda form: (-form.wins, -form.average))
    ]
