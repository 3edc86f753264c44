"""A set-up that is still being chosen."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS
from yatzy_tui.table.cup import new_seed
from yatzy_tui.table.players import BadName, Player, clean_name, name_key
from yatzy_tui.table.setup import Setup
from yatzy_tui.text.characters import loose


@dataclass
class Draft:
    players: list[Player] = field(default_factory=list)
    rules: RuleSet = DEFAULT_RULES
    strict: bool = False
    seed: int | None = None
    real_dice: bool = False
    remembered: bool = False  # from an earlier game, as opposed to asked for just now
    rule_sets: tuple[RuleSet, ...] = RULE_SETS
    known: dict[str, str] = field(default_factory=dict)  # the record's names, by `name_key`

    @classmethod
    def like(cls, setup: Setup) -> "Draft":
        return cls(
            list(setup.players),
            setup.rules,
            setup.strict,
            real_dice=setup.real_dice,
            remembered=True,
        )

    def offer(self, house_rules: list[RuleSet]) -> None:
        """Remembered rules follow their file if it has changed, and stay if it has gone."""
        offered = [*RULE_SETS, *house_rules]
        if self.rules not in offered and self.remembered:
            self.rules = next(
                (each for each in house_rules if each.name == self.rules.name), self.rules
            )
        self.rule_sets = tuple(dict.fromkeys([*offered, self.rules]))

    def suggestions(self, typed: str) -> Iterator[str]:
        """Known names that begin like this, and aren't seated yet."""
        seated, start = {name_key(player.name) for player in self.players}, loose(typed)
        return (
            name
            for key, name in self.known.items()
            if key not in seated and loose(name).startswith(start)
        )

    def add(self, typed: str) -> None:
        name = clean_name(typed, {name_key(player.name) for player in self.players})
        name = self.known.get(name_key(name), name)
        used = {player.colour for player in self.players}
        self.players.append(Player(name, next(c for c in count() if c not in used)))

    def rename(self, seat: int, typed: str) -> None:
        others = {name_key(player.name) for at, player in enumerate(self.players) if at != seat}
        self.players[seat] = replace(self.players[seat], name=clean_name(typed, others))

    def renamed(self, old: str, new: str) -> None:
        """Follow a change in the record, unless both names are seated."""
        self.known.pop(name_key(old), None)
        self.known[name_key(new)] = new
        for seat, player in enumerate(self.players):
            if player.name == old:
                with suppress(BadName):
                    self.rename(seat, new)

    def move(self, seat: int, by: int) -> int:
        to = max(0, min(seat + by, len(self.players) - 1))
        self.players.insert(to, self.players.pop(seat))
        return to

    def setup(self) -> Setup:
        return Setup(
            self.rules, tuple(self.players), new_seed(self.seed), self.strict, self.real_dice
        )
