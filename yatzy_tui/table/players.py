"""Players and their names."""

import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import count

LONGEST_NAME = 40

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
# These would turn the rest of the line around. Joiners stay: emoji and Persian need them.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Level(StrEnum):
    """How well a computer plays."""

    EASY = auto()
    MEDIUM = auto()
    PERFECT = auto()
    CHAMPION = auto()


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    colour: int = 0  # a number, so that it follows the player when the seats move
    bot: Level | None = None
    always_tips: bool = False
    young: bool = False  # can't read yet, and is led by pictures

    @property
    def wants_tips(self) -> bool:
        return self.always_tips or self.young


class NameFault(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    CONTROL = auto()
    TAKEN = auto()


class BadName(ValueError):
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
    """What two spellings of one name share, whatever their letter case or Unicode form."""
    if name.isascii():  # the usual case, which needs none of the slow steps below
        return " ".join(name.lower().split())
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", visible).casefold())
    return " ".join(folded.split())


def clean_name(typed: str, taken: Container[str] = ()) -> str:
    """The name as it will be shown. `taken` holds the `name_key` of those already seated."""
    name = unicodedata.normalize("NFC", typed.strip())
    if name and not typed.isprintable() and any(map(is_control, typed)):
        raise BadName(NameFault.CONTROL, typed)
    if all(unicodedata.category(c)[0] in "MZ" for c in name_key(name)):
        raise BadName(NameFault.EMPTY, typed)
    if len(name) > LONGEST_NAME:
        raise BadName(NameFault.TOO_LONG, name)
    if name_key(name) in taken:
        raise BadName(NameFault.TAKEN, name)
    return name


def seat_players(names: Iterable[str]) -> tuple[Player, ...]:
    seated: dict[str, Player] = {}
    for typed in names:
        name = clean_name(typed, seated)
        seated[name_key(name)] = Player(name, colour=len(seated))
    return tuple(seated.values())


def new_bot(level: Level, seated: Sequence[Player], name: Callable[[Level, int], str]) -> Player:
    """`name` gives the name of a level's first computer player, its second, and so on."""
    taken = {name_key(player.name) for player in seated}
    names = (name(level, number) for number in count(1))
    return Player(next(n for n in names if name_key(n) not in taken), free_colour(seated), level)


def free_colour(players: Iterable[Player]) -> int:
    used = {player.colour for player in players}
    return next(colour for colour in count() if colour not in used)
