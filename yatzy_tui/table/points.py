"""What points that are given without their dice tell about the turn.

Two things can change a total and not show on the card: whether the dice were a further Yatzy, and
whether they were the turn's first roll.
"""

from dataclasses import replace
from itertools import combinations_with_replacement

from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import FACES
from yatzy_tui.table.log import NotAllowed, Refusal


class MayEarnExtra(Exception):
    """Points aren't written until it is known whether a further Yatzy gave them."""

    def __init__(self, extra: int) -> None:
        super().__init__(extra)
        self.extra = extra


def extra_in_doubt(game: Game, box: str, points: int) -> int:
    """Return the extra that a further Yatzy earns for points that other dice give too, or 0."""
    if not game.rules.extra_yatzy or game.least_extra(box, points) != 0:
        return 0
    return (game.extra_if_alike(box, points) or 0) * game.rules.cell(box).times


def extra_to_ask_about(game: Game, box: str, points: int) -> int:
    """Return `extra_in_doubt`, except for a 0, which is common and hardly ever a further Yatzy."""
    return extra_in_doubt(game, box, points) if points else 0


def were_alike(game: Game, box: str, points: int, said: bool | None) -> bool:
    """Return whether to record that these points came from dice that were all alike.

    If nothing was `said`, and there is an extra to ask about, this raises `MayEarnExtra`.
    """
    least = game.least_extra(box, points)
    if least is None or game.is_over:
        return False  # writing the points will say what is wrong with them
    if said is None:
        if extra := extra_to_ask_about(game, box, points):
            raise MayEarnExtra(extra)
        return least > 0
    if said and game.extra_if_alike(box, points) is None:
        raise NotAllowed(Refusal.NEVER_ALIKE, box=box, points=points)
    if least and not said:
        raise NotAllowed(Refusal.ONLY_ALIKE, box=box, points=points)
    return said


def options_after(game: Game, rolls: int | None) -> dict[str, int]:
    """Return what the real dice on the table score, if they took this many rolls."""
    return (replace(game, rolls_used=rolls) if rolls else game).options()


def rolls_implied(game: Game, box: str, points: int, assumed: int) -> int | None:
    """Return the number of rolls that the points need, if `assumed` rolls can't give them.

    That happens only in a box that pays more for a first roll. The dice on the table are tried
    first, and then any dice.
    """
    rules = game.rules
    if not rules.cell(box).box.first_roll_points:
        return None
    any_dice = combinations_with_replacement(FACES, rules.dice)
    for throws in ([game.dice], list(any_dice)):
        games = [replace(game, dice=dice, real_dice=True) for dice in throws]
        for rolls in (assumed, 1, rules.rolls):
            if any(options_after(each, rolls).get(box) == points for each in games):
                return None if rolls == assumed else rolls
    return None
