"""Everyone's own colour, which is their id in `players` less one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.identities import Bot, bot_number
from yatzy_tui.table.colours import first_free, shared_out
from yatzy_tui.table.players import Level, Player, name_key


@dataclass(frozen=True)
class OwnColours:
    known: dict[str | Bot, int] = field(default_factory=dict)  # a person by `name_key`
    unused: int = 0  # the next newcomer's

    def of(self, name: str, level: str | None) -> int | None:
        return self.known.get(Bot(Level(level), bot_number(name)) if level else name_key(name))

    def given_to(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Newcomers are served in the order of the colours they have, wherever they sit."""
        seats = sorted(range(len(players)), key=lambda seat: players[seat].colour)
        own = [self.of(players[seat].name, players[seat].bot) for seat in seats]
        colours = dict(zip(seats, shared_out(own, self.unused), strict=True))
        return tuple(replace(player, colour=colours[seat]) for seat, player in enumerate(players))

    def for_latecomer(self, name: str, seated: Sequence[Player]) -> int:
        """Nobody changes colour in the middle of a game."""
        own = self.of(name, None)
        return first_free(self.unused if own is None else own, (each.colour for each in seated))


def own_colours(database: Database) -> OwnColours:
    """Where the record can't be read, everyone is a newcomer."""
    with suppress(RecordFault), database.reading() as connection:
        return read_own_colours(connection)
    return OwnColours()


def read_own_colours(connection: Connection) -> OwnColours:
    known: dict[str | Bot, int] = dict(connection.execute("SELECT key, id - 1 FROM players"))
    unused = max(known.values(), default=-1) + 1
    # A computer has a row for each language that it has played in. The oldest counts.
    for name, level, colour in connection.execute(
        "SELECT name, bot, id - 1 FROM players JOIN"
        " (SELECT DISTINCT player, bot FROM seats WHERE bot IS NOT NULL) ON player = id ORDER BY id"
    ):
        with suppress(*UNREADABLE):
            known.setdefault(Bot(Level(level), bot_number(name)), colour)
    return OwnColours(known, unused)
