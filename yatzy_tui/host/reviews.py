"""Reviews of finished games. Each function is a job for the background, once it has its game."""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from yatzy_tui.coach.game_review import GameReview, review_game
from yatzy_tui.coach.review import PlayerReview, review
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, RecordFault
from yatzy_tui.records.reviews import note_given_up
from yatzy_tui.records.saved_game import SavedGame
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.table.table import Table


def review_table(table: Table, progress: Progress = unwatched) -> list[PlayerReview]:
    return review(solution_for(table.setup.rules, progress), table)


def review_and_note(game: SavedGame, progress: Progress = unwatched) -> list[PlayerReview]:
    reviews = review_table(game.table, progress)
    note_reviews(game, reviews)
    return reviews


def review_in_full(table: Table, progress: Progress = unwatched) -> GameReview:
    """With the chances of winning, which the statistics don't need."""
    return review_game(solution_for(table.setup.rules, progress), table, progress)


def note_reviews(game: SavedGame, reviews: Sequence[PlayerReview]) -> None:
    note_given_up(game, [each.mistakes if each.is_judged else None for each in reviews])


def review_backlog(record: Path, game_ids: Sequence[int], progress: Progress) -> None:
    """Note the points given up in each of these games, for the statistics."""
    with closing(Database(record)) as database:
        for done, game_id in enumerate(game_ids):
            within_game = part_of(progress, done, len(game_ids))
            with suppress(RecordFault, DamagedGame, NoSuchGame):  # the history reports these
                review_and_note(SavedGame.load(database, game_id), within_game)
            within_game(1)
