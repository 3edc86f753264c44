"""Lines of input, however they were saved or typed."""

import io
import select
import sys
import time
from collections.abc import Callable, Iterator
from typing import TextIO

from yatzy_tui.coach.bots import PACE
from yatzy_tui.config.typed_files import decode, wide_encoding


def terminal_lines(terminal: TextIO, each_second: Callable[[], None]) -> Iterator[str]:
    if isinstance(terminal, io.TextIOWrapper):
        terminal.reconfigure(errors="replace")
    while True:
        # Windows can't wait on a console this way.
        while sys.platform != "win32" and not select.select([terminal], [], [], 1)[0]:
            each_second()
        try:
            line = terminal.readline()
        except OSError:  # the terminal has gone
            return
        if not line:
            return
        yield line.replace("\ufeff", "")


def piped_lines(stream: TextIO | None) -> Iterator[str]:
    """A line at a time, so that a program can answer what it reads."""
    if stream is None:  # closed by the shell
        return
    raw = stream.buffer
    source = raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw)  # type: ignore[type-var]
    try:
        if wide := wide_encoding(source.peek(4)):
            yield from (
                line.replace("\ufeff", "") for line in io.TextIOWrapper(source, wide, "replace")
            )
            return
        # Latin-1 keeps the bytes as they are, so each line can be UTF-8 or Windows text.
        for line in io.TextIOWrapper(source, "latin-1"):
            try:
                yield decode(line.encode("latin-1"))
            except UnicodeDecodeError:
                yield line
    except OSError:  # not something that can be read, such as a folder
        return


def pause_for_a_bot(terminal: TextIO) -> None:
    """Enter skips the pauses: its line stays unread, and so waiting, until a person's turn."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(0 if msvcrt.kbhit() else PACE)
    else:
        select.select([terminal], [], [], PACE)
