"""What a game's log holds besides the engine's two moves, and the turns that it adds up to."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from yatzy_tui.engine import Game, Move, Roll, RuleSet, Write
from yatzy_tui.engine.moves import Dice


@dataclass(frozen=True, slots=True)
class Score:
    """A box on the score pad: `points` if no dice were typed, and `rolls` if they were said."""

    box: str
    points: int | None = None
    rolls: int | None = None


@dataclass(frozen=True, slots=True)
class Begun:
    """Real dice have been rolled, but their faces aren't typed. The turn stays with its player."""


class Change(StrEnum):
    JOIN = auto()
    AWAY = auto()
    BACK = auto()


@dataclass(frozen=True, slots=True)
class Seating:
    change: Change
    seat: int


@dataclass(frozen=True, slots=True)
class Correction:
    """What a player's turn in a round, from 1, really was. With no dice or points, those stay."""

    seat: int
    round: int
    box: str
    dice: Dice = ()
    points: int | None = None


Entry = Move | Score | Begun | Seating | Correction


class Turn(NamedTuple):
    """A finished turn: the box that was written, and what came of it."""

    rules: RuleSet
    seat: int
    round: int
    rolls: tuple[Roll, ...]  # none if only the points were said
    rolls_used: int
    box: str
    points: int
    bonus: int  # what this box added to the bonus
    reaches_bonus: bool
    extra: int  # what a joker earned
    yatzy: bool
    move: int  # the box's place in the log
    corrected: bool = False


def finish_turn(
    game: Game, box: str, points: int | None, rolls: tuple[Roll, ...], move: int
) -> tuple[Game, Turn]:
    """Write the box for what the game's dice give, or for `points`."""
    after = game.apply(Write(box)) if points is None else game.write_points(box, points)
    was, card = game.card, after.cards[game.current]
    cell = game.rules.cell(box)
    points, extra = card.points[game.rules.index(box)] or 0, card.extra - was.extra
    is_yatzy = extra > 0 or (points > 0 and cell.row == game.rules.yatzy)
    bonus = card.total - was.total - points - extra
    reaches_bonus = bonus > 0 and not was.bonus_in(cell.column)
    gained = points, bonus, reaches_bonus, extra, is_yatzy
    return after, Turn(
        game.rules, game.current, game.round, rolls, game.rolls_used, box, *gained, move
    )


def with_dice(game: Game, dice: Dice) -> Game:
    """The game with real dice as they finally lie, in place of any before."""
    bare = replace(game, dice=(), rolls_used=0, is_trusted=True)
    return bare.apply(Roll(dice)) if dice else replace(bare, rolls_used=1)
