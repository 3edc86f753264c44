"""The games that a command means when it names none."""

from contextlib import suppress
from dataclasses import replace

from yatzy_tui.records import games
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE
from yatzy_tui.records.faults import DamagedGame, NoSuchGame
from yatzy_tui.records.saved_game import SavedGame
from yatzy_tui.table.setup import Setup


def latest_unfinished(
    database: Database, or_unrolled: bool = False
) -> tuple[SavedGame | None, list[DamagedGame]]:
    """The game to go on with, and any later ones that don't replay.

    A game left before its first roll counts only with `or_unrolled`, and then after the others.
    """
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id, EXISTS (SELECT 1 FROM moves WHERE game = id) AS begun FROM games"
            " WHERE top_total IS NULL AND (begun OR ?) ORDER BY begun DESC, played DESC, id DESC",
            [or_unrolled],
        ).fetchall()
    damaged: list[DamagedGame] = []
    for game_id, _begun in rows:
        try:
            return SavedGame.load(database, game_id), damaged
        except DamagedGame as error:
            damaged.append(error)
        except NoSuchGame:
            continue  # deleted in another window meanwhile
    return None, damaged


def latest_setup(database: Database) -> Setup | None:
    with database.reading() as connection, suppress(NoSuchGame, *UNREADABLE):
        query = "SELECT id FROM games ORDER BY started DESC, id DESC LIMIT 1"
        (game_id,) = connection.execute(query).fetchone() or [None]
        if game_id is not None and (setup := games.read_setup(connection, game_id)).players:
            away = games.read_away(connection, game_id)
            present = (player for seat, player in enumerate(setup.players) if seat not in away)
            return replace(setup, players=tuple(present))
    return None


def latest_finished_id(database: Database) -> int | None:
    with database.reading() as connection:
        query = "SELECT id FROM games WHERE top_total IS NOT NULL ORDER BY ended DESC, id DESC"
        return next((int(game_id) for (game_id,) in connection.execute(query + " LIMIT 1")), None)
