"""A set-up that is still being chosen."""

from dataclasses import dataclass, field, replace
from itertools import count

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES
from yatzy_tui.table.cup import new_seed
from yatzy_tui.table.players import Player, clean_name, name_key
from yatzy_tui.table.setup import Setup


@dataclass
class Draft:
    players: list[Player] = field(default_factory=list)
    rules: RuleSet = DEFAULT_RULES
    strict: bool = False
    seed: int | None = None

    @classmethod
    def like(cls, setup: Setup) -> "Draft":
        return cls(list(setup.players), setup.rules, setup.strict)

    def add(self, typed: str) -> None:
        name = clean_name(typed, {name_key(player.name) for player in self.players})
        used = {player.colour for player in self.players}
        self.players.append(Player(name, next(c for c in count() if c not in used)))

    def rename(self, seat: int, typed: str) -> None:
        others = {name_key(player.name) for at, player in enumerate(self.players) if at != seat}
        self.players[seat] = replace(self.players[seat], name=clean_name(typed, others))

    def move(self, seat: int, by: int) -> int:
        to = max(0, min(seat + by, len(self.players) - 1))
        self.players.insert(to, self.players.pop(seat))
        return to

    def setup(self) -> Setup:
        return Setup(self.rules, tuple(self.players), new_seed(self.seed), self.strict)
