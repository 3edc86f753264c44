"""What a line asks for."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.table.players import name_key
from yatzy_tui.text.boxes import BOX_NAMES, box_letters, box_name
from yatzy_tui.text.characters import loose, printable
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.text.play import listed

_DICE = r"[0-9](?:[\s,;.–-]*[0-9])*"
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_LONGEST_LINE = 200


class BadLine(Exception):
    """Carries the sentence that says why."""


class Verb(Enum):
    """The name of each is also its English word."""

    ROLL = auto()
    HOLD = auto()
    CARD = auto()
    UNDO = auto()
    TIP = auto()
    HELP = auto()
    NEW = auto()
    RENAME = auto()
    LANGUAGE = auto()
    PACE = auto()
    QUIT = auto()
    YES = auto()
    NO = auto()


# The full screen's keys work here too.
_KEYS = {"r": Verb.ROLL, "t": Verb.TIP, "u": Verb.UNDO, "q": Verb.QUIT}
_TAKE_TEXT = (Verb.RENAME, Verb.LANGUAGE, Verb.PACE)


class Request(NamedTuple):
    verb: Verb | None = None
    dice: Dice = ()
    box: str | None = None
    text: str = ""  # what follows the verb, as typed


def verb_words() -> dict[str, str]:
    """Each verb in the game's language, by its English word."""
    # Translators: typed in plain mode. One word each, unlike each other and any box's name.
    return {
        "roll": pgettext("command", "roll"),
        "hold": pgettext("command", "hold"),
        "card": pgettext("command", "card"),
        "undo": pgettext("command", "undo"),
        "tip": pgettext("command", "tip"),
        "help": pgettext("command", "help"),
        "new": pgettext("command", "new"),
        "rename": pgettext("command", "rename"),
        "language": pgettext("command", "language"),
        "pace": pgettext("command", "pace"),
        "quit": pgettext("command", "quit"),
        "yes": pgettext("command", "yes"),
        "no": pgettext("command", "no"),
    }


def short_answer(line: str) -> Request | None:
    """Yes or no by its first letter, in English or the game's language."""
    words = verb_words()
    for verb in Verb.NO, Verb.YES:
        english = verb.name.lower()
        if letters(line) in (english[0], letters(words[english])[0]):
            return Request(verb)
    return None


class Vocabulary:
    def __init__(self, rules: RuleSet) -> None:
        self._dice = rules.dice
        self._words: dict[str, Verb | str] = dict(_KEYS)
        for box, letter in box_letters(rules).items():
            self._words[letter.lower()] = box
        # Every rule set's boxes, so that a box from other rules gets the right message.
        for box, english in BOX_NAMES.items():
            self._learn(box, box, english, box_name(box))
        for english, word in verb_words().items():
            self._learn(Verb[english.upper()], english, word)

    def parse(self, line: str) -> Request | None:
        """None for a line that isn't understood."""
        if line == "?":
            return Request(Verb.HELP)
        if len(line) > _LONGEST_LINE:
            return None
        first, _space, text = line.partition(" ")
        if (verb := self._words.get(letters(first))) in _TAKE_TEXT:
            assert isinstance(verb, Verb)
            return Request(verb, text=text)
        requests = [
            request for dice, words in _splits(line) if (request := self._request(dice, words))
        ]
        # Some box names hold a digit, as in "66655 3 ens", so a line can split in two ways.
        return min(
            requests, key=lambda request: len(request.dice) not in (0, self._dice), default=None
        )

    def _learn(self, meaning: Verb | str, *words: str) -> None:
        for word in words:
            for spelling in word, word.lower().translate(_SPELLED_OUT):
                self._words[letters(spelling)] = meaning

    def _request(self, digits: str, words: str) -> Request | None:
        dice = tuple(map(int, re.findall("[0-9]", digits)))
        if not letters(words):
            return Request(dice=dice) if dice else None
        meaning = self._words.get(letters(words))
        if isinstance(meaning, str):
            return Request(dice=dice, box=meaning)
        return Request(meaning, dice) if meaning and (not dice or meaning is Verb.HOLD) else None


def split_name(text: str, names: Sequence[str]) -> tuple[int, str]:
    """The seat of the player whose name begins the text, and the rest of the text."""
    ends = [match.start() for match in re.finditer(r"[\s:,]|$", text)]
    for key in name_key, loose:
        seats = {key(name): seat for seat, name in reversed(list(enumerate(names)))}
        for end in reversed(ends):  # "Ann Marie" before "Ann"
            if end and key(text[:end]) in seats:
                return seats[key(text[:end])], text[end:].lstrip(" :,")
    said = _("Name one of the players: {valid}.")
    raise BadLine(printable(said.format(valid=listed(names, most=12))))


def _splits(line: str) -> list[tuple[str, str]]:
    """Each way to read a line as dice and words, in either order."""
    splits = [("", line)]
    for at in range(len(line) + 1):
        before, after = line[:at], line[at:]
        if re.fullmatch(_DICE, before):
            splits.append((before, after))
        if re.fullmatch(_DICE + r"[\s,;.]*", after) and not before[-1:].isdigit():
            splits.append((after, before))
    return splits


def letters(words: str) -> str:
    return re.sub(r"[\W_]", "", loose(words))
