"""Double taps, and keys that are kept down."""


class RepeatGuard:
    """Tells a new press from a double tap or a key that is kept down.

    Terminals report no key release, so timing is all there is to go on.
    """

    # A keyboard may wait 0.7 s before its first repeat; the rest come much faster.
    FIRST_REPEAT = 0.8
    LATER_REPEATS = 0.3
    RATTLE = 0.1

    def __init__(self) -> None:
        self._action = ""
        self._quiet_at = self._last_at = self._first_gap = 0.0
        # Stricter than a repeat, for keys that people do tap quickly: a pause, then a rattle.
        self.kept_down = False

    def is_repeat(self, action: str, time: float) -> bool:
        repeat = action == self._action and time < self._quiet_at
        gap, self._last_at = time - self._last_at, time
        self.kept_down = repeat and gap < self.RATTLE < self._first_gap / 2
        if repeat:
            self._quiet_at = max(self._quiet_at, time + self.LATER_REPEATS)
            self._first_gap = self._first_gap or gap
        else:
            self._action, self._quiet_at, self._first_gap = action, time + self.FIRST_REPEAT, 0
        return repeat
