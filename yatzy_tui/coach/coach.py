"""Gets the solution for a rule set: from the cache, or by building it.

Nothing here loads numpy until a solution is asked for.
"""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from yatzy_tui.engine import RuleSet
from yatzy_tui.files import try_to_replace

if TYPE_CHECKING:
    from yatzy_tui.coach.solver.solution import Solution

Builder = Callable[[RuleSet, str, Callable[[float], object]], bytes]

_MOST_DICE = 5
_TABLE_FORMAT = 1  # raise it when the same rules would give other bytes


def can_solve(rules: RuleSet) -> bool:
    """A sixth die, its boxes and saved rolls make the table far too large."""
    return rules.dice <= _MOST_DICE and not rules.saves_rolls


def gives_tips(rules: RuleSet, strict: bool) -> bool:
    return can_solve(rules) and not strict


class Coach:
    def __init__(self, rules: RuleSet, cache_folder: Path) -> None:
        self._rules = rules
        content = repr((_TABLE_FORMAT, replace(rules, id="", name="")))
        self._key = sha256(content.encode()).hexdigest()[:24]
        self.path = cache_folder / f"{self._key}.table"
        self._thread: Thread | None = None
        self._solution: Solution | None = None
        self.progress: float | None = None  # from 0 to 1, once a build has begun

    def solution_if_ready(self) -> "Solution | None":
        """The first call starts to get it in the background. Quitting doesn't wait for that."""
        if self._thread is None and self._solution is None:
            self._thread = Thread(target=self._get_in_background, daemon=True)
            self._thread.start()
        return self._solution

    def wait(self, progress: Callable[[float], object] = lambda share: None) -> "Solution":
        """`progress` is called only if the table has to be built."""
        while self._thread and self._thread.is_alive():
            self._thread.join(0.05)
            if self.progress is not None:
                progress(self.progress)
        if self._solution is None:
            self._solution = self._cached() or self._build_here(progress)
        return self._solution

    def _get_in_background(self) -> None:
        from yatzy_tui.coach.builder import built_elsewhere

        def note(share: float) -> None:
            self.progress = share

        self._solution = (
            self._cached() or self._built(built_elsewhere, note) or self._build_here(note)
        )

    def _cached(self) -> "Solution | None":
        try:
            packed = self.path.read_bytes()
        except OSError:
            return None
        return self._unpacked(packed)

    def _build_here(self, progress: Callable[[float], object]) -> "Solution":
        from yatzy_tui.coach.solver.packing import built

        solution = self._built(built, progress)
        assert solution is not None
        return solution

    def _built(self, builder: Builder, progress: Callable[[float], object]) -> "Solution | None":
        progress(0)
        packed = builder(self._rules, self._key, progress)
        if solution := self._unpacked(packed):
            try_to_replace(self.path, packed)  # without it, the next start is only slower
        return solution

    def _unpacked(self, packed: bytes) -> "Solution | None":
        from yatzy_tui.coach.solver.packing import unpacked

        return unpacked(self._rules, self._key, packed)
