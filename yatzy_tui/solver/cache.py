"""Gets the solution for a rule set: from memory, from the cache folder, or by building it."""

from pathlib import Path
from typing import TYPE_CHECKING

from yatzy_tui.config import cache_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.method import takes_long
from yatzy_tui.solver.progress import Progress, unwatched
from yatzy_tui.solver.table_files import Part, TableFiles

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution

_KEPT_IN_MEMORY = 4

_loaded: dict[tuple[RuleSet, Path, bool], "Solution"] = {}  # the latest used last


def solution_for(rules: RuleSet, progress: Progress = unwatched, rough: bool = False) -> "Solution":
    """`progress` is called only if a table has to be built.

    A `rough` one is built in a moment, and stands in for one that `needs_a_long_build`.
    """
    from yatzy_tui.solver.making import make_solution

    key = rules, _folder(), rough
    solution = _loaded.pop(key, None) or make_solution(rules, _files(rules), progress, rough)
    _loaded[key] = solution
    for old in list(_loaded)[:-_KEPT_IN_MEMORY]:
        _loaded.pop(old, None)
    return solution


def needs_a_long_build(rules: RuleSet) -> bool:
    """Asking loads no numpy."""
    is_loaded = (rules, _folder(), False) in _loaded
    return not is_loaded and not _files(rules).has(Part.TABLE) and takes_long(rules)


def _files(rules: RuleSet) -> TableFiles:
    return TableFiles(rules, _folder())


def _folder() -> Path:
    return cache_folder() / "tables"


def is_built(rules: RuleSet, *, rough: bool = False, chances: bool = False) -> bool:
    """Return whether the table is in the cache."""
    return _files(rules).has(Part.SPREAD if chances else Part.ROUGH if rough else Part.TABLE)


def build(
    rules: RuleSet, progress: Progress = unwatched, *, rough: bool = False, chances: bool = False
) -> dict[str, bytes]:
    """Build the table."""
    solution = solution_for(rules, progress, rough)
    if chances:
        from yatzy_tui.engine import Game

        solution.chances(Game.new(rules, ["a", "b"]), progress)
    return {}


def adopt(files: dict[str, bytes]) -> None:
    pass
