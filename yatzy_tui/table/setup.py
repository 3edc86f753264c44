"""What is agreed before the first roll, and the dice cup that the agreed seed fills.

A roll is a hash of the seed, the turn and the roll's number. So the cup has no state to save, and
no take-back or restart can give a second try at the same roll.
"""

import os
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Self

from yatzy_tui.engine import Game, Roll, RuleSet
from yatzy_tui.engine.moves import FACES
from yatzy_tui.table.players import Player


def new_seed(number: int | None = None) -> str:
    """Return the seed for a chosen number, or without one, a seed that nobody can guess."""
    return os.urandom(16).hex() if number is None else str(number)


def throw(seed: str, game: Game, held: frozenset[int]) -> Roll:
    """Return the next roll of a game with this seed. The dice at the `held` positions stay."""
    # With 512 bits, the bias of taking remainders is far too small ever to be seen.
    number = _hashed(f"{seed}/{game.turn}/{game.rolls_used}")
    dice = []
    for die in range(game.rules.dice):
        number, side = divmod(number, len(FACES))
        dice.append(game.dice[die] if die in held else FACES[side])
    return Roll(dice, held)


def _hashed(text: str) -> int:
    return int.from_bytes(blake2b(text.encode()).digest())


@dataclass(frozen=True)
class Setup:
    """The rules, the players in their seats, and how the game is played.

    A set-up and a log together make a whole game. Latecomers are added to `players`.
    """

    rules: RuleSet
    players: tuple[Player, ...]
    seed: str = field(default_factory=new_seed)
    strict: bool = False  # no tips, chances, take-back or corrections
    real_dice: bool = False  # people roll their own dice, and the game is their score pad
    on_paper: bool = False  # imported as filled cards, so the log's order of turns is made up
    was_drawn: bool = field(default=False, compare=False)  # just now, so that the draw is shown

    def drawn(self) -> Self:
        """Return the set-up with a starter chosen by lot. The order round the table stays."""
        first = _hashed(f"{self.seed}/starter") % len(self.players)
        players = self.players[first:] + self.players[:first]
        return replace(self, players=players, was_drawn=len(players) > 1)

    def rematch(self) -> Self:
        """Return the set-up for the next game: new dice, and the next seat starting."""
        first, *others = self.players
        seed = blake2b(f"{self.seed}/rematch".encode(), digest_size=16).hexdigest()
        return replace(self, players=(*others, first), seed=seed, on_paper=False, was_drawn=False)
