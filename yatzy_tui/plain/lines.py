"""Lines in and out: reading them from a terminal or a pipe, and saying the answers."""

import codecs
import io
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TextIO

from yatzy_tui.files import NotText, decode
from yatzy_tui.text.language import _

_MOST_READ = 10_000  # characters of one line


class Voice:
    """Says sentences, and remembers those of the last answer so that they can be repeated."""

    def __init__(self, output: Callable[[str], None]) -> None:
        self._output = output
        self._last_answer: list[str] = []
        self._is_new_answer = False

    def say(self, *sentences: str) -> None:
        """Say each sentence that isn't empty."""
        for sentence in filter(None, sentences):
            if self._is_new_answer:
                self._last_answer, self._is_new_answer = [], False
            self._last_answer.append(sentence)
            self._output(sentence)

    def say_aside(self, sentence: str) -> None:
        """Say a sentence that `repeat` leaves out."""
        self._output(sentence)

    def begin_answer(self) -> None:
        """Let the next sentence start a new answer for `repeat`."""
        self._is_new_answer = True

    def repeat(self) -> None:
        """Say the last answer again."""
        for sentence in self._last_answer:
            self._output(sentence)


def tidied(line: str) -> str:
    """Return a line with single spaces between its words, and no zero-width ones."""
    return " ".join(line.replace("\u200b", "").split())


def at_line(number: int, why: Exception) -> str:
    """Say which line of a pipe was refused, and why."""
    return _("Line {number}: {why}").format(number=number, why=why)


def is_typed(stream: TextIO | None) -> bool:
    """Return whether the input comes from a terminal. It is None if the shell has closed it."""
    return stream is not None and stream.isatty()


def terminal_lines(terminal: TextIO, each_second: Callable[[], None]) -> Iterator[str]:
    """Yield the lines that are typed, and call `each_second` while waiting for one."""
    # Only once, since a stream can't be reconfigured after it has been read from.
    if isinstance(terminal, io.TextIOWrapper) and terminal.errors != "replace":
        terminal.reconfigure(errors="replace")
    lines = _bounded_lines(terminal)
    while True:
        # Windows can't wait on a console this way.
        while sys.platform != "win32" and not select.select([terminal], [], [], 1)[0]:
            each_second()
        if (line := next(lines, None)) is None:
            return
        yield line


def piped_lines(stream: TextIO | None) -> Iterator[str]:
    """Yield a line at a time, so that a program can answer what it reads."""
    if stream is None:  # closed by the shell
        return
    raw = stream.buffer
    source = raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw)  # type: ignore[type-var]
    try:
        wide = _wide_encoding(source.peek(4))
    except OSError:  # not something that can be read, such as a folder
        return
    if wide:
        yield from _bounded_lines(io.TextIOWrapper(source, wide, "replace"))
    else:
        # Latin-1 keeps the bytes as they are, so each line can be UTF-8 or Windows text.
        yield from _bounded_lines(io.TextIOWrapper(source, "latin-1"), _decoded)


def _wide_encoding(start: bytes) -> str | None:
    """Tell UTF-16 or UTF-32 from a pipe's first bytes, since its rest may not be written yet."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, ASCII in UTF-16 has a zero in every other byte.
    zeros = [at for at, byte in enumerate(start[:4]) if byte == 0]
    if zeros == [1, 3]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [0, 2] else None


def _decoded(line: str) -> str:
    try:
        return decode(line.encode("latin-1"))
    except NotText:
        return line


def _bounded_lines(stream: TextIO, convert: Callable[[str], str] = str) -> Iterator[str]:
    """Yield lines. An over-long one may never end, so its start is given and its rest skipped."""
    with suppress(OSError):  # the terminal has gone
        while line := stream.readline(_MOST_READ):
            text = convert(line).replace("\ufeff", "")
            # The padding keeps a cut line too long to obey, even if it is mostly spaces.
            yield text + "…" * _MOST_READ if _is_cut(line) else text
            while _is_cut(line):
                line = stream.readline(_MOST_READ)


def _is_cut(line: str) -> bool:
    return len(line) == _MOST_READ and not line.endswith("\n")


def is_line_waiting(terminal: TextIO) -> bool:
    """Return whether a line has been typed that hasn't been read yet."""
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    return bool(select.select([terminal], [], [], 0)[0])
