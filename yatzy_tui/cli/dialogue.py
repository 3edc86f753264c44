"""Standard input and output, for the plain commands that teach."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from yatzy_tui.cli.errors import BadInput
from yatzy_tui.plain.dialogue import BadPipe, Dialogue
from yatzy_tui.plain.reading import piped_lines, terminal_lines


@contextmanager
def dialogue() -> Iterator[Dialogue]:
    at_terminal = sys.stdin is not None and sys.stdin.isatty()
    lines = terminal_lines(sys.stdin, lambda: None) if at_terminal else piped_lines(sys.stdin)
    try:
        yield Dialogue(lines, click.echo, at_terminal)
    except BadPipe as error:
        raise BadInput(str(error)) from None
