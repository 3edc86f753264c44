"""Who sat in a seat: a person is known by name, and a computer by its level.

A computer player is stored under the name it had in the language of the day, so one level may
have several rows in `players`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain, count, groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import NamedTuple

from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_name
from yatzy_tui.records.players import Obstacle, PlayerFault
from yatzy_tui.table.players import Level, name_key


class Bot(NamedTuple):
    level: Level
    number: int  # 2 for the second of its level in a game


Identity = int | Bot  # a person is their id in `players`
BotNamer = Callable[[Level, int], str]

_NOBODY = 0  # the ids in `players` start at 1


def number_bots(seated: Iterable[tuple[str, Level]]) -> dict[str, Bot]:
    """The computer players of one game, by name. Names keep their order when the seats move."""
    seen: Counter[Level] = Counter()
    bots = {}
    for name, level in sorted(seated, key=lambda seat: _name_order(seat[0])):
        seen[level] += 1
        bots[name] = Bot(level, seen[level])
    return bots


def bot_number(name: str) -> int:
    number = re.search(r" ([0-9]+)$", name)
    return int(number[1]) if number else 1


def _name_order(name: str) -> tuple[int, str]:
    return bot_number(name), name_key(name)


class Roster:
    """Everyone in the record, each once and under a name of their own."""

    def __init__(self, connection: Connection, bot_name: BotNamer | None = None) -> None:
        """`bot_name` gives a computer player's name in the current language."""
        stored: dict[int, str] = {}
        for player, name in connection.execute("SELECT id, name FROM players"):
            with suppress(*UNREADABLE):
                stored[player] = decode_name(name)
        self._bots: dict[tuple[int, int], Identity] = {}  # by game and player
        self._first_ids: dict[Bot, int] = {}
        self._played_as = self._read_bots(connection, stored)
        self.games_with_bots = {game for game, _player in self._bots}

        query = "SELECT 1 FROM seats WHERE player = ? AND bot IS NULL LIMIT 1"
        for player in {player for _game, player in self._bots}:
            if not connection.execute(query, [player]).fetchone():
                stored.pop(player, None)
        self.names: dict[Identity, str] = dict(stored.items())
        self._by_key: dict[str, Identity] = {name_key(n): who for who, n in self.names.items()}
        for bot in sorted(self._played_as):
            self.names[bot] = self._shown_name(bot, bot_name)
            self._by_key[name_key(self.names[bot])] = bot
        for bot, names in sorted(self._played_as.items()):
            for name in chain(names, [bot_name(*bot)] if bot_name else []):
                self._by_key.setdefault(name_key(name), bot)

    def who(self, game: int, player: int) -> Identity:
        """Who had this player's seat in a game. Only a damaged seat gives one not in `names`."""
        return self._bots.get((game, player), player)

    def colour(self, who: Identity) -> int:
        """Their own, as in `records.colours`."""
        return (self._first_ids[who] if isinstance(who, Bot) else who) - 1

    def find(self, name: str) -> Identity:
        """By any name that they have played under."""
        if name_key(name) not in self._by_key:
            raise PlayerFault(Obstacle.UNKNOWN, name)
        return self._by_key[name_key(name)]

    def _read_bots(self, connection: Connection, stored: dict[int, str]) -> dict[Bot, list[str]]:
        """Note each computer's seats. Returns the names it played under, the latest first."""
        played_as: defaultdict[Bot, list[str]] = defaultdict(list)
        line_ups: dict[tuple[tuple[int, str], ...], dict[int, Bot]] = {}  # most games repeat one
        rows = connection.execute(
            "SELECT game, player, bot FROM seats WHERE bot IS NOT NULL ORDER BY game DESC"
        )
        for game, seats in groupby(rows, itemgetter(0)):
            line_up = tuple(seat[1:] for seat in seats)
            if line_up not in line_ups:
                line_ups[line_up] = {}
                with suppress(*UNREADABLE):
                    bots = number_bots((stored[player], Level(level)) for player, level in line_up)
                    line_ups[line_up] = {player: bots[stored[player]] for player, _ in line_up}
                    for name, bot in bots.items():
                        played_as[bot].append(name)
                    for player, bot in line_ups[line_up].items():
                        self._first_ids[bot] = min(player, self._first_ids.get(bot, player))
            for player, _level in line_up:
                self._bots[game, player] = line_ups[line_up].get(player, _NOBODY)
        return played_as

    def _shown_name(self, bot: Bot, bot_name: BotNamer | None) -> str:
        played_as = self._played_as[bot]
        usual = bot_name(*bot) if bot_name else played_as[0]
        first = [name for name in played_as if name_key(name) == name_key(usual)]
        # The last two are for a computer whose every name is also someone else's.
        names = chain(first, played_as, [usual], (f"{usual} ({n})" for n in count(2)))
        return next(name for name in names if name_key(name) not in self._by_key)


def shown_names(database: Database, bot_name: BotNamer | None = None) -> list[str]:
    """Everyone as the statistics name them, in alphabetical order."""
    with database.reading() as connection:
        return sorted(Roster(connection, bot_name).names.values(), key=name_key)
