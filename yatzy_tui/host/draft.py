"""A set-up that is still being chosen."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Self

from yatzy_tui.config import STARTER, house_rules_files
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS
from yatzy_tui.records.colours import OwnColours, own_colours
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.latest import latest_setup
from yatzy_tui.records.players import known_names, young_players
from yatzy_tui.rules.values import BoxNames
from yatzy_tui.table.players import BadName, Level, Player, clean_name, name_key, new_bot
from yatzy_tui.table.setup import Setup, new_seed

BotName = Callable[[Level, int], str]

_MOST_RECOLOURED = 64  # a longer list gets its colours when the game starts


@dataclass
class Draft:
    players: list[Player] = field(default_factory=list)
    rules: RuleSet = DEFAULT_RULES
    strict: bool = False
    real_dice: bool = False
    seed: int | None = None
    starter: str = field(default_factory=STARTER.get)
    rule_sets: tuple[RuleSet, ...] = RULE_SETS
    files: dict[RuleSet, Path] = field(default_factory=dict)  # of the house rules
    known: dict[str, str] = field(default_factory=dict)  # the record's names, by `name_key`
    young: set[str] = field(default_factory=set)  # who was young last time, by `name_key`
    troubles: list[Exception] = field(default_factory=list)  # met while it was prepared
    own_colours: OwnColours = field(default_factory=OwnColours)

    def __post_init__(self) -> None:
        self._take_stock()

    @classmethod
    def prepared(
        cls,
        database: Database,
        rules: RuleSet | None = None,
        like: Setup | None = None,
        box_names: BoxNames = tuple,
    ) -> Self:
        """Like the last game, unless told otherwise, with the known names and the house rules."""
        draft, known = cls(), []
        try:
            like, known = like or latest_setup(database), known_names(database, bots=False)
            draft.young = young_players(database)
        except RecordFault as fault:
            draft.troubles.append(fault)
        draft.known = {name_key(name): name for name in known}
        draft.own_colours = own_colours(database)
        draft.files = dict(draft._house_rules(box_names))
        offered = [*RULE_SETS, *draft.files]
        if like:
            draft.players, draft.rules = list(like.players), like.rules
            draft.strict, draft.real_dice = like.strict, like.real_dice
            if like.rules not in offered:  # they follow their file if it has changed
                namesakes = (each for each in offered if each.name and each.name == like.rules.name)
                draft.rules = next(namesakes, like.rules)
        draft.rules = rules or draft.rules
        draft.rule_sets = tuple(dict.fromkeys([*offered, draft.rules]))
        draft._take_stock()
        return draft

    @property
    def bot_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.bot]

    @property
    def allows_tips(self) -> bool:
        return not self.strict

    def unseated_names(self) -> Iterator[str]:
        return (name for key, name in self.known.items() if key not in self._seated)

    def add(self, typed: str) -> int:
        """People sit before the computer players. Returns the seat."""
        name = clean_name(typed, self._seated)
        self._seated.add(name_key(name))
        seat = len(self.players)
        while seat and self.players[seat - 1].bot:
            seat -= 1
        self.players.insert(seat, Player(self.known.get(name_key(name), name), next(self._colours)))
        self._recall_young(seat)
        if len(self.players) <= _MOST_RECOLOURED:
            self._take_stock()
        return seat

    def remove(self, seat: int) -> None:
        del self.players[seat]
        self._take_stock()

    def set_bots(self, wanted: int, name: BotName) -> None:
        for seat in reversed(self.bot_seats[wanted:]):
            del self.players[seat]
        for _bot in range(wanted - len(self.bot_seats)):
            bot = new_bot(Level.MEDIUM, self.players, name)
            self.players.append(replace(bot, colour=next(self._colours)))
        self._take_stock()

    def adjust(self, seat: int, name: BotName) -> None:
        """A computer player's next level, or a person's next kind: plain, with tips, young."""
        player = self.players[seat]
        if player.bot:
            levels = list(Level)
            level = levels[(levels.index(player.bot) + 1) % len(levels)]
            others = self.players[:seat] + self.players[seat + 1 :]
            self.players[seat] = replace(new_bot(level, others, name), colour=player.colour)
        elif player.young:
            self.players[seat] = replace(player, always_tips=False, young=False)
        elif self.allows_tips and not player.always_tips:
            self.players[seat] = replace(player, always_tips=True)
        else:
            self.players[seat] = replace(player, always_tips=False, young=True)
        self._take_stock()

    def rename(self, seat: int, typed: str) -> None:
        player = self.players[seat]
        name = clean_name(typed, self._seated - {name_key(player.name)})
        self.players[seat] = replace(player, name=name)
        if name_key(name) != name_key(player.name):
            self._recall_young(seat)
        self._take_stock()

    def renamed(self, old: str, new: str) -> None:
        """Follow a change in the record, unless both names are seated."""
        self.known.pop(name_key(old), None)
        self.known[name_key(new)] = new
        if name_key(old) in self.young:
            self.young = self.young - {name_key(old)} | {name_key(new)}
        if (colour := self.own_colours.known.pop(name_key(old), None)) is not None:
            self.own_colours.known.setdefault(name_key(new), colour)
        for seat, player in enumerate(self.players):
            if player.name == old:
                with suppress(BadName):
                    self.rename(seat, new)

    def move(self, seat: int, by: int) -> int:
        to = max(0, min(seat + by, len(self.players) - 1))
        self.players.insert(to, self.players.pop(seat))
        return to

    def adopt(self, rules: RuleSet, path: Path | None) -> None:
        """Choose rules from the editor, in place of what their file held before."""
        outdated = [each for each, file in self.files.items() if file == path]
        self.files = {each: file for each, file in self.files.items() if file != path}
        if path:
            self.files[rules] = path
        kept = (each for each in self.rule_sets if each not in outdated)
        self.rules, self.rule_sets = rules, tuple(dict.fromkeys([*kept, rules]))

    def choose_starter(self, starter: str) -> None:
        self.starter = starter
        STARTER.set(starter)

    def setup(self) -> Setup:
        players, seed = tuple(self.players), new_seed(self.seed)
        setup = Setup(self.rules, players, seed, self.strict, self.real_dice)
        return setup.drawn() if self.starter == "random" else setup

    def _recall_young(self, seat: int) -> None:
        player = self.players[seat]
        if name_key(player.name) in self.young and not player.bot:
            self.players[seat] = replace(player, young=True)

    def _take_stock(self) -> None:
        """Kept between calls of `add`, so that a long pasted list takes linear time."""
        self._seated = {name_key(player.name) for player in self.players}
        self.players[:] = self.own_colours.given_to(self.players)
        self._colours = count(max((player.colour for player in self.players), default=-1) + 1)

    def _house_rules(self, box_names: BoxNames) -> Iterator[tuple[RuleSet, Path]]:
        for path in house_rules_files():
            # Most homes have none, and needn't wait for the reader to load.
            from yatzy_tui.rules.reading import read_house_rules
            from yatzy_tui.rules.values import BadRules

            try:
                yield read_house_rules(path, box_names), path
            except BadRules as error:
                self.troubles.append(error)
