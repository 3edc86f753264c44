"""The dice cup.

A roll is a hash of the game's seed, the turn and the roll's number, so it has no state to
save, and no take-back or restart can give a second try at the same roll.
"""

import os
from hashlib import blake2b

from yatzy_tui.engine import Game, Roll
from yatzy_tui.engine.moves import FACES


def new_seed(number: int | None = None) -> str:
    """The seed for a chosen number, or else one that nobody can guess."""
    return os.urandom(16).hex() if number is None else str(number)


def next_seed(seed: str) -> str:
    return blake2b(f"{seed}/rematch".encode(), digest_size=16).hexdigest()


def draw(seed: str, players: int) -> int:
    """The seat that begins, by lot."""
    return int.from_bytes(blake2b(f"{seed}/starter".encode()).digest()) % players


def throw(seed: str, game: Game, held: frozenset[int]) -> Roll:
    digest = blake2b(f"{seed}/{game.turn}/{game.rolls_used}".encode()).digest()
    # With 512 bits, the bias of taking remainders is far too small ever to be seen.
    number = int.from_bytes(digest)
    dice = []
    for die in range(game.rules.dice):
        number, side = divmod(number, len(FACES))
        dice.append(game.dice[die] if die in held else FACES[side])
    return Roll(dice, held)
