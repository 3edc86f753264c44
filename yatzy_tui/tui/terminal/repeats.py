"""Double taps, and keys that are kept down."""

from typing import NamedTuple


class Press(NamedTuple):
    """What its timing says about a key or a click."""

    is_repeat: bool = False  # a double tap, or a key kept down
    is_kept_down: bool = False  # stricter, for keys that people do tap quickly
    is_double_click: bool = False


class RepeatGuard:
    """Terminals report no key release, so timing is all there is to go on."""

    # A keyboard may wait 0.7 s before its first repeat; the rest come much faster.
    FIRST_REPEAT = 0.8
    LATER_REPEATS = 0.3
    FASTER_THAN_A_FINGER = 0.1

    def __init__(self) -> None:
        self._pressed: object = None
        self._quiet_at = self._last_at = self._first_gap = 0.0

    def note_click(self, x: int, y: int, time: float) -> Press:
        """The mouse may slip a cell between the two halves of a double click."""
        last = self._pressed
        is_near = isinstance(last, tuple) and abs(last[0] - x) <= 1 and last[1] == y
        press = self.note(last if is_near else (x, y), time)
        return press._replace(is_double_click=press.is_repeat)

    def note(self, pressed: object, time: float) -> Press:
        gap, self._last_at = time - self._last_at, time
        if pressed != self._pressed or time >= self._quiet_at:
            self._pressed, self._quiet_at, self._first_gap = pressed, time + self.FIRST_REPEAT, 0
            return Press()
        # A key that is kept down pauses once, and then repeats very fast.
        is_kept_down = gap < self.FASTER_THAN_A_FINGER < self._first_gap / 2
        self._quiet_at = max(self._quiet_at, time + self.LATER_REPEATS)
        self._first_gap = self._first_gap or gap
        return Press(True, is_kept_down)
