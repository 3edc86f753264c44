"""What a line asks for."""

import re
from enum import Enum, auto
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.text.boxes import BOX_NAMES, box_letters, box_name
from yatzy_tui.text.characters import loose
from yatzy_tui.text.language import pgettext

_DICE = r"[0-9](?:[\s,;.–-]*[0-9])*"
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_LONGEST_LINE = 200


class Verb(Enum):
    """The name of each is also its English word."""

    ROLL = auto()
    HOLD = auto()
    CARD = auto()
    UNDO = auto()
    TIP = auto()
    HELP = auto()
    QUIT = auto()
    YES = auto()
    NO = auto()


# The full screen's keys work here too.
_KEYS = {"r": Verb.ROLL, "t": Verb.TIP, "u": Verb.UNDO, "q": Verb.QUIT}


class Request(NamedTuple):
    verb: Verb | None = None
    dice: Dice = ()
    box: str | None = None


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
        "quit": pgettext("command", "quit"),
        "yes": pgettext("command", "yes"),
        "no": pgettext("command", "no"),
    }


def short_answer(line: str) -> Request | None:
    """Yes or no by its first letter, in English or the game's language."""
    words = verb_words()
    for verb in Verb.NO, Verb.YES:
        english = verb.name.lower()
        if _letters(line) in (english[0], _letters(words[english])[0]):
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
        orders = [order for dice, words in _splits(line) if (order := self._order(dice, words))]
        # Some box names hold a digit, as in "66655 3 ens", so a line can split in two ways.
        return min(orders, key=lambda order: len(order.dice) not in (0, self._dice), default=None)

    def _learn(self, meaning: Verb | str, *words: str) -> None:
        for word in words:
            for spelling in word, word.lower().translate(_SPELLED_OUT):
                self._words[_letters(spelling)] = meaning

    def _order(self, digits: str, words: str) -> Request | None:
        dice = tuple(map(int, re.findall("[0-9]", digits)))
        if not _letters(words):
            return Request(dice=dice) if dice else None
        meaning = self._words.get(_letters(words))
        if isinstance(meaning, str):
            return Request(dice=dice, box=meaning)
        return Request(meaning, dice) if meaning and (not dice or meaning is Verb.HOLD) else None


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


def _letters(words: str) -> str:
    return re.sub(r"[\W_]", "", loose(words))
