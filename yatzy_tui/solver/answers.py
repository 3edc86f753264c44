"""What the solver answers with: rated moves, and chances of winning. This needs no numpy."""

from functools import lru_cache
from typing import NamedTuple

from yatzy_tui.engine import Card, Game
from yatzy_tui.engine.moves import Dice

# Moves closer than this are equal: it is the table's own rounding error.
NEGLIGIBLE = 1e-3


class RatedMove(NamedTuple):
    """A move and its worth: write `box`, or if there is none, hold `hold` and roll the rest."""

    expected: float  # the points still to come under perfect play, this turn's included
    box: str | None = None
    hold: Dice = ()
    chance: float | None = None  # of winning, where that was asked for

    def dice_used(self, game: Game) -> set[int]:
        """Return the positions of the dice that are held, or that count in the box."""
        faces = list(game.rules.box(self.box).counted(game.dice) if self.box else self.hold)
        used = set()
        for die, face in enumerate(game.dice):
            if face in faces:
                faces.remove(face)
                used.add(die)
        return used


CROWD = 16  # with more players than this, chances are worked out more roughly and less often


class Chances(NamedTuple):
    """Each seat's chance of winning.

    They add up to 1, with ties shared. A chance is 0 or 1 only when that is certain.
    """

    by_seat: tuple[float, ...]  # 0 for whoever is away
    is_exact: bool  # they are estimates while many boxes are free


def decided(game: Game) -> Chances | None:
    """Return the chances in a finished game or for a player alone, and otherwise None."""
    seats = range(len(game.players))
    if not game.is_over and len(seats) - len(game.away) > 1:
        return None
    winners = set(game.winners) or set(seats) - game.away
    return Chances(tuple((seat in winners) / len(winners) for seat in seats), is_exact=True)


@lru_cache(maxsize=4096)
def possible_totals(card: Card) -> tuple[int, int]:
    """Return a lowest and a highest total that no dice and no play can take the card past."""
    rules, lowest, highest = card.rules, card.total, card.total
    upper_sums = [card.upper_sum_in(at) for at in range(len(rules.columns))]
    yatzys = card.points[rules.yatzy :: len(rules.boxes)] if rules.extra_yatzy else (0,)
    extra = 0 if 0 in yatzys else rules.extra_yatzy
    for cell, points in zip(rules.cells, card.points, strict=True):
        if points is None:
            possible = rules.possible_points(cell.id)
            lowest += possible[0]
            highest += possible[-1] + (0 if cell.row == rules.yatzy else extra * cell.times)
            upper_sums[cell.column] += rules.most_upper_points([cell.box])
    bonuses = zip(upper_sums, rules.columns, strict=True)
    most_bonus = sum(rules.bonus_for(upper) * column.times for upper, column in bonuses)
    return lowest, highest + most_bonus - card.bonus
