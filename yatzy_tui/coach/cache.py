"""Gets the solution for a rule set: from memory, from the cache folder, or by building it."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from yatzy_tui.coach.coach import Progress, unwatched
from yatzy_tui.config.folders import cache_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.files import try_to_replace

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution

_TABLE_FORMAT = 2  # raise it when the same rules would give other bytes

_loaded: dict[tuple[RuleSet, Path], "Solution"] = {}


def solution_for(rules: RuleSet, progress: Progress = unwatched) -> "Solution":
    """`progress` is called only if the table has to be built."""
    folder = cache_folder() / "tables"
    if (rules, folder) not in _loaded:
        _loaded[rules, folder] = load_or_build(rules, folder, progress)
    return _loaded[rules, folder]


def table_path(rules: RuleSet, folder: Path) -> Path:
    content = repr((_TABLE_FORMAT, replace(rules, id="", name="")))
    return folder / f"{sha256(content.encode()).hexdigest()[:24]}.table"


def load_or_build(rules: RuleSet, folder: Path, progress: Progress = unwatched) -> "Solution":
    from yatzy_tui.coach.solver.packing import built, unpacked

    path = table_path(rules, folder)
    with suppress(OSError):
        if solution := unpacked(rules, path.stem, path.read_bytes()):
            return solution
    progress(0)
    packed = built(rules, path.stem, progress)
    try_to_replace(path, packed)  # if this fails, the next start is only slower
    solution = unpacked(rules, path.stem, packed)
    assert solution is not None
    return solution
