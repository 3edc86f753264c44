"""Long waits, with a progress bar if there is a terminal to show it on."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, TypeVar

from yatzy_tui.engine import RuleSet
from yatzy_tui.solver.cache import solution_for
from yatzy_tui.text.coach import getting_ready

if TYPE_CHECKING:
    from rich.progress import Progress

    from yatzy_tui.solver.solution import Solution

Item = TypeVar("Item")
Report = Callable[[float], None]

_ITEMS_PER_REPORT = 100


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[Report]:
    """Gives a function that takes the share done. The bar appears on stderr at its first call."""
    bar: Progress | None = None
    shows = wanted and sys.stderr is not None and sys.stderr.isatty()

    def report(share: float) -> None:
        nonlocal bar
        if not shows:
            return
        if bar is None:  # Rich is slow to load, and most commands end before any report
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bar.add_task(label, total=1)
            stack.enter_context(bar)
        bar.update(bar.task_ids[0], completed=share)

    with ExitStack() as stack:
        yield report


def tracked(items: Iterable[Item], total: int, report: Report) -> Iterator[Item]:
    """The items, with a report now and then. A short list makes none, and so shows no bar."""
    for done, item in enumerate(items):
        if done and done % _ITEMS_PER_REPORT == 0:
            report(done / total)
        yield item


def solved(rules: RuleSet, bar: bool = True) -> "Solution":
    with progress_bar(getting_ready(), bar) as report:
        return solution_for(rules, report)
