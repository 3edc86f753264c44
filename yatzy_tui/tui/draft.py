"""A set-up that is still being chosen."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from yatzy_tui.coach.coach import gives_tips
from yatzy_tui.config.folders import house_rules_files
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.players import known_names
from yatzy_tui.records.saved_table import latest_setup
from yatzy_tui.table.cup import new_seed
from yatzy_tui.table.players import BadName, Level, Player, clean_name, free_colour, name_key
from yatzy_tui.table.setup import Setup
from yatzy_tui.text.characters import loose
from yatzy_tui.text.coach import new_bot
from yatzy_tui.text.records import trouble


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

    def add(self, typed: str) -> int:
        """People sit before the computer players. Returns the seat."""
        name = clean_name(typed, {name_key(player.name) for player in self.players})
        name = self.known.get(name_key(name), name)
        seat = len(self.players)
        while seat and self.players[seat - 1].bot:
            seat -= 1
        self.players.insert(seat, Player(name, free_colour(self.players)))
        return seat

    @property
    def bot_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.bot]

    @property
    def allows_tips(self) -> bool:
        return gives_tips(self.rules, self.strict)

    def change_bots(self, by: int) -> None:
        if by > 0:
            self.players.append(new_bot(Level.MEDIUM, self.players))
        elif self.bot_seats:
            del self.players[self.bot_seats[-1]]

    def adjust(self, seat: int) -> None:
        """A computer player's next level, or a person's tips on or off."""
        player = self.players[seat]
        if player.bot:
            levels = list(Level)
            level = levels[(levels.index(player.bot) + 1) % len(levels)]
            others = self.players[:seat] + self.players[seat + 1 :]
            self.players[seat] = replace(new_bot(level, others), colour=player.colour)
        elif self.allows_tips:
            self.players[seat] = replace(player, always_tips=not player.always_tips)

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


def prepared_draft(database: Database, draft: Draft | None) -> tuple[Draft, str]:
    """The given draft or the last game's, with the known names and house rules, and any trouble."""
    (house_rules, notice), known = _house_rules(), []
    try:
        if draft is None and (latest := latest_setup(database)):
            draft = Draft.like(latest)
        known = known_names(database, bots=False)
    except RecordFault as fault:
        notice = trouble(fault)
    draft = draft or Draft()
    draft.known = {name_key(name): name for name in known}
    draft.offer(house_rules)
    return draft, notice


def _house_rules() -> tuple[list[RuleSet], str]:
    """Those in the config folder, and what is wrong with the first file that is refused."""
    found, notice = [], ""
    for path in house_rules_files():
        # Most homes have none, and needn't wait for the reader to load.
        from yatzy_tui.config.house_rules import BadRules, read_house_rules
        from yatzy_tui.text.house_rules import bad_rules

        try:
            found.append(read_house_rules(path))
        except BadRules as error:
            notice = notice or bad_rules(error)
    return found, notice
