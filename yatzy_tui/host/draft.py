"""A set-up that is still being chosen."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from yatzy_tui.coach.thumb import usual_total
from yatzy_tui.config import STARTER, house_rules_files
from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import DEFAULT_RULES, RULE_SETS, rule_set
from yatzy_tui.records.database import Database
from yatzy_tui.records.faults import RecordFault
from yatzy_tui.records.games import latest_setup
from yatzy_tui.records.players import known_names, known_players
from yatzy_tui.rules.values import BoxNames
from yatzy_tui.table.players import (
    MOST_HEAD_START,
    Animal,
    BadName,
    BotName,
    Chosen,
    Help,
    Level,
    Player,
    PlayerKey,
    Usher,
    clean_name,
    name_key,
    new_bot,
)
from yatzy_tui.table.setup import Setup, new_seed

AnimalName = Callable[[Animal], str]

JUNIOR = rule_set("junior")
_CHILDS_SHARE, _ROUND_POINTS = 1 / 4, 10


def sensible_head_start(rules: RuleSet) -> int:
    """Return a head start for a child: a quarter of what the boxes usually get, in whole tens.

    A child loses a little in every turn, so the gap grows with the length of the card and with
    what its boxes are worth. A quarter is meant to give her a chance and leave the dice to decide.
    """
    tens = round(usual_total(rules) * _CHILDS_SHARE / _ROUND_POINTS)
    return min(max(1, tens) * _ROUND_POINTS, MOST_HEAD_START)


@dataclass
class Draft:
    """The players, rules and options of the next game. Change `players` through its methods."""

    players: list[Player] = field(default_factory=list)
    rules: RuleSet = DEFAULT_RULES
    strict: bool = False
    real_dice: bool = False
    seed: int | None = None
    starter: str = field(default_factory=STARTER.get)
    rule_sets: tuple[RuleSet, ...] = RULE_SETS
    files: dict[RuleSet, Path] = field(default_factory=dict)  # of the house rules
    known: dict[PlayerKey, Player] = field(default_factory=dict)  # the longest known first
    known_names: list[str] = field(default_factory=list)  # of people, the latest to play first
    troubles: list[Exception] = field(default_factory=list)  # met while it was prepared

    def __post_init__(self) -> None:
        # What undoing a suggestion for a child goes back to.
        self._rules_before, self._head_starts_before = DEFAULT_RULES, dict[PlayerKey, int]()
        self._take_stock()

    @classmethod
    def prepared(
        cls,
        database: Database,
        rules: RuleSet | None = None,
        like: Setup | None = None,
        box_names: BoxNames = tuple,
    ) -> Self:
        """Return a draft like the last game, with the known players and the house rules."""
        draft = cls(known=known_players(database))
        try:
            like = like or latest_setup(database)
            draft.known_names = known_names(database, bots=False)
        except RecordFault as fault:
            draft.troubles.append(fault)
        draft.files = dict(draft._house_rules(box_names))
        offered = [*RULE_SETS, *draft.files]
        if like:
            players = [draft._as_remembered(player) for player in like.players]
            draft.players, draft.rules = list(Usher(draft.known).admit(players)), like.rules
            draft.strict, draft.real_dice = like.strict, like.real_dice
            if like.rules not in offered:  # they follow their file if it has changed
                namesakes = (each for each in offered if each.name and each.name == like.rules.name)
                draft.rules = next(namesakes, like.rules)
        draft.rules = rules or draft.rules
        draft.rule_sets = tuple(dict.fromkeys([*offered, draft.rules]))
        draft._take_stock()
        return draft

    @property
    def allows_tips(self) -> bool:
        return not self.strict

    @property
    def has_child(self) -> bool:
        return any(player.is_child for player in self.players)

    @property
    def suggested_head_start(self) -> int:
        """The head start to offer the children, which is 0 unless they play against others."""
        is_uneven = self.has_child and not all(player.is_child for player in self.players)
        return sensible_head_start(self.rules) if is_uneven else 0

    @property
    def has_suggested_head_start(self) -> bool:
        points = self.suggested_head_start
        return all(player.head_start == points for player in self.players if player.is_child)

    def unseated_names(self) -> Iterator[str]:
        """Return the names of the known people who have no seat, the latest to play first."""
        return (name for name in self.known_names if name_key(name) not in self._seated)

    def free_colour(self) -> int:
        """Return the colour that the next newcomer gets."""
        return self._usher.colours.for_newcomer()

    def free_animal(self) -> Animal:
        """Return the animal that the next newcomer gets."""
        return self._usher.animals.for_newcomer()

    def spare_animal(self, name: AnimalName) -> Animal | None:
        """Return an animal whose name nobody at the table has, and a free one if possible."""
        animals = (self.free_animal(), *Animal)
        return next((each for each in animals if name_key(name(each)) not in self._seated), None)

    def add(self, typed: str) -> int:
        """Seat a person after the other people and before the computers, and return the seat."""
        player = Player(clean_name(typed, self._seated))
        if own := self.known.get(player.key):
            player = self._as_remembered(Player(own.name))
        seat = len(self.players)
        while seat and self.players[seat - 1].bot:
            seat -= 1
        self._insert(seat, player)
        return seat

    def add_animal(self, animal: Animal, name: AnimalName) -> int:
        """Seat a person who is called after their animal, and return the seat."""
        seat = self.add(name(animal))
        self._choose(seat, replace(self.players[seat], animal=animal), Chosen.ANIMAL)
        return seat

    def add_computer(self, name: BotName, level: Level = Level.MEDIUM) -> int:
        """Seat a computer last, and return the seat."""
        self._insert(len(self.players), self._as_remembered(new_bot(level, self.players, name)))
        return len(self.players) - 1

    def remove(self, seat: int) -> None:
        del self.players[seat]
        self._take_stock()

    def next_colour(self, seat: int) -> None:
        """Give a player the next free colour, or simply the next if none is free."""
        player = self.players[seat]
        colour = self._usher.colours.after(player.colour)
        self._choose(seat, replace(player, colour=colour), Chosen.COLOUR)

    def next_animal(self, seat: int, name: AnimalName = str) -> None:
        """Give a person the next free animal, or simply the next if none is free.

        A newcomer who is called after their animal takes the new one's name, if nobody has it.
        """
        player = self.players[seat]
        if not player.animal:
            return
        animal = self._usher.animals.after(player.animal)
        is_namesake = player.name == name(player.animal) and player.key not in self.known
        if is_namesake and name_key(name(animal)) not in {*self._seated, *self.known}:
            player = replace(player, name=name(animal))
        self._choose(seat, replace(player, animal=animal), Chosen.ANIMAL)

    def set_help(self, seat: int, kind: Help) -> None:
        self._choose(seat, replace(self.players[seat], help=kind), Chosen.HELP)

    def set_head_start(self, seat: int, points: int) -> None:
        player = self.players[seat]
        chosen = player.chosen | Chosen.HEAD_START
        self.players[seat] = replace(player, head_start=points, chosen=chosen)

    def toggle_head_start(self) -> None:
        """Give every child the suggested head start, or if they have it, what they had before."""
        points, before = self.suggested_head_start, self._head_starts_before
        children = {seat: each for seat, each in enumerate(self.players) if each.is_child}
        if self.has_suggested_head_start:
            for seat, child in children.items():
                self.set_head_start(seat, before.pop(child.key, 0))
            return
        for seat, child in children.items():
            if child.head_start != points:
                before[child.key] = child.head_start
                self.set_head_start(seat, points)

    def toggle_junior(self) -> None:
        """Choose the junior rules, or if they are chosen, the rules from before."""
        if self.rules != JUNIOR:
            self._rules_before, self.rules = self.rules, JUNIOR
        else:  # the editor may have replaced them since
            is_offered = self._rules_before in self.rule_sets
            self.rules = self._rules_before if is_offered else DEFAULT_RULES

    def set_level(self, seat: int, level: Level, name: BotName) -> None:
        """Put a computer of this level in the place of the one in the seat."""
        player = self.players[seat]
        if level is not player.bot:
            bot = new_bot(level, self._others(seat), name)
            bot = replace(bot, colour=player.colour, chosen=player.chosen)
            if Chosen.HEAD_START in player.chosen:
                bot = replace(bot, head_start=player.head_start)
            self._swap(seat, self._as_remembered(bot))

    def adjust(self, seat: int, name: BotName) -> None:
        """Step to a computer's next level, or to a person's next kind of help."""
        player = self.players[seat]
        if player.bot:
            levels = list(Level)
            self.set_level(seat, levels[(levels.index(player.bot) + 1) % len(levels)], name)
        elif player.is_child:
            self.set_help(seat, Help.ALONE)
        elif self.allows_tips and player.help is Help.ALONE:
            self.set_help(seat, Help.TIPS)
        else:
            self.set_help(seat, Help.CHILD)

    def rename(self, seat: int, typed: str) -> None:
        """Change the name in a seat. A name that the record knows brings that person."""
        player = self.players[seat]
        name = clean_name(typed, self._seated - {name_key(player.name)})
        renamed = replace(player, name=name)
        own = None if player.bot else self.known.get(renamed.key)
        if own and own.key != player.key:
            self._swap(seat, own)
        else:
            self.players[seat] = replace(player, name=own.name) if own else renamed
            self._take_stock()

    def renamed(self, old: str, new: str) -> None:
        """Follow a rename or a merge in the record, unless both names are seated."""
        if own := self.known.pop(name_key(old), None):
            self.known.setdefault(name_key(new), replace(own, name=new))
        names = (new if name_key(name) == name_key(old) else name for name in self.known_names)
        self.known_names = list(dict.fromkeys(names))
        for seat, player in enumerate(self.players):
            if player.name == old:
                with suppress(BadName):
                    name = clean_name(new, self._seated - {name_key(old)})
                    self.players[seat] = replace(player, name=name)
        self._take_stock()

    def move(self, seat: int, by: int) -> int:
        """Move a player up or down the list, and return the new seat."""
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
        """Return the finished set-up, with new dice unless a seed was given."""
        players, seed = tuple(self.players), new_seed(self.seed)
        setup = Setup(self.rules, players, seed, self.strict, self.real_dice)
        return setup.drawn() if self.starter == "random" else setup

    def _as_remembered(self, player: Player) -> Player:
        """Return a known player with their own help and head start, unless others were chosen."""
        if own := self.known.get(player.key):
            if Chosen.HELP not in player.chosen:
                player = replace(player, help=own.help)
            if Chosen.HEAD_START not in player.chosen:
                player = replace(player, head_start=own.head_start)
        return player

    def _others(self, seat: int) -> list[Player]:
        return self.players[:seat] + self.players[seat + 1 :]

    def _insert(self, seat: int, player: Player) -> None:
        # Without `_take_stock`, so that a long pasted list takes linear time.
        self.players.insert(seat, *self._usher.admit([player]))
        self._seated.add(name_key(player.name))

    def _swap(self, seat: int, player: Player) -> None:
        """Give a seat to another player, who brings their own colour and animal if known."""
        if player.key in self.known:
            (player,) = Usher(self.known, self._others(seat)).admit([player])
        self.players[seat] = player
        self._take_stock()

    def _choose(self, seat: int, player: Player, what: Chosen) -> None:
        self.players[seat] = replace(player, chosen=player.chosen | what)
        self._take_stock()

    def _take_stock(self) -> None:
        """Note which names, colours and animals are taken."""
        self._seated = {name_key(player.name) for player in self.players}
        self._usher = Usher(self.known, self.players)

    def _house_rules(self, box_names: BoxNames) -> Iterator[tuple[RuleSet, Path]]:
        for path in house_rules_files():
            # Most homes have none, and needn't wait for the reader to load.
            from yatzy_tui.rules.reading import read_house_rules
            from yatzy_tui.rules.values import BadRules

            try:
                yield read_house_rules(path, box_names), path
            except BadRules as error:
                self.troubles.append(error)
