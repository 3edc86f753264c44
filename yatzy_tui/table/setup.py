"""What is agreed before the first roll."""

from dataclasses import dataclass, field, replace
from typing import Self

from yatzy_tui.engine import RuleSet
from yatzy_tui.table.cup import draw, new_seed, next_seed
from yatzy_tui.table.players import Player


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    players: tuple[Player, ...]
    seed: str = field(default_factory=new_seed)
    strict: bool = False
    real_dice: bool = False
    was_drawn: bool = field(default=False, compare=False)  # just now, so that the draw is shown

    def drawn(self) -> Self:
        """With a starter chosen by lot. The order round the table stays."""
        first = draw(self.seed, len(self.players))
        players = self.players[first:] + self.players[:first]
        return replace(self, players=players, was_drawn=len(players) > 1)

    def rematch(self) -> Self:
        """The same table with new dice, and the next seat starting."""
        first, *others = self.players
        return replace(self, players=(*others, first), seed=next_seed(self.seed), was_drawn=False)
