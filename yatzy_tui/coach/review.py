"""The review of a finished game: luck, mistakes, and who was likely to win as it went.

Follow a player's expected final total through the game: every roll moves it by luck, and every
choice lowers it by what it gave up. It starts at the average and ends at the total.

`review_players` does that for any seats, and needs no work for the others. `review_game` adds the
chances of winning, which depend on everyone's cards.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from heapq import nlargest
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from yatzy_tui.coach.analysis import Analysis, Choice, aim_of
from yatzy_tui.engine import Game, Move, Write
from yatzy_tui.solver.answers import CROWD, NEGLIGIBLE, Chances, RatedMove
from yatzy_tui.solver.cache import takes_long
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.table.players import Level, Player
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

_COSTLIEST_SHOWN = 3
# Weighing a move for the win takes every player's card. A crowd's review stops at this many cards.
_MOST_CARDS_WEIGHED = 20_000


class Step(NamedTuple):
    """One move of a reviewed game."""

    turn: Turn
    game: Game  # as it stood, but with this player alone
    choice: Choice | None  # None for a turn of which only the points are known
    held: frozenset[int] = frozenset()  # for the next roll

    @property
    def seat(self) -> int:
        return self.turn.seat

    @property
    def order(self) -> tuple[int, int]:
        """A key that tells the steps of a game apart, and sorts them in the order of play."""
        return self.turn.number, self.game.rolls_used


@dataclass
class PlayerReview:
    """One player's total, split so that it equals `expected` + `luck` - `mistakes`."""

    player: Player
    expected: float  # what perfect play averages, from the player's head start
    used_tips: bool
    luck: float = 0
    mistakes: float = 0  # all the points given up, those of plays to win included
    steps: list[Step] = field(default_factory=list)
    race: list[int] = field(default_factory=list)  # the total after each round
    unjudged: int = 0  # turns of which only the points are known; they count as luck
    left: bool = False  # then `expected` is for the boxes written, as in a game that ended early
    ended_early: bool = False

    @property
    def total(self) -> int:
        return self.race[-1]

    @property
    def is_judged(self) -> bool:
        """Whether the points given up can be set beside another player's."""
        return not self.unjudged and not self.left

    @property
    def costliest(self) -> list[Choice]:
        """The few choices that gave up most points, leaving out plays to win."""
        return [choice for choice in self._by_cost if not choice.is_play_to_win][:_COSTLIEST_SHOWN]

    @property
    def plays_to_win(self) -> list[Choice]:
        """The choices that gave up points for a better chance of winning, the costliest first."""
        return [choice for choice in self._by_cost if choice.is_play_to_win]

    @property
    def wasted(self) -> float:
        """The points given up, leaving out those of plays to win."""
        return self.mistakes - sum(choice.cost for choice in self.plays_to_win)

    def was_rough(self, choice: Choice | None) -> bool:
        """Return whether a computer must have made this choice from the solver's rough table.

        The two best levels waste points only while they wait for a long build.
        """
        if choice is None or self.player.bot not in (Level.PERFECT, Level.CHAMPION):
            return False
        is_waste = choice.cost > NEGLIGIBLE and not choice.is_play_to_win
        return is_waste and takes_long(choice.game.rules)

    @cached_property
    def _by_cost(self) -> list[Choice]:
        choices = (step.choice for step in self.steps if step.choice)
        return sorted((each for each in choices if each.cost > NEGLIGIBLE), key=lambda c: -c.cost)


def review_players(
    solution: "Solution",
    table: Table,
    progress: Progress = unwatched,
    seats: Sequence[int] | None = None,
) -> list[PlayerReview]:
    """Review these seats, or all. It goes by the average alone, and so finds no plays to win."""
    seats = range(len(table.setup.players)) if seats is None else seats
    reviews = []
    for seat in seats:
        reviews.append(review_seat(solution, table, seat))
        progress(len(reviews) / len(seats))
    return reviews


