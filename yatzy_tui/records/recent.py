"""A player's latest games."""

from collections.abc import Sequence

from yatzy_tui.records.database import Database
from yatzy_tui.records.players import find_player


def recent_games(database: Database, names: Sequence[str], most: int) -> list[int]:
    """The finished games that any of these played in, the latest first."""
    with database.reading() as connection:
        players = [find_player(connection, name)[0] for name in names]
        rows = connection.execute(
            "SELECT id FROM games WHERE top_total IS NOT NULL AND id IN"
            " (SELECT game FROM seats WHERE player IN (SELECT value FROM json_each(?)))"
            " ORDER BY ended DESC, id DESC LIMIT ?",
            [str(players), most],
        )
        return [game_id for (game_id,) in rows]


def latest_people(database: Database) -> list[str]:
    """Those of the latest finished game that wasn't of computers alone."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT name FROM seats JOIN players ON players.id = player WHERE bot IS NULL"
            " AND game = (SELECT id FROM games WHERE top_total IS NOT NULL AND EXISTS"
            " (SELECT 1 FROM seats WHERE game = games.id AND bot IS NULL)"
            " ORDER BY ended DESC, id DESC LIMIT 1) ORDER BY seat"
        )
        return [name for (name,) in rows if isinstance(name, str)]
