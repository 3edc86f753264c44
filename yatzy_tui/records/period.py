"""The part of the record that a list or a statistic is about."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

# Windows can't give local times outside these days, and no game was played there.
_FIRST_DAY, _LAST_DAY = date(1970, 1, 3), date(2999, 12, 31)


@dataclass(frozen=True)
class Period:
    since: date | None = None  # the games begun from this day's local midnight on
    games: tuple[int, ...] | None = None  # only these

    def condition(self) -> tuple[str, list[str]]:
        """SQL that is true for the period's rows of `games`, and its parameters."""
        tests, values = ["1"], []
        if self.since is not None:
            midnight = datetime.combine(min(max(self.since, _FIRST_DAY), _LAST_DAY), time.min)
            tests.append("julianday(games.started) >= julianday(?)")
            values.append(midnight.astimezone(UTC).isoformat())
        if self.games is not None:
            tests.append("games.id IN (SELECT value FROM json_each(?))")
            values.append(json.dumps(self.games))
        return " AND ".join(tests), values


ALL_TIME = Period()
