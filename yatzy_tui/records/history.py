"""The list of games, read from the stored totals without replaying any moves."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.records.colours import OwnColours, read_own_colours
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_name, decode_rules
from yatzy_tui.records.faults import DamagedGame
from yatzy_tui.records.period import ALL_TIME, Period
from yatzy_tui.table.colours import shared_out
from yatzy_tui.table.players import Level

_LEVELS = {None: None} | {level.value: level.value for level in Level}
_shared_out = lru_cache(maxsize=1024)(shared_out)  # the same people play game after game


class Result(NamedTuple):
    name: str
    colour: int
    total: int
    bonus: int
    bot: str | None
    used_tips: bool
    away: bool
    boxes_json: str  # not parsed, since most callers don't need the boxes

    @property
    def boxes(self) -> dict[str, int]:
        return dict(json.loads(self.boxes_json))


@dataclass(frozen=True, slots=True)
class Summary:
    id: int
    rules: RuleSet
    started: datetime
    real_dice: bool
    top_total: int | None
    players: list[Result]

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

    def won(self, player: Result) -> bool:
        return player.total == self.top_total and not player.away

    def left(self, player: Result) -> bool:
        """Whoever is away from an unfinished game may still come back."""
        return player.away and self.finished


def count_games(database: Database, period: Period = ALL_TIME) -> int:
    condition, values = period.condition()
    with database.reading() as connection:
        query = f"SELECT count(*) FROM games WHERE {condition}"
        return int(connection.execute(query, values).fetchone()[0])


def summaries(
    database: Database, limit: int | None = None, skip: int = 0, period: Period = ALL_TIME
) -> list[Summary | DamagedGame]:
    """Newest first."""
    condition, values = period.condition()
    with database.reading() as connection:
        games = connection.execute(
            "SELECT games.id, definition, started, real_dice, top_total FROM games"
            " LEFT JOIN rule_sets ON rule_sets.id = rule_set"
            f" WHERE {condition} ORDER BY started DESC, games.id DESC LIMIT ? OFFSET ?",
            [*values, -1 if limit is None else min(limit, 2**62), skip],
        ).fetchall()
        if not games:
            return []
        rows = connection.execute(
            "SELECT game, name, player - 1, total, bonus, bot, used_tips, away,"
            " CASE WHEN json_valid(boxes) AND boxes LIKE '{%' THEN boxes END FROM seats"
            " JOIN players ON players.id = player WHERE game BETWEEN ? AND ? ORDER BY game, seat",
            [min(games)[0], max(games)[0]],
        )
        seats = {game: list(its_rows) for game, its_rows in groupby(rows, itemgetter(0))}
        own = read_own_colours(connection)

    found: list[Summary | DamagedGame] = []
    for game_id, definition, started, real_dice, top_total in games:
        try:
            rules, players = decode_rules(definition), _results(seats[game_id], own)
            found.append(
                Summary(
                    game_id,
                    rules,
                    _time(started),
                    bool(real_dice),
                    top_total,
                    players,
                )
            )
        except UNREADABLE:
            found.append(DamagedGame(game_id, database.path))
    return found


def _time(stored: str) -> datetime:
    time = datetime.fromisoformat(stored)
    if not 1970 <= time.year < 3000:  # Windows can't give others as local time
        raise ValueError("not a time at which a game was played")
    return time


def _results(rows: list[Any], own: OwnColours) -> list[Result]:
    # A computer's colour goes by its level, and not by its row in `players`.
    colours = _shared_out(tuple(own.of(row[1], row[5]) if row[5] else row[2] for row in rows))
    return [
        Result(
            decode_name(name),
            colour,
            int(total),
            int(bonus),
            _LEVELS[bot],
            bool(tips),
            bool(away),
            boxes.strip(),
        )
        for colour, (_game, name, _own, total, bonus, bot, tips, away, boxes) in zip(
            colours, rows, strict=True
        )
    ]


def delete_game(database: Database, game_id: int) -> None:
    with database.writing() as connection:
        connection.execute("DELETE FROM games WHERE id = ?", [game_id])
        connection.execute("DELETE FROM players WHERE id NOT IN (SELECT player FROM seats)")
