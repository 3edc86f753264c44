"""What is agreed before the first roll."""

from dataclasses import dataclass, field, replace
from typing import Self

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.table.cup import new_seed, next_seed
from yatzy_tui.table.players import Player


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    players: tuple[Player, ...]
    seed: str = field(default_factory=new_seed)
    strict: bool = False
    real_dice: bool = False

    def new_game(self) -> Game:
        return Game.new(self.rules, (player.name for player in self.players))

    def rematch(self) -> Self:
        """The same table with new dice, and the next seat starting."""
        first, *others = self.players
        return replace(self, players=(*others, first), seed=next_seed(self.seed))
