"""One frame of an effect. Effects change only the picture, so no key waits for them."""

from dataclasses import dataclass

from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.table.replay import Turn

TUMBLE_FRAMES, COUNT_FRAMES, CHEER_FRAMES = 5, 8, 24
FRAME_TIME = 0.075
_BLINK = 2  # frames


@dataclass(frozen=True)
class Effect:
    frames: int
    tumbling: frozenset[int] = frozenset()  # dice
    word: str = ""  # is cheered, in place of the dice
    written: Turn | None = None  # flashes in its cell, while the total counts up
    frame: int = 0

    @property
    def share(self) -> float:
        return self.frame / self.frames

    def faces(self, dice: Dice) -> Dice:
        """Counting down to the true face, by a stride that differs from die to die."""
        to_go = self.frames - self.frame
        return tuple(
            FACES[(face - 1 + to_go * (-1) ** at) % len(FACES)] if at in self.tumbling else face
            for at, face in enumerate(dice)
        )

    def flashes(self, seat: int, box: str) -> bool:
        turn = self.written
        return turn is not None and (turn.seat, turn.box) == (seat, box) and self._is_on

    def flashes_bonus(self, seat: int, column: int) -> bool:
        turn = self.written
        if turn is None or not turn.bonus:
            return False
        return (turn.seat, turn.rules.cell(turn.box).column) == (seat, column) and self._is_on

    def still_to_count(self, seat: int) -> int:
        turn = self.written
        if turn is None or turn.seat != seat:
            return 0
        to_go = max(0, COUNT_FRAMES - 1 - self.frame) / COUNT_FRAMES
        return int((turn.points + turn.bonus + turn.extra) * to_go)

    @property
    def _is_on(self) -> bool:
        return self.frame // _BLINK % 3 < 2
