"""Players: their names, and the colours and animals that tell them apart at a table."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, StrEnum, auto
from itertools import count
from typing import Generic, TypeVar

LONGEST_NAME = 40
COLOURS = 8
MOST_HEAD_START = 500

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
# These would turn the rest of the line around. Joiners stay: emoji and Persian need them.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode files these under letters, symbols or unassigned, but they are drawn as nothing: Hangul
# fillers, empty Braille, hieroglyph and note cells, and the code points kept for invisible signs.
_BLANKS = re.compile(
    "[\u115f\u1160\u2065\u2800\ufff0-\ufff8\ufffc"
    "\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)


class Level(StrEnum):
    """How well a computer plays."""

    EASY = auto()
    MEDIUM = auto()
    PERFECT = auto()
    CHAMPION = auto()


class Animal(StrEnum):
    """The picture that stands for a person. The first eight suit the eight colours, in order."""

    FOX = auto()
    BEAR = auto()
    FROG = auto()
    OWL = auto()
    LION = auto()
    PENGUIN = auto()
    PIG = auto()
    RABBIT = auto()
    CAT = auto()
    DOG = auto()
    PANDA = auto()
    MOUSE = auto()


class Help(StrEnum):
    """How much the coach helps a person without being asked."""

    ALONE = auto()
    TIPS = auto()  # a tip comes with every roll
    CHILD = auto()  # can't read yet, and is led by pictures


class Chosen(Flag):
    """What a player picked in the set-up. The record keeps that as their own."""

    NOTHING = 0
    COLOUR = auto()
    ANIMAL = auto()
    HELP = auto()
    HEAD_START = auto()


PlayerKey = str | tuple[Level, int]
BotName = Callable[[Level, int], str]  # names a level's first computer, its second, and so on


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or with `bot` a computer. A computer has no animal."""

    name: str
    colour: int = 0  # below `COLOURS`; each theme has its own shades
    animal: Animal | None = None
    help: Help = Help.ALONE
    bot: Level | None = None
    number: int = 1  # tells the computers of one level apart
    head_start: int = 0  # points on the card before the first turn
    chosen: Chosen = field(default=Chosen.NOTHING, compare=False)

    @property
    def key(self) -> PlayerKey:
        """What the player is known by: a person's name, or a computer's level and number."""
        return (self.bot, self.number) if self.bot else name_key(self.name)

    @property
    def is_child(self) -> bool:
        return self.help is Help.CHILD

    @property
    def wants_tips(self) -> bool:
        return self.help is not Help.ALONE


class NameFault(Enum):
    """Why a name is refused."""

    EMPTY = auto()
    TOO_LONG = auto()
    CONTROL = auto()
    TAKEN = auto()


class BadName(ValueError):
    """A typed name that can't be used."""

    def __init__(self, fault: NameFault, name: str) -> None:
        super().__init__(fault, name)
        self.fault = fault
        self.name = name


