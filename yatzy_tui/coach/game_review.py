"""The whole review: every move in the order of play, and who was likely to win as it went."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach.choices import Choice, Grade
from yatzy_tui.coach.review import PlayerReview, Step, review_seat
from yatzy_tui.coach.timeline import Timeline
from yatzy_tui.engine import Game
from yatzy_tui.solver.answers import CROWD, NEGLIGIBLE, Chances, RatedMove
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

_CROWDS_CARDS = 20_000  # that are weighed to find a crowd's plays to win: all of them for each move


class TurningPoint(NamedTuple):
    """The turn, or for a crowd the round, in which a winner's chance rose most."""

    step: int  # its last
    round: int
    seat: int | None  # whose turn it was
    winner: int
    before: float
    after: float


@dataclass
class GameReview:
    table: Table
    is_exact: bool
    players: list[PlayerReview]
    timeline: Timeline
    steps: list[Step]
    chances: list[Chances]  # at each step, and then the result
    by_round: list[tuple[float, ...]]  # after each, by seat
    turning_point: TurningPoint | None

    @property
    def is_contest(self) -> bool:
        return len(self.players) > 1

    def position(self, step: Step) -> Game:
        return self.timeline.during(self.timeline.number(step.seat, step.game.round), step.game)


def review_game(solution: "Solution", table: Table, progress: Progress = unwatched) -> GameReview:
    timeline, count = Timeline(table), len(table.game.players)
    solution.chances(timeline.after(-1), part_of(progress, 0, 3))  # any table is built now
    players = []
    for seat in range(count):
        players.append(review_seat(solution, table, seat))
        part_of(progress, 1, 3)((seat + 1) / count)

    def turn_of(step: Step) -> int:
        return timeline.number(step.seat, step.game.round)

    ends, last = timeline.round_ends(), len(table.turns) - 1
    is_crowd = count > CROWD  # then the chances are worked out once a round
    weighed = _worth_weighing(solution, timeline, players) if is_crowd else set()
    after = {-1: _chances(solution, timeline.after(-1), count)}
    latest, steps, chances, last_steps = after[-1], list[Step](), list[Chances](), dict[int, int]()
    # All in the order of play, in which the solver can use each endgame again.
    in_order = sorted((step for player in players for step in player.steps), key=turn_of)
    for number, of_the_turn in groupby(in_order, turn_of):
        for step in of_the_turn:
            judged = step
            if not is_crowd or _key(step) in weighed:
                game = timeline.during(number, step.game)
                latest = latest if is_crowd else _chances(solution, game, count)
                judged = step._replace(choice=step.choice and _in_full(solution, game, step.choice))
            steps.append(judged)
            chances.append(latest)
        if number == last or not is_crowd or number in ends:
            game = table.game if number == last else timeline.after(number)
            after[number] = latest = _chances(solution, game, count)
            last_steps[number] = len(steps) - 1
        part_of(progress, 2, 3)(number / max(1, last))

    for player in players:
        player.steps = []
    for step in steps:
        players[step.seat].steps.append(step)
    by_round = [after[number].by_seat for number in (*ends, last)]
    swings = _swings(table, timeline, after, last_steps)
    turning_point = max(swings, key=lambda each: each.after - each.before, default=None)
    figures = [*chances, latest], by_round, turning_point
    return GameReview(table, solution.is_exact, players, timeline, steps, *figures)


def _chances(solution: "Solution", game: Game, seats: int) -> Chances:
    """A latecomer has none until they have come."""
    by_seat, is_exact = solution.chances(game)
    return Chances((*map(float, by_seat), *[0.0] * (seats - len(by_seat))), is_exact)


def _in_full(solution: "Solution", game: Game, choice: Choice) -> Choice:
    """With the chances of winning, and what the holds aim for. `game` has everyone."""
    made = choice.chosen.box, choice.chosen.hold
    if solution.plays_to_win(game):
        moves = solution.moves_to_win(game)
        if chosen := next((move for move in moves if (move.box, move.hold) == made), None):
            choice = Choice.among(moves, choice.game, chosen)

    def aim(move: RatedMove) -> tuple[str, float] | None:
        is_a_hold = not move.box and len(move.hold) < len(game.dice)
        return solution.aim(game, move.hold) if is_a_hold else None

    own_aim = aim(choice.chosen)
    return choice._replace(
        aim=own_aim if choice.grade is Grade.BEST else aim(choice.better), own_aim=own_aim
    )


def _worth_weighing(
    solution: "Solution", timeline: Timeline, players: list[PlayerReview]
) -> set[tuple[int, int, int]]:
    """Of a crowd's late moves that gave up points, those of the players nearest the top."""
    totals, is_late = dict[tuple[int, int, int], float](), dict[int, bool]()
    for step in (step for player in players if not player.left for step in player.steps):
        if step.choice and step.choice.cost > NEGLIGIBLE:
            round = step.game.round
            if round not in is_late:
                game = timeline.during(timeline.number(step.seat, round), step.game)
                is_late[round] = solution.plays_to_win(game)
            if is_late[round]:
                totals[_key(step)] = step.game.card.total + step.choice.better.expected
    return set(nlargest(_CROWDS_CARDS // len(players), totals, totals.__getitem__))


def _key(step: Step) -> tuple[int, int, int]:
    return step.seat, step.game.round, step.game.rolls_used


def _swings(
    table: Table, timeline: Timeline, after: dict[int, Chances], last_steps: dict[int, int]
) -> Iterator[TurningPoint]:
    """Not those that came of somebody's coming or going."""
    numbers = list(after)
    for earlier, number in pairwise(numbers):
        turn, away = table.turns[number], timeline.seats[number].away
        is_left_at_the_end = number == numbers[-1] and away != table.game.away
        if timeline.seats[max(earlier, 0)] != timeline.seats[number] or is_left_at_the_end:
            continue
        seat = turn.seat if number == earlier + 1 else None
        for winner in table.game.winners:
            rise = after[earlier].by_seat[winner], after[number].by_seat[winner]
            if rise[1] > rise[0]:
                yield TurningPoint(last_steps[number], turn.round, seat, winner, *rise)
