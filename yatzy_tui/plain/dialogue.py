"""Lines read and answered, where there is no game to keep."""

from collections.abc import Callable, Iterable

from yatzy_tui.plain.parsing import BadLine
from yatzy_tui.text.language import _


class BadPipe(Exception):
    """A bad line with its number. It ends a pipe, whose later answers would be out of step."""


class Dialogue:
    def __init__(self, lines: Iterable[str], say: Callable[[str], None], at_terminal: bool) -> None:
        self.at_terminal = at_terminal
        self._lines, self._say = enumerate(lines, 1), say
        self._last_answer: list[str] = []
        self._is_new_answer = self._has_ended = False

    def say(self, *sentences: str) -> None:
        for sentence in filter(None, sentences):
            if self._is_new_answer:
                self._last_answer, self._is_new_answer = [], False
            # The screen's headings have no full stop, and a voice needs one.
            self._last_answer.append(sentence if sentence[-1] in ".!?" else f"{sentence}.")
            self._say(self._last_answer[-1])

    def begin_answer(self) -> None:
        self._is_new_answer = True

    def repeat(self) -> None:
        for sentence in self._last_answer:
            self._say(sentence)

    def end(self) -> None:
        self._has_ended = True

    def hear(self, obey: Callable[[str], None], if_empty: str = "") -> bool:
        """Read a line and obey it. False once there are no more, or the player has quit."""
        if self._has_ended or (numbered := next(self._lines, None)) is None:
            self._has_ended = True
            return False
        number, line = numbered
        self.begin_answer()
        try:
            if line := " ".join(line.replace("\u200b", "").split()) or if_empty:
                obey(line)
        except BadLine as why:
            if not self.at_terminal:
                raise BadPipe(_("Line {number}: {why}").format(number=number, why=why)) from None
            self._say(str(why))
        return not self._has_ended
