"""Where the coach meets the record: its cache, and the points given up in each game."""

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from yatzy_tui.coach.coach import Coach, can_solve
from yatzy_tui.coach.review import PlayerReview, review
from yatzy_tui.config.folders import cache_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.records.database import Database
from yatzy_tui.records.encoding import UNREADABLE, decode_rules
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.saved_table import SavedTable
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution

_shared_coach = cache(Coach)


def coach_for(rules: RuleSet) -> Coach:
    return _shared_coach(rules, cache_folder() / "tables")


def review_and_note(solution: "Solution", table: Table) -> list[PlayerReview]:
    """The statistics read the notes, so that they needn't review every game every time."""
    accounts = review(solution, table)
    if isinstance(table, SavedTable):
        with suppress(RecordFault), table.database.writing() as connection:
            if table.is_stored_in(connection):
                connection.executemany(
                    "UPDATE seats SET given_up = ? WHERE game = ? AND seat = ?",
                    [(each.mistakes, table.game_id, seat) for seat, each in enumerate(accounts)],
                )
    return accounts


def unreviewed_games(database: Database) -> list[int]:
    """The finished games that the coach could review and hasn't, newest first."""
    with database.reading() as connection:
        solvable = set()
        for rules_id, definition in connection.execute("SELECT id, definition FROM rule_sets"):
            with suppress(*UNREADABLE):
                if can_solve(decode_rules(definition)):
                    solvable.add(rules_id)
        rows = connection.execute(
            "SELECT DISTINCT game, rule_set FROM seats JOIN games ON games.id = game"
            " WHERE given_up IS NULL AND top_total IS NOT NULL ORDER BY game DESC"
        )
        return [game_id for game_id, rules_id in rows if rules_id in solvable]
