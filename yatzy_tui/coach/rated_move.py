"""A move that a player could make, and what it is worth."""

from typing import NamedTuple

from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice

# Moves closer than this are equal: it is the table's own rounding error.
NEGLIGIBLE = 1e-3


class RatedMove(NamedTuple):
    """Write `box`, or if there is none, hold the faces `hold` and roll the rest."""

    expected: float  # the points still to come under perfect play, this turn's included
    box: str | None = None
    hold: Dice = ()
    chance: float | None = None  # of winning, where that was asked for

    def dice_used(self, game: Game) -> set[int]:
        """The positions of the dice that are held, or that count in the box."""
        faces = list(game.rules.box(self.box).counted(game.dice) if self.box else self.hold)
        used = set()
        for die, face in enumerate(game.dice):
            if face in faces:
                faces.remove(face)
                used.add(die)
        return used
