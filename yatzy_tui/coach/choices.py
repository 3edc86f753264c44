"""What a child is shown after a roll: a few boxes to choose among, and the dice worth holding."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from yatzy_tui.coach.analysis import Tip
from yatzy_tui.coach.bots import by_instinct
from yatzy_tui.coach.thumb import sound_cell
from yatzy_tui.engine import Game
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.table import Table

MOST_CHOICES, MOST_STARS = 3, 5


class BoxChoice(NamedTuple):
    """A cell that the dice may be written in, and all that it takes to show that without words."""

    cell: str
    counted: Dice  # in reading order
    left_out: Dice
    points: int
    stars: int

    @classmethod
    def of(cls, game: Game, cell: str) -> "BoxChoice":
        """Describe a cell that is on offer. With five dice, a star stands for five points."""
        rules, points = game.rules, game.options()[cell]
        # A joker scores although its dice don't fit, and dice that fit may come too late to score.
        counted = (rules.box(cell).counted(game.dice) or game.dice) if points else ()
        left_out = tuple(sorted((Counter(game.dice) - Counter(counted)).elements()))
        a_star = rules.dice * max(column.times for column in rules.columns)
        stars = min(MOST_STARS, max(0, ceil(points / a_star)))
        return cls(cell, counted, left_out, points, stars)


def choices_for(game: Game, tip: Tip | None = None, strict: bool = False) -> list[BoxChoice]:
    """Return up to three boxes, the best first, each in its best column.

    The best are the tip's, or without one those of a rule of thumb. In a `strict` game they are
    the highest scores. A box that gives nothing is left out for as long as another scores.
    """
    offered = game.options()
    if max(offered.values(), default=0) > 0:
        best = _best(game, offered, tip, strict)  # a box that subtracts may well be the best
        offered = {
            cell: points
            for cell, points in offered.items()
            if points > 0 or (points < 0 and cell == best)
        }
    choices: list[BoxChoice] = []
    while len(choices) < MOST_CHOICES and (best := _best(game, offered, tip, strict)):
        choices.append(BoxChoice.of(game, best))
        box = game.rules.box(best)
        offered = {cell: points for cell, points in offered.items() if game.rules.box(cell) != box}
    return choices


def _best(game: Game, offered: Mapping[str, int], tip: Tip | None, strict: bool) -> str | None:
    if strict:
        most = max(offered.values(), default=0)
        offered = {cell: points for cell, points in offered.items() if points == most}
    elif tip:
        return next((move.box for move in tip.moves if move.box in offered), None)
    return sound_cell(game.rules, offered)


class Cue(NamedTuple):
    """The one thing to do next: hold the dice in these positions, write a box, or else roll."""

    hold: frozenset[int] = frozenset()
    write: bool = False


def cue_for(table: Table, tip: Tip | None = None) -> Cue:
    """Return what the tip leaves to do, or without one what a beginner's instinct does.

    A child who holds dice of her own choosing isn't corrected. Her next step is to roll.
    """
    game, held = table.game, table.held
    if not game.dice:
        return Cue()
    if not game.rolls_left or len(held) == len(game.dice):
        return Cue(write=True)
    kept = table.rolls[-1].held  # these were still held when the dice came to rest
    if table.setup.strict:
        return Cue(write=game.has_yatzy and held == kept)
    move = tip.best if tip else by_instinct(game)
    if move.box:
        return Cue(write=held == kept)
    # Held dice are matched first, so that no die is cued while its twin is held in its place.
    wanted, advised = list(move.hold), set()
    for die in sorted(range(len(game.dice)), key=lambda die: die not in held):
        if game.dice[die] in wanted:
            wanted.remove(game.dice[die])
            advised.add(die)
    return Cue() if held - kept - advised else Cue(hold=frozenset(advised - held))
