"""Practice: dealing positions to try, and judging the moves made in them. Nothing is saved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from yatzy_tui.coach.analysis import Choice, Grade
from yatzy_tui.coach.puzzles import Puzzle, set_puzzle, simulated_puzzles
from yatzy_tui.coach.review import Step, review_seat
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.engine.rule_sets import DEFAULT_RULES
from yatzy_tui.host.commands import PointAt, RollDice, ToggleHold, WriteBox
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, PlayerFault, RecordFault
from yatzy_tui.records.games import latest_people, recent_games
from yatzy_tui.records.store import SavedGame
from yatzy_tui.solver.cache import needs_a_long_build, solution_for
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.table.log import NotAllowed, Refusal
from yatzy_tui.table.players import Player, name_key
from yatzy_tui.table.table import Table

POSITIONS = 10
_MOST_OWN_MISTAKES = 5  # so that there is always something new
_MOST_GAMES = 20
_MOST_TURNS = 10_000  # a crowd's game is slow to read
_MOST_RULE_SETS = 3  # each may take seconds to solve
_MOST_PEOPLE = 8


class Practice:
    """A run through some positions, each on a table of its own. Try again has just one."""

    def __init__(self, puzzles: Sequence[Puzzle]) -> None:
        self.puzzles, self.at = puzzles, 0
        self.answers: list[Choice] = []  # the first to each position, which is the one that counts
        self.start_over()

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.puzzles) - 1

    @property
    def score(self) -> int:
        """How many positions were first answered without a mistake."""
        return sum(not answer.is_mistake for answer in self.answers)

    @property
    def wasted(self) -> float:
        """The points that the first answers gave up, leaving out plays to win."""
        return sum(each.cost for each in self.answers if each.grade is not Grade.TO_WIN)

    def start_over(self) -> None:
        """Put the position on the table, and hide its answer."""
        self.table = Table.showing(self.puzzle.game, self.puzzle.players)
        self.verdict: Choice | None = None

    def go_on(self) -> None:
        """Put the next position on the table."""
        self.at += 1
        self.start_over()

    def send(self, command: RollDice | ToggleHold | WriteBox | PointAt) -> None:
        """Make a move as in a game. One that is refused raises `IllegalMove` or `NotAllowed`.

        A roll or a box sets `verdict`. No dice are thrown: the choice is judged, and not its luck.
        """
        table = self.table
        match command:
            case ToggleHold():
                table.toggle_hold(command.die)
            case PointAt():
                table.check_box(command.box)
            case RollDice():
                table.prepare_roll(command.hold)
                self._judge(None, tuple(table.game.dice[die] for die in table.held))
            case WriteBox():
                table.check_box(command.box)
                self._require_the_dice_shown(command)
                table.held = frozenset()
                self._judge(command.box)

    def _require_the_dice_shown(self, command: WriteBox) -> None:
        """A box may be named with dice or points, but they can't change the position."""
        game = self.table.game
        has_other_dice = command.dice and sorted(command.dice) != sorted(game.dice)
        if has_other_dice or command.points not in (None, game.options()[command.box]):
            raise NotAllowed(Refusal.NO_SUCH_FACES)

    def _judge(self, box: str | None, hold: Dice = ()) -> None:
        self.verdict = self.puzzle.judge(box, hold)
        if len(self.answers) == self.at:
            self.answers.append(self.verdict)


class Learner(NamedTuple):
    """Who a practice is for, and what its simulated games are to be like."""

    name: str | None  # with none, it is for the people of the latest game
    nameless: str  # what to call the player of a simulated game, if it is for nobody in particular
    rules: RuleSet | None = None  # for simulated games; by default those played last
    seed: int | None = None


class _Mistake(NamedTuple):
    """A move of the learner's that gave up points in a recorded game."""

    table: Table
    step: Step
    choice: Choice


def deal(record: Path, learner: Learner, progress: Progress = unwatched) -> list[Puzzle]:
    """Choose the positions for a practice: the learner's own mistakes, and then simulated ones.

    This is a job for the worker, and only reads the record.
    """
    names = [learner.name] if learner.name else []
    tables: list[Table] = []
    with Database(record) as database, suppress(RecordFault, PlayerFault):
        names = names or latest_people(database)[:_MOST_PEOPLE]
        tables += _recent_tables(database, names)
    mistakes = _mistakes(tables, names, part_of(progress, 0, 2))
    puzzles = list(islice(_own_puzzles(mistakes), _MOST_OWN_MISTAKES))

    player = _as_last_seated(names[0], tables) if len(names) == 1 else Player(learner.nameless)
    random, report = Random(learner.seed), part_of(progress, 1, 2)
    last_played = tables[0].setup.rules if tables else None
    # Rules may give too few positions, so the default rules come last and get a second try.
    for rules in learner.rules, last_played, DEFAULT_RULES, DEFAULT_RULES:
        if rules and (wanted := POSITIONS - len(puzzles)) and not needs_a_long_build(rules):
            solution = solution_for(rules, report)
            puzzles += simulated_puzzles(solution, rules, player, wanted, random, report)
    return puzzles


def _as_last_seated(name: str, tables: Sequence[Table]) -> Player:
    """Return the player of this name, looking as they did in their latest game."""
    for table in tables:
        for player in table.setup.players:
            if name_key(player.name) == name_key(name):
                return Player(player.name, player.colour, player.animal)
    return Player(name)


def _recent_tables(database: Database, names: Sequence[str]) -> Iterator[Table]:
    """Yield these players' games, the latest first, if the coach can judge them without a wait."""
    turns, rule_sets = 0, set[RuleSet]()
    for game_id in recent_games(database, names, _MOST_GAMES):
        with suppress(DamagedGame, NoSuchGame):  # the history reports these
            table = SavedGame.load(database, game_id).table
            turns += len(table.turns)
            rules = table.setup.rules
            if len(rule_sets | {rules}) <= _MOST_RULE_SETS and not needs_a_long_build(rules):
                rule_sets.add(rules)
                yield table
        if turns > _MOST_TURNS:
            return


def _mistakes(tables: Sequence[Table], names: Sequence[str], progress: Progress) -> list[_Mistake]:
    """Return what these players got wrong at these tables, going by the average alone."""
    keys, mistakes = set(map(name_key, names)), []
    for done, table in enumerate(reversed(tables)):
        report = part_of(progress, done, len(tables))
        solution = solution_for(table.setup.rules, report)
        for seat, player in enumerate(table.setup.players):
            if name_key(player.name) in keys:
                for step in review_seat(solution, table, seat).steps:
                    if step.choice and step.choice.is_mistake and step.game.last_round is None:
                        mistakes.append(_Mistake(table, step, step.choice))
        report(1)
    return mistakes


def _own_puzzles(mistakes: list[_Mistake]) -> Iterator[Puzzle]:
    """Yield the costliest first: one from a turn at most, and none that was a play to win."""
    seen: set[tuple[Table, int]] = set()
    for table, step, choice in sorted(mistakes, key=lambda mistake: -mistake.choice.cost):
        held_every_die = len(step.held) == len(step.game.dice)  # which practice would refuse
        if (table, step.turn.number) in seen or held_every_die:
            continue
        game, played = table.position_during(step.turn, step.game), choice.chosen
        puzzle = set_puzzle(solution_for(game.rules), game, table.setup.players, played)
        if puzzle.judge(played.box, played.hold).is_mistake:
            seen.add((table, step.turn.number))
            yield puzzle
