"""The rules of Yatzy as immutable values: no I/O, clock, randomness or display text.

>>> game = Game.new(rule_set("basic"), ["Ada", "Bo"])
>>> game = game.apply(Roll((1, 4, 4, 6, 6)))
>>> game = game.apply(Roll((6, 5, 5, 6, 6), held={3, 4}))
>>> game.options()["full_house"]
28
>>> game = game.apply(Write("full_house"))
>>> game.current, game.cards[0].total
(1, 28)
"""

from yatzy_tui.engine.card import Card
from yatzy_tui.engine.game import Game
from yatzy_tui.engine.moves import IllegalMove, Move, Reason, Roll, Write
from yatzy_tui.engine.rule_sets import rule_set
from yatzy_tui.engine.rules import RuleSet

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "Reason",
    "Roll",
    "RuleSet",
    "Write",
    "rule_set",
]
