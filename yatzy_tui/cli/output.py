"""What commands print: sentences for people, data for programs, and progress bars.

Every command loads this module, so Rich and the solver are imported only where they are used.
"""

import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, TextIO, TypeVar

import click

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

    from yatzy_tui.engine import RuleSet
    from yatzy_tui.solver.answers import RatedMove
    from yatzy_tui.solver.solution import Solution


def console() -> "Console":
    """Return a Rich console that never reads a player's text as markup."""
    from rich.console import Console

    console = Console(markup=False, emoji=False, highlight=False)
    # Of sixteen colours, too few can be read on both white and black.
    console.no_color |= console.color_system in ("standard", "windows")
    return console


def warn(message: str) -> None:
    """Print a message on standard error, after the program's name."""
    # A progress bar replaces sys.stderr to keep messages above itself. Click would bypass that.
    click.echo(f"yatzy-tui: {message}", sys.stderr, err=True)


@contextmanager
def data_stream() -> Iterator[TextIO]:
    """Yield standard output as UTF-8 with untouched line ends, whatever the terminal uses."""
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(encoding="utf-8", newline="")
    yield sys.stdout
    sys.stdout.flush()


def print_sentences(sentences: Iterable[str]) -> None:
    """Print each sentence that isn't empty on a line of its own."""
    for sentence in filter(None, sentences):
        click.echo(sentence)


def move_json(move: "RatedMove") -> dict[str, object]:
    """Return a move as the JSON output has it: the box written, or the dice held."""
    return {"box": move.box} if move.box else {"hold": move.hold}


def print_json(value: object) -> None:
    """Print a value as one line of JSON."""
    with data_stream() as stream:
        stream.write(json.dumps(value, ensure_ascii=False) + "\n")


Item = TypeVar("Item")
Report = Callable[[float], None]

_ITEMS_PER_REPORT = 100


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[Report]:
    """Yield a function that takes the share done.

    Its first call shows a bar, if that is `wanted` and standard error is a terminal.
    """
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
    """Yield the items, and report now and then. A short list makes no report, and so no bar."""
    for done, item in enumerate(items):
        if done and done % _ITEMS_PER_REPORT == 0:
            report(done / total)
        yield item


def solved(rules: "RuleSet", bar: bool = True) -> "Solution":
    """Return the coach's solution for the rules, with a progress bar if it must be built."""
    from yatzy_tui.solver.cache import solution_for
    from yatzy_tui.text.coach import getting_ready

    with progress_bar(getting_ready(), bar) as report:
        return solution_for(rules, report)