def is_control(character: str) -> bool:
    """Whether a terminal would act on this character instead of showing it."""
    return (
        unicodedata.category(character) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def name_key(name: str) -> str:
    """Return what two spellings of one name share, whatever their letter case or Unicode form.

    The record stores these keys, so the result for a name must never change.
    """
    if name.isascii():  # the usual case, which needs none of the slow steps below
        return " ".join(name.lower().split())
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", visible).casefold())
    return " ".join(folded.split())


def clean_name(typed: str, taken: Container[str] = ()) -> str:
    """Return the name as it is shown, or raise `BadName`. `taken` holds the seated names' keys."""
    name = unicodedata.normalize("NFC", typed.strip())
    if name and not typed.isprintable() and any(map(is_control, typed)):
        raise BadName(NameFault.CONTROL, typed)
    if all(unicodedata.category(c)[0] in "MZ" for c in _BLANKS.sub("", name_key(name))):
        raise BadName(NameFault.EMPTY, typed)
    if len(name) > LONGEST_NAME:
        raise BadName(NameFault.TOO_LONG, name)
    if name_key(name) in taken:
        raise BadName(NameFault.TAKEN, name)
    return name


def seat_players(names: Iterable[str]) -> tuple[Player, ...]:
    """Return people with these typed names, each with a colour and an animal."""
    seated: dict[str, Player] = {}
    for typed in names:
        name = clean_name(typed, seated)
        seated[name_key(name)] = Player(name)
    return Usher({}).admit(list(seated.values()))


def new_bot(level: Level, seated: Sequence[Player], name: BotName) -> Player:
    """Return the first computer of this level whose number and name are both free at the table."""
    taken = {player.key for player in seated} | {name_key(player.name) for player in seated}
    bots = (Player(name(level, number), bot=level, number=number) for number in count(1))
    bot = next(bot for bot in bots if bot.key not in taken and name_key(bot.name) not in taken)
    return Usher({}, seated).admit([bot])[0]


_Option = TypeVar("_Option")


class Supply(Generic[_Option]):
    """The colours or the animals of one table. None is given twice while another is free."""

    def __init__(
        self,
        options: Sequence[_Option],
        taken: Iterable[_Option | None] = (),
        owned: Iterable[_Option | None] = (),
    ) -> None:
        """`taken` are in use at the table. `owned` has one for each player in the record."""
        self._options, self._taken, self._owned = options, Counter(taken), Counter(owned)

    def for_newcomer(self) -> _Option:
        """Return the option that is least used at the table, and then in the record."""
        return min(self._options, key=lambda option: (self._taken[option], self._owned[option]))

    def after(self, option: _Option) -> _Option:
        """Return the next option that is free, going round, or simply the next if none is."""
        at = self._options.index(option) + 1
        following = (*self._options[at:], *self._options[:at])
        return next((each for each in following if not self._taken[each]), following[0])

    def share_out(self, wishes: Sequence[_Option | None]) -> list[_Option]:
        """Take an option for each wish. Of two equal wishes, the first is granted.

        The other is lent the next free option, if there is one. A newcomer's wish is None.
        """
        given: dict[int, _Option] = {}
        for at, wish in enumerate(wishes):
            if wish is not None and not self._taken[wish]:
                given[at] = wish
                self._taken[wish] += 1
        for at, wish in enumerate(wishes):
            if at in given:
                continue
            if wish is None:
                given[at] = self.for_newcomer()
            else:
                lent = self.after(wish)
                given[at] = wish if self._taken[lent] else lent
            self._taken[given[at]] += 1
        return [given[at] for at in range(len(wishes))]


class Usher:
    """Gives those who come to a table their own colours and animals, or lends them free ones."""

    def __init__(self, known: Mapping[PlayerKey, Player], seated: Sequence[Player] = ()) -> None:
        """`known` is the record's players, the longest known first. The `seated` keep theirs."""
        self._known = known
        self._seniority = {key: place for place, key in enumerate(known)}
        own = known.values()
        self.colours = Supply(range(COLOURS), (p.colour for p in seated), (p.colour for p in own))
        self.animals = Supply(list(Animal), (p.animal for p in seated), (p.animal for p in own))

    def admit(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Return the players as they will sit. Where two clash, the longer known keeps theirs."""
        last = len(self._seniority)
        queue = sorted(enumerate(players), key=lambda each: self._seniority.get(each[1].key, last))
        colours = self.colours.share_out([self._colour_wish(player) for _at, player in queue])
        people = [player for _at, player in queue if not player.bot]
        animals = iter(self.animals.share_out([self._animal_wish(player) for player in people]))
        admitted = {
            at: replace(player, colour=colour, animal=None if player.bot else next(animals))
            for (at, player), colour in zip(queue, colours, strict=True)
        }
        return tuple(admitted[at] for at in range(len(players)))

    def _colour_wish(self, player: Player) -> int | None:
        own = player if Chosen.COLOUR in player.chosen else self._known.get(player.key)
        return own.colour if own else None

    def _animal_wish(self, player: Player) -> Animal | None:
        own = player if Chosen.ANIMAL in player.chosen else self._known.get(player.key)
        return own.animal if own else None


def told_apart(players: Sequence[Player], seniority: Sequence[int]) -> tuple[Player, ...]:
    """Return the players without shared colours or animals. The lowest `seniority` keeps theirs."""
    by_seniority = sorted(zip(seniority, players, strict=True), key=lambda each: each[0])
    return Usher({player.key: player for _rank, player in by_seniority}).admit(players)
