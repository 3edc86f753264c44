"""The family's records: the best that anyone has done under each rule set.

Only people hold records, and only with the points that their dice gave. A game that was ended
early is passed over as if it hadn't been played.
"""

from collections import defaultdict
from enum import StrEnum, auto
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.players import read_players
from yatzy_tui.records.results import ALL_TIME, Period, Result, Summary, read_results
from yatzy_tui.table.players import Player


class RecordKind(StrEnum):
    """What a record is kept of. The values are public, as `record` in the JSON."""

    BEST_TOTAL = auto()
    MOST_YATZYS = auto()
    BIGGEST_WIN = auto()
    LONGEST_RUN = auto()


class FamilyRecord(NamedTuple):
    """A record and one of its holders."""

    kind: RecordKind
    rules: RuleSet
    holder: Player  # with their own colour and animal
    value: int
    game: Summary  # where the holder first reached it, without boxes; of a run, its last game


class RecordBook(NamedTuple):
    """The records of a period."""

    # By rule set, the most played first; then by kind; then by who got there first.
    records: list[FamilyRecord]
    damaged: list[DamagedGame]  # games that had to be left out
    period: Period = ALL_TIME


def family_records(database: Database, period: Period = ALL_TIME) -> RecordBook:
    """Return the records that were set in the period's games."""
    # Rules go by identity, since equal ones are decoded to one object, and hashing them is slow.
    contests: defaultdict[int, _Contest] = defaultdict(_Contest)
    damaged = []
    with database.reading() as connection:
        players = read_players(connection)
        for game in read_results(database, connection, period, oldest_first=True):
            if isinstance(game, DamagedGame):
                damaged.append(game)
            elif counted := game.counted:
                contests[id(game.rules)].add(game, counted)
    records = [
        FamilyRecord(kind, game.rules, players[player_id], mark.value, game)
        for contest in sorted(contests.values(), key=lambda contest: -contest.games)
        for kind, mark in contest.marks.items()
        for player_id, game in mark.holders.items()
    ]
    return RecordBook(records, damaged, period)


class _Mark:
    """The highest value so far, and the game in which each player first reached it."""

    def __init__(self, least: int) -> None:
        self.value = least
        self.holders: dict[int, Summary] = {}

    def reach(self, value: int, player_id: int, game: Summary) -> None:
        """Note a value that equals the mark or beats it."""
        if value > self.value:
            self.value, self.holders = value, {}
        self.holders.setdefault(player_id, game)


class _Contest:
    """The records of one rule set, as they stand after each of its games in turn."""

    def __init__(self) -> None:
        self.games = 0
        self.marks = {kind: _Mark(least=1) for kind in RecordKind}  # nothing is a record of nothing
        self._runs: defaultdict[int, int] = defaultdict(int)  # each player's wins since a loss

    def add(self, game: Summary, counted: list[Result]) -> None:
        """Take in the next game, and those of its results that count."""
        self.games += 1
        best_total, most_yatzys, biggest_win, longest_run = self.marks.values()
        winning = game.winning_total
        for result in counted:
            if result.bot:
                continue
            who, scored = result.player_id, result.scored
            if scored >= best_total.value:
                best_total.reach(scored, who, game)
            if result.yatzys >= most_yatzys.value:
                most_yatzys.reach(result.yatzys, who, game)
            if result.total == winning:
                others = [other.scored for other in counted if other is not result]
                margin = scored - max(others, default=scored)
                if margin >= biggest_win.value:
                    biggest_win.reach(margin, who, game)
                if margin >= 0:  # else the win is the head start's
                    self._runs[who] += 1
                    if self._runs[who] >= longest_run.value:
                        longest_run.reach(self._runs[who], who, game)
            elif winning is not None:  # a solo game is no loss
                self._runs[who] = 0