def review_seat(solution: "Solution", table: Table, seat: int) -> PlayerReview:
    """Split one player's total into the average, luck and the points given up."""
    player, card = table.setup.players[seat], table.first_card(seat)
    to_come = solution.expected(card)
    review = PlayerReview(
        player, card.head_start + to_come, seat in table.tipped, left=seat in table.game.away
    )
    review.ended_early = table.game.ended_early
    for turn in table.turns_of(seat):
        for game, move in turn.decisions():
            choice = for_the_card = _judged_by_average(solution, game, move)
            if game.is_cut_short:
                # The move is judged by its own points, but luck keeps to one measure throughout.
                for_the_card = _judged_by_average(solution, replace(game, last_round=None), move)
                review.expected += choice.cost - for_the_card.cost
            held = frozenset() if isinstance(move, Write) else move.held
            review.steps.append(Step(turn, game, choice, held))
            review.luck += for_the_card.better.expected - to_come
            review.mistakes += choice.cost
            to_come = for_the_card.chosen.expected
        if not turn.rolls:
            review.steps.append(Step(turn, turn.start, None))
            review.unjudged += 1
        # What no move accounts for is luck: a turn without its dice, or a changed estimate.
        card, after_the_turn = turn.card_after, solution.expected(turn.card_after)
        review.luck += card.total - turn.card_before.total + after_the_turn - to_come
        to_come = after_the_turn
        review.race.append(card.total)

    review.expected -= to_come  # the boxes that were never written
    review.race += [card.total] * (table.game.rounds - len(review.race))
    return review


def _judged_by_average(solution: "Solution", game: Game, move: Move) -> Choice:
    analysis = Analysis.for_the_average(solution, game)
    if isinstance(move, Write):
        return analysis.judge(analysis.find(move.box))
    hold = tuple(sorted(game.dice[die] for die in move.held))
    if len(hold) == len(game.dice):  # the rules allow it; it only spends the roll
        afterwards = Analysis.for_the_average(solution, game.apply(move))
        return analysis.judge(RatedMove(afterwards.best.expected, hold=hold))
    return analysis.judge(analysis.find(None, hold))


class TurningPoint(NamedTuple):
    """The turn, or for a crowd the round, in which a winner's chance rose most."""

    step: int  # the index of its last step
    round: int
    seat: int | None  # whose turn it was
    winner: int
    before: float
    after: float


class GameReview(NamedTuple):
    """Everyone's review, with all the moves in the order of play and the chances of winning.

    A game that ended early has no chances, since they would be those of a game never played out.
    """

    table: Table
    is_exact: bool
    players: list[PlayerReview]
    steps: list[Step]
    chances: list[Chances]  # at each step, and then the result
    by_round: list[tuple[float, ...]]  # the chances after each round, by seat
    turning_point: TurningPoint | None

    @property
    def is_contest(self) -> bool:
        """Whether there are chances of winning to follow."""
        return len(self.players) > 1 and bool(self.chances)

    def position(self, step: Step) -> Game:
        """Return the game as it stood at a step, with everyone's cards."""
        return self.table.position_during(step.turn, step.game)


def review_game(solution: "Solution", table: Table, progress: Progress = unwatched) -> GameReview:
    """Review a finished game in full. For a crowd, the chances are worked out once a round."""
    walk = _Walkthrough(solution, table, part_of(progress, 0, 3))
    players = review_players(solution, table, part_of(progress, 1, 3))
    walk.through(players, part_of(progress, 2, 3))
    players = [replace(player, steps=[]) for player in players]
    for step in walk.steps:
        players[step.seat].steps.append(step)
    if table.game.ended_early:
        return GameReview(table, solution.is_exact, players, walk.steps, [], [], None)
    return GameReview(
        table,
        solution.is_exact,
        players,
        walk.steps,
        [*walk.chances, walk.latest],
        walk.by_round(),
        max(walk.rises(), key=lambda rise: rise.after - rise.before, default=None),
    )


