"""What a line asks for."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.plain.scores import Said, faces, read_score, readings
from yatzy_tui.table.players import name_key
from yatzy_tui.text.boxes import BOX_NAMES, box_letters, box_name
from yatzy_tui.text.characters import loose, printable
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.text.play import listed

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_LONGEST_LINE = 200


class BadLine(Exception):
    """Carries the sentence that says why."""


class Verb(Enum):
    """The name of each is also its English word."""

    ROLL = auto()
    HOLD = auto()
    STRIKE = auto()
    CARD = auto()
    UNDO = auto()
    REDO = auto()
    CORRECT = auto()
    TIP = auto()
    ADD = auto()
    AWAY = auto()
    BACK = auto()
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
_TAKE_TEXT = {
    *(Verb.STRIKE, Verb.CORRECT, Verb.ADD, Verb.AWAY, Verb.BACK),
    *(Verb.RENAME, Verb.LANGUAGE, Verb.PACE),
}


class Request(NamedTuple):
    verb: Verb | None = None
    box: str | None = None
    dice: Dice = ()
    points: int | None = None
    rolls: int | None = None
    text: str = ""  # what follows the verb, as typed


def verb_words() -> dict[str, str]:
    """Each verb in the game's language, by its English word."""
    # Translators: typed in plain mode. One word each, unlike each other and any box's name.
    return {
        "roll": pgettext("command", "roll"),
        "hold": pgettext("command", "hold"),
        "strike": pgettext("command", "strike"),
        "card": pgettext("command", "card"),
        "undo": pgettext("command", "undo"),
        "redo": pgettext("command", "redo"),
        "correct": pgettext("command", "correct"),
        "tip": pgettext("command", "tip"),
        "add": pgettext("command", "add"),
        "away": pgettext("command", "away"),
        "back": pgettext("command", "back"),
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
        self._words: dict[str, Verb | str] = {"": "", **_KEYS}
        for box, letter in box_letters(rules).items():
            self._words[letter.lower()] = box
        # Every rule set's boxes, so that a box from other rules gets the right message.
        for box, english in BOX_NAMES.items():
            self._learn(box, box, english, box_name(box))
        for english, word in verb_words().items():
            self._learn(Verb[english.upper()], english, word)
        # Translators: the words for one roll and for several, as in "28 full house 2 rolls".
        rolls = "|".join(["rolls?", *pgettext("counted", "roll rolls").split()])
        self._rolls_said = re.compile(
            rf"(?:^|[\s,]+)(?:(?:in|en|på|mit)\s+)?([0-9]{{1,2}})\s*(?:{rolls})\b\.?", re.IGNORECASE
        )

    def parse(self, line: str) -> Request | None:
        """None for a line that isn't understood."""
        if line == "?":
            return Request(Verb.HELP)
        if len(line) > _LONGEST_LINE:
            return None
        first, _space, text = line.partition(" ")
        verb = self._words.get(letters(first))
        if isinstance(verb, Verb) and verb in _TAKE_TEXT:
            return self._struck(text) if verb is Verb.STRIKE and text else Request(verb, text=text)
        for number, words in readings(line):
            verb = self._words.get(letters(words))
            if isinstance(verb, Verb) and (not number or verb is Verb.HOLD):
                return Request(verb, dice=faces(number))
        return self._scored(line)

    def box_named(self, words: str) -> str | None:
        meaning = self._words.get(letters(words))
        return meaning if isinstance(meaning, str) else None

    def score(self, text: str) -> Said | None:
        """Dice or points, a box, or both."""
        first, _space, rest = text.partition(" ")
        if self._words.get(letters(first)) is Verb.STRIKE:
            text = f"0 {rest}".strip()
        return read_score(text.strip(), self._dice, self.box_named)

    def correction(self, text: str) -> tuple[str, Said] | None:
        """A written box and what it should be: `threes: 12 chance`, with or without the colon."""
        ends = [text.index(":")] if ":" in text else [m.start() for m in re.finditer(" ", text)]
        for end in reversed(ends):
            if (box := self.box_named(text[:end])) and (new := self.score(text[end + 1 :].strip())):
                return box, new
        return None

    def _struck(self, text: str) -> Request | None:
        request = self._scored(text)
        is_a_box = request and request.box and not request.dice and not request.points
        return request._replace(points=0) if request and is_a_box else None

    def _scored(self, line: str) -> Request | None:
        rolls = self._rolls_said.search(line)
        said = self.score(self._rolls_said.sub(" ", line, count=1).strip(" ,"))
        if said is None or (rolls and not said.box):
            return None
        return Request(None, *said, rolls=int(rolls[1]) if rolls else None)

    def _learn(self, meaning: Verb | str, *words: str) -> None:
        for word in words:
            for spelling in word, word.lower().translate(_SPELLED_OUT):
                self._words[letters(spelling)] = meaning


def split_name(text: str, names: Sequence[str]) -> tuple[int, str]:
    """The seat of the player whose name begins the text, and the rest of the text."""
    ends = [match.start() for match in re.finditer(r"[\s:,]|$", text)]
    for key in name_key, loose:
        seats = {key(name): seat for seat, name in reversed(list(enumerate(names)))}
        for end in reversed(ends):  # "Ann Marie" before "Ann"
            if end and key(text[:end]) in seats:
                return seats[key(text[:end])], text[end:].lstrip(" :,")
    raise no_such_player(names)


def seat_of(name: str, names: Sequence[str]) -> int:
    seat, rest = split_name(name.strip(), names)
    if rest:
        raise no_such_player(names)
    return seat


def no_such_player(names: Sequence[str]) -> BadLine:
    said = _("Name one of the players: {valid}.")
    return BadLine(printable(said.format(valid=listed(names, most=12))))


def letters(words: str) -> str:
    return re.sub(r"[\W_]", "", loose(words))
