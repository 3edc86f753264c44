"""Printing for people, and data for programs."""

import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

import click

if TYPE_CHECKING:
    from rich.console import Console

    from yatzy_tui.solver.answers import RatedMove


def console() -> "Console":
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def warn(message: str) -> None:
    # A progress bar replaces sys.stderr to keep messages above itself. Click would bypass that.
    click.echo(f"yatzy-tui: {message}", sys.stderr, err=True)


@contextmanager
def data_stream() -> Iterator[TextIO]:
    """Standard output as UTF-8 with untouched line ends, whatever the terminal's encoding."""
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(encoding="utf-8", newline="")
    yield sys.stdout
    sys.stdout.flush()


def print_sentences(sentences: Iterable[str]) -> None:
    for sentence in filter(None, sentences):
        click.echo(sentence)


def move_json(move: "RatedMove") -> dict[str, object]:
    return {"box": move.box} if move.box else {"hold": move.hold}


def print_json(value: object) -> None:
    with data_stream() as stream:
        stream.write(json.dumps(value, ensure_ascii=False) + "\n")