class _Walkthrough:
    """Follows the chances of winning through a game, and judges the late moves by them.

    It keeps to the order of play, in which the solver can use each endgame again.
    """

    def __init__(self, solution: "Solution", table: Table, progress: Progress) -> None:
        """Work out the chances at the start. The solver may first have to build tables for it."""
        self._solution, self._table = solution, table
        self._is_crowd = len(table.game.players) > CROWD
        self._round_ends = _round_ends(table)
        self.steps: list[Step] = []
        self.chances: list[Chances] = []  # one for each step
        self.latest = self._chances_in(table.position_after(0), progress)
        # Both are by the number of turns played.
        self._chances_after = {0: self.latest}
        self._last_step: dict[int, int] = {}

    def through(self, players: Sequence[PlayerReview], progress: Progress) -> None:
        """Take every player's steps, in the order of play."""
        steps = sorted((step for each in players for step in each.steps), key=lambda s: s.order)
        weighed = self._worth_weighing(players) if self._is_crowd else steps
        orders = {step.order for step in weighed}
        for played, of_the_turn in groupby(steps, lambda step: step.turn.number + 1):
            for step in of_the_turn:
                self.steps.append(self._weigh(step) if step.order in orders else step)
                self.chances.append(self.latest)
            if not self._is_crowd or played in self._round_ends:
                self._note_chances_after(played)
            progress(played / len(self._table.turns))

    def by_round(self) -> list[tuple[float, ...]]:
        return [self._chances_after[played].by_seat for played in self._round_ends]

    def rises(self) -> Iterator[TurningPoint]:
        """Yield each rise in a winner's chance, unless somebody came or went meanwhile."""
        turns, game = self._table.turns, self._table.game
        winners = game.winners
        for (earlier, before), (played, after) in pairwise(self._chances_after.items()):
            turn = turns[played - 1]
            ends_by_leaving = played == len(turns) and turn.seats.away != game.away
            if turn.seats != turns[max(earlier - 1, 0)].seats or ends_by_leaving:
                continue
            seat = turn.seat if played == earlier + 1 else None
            for winner in winners:
                was, now = before.by_seat[winner], after.by_seat[winner]
                if now > was:
                    yield TurningPoint(self._last_step[played], turn.round, seat, winner, was, now)

    def _weigh(self, step: Step) -> Step:
        """Return the step judged with everyone's cards in view, and with what its holds aim for."""
        solution, game = self._solution, self._table.position_during(step.turn, step.game)
        if not self._is_crowd:
            self.latest = self._chances_in(game)
        if (choice := step.choice) is None:
            return step
        # The solver has no chance for a roll with every die held.
        if solution.plays_to_win(game) and len(step.held) < len(game.dice):
            analysis = Analysis.for_the_win(solution, game)
            chosen = analysis.find(choice.chosen.box, choice.chosen.hold)
            choice = analysis.judge(chosen)._replace(game=step.game)
        return step._replace(choice=choice.with_aims(partial(aim_of, solution, game)))

    def _worth_weighing(self, players: Iterable[PlayerReview]) -> list[Step]:
        """Of a crowd's late moves that gave up points, return those of the players near the top."""
        candidates: list[tuple[float, Step]] = []  # each with the total that its player can expect
        is_late: dict[int, bool] = {}  # by round
        for step in (step for player in players if not player.left for step in player.steps):
            if step.choice and step.choice.cost > NEGLIGIBLE:
                if step.turn.round not in is_late:
                    game = self._table.position_during(step.turn, step.game)
                    is_late[step.turn.round] = self._solution.plays_to_win(game)
                if is_late[step.turn.round]:
                    candidates.append((step.game.card.total + step.choice.better.expected, step))
        most = _MOST_CARDS_WEIGHED // len(self._table.game.players)
        return [step for _total, step in nlargest(most, candidates, key=lambda each: each[0])]

    def _note_chances_after(self, played: int) -> None:
        table = self._table
        game = table.game if played == len(table.turns) else table.position_after(played)
        self._chances_after[played] = self.latest = self._chances_in(game)
        self._last_step[played] = len(self.steps) - 1

    def _chances_in(self, game: Game, progress: Progress = unwatched) -> Chances:
        """Return a chance for every seat. That of a latecomer is 0 until they have come."""
        by_seat, is_exact = self._solution.chances(game, progress)
        to_come = len(self._table.game.players) - len(by_seat)
        return Chances((*map(float, by_seat), *[0.0] * to_come), is_exact)


def _round_ends(table: Table) -> list[int]:
    """Return, for each round, how many turns had been played when all those present finished it."""
    ends: list[int] = []
    written, behind = [0] * len(table.game.players), set[int]()
    seats = None
    for turn in table.turns:
        written[turn.seat] += 1
        behind.discard(turn.seat)
        if not behind or turn.seats != seats:
            seats, present = turn.seats, turn.seats.present
            finished = min(written[seat] for seat in present)
            behind = {seat for seat in present if written[seat] == finished}
            ends += [turn.number + 1] * (finished - len(ends))
    # The last round ends with the game, and so does any that was cut short by a player's leaving.
    rounds = table.setup.rules.rounds
    del ends[rounds - 1 :]
    return ends + [len(table.turns)] * (rounds - len(ends))
