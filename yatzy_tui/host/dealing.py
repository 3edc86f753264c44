"""Deals the positions for practice. It is a job for the background, and only reads the record."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from yatzy_tui.coach.choices import Choice
from yatzy_tui.coach.puzzles import Puzzle, set_puzzle, telling_puzzles
from yatzy_tui.coach.review import review_seat
from yatzy_tui.coach.timeline import Timeline
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import DamagedGame, NoSuchGame, RecordFault
from yatzy_tui.records.players import PlayerFault
from yatzy_tui.records.recent import latest_people, recent_games
from yatzy_tui.records.saved_game import SavedGame
from yatzy_tui.solver.cache import needs_a_long_build, solution_for
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.table.players import Player, name_key
from yatzy_tui.table.table import Table

POSITIONS = 10
_MOST_OWN = 5  # so that there is always something new
_MOST_GAMES = 20
_MOST_TURNS = 10_000  # a crowd's game is slow to read
_MOST_RULE_SETS = 3  # each may take seconds to solve
_MOST_PEOPLE = 8


class Learner(NamedTuple):
    name: str | None  # with none, it is for the people of the latest game
    nameless: str  # what to call the player of a simulated game, if it is for nobody in particular
    rules: RuleSet | None = None  # for simulated games; by default those played last
    seed: int | None = None


class _Slip(NamedTuple):
    table: Table
    seat: int
    choice: Choice


def deal(record: Path, learner: Learner, progress: Progress = unwatched) -> list[Puzzle]:
    names = [learner.name] if learner.name else []
    tables: list[Table] = []
    with Database(record) as database, suppress(RecordFault, PlayerFault):
        names = names or latest_people(database)[:_MOST_PEOPLE]
        tables += _recent_tables(database, names)

    keys, slips = set(map(name_key, names)), list[_Slip]()
    player = Player(names[0] if len(names) == 1 else learner.nameless)
    for done, table in reversed(list(enumerate(tables))):
        report = part_of(part_of(progress, 0, 2), len(tables) - 1 - done, len(tables))
        solution = solution_for(table.setup.rules, report)
        for seat, own in enumerate(table.setup.players):
            if name_key(own.name) in keys:
                player = Player(own.name, own.colour) if len(names) == 1 else player
                choices = (step.choice for step in review_seat(solution, table, seat).steps)
                slips += (_Slip(table, seat, each) for each in choices if each and each.is_mistake)
        report(1)
    puzzles = list(islice(_own_puzzles(slips), _MOST_OWN))

    random, report = Random(learner.seed), part_of(progress, 1, 2)
    liked = [learner.rules, *(table.setup.rules for table in tables[:1])]
    for rules in *liked, DEFAULT_RULES, DEFAULT_RULES:
        if rules and (wanted := POSITIONS - len(puzzles)) and not needs_a_long_build(rules):
            solution = solution_for(rules, report)
            puzzles += telling_puzzles(solution, rules, player, wanted, random, report)
    return puzzles


def _recent_tables(database: Database, names: Sequence[str]) -> Iterator[Table]:
    """Those that the coach can judge without a long wait."""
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


def _own_puzzles(slips: list[_Slip]) -> Iterator[Puzzle]:
    """The costliest first, one from a turn at most, and none that was a play to win."""
    timeline_of, seen = cache(Timeline), set[tuple[Table, int]]()
    for table, seat, (alone, chosen, *_rest) in sorted(slips, key=lambda slip: -slip.choice.cost):
        number = timeline_of(table).number(seat, alone.round)
        if (table, number) in seen or len(chosen.hold) == len(alone.dice):
            continue
        game = timeline_of(table).during(number, alone)
        puzzle = set_puzzle(solution_for(game.rules), game, table.setup.players, chosen)
        if puzzle.judge(chosen.box, chosen.hold).is_mistake:
            seen.add((table, number))
            yield puzzle
