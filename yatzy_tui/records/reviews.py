"""The points given up in each game, stored so that the statistics needn't review every time."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from yatzy_tui.engine import RuleSet
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_rules
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.saved_game import SavedGame

_UNJUDGED = -1.0  # NULL would mean that the game still waits for its review


def note_given_up(game: SavedGame, by_seat: Sequence[float | None]) -> None:
    with suppress(RecordFault), game.database.writing() as connection:
        if game.is_stored_in(connection):
            connection.executemany(
                "UPDATE seats SET given_up = ? WHERE game = ? AND seat = ?",
                [
                    (_UNJUDGED if points is None else points, game.id, seat)
                    for seat, points in enumerate(by_seat)
                ],
            )


def unreviewed_games(
    database: Database, unless: Callable[[RuleSet], bool] = lambda _rules: False
) -> list[int]:
    """The finished games that the coach hasn't reviewed, newest first."""
    with database.reading() as connection:
        readable = {}
        for rules_id, definition in connection.execute("SELECT id, definition FROM rule_sets"):
            with suppress(*UNREADABLE):
                readable[rules_id] = decode_rules(definition)
        rows = connection.execute(
            "SELECT DISTINCT game, rule_set FROM seats JOIN games ON games.id = game"
            " WHERE given_up IS NULL AND top_total IS NOT NULL ORDER BY game DESC"
        ).fetchall()
    played = {rules_id for _game, rules_id in rows} & readable.keys()
    wanted = {rules_id for rules_id in played if not unless(readable[rules_id])}
    return [game_id for game_id, rules_id in rows if rules_id in wanted]
