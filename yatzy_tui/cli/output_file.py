"""A file that is named on the command line: writing it whole, and saying why that can't be done."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from yatzy_tui.cli.command import BadInput, leave_on_signals
from yatzy_tui.files import drafted
from yatzy_tui.records.database import Database, is_part_of
from yatzy_tui.records.faults import fault_from
from yatzy_tui.text.language import _


@contextmanager
def output_file(database: Database, path: Path) -> Iterator[TextIO]:
    """Give a stream whose text takes the place of `path` only once it is whole."""
    leave_on_signals()
    with faults_of(path):
        refuse_the_record(database, path)
        if path.is_dir():
            raise not_a_file(path)
        with drafted(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
            yield stream


@contextmanager
def faults_of(path: Path) -> Iterator[None]:
    """Turn the system's errors into a fault that names the path."""
    try:
        yield
    except OSError as error:
        raise fault_from(error, path) from None


def refuse_the_record(database: Database, path: Path) -> None:
    """Raise `BadInput` if writing this file would destroy the record."""
    if is_part_of(database, path):
        said = _("{path} belongs to the record itself. Choose another file.")
        raise BadInput(said.format(path=path))


def not_a_file(path: Path) -> BadInput:
    return BadInput(_("{path} is not a file.").format(path=path))
