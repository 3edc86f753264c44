"""Reviews of finished games: the worker's jobs that make them, and a way to step through one."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from operator import itemgetter
from pathlib import Path

from yatzy_tui.coach.analysis import Grade
from yatzy_tui.coach.puzzles import Puzzle, set_puzzle
from yatzy_tui.coach.review import GameReview, PlayerReview, Step, review_game, review_players
from yatzy_tui.engine import Game
from yatzy_tui.host.worker import Job
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, RecordFault
from yatzy_tui.records.store import SavedGame, note_given_up
from yatzy_tui.solver.answers import RatedMove
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.table.players import Player
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table


def review_table(
    table: Table, progress: Progress = unwatched, seats: Sequence[int] | None = None
) -> list[PlayerReview]:
    """Review these seats, or all, by the average alone. No work is done for the other seats."""
    return review_players(solution_for(table.setup.rules, progress), table, seats=seats)


def review_and_note(game: SavedGame, progress: Progress = unwatched) -> list[PlayerReview]:
    """Review every seat by the average, and note the points given up in the record."""
    reviews = review_table(game.table, progress)
    note_reviews(game, reviews)
    return reviews


def review_in_full(table: Table, progress: Progress = unwatched) -> GameReview:
    """Review a game with the chances of winning, which the statistics don't need."""
    return review_game(solution_for(table.setup.rules, progress), table, progress)


def note_reviews(game: SavedGame, reviews: Sequence[PlayerReview]) -> None:
    """Note in the record what each seat gave up, if all of its turns could be judged."""
    note_given_up(game, [each.mistakes if each.is_judged else None for each in reviews])


def review_backlog(record: Path, game_ids: Sequence[int], progress: Progress) -> None:
    """Note the points given up in each of these games, for the statistics."""
    with closing(Database(record)) as database:
        for done, game_id in enumerate(game_ids):
            within_game = part_of(progress, done, len(game_ids))
            with suppress(RecordFault, DamagedGame, NoSuchGame):  # the history reports these
                review_and_note(SavedGame.load(database, game_id), within_game)
            within_game(1)


def best_moment(review: PlayerReview) -> Step | None:
    """Return the box that added most to a player's total, passing over any that was a mistake.

    A Yatzy comes before all others.
    """

    def worth(step: Step) -> tuple[bool, bool, int]:
        is_sound = not (step.choice and step.choice.is_mistake)
        turn = step.turn
        return turn.yatzy, is_sound, turn.card_after.total - turn.card_before.total

    last_of_each_turn = {step.turn.number: step for step in review.steps}
    return max(last_of_each_turn.values(), key=worth, default=None)


def richest_moments(review: PlayerReview) -> list[Step]:
    """Return the boxes that added to a player's total: any Yatzy first, and then the highest."""

    def gain(step: Step) -> int:
        return step.turn.card_after.total - step.turn.card_before.total

    last_of_each_turn = {step.turn.number: step for step in review.steps}
    scored = (step for step in last_of_each_turn.values() if gain(step) > 0)
    return sorted(scored, key=lambda step: (step.turn.yatzy, gain(step)), reverse=True)


def is_spared(player: Player, judges_children: bool) -> bool:
    """Return whether a player's mistakes go unsaid, as a child's do until somebody asks."""
    return player.is_child and not judges_children


def costliest_moment(review: PlayerReview) -> Step | None:
    """Return the mistake that gave up most points, if the player made any."""
    mistakes = [
        (step.choice.cost, step) for step in review.steps if step.choice and step.choice.is_mistake
    ]
    return max(mistakes, key=itemgetter(0))[1] if mistakes else None


def seats_by_total(game: Game) -> list[int]:
    """Return the seats with the highest total first, and those who left last."""
    seats = range(len(game.players))
    return sorted(seats, key=lambda seat: (seat in game.away, -game.cards[seat].total))


class Stepper:
    """A place in a reviewed game, with a table that shows it.

    Each `go_to` method returns whether there was anywhere to go.
    """

    def __init__(self, review: GameReview, judges_children: bool = False) -> None:
        self.judges_children = judges_children
        self.review, self._players = review, review.table.setup.players
        self._show(0)

    @property
    def step(self) -> Step:
        return self.review.steps[self.at]

    @property
    def turn(self) -> Turn:
        return self.step.turn

    @property
    def player(self) -> PlayerReview:
        return self.review.players[self.step.seat]

    @property
    def has_child(self) -> bool:
        return any(player.is_child for player in self._players)

    @property
    def withholds_verdict(self) -> bool:
        """Whether this is a child's move that gets no verdict. Her best moves get their praise."""
        choice = self.step.choice
        is_faulted = choice is not None and choice.grade is not Grade.BEST
        return is_faulted and is_spared(self.player.player, self.judges_children)

    def go_to(self, at: int | None) -> bool:
        if at is None or not 0 <= at < len(self.review.steps):
            return False
        self._show(at)
        return True

    def go_to_step(self, step: Step) -> bool:
        """Go to a step of this game, which may come from another review of it."""
        return self.go_to([each.order for each in self.review.steps].index(step.order))

    def go_to_round(self, round: int, seat: int | None = None) -> bool:
        """Go to a player's turn in a round, or to anyone's if they didn't play it.

        Without a `seat`, it is the player of the present step.
        """
        seat = self.step.seat if seat is None else seat
        steps = enumerate(self.review.steps)
        found = [(step.seat != seat, at) for at, step in steps if step.game.round == round]
        return bool(found) and self.go_to(min(found)[1])

    def go_to_mistake(self) -> bool:
        """Go to the next mistake after this step."""
        return self.go_to(self._mistake_from(self.at + 1))

    def go_to_first_mistake(self) -> bool:
        return self.go_to(self._mistake_from(0))

    def puzzle_job(self) -> Job[Puzzle] | None:
        """Return the job that sets this position for Try again, or None if its dice are unknown."""
        choice = self.step.choice
        return partial(_puzzle, self.table.game, self._players, choice.chosen) if choice else None

    def _mistake_from(self, first: int) -> int | None:
        """Find the next mistake of a person's, or of a computer's if only computers played."""
        has_people = not all(player.bot for player in self._players)
        for at in range(first, len(self.review.steps)):
            step = self.review.steps[at]
            player = self._players[step.seat]
            is_passed_over = (has_people and player.bot) or is_spared(player, self.judges_children)
            if step.choice and step.choice.is_mistake and not is_passed_over:
                return at
        return None

    def _show(self, at: int) -> None:
        self.at = at
        self.table = Table.showing(self.review.position(self.step), self._players)
        self.table.held = self.step.held
        # Nobody moves at this table, so the computers can stay robots.
        seated = self._players[: len(self.table.game.players)]
        self.table.setup = replace(self.table.setup, players=seated)


def _puzzle(
    game: Game, players: tuple[Player, ...], played: RatedMove, progress: Progress
) -> Puzzle:
    return set_puzzle(solution_for(game.rules, progress), game, players, played)
