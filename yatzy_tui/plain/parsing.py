"""What a line asks for."""

import re
from collections import defaultdict
from difflib import get_close_matches
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.plain.scores import Said, faces, read_score, readings
from yatzy_tui.plain.synonyms import synonyms, writing_words
from yatzy_tui.plain.verbs import Verb, letters, verb_words
from yatzy_tui.text.boxes import BOX_NAMES, box_letters, box_name, column_name
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _, pgettext

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_LONGEST_LINE = 200
_LONGEST_QUOTE = 40
_NEAR = 0.72  # two swapped letters in a word of four still count

_SHELL_COMMANDS = ("history", "stats", "evening", "review", "practice")


class BadLine(Exception):
    """Carries the sentence that says why."""


class NotUnderstood(BadLine):
    """The line is no command at all."""


# The full screen's keys work here too.
_KEYS = {"r": Verb.ROLL, "t": Verb.TIP, "u": Verb.UNDO, "q": Verb.QUIT}
_TAKE_TEXT = {
    *(Verb.STRIKE, Verb.CORRECT, Verb.ADD, Verb.AWAY, Verb.BACK),
    *(Verb.RENAME, Verb.LANGUAGE, Verb.PACE, Verb.CARD, Verb.BRIEF),
}


class Request(NamedTuple):
    verb: Verb | None = None
    box: str | None = None
    dice: Dice = ()
    points: int | None = None
    rolls: int | None = None
    text: str = ""  # what follows the verb, as typed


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
        self._rules, self._boxes = rules, rules.box_ids
        self._spellings: dict[str, str] = {}  # of the words that are worth suggesting
        self._words: dict[str, Verb | str] = {"": "", **_KEYS}
        for box, letter in box_letters(rules).items():
            self._words[letter.lower()] = box
        # Every rule set's boxes, so that a box from other rules gets the right message.
        for box, english in BOX_NAMES.items():
            self._learn(box, box, english, box_name(box))
        for english, word in verb_words().items():
            self._learn(Verb[english.upper()], english, word)
        self._own_boxes = {box.id for box in rules.boxes if box.name or box.id not in BOX_NAMES}
        self._learn_names_in(rules)
        self._columns = _column_words(rules)
        for meaning, word in synonyms():
            if letters(word) not in self._words:
                self._learn(meaning, word)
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
            # A family's box may begin with a command, as "Back door" does.
            own = self._scored(line) if verb is not Verb.STRIKE else None
            if own and (own.box or "").partition("@")[0] in self._own_boxes:
                return own
            return self._struck(text) if verb is Verb.STRIKE and text else Request(verb, text=text)
        for number, words in readings(line):
            verb = self._words.get(letters(words))
            if isinstance(verb, Verb) and (not number or verb is Verb.HOLD):
                return Request(verb, dice=faces(number))
        return self._scored(line) or self._written(line)

    def not_understood(self, line: str) -> NotUnderstood:
        said = _("“{line}” is not a command or a box. Type {help} for the list.")
        said = said.format(line=_quoted(line), help=verb_words()["help"])
        if (typed := letters(line)) in _SHELL_COMMANDS:
            elsewhere = _("Outside the game, run: {command}")
            said += " " + elsewhere.format(command=f"yatzy-tui {typed}")
        elif word := self.nearest(line):
            said += " " + _("Did you mean “{word}”?").format(word=word)
        return NotUnderstood(said)

    def nearest(self, line: str) -> str | None:
        """The command or box that a line may be a slip for."""
        if len(line) > _LONGEST_LINE:
            return None
        first, _space, rest = line.partition(" ")
        for part in line, first, rest:
            typed = letters(re.sub("[0-9]", "", part))
            if typed not in self._words:
                for near in get_close_matches(typed, self._spellings, 1, _NEAR):
                    return self._spellings[near]
        return None

    def box_named(self, words: str) -> str | None:
        """A box, or under several columns a cell: `full house 2`, `full_house@2`."""
        box = self._box(words)
        if len(self._rules.columns) == 1 or (box is not None and "@" not in words):
            return box
        for gap in re.finditer(r"[\s@]+", words):
            if (row := self._box(words[: gap.start()])) and (
                column := self._column(words[gap.end() :], is_marked="@" in gap[0])
            ):
                return f"{row}@{column}"
        return box if box and "@" in box_name(box, self._rules) else None

    def _box(self, words: str) -> str | None:
        meaning = self._words.get(letters(words))
        return meaning if isinstance(meaning, str) else None

    def _column(self, words: str, is_marked: bool) -> int | None:
        """After an @ any number is a column. Otherwise one that is too high is points."""
        if number := re.fullmatch(r"([0-9]{1,3})[\s,;.:]*", words):
            is_column = is_marked or int(number[1]) <= len(self._rules.columns)
            return int(number[1]) if is_column else None
        return self._columns.get(_column_key(words))

    def score(self, text: str) -> Said | None:
        """Dice or points, a box, or both."""
        first, _space, rest = text.partition(" ")
        if self._words.get(letters(first)) is Verb.STRIKE:
            text = f"0 {rest}".strip()
        return read_score(text.strip(), self._rules, self.box_named)

    def correction(self, text: str) -> tuple[str, Said] | None:
        """A written box and what it should be: `threes: 12 chance`, with or without the colon."""
        ends = [match.start() for match in re.finditer(":" if ":" in text else " ", text)]
        found = [
            (box, new)
            for end in reversed(ends)
            if (box := self.box_named(text[:end])) and (new := self.score(text[end + 1 :].strip()))
        ]
        # In "chance 1 2 3 4 5" the 1 is a die, and not a column.
        return min(
            found, key=lambda read: len(read[1].dice) not in (0, self._rules.dice), default=None
        )

    def column_answered(self, line: str) -> int | None:
        """A column alone, by its number or its name."""
        return (
            self._column(line.removeprefix("@"), is_marked=False)
            if len(line) <= _LONGEST_LINE
            else None
        )

    def _struck(self, text: str) -> Request | None:
        request = self._scored(text)
        is_a_box = request and request.box and not request.dice and not request.points
        return request._replace(points=0) if request and is_a_box else None

    def _written(self, line: str) -> Request | None:
        """A score in a sentence: `write 28 in full house`."""
        padding = set(map(letters, writing_words()))
        request = self._scored(" ".join(w for w in line.split() if letters(w) not in padding))
        return request if request and request.box else None

    def _scored(self, line: str) -> Request | None:
        rolls = self._rolls_said.search(line)
        said = self.score(self._rolls_said.sub(" ", line, count=1).strip(" ,"))
        if said is None or (rolls and not said.box):
            return None
        return Request(None, *said, rolls=int(rolls[1]) if rolls else None)

    def _learn_names_in(self, rules: RuleSet) -> None:
        """They give way to the commands, the letters and this card's other boxes."""
        for name_of in str, lambda box: box_name(box, rules):
            for box in rules.box_ids:
                word = name_of(box)
                meaning = self._words.get(letters(word))
                if letters(word) and not isinstance(meaning, Verb) and meaning not in self._boxes:
                    self._learn(box, word)

    def _learn(self, meaning: Verb | str, *words: str) -> None:
        for word in words:
            for spelling in word, word.lower().translate(_SPELLED_OUT):
                self._words[letters(spelling)] = meaning
            if isinstance(meaning, Verb) or meaning in self._boxes:
                self._spellings[letters(word)] = word


def _column_words(rules: RuleSet) -> dict[str, int]:
    """Each column's number, by the words that mean no other."""
    meanings = defaultdict(set)
    for number, column in enumerate(rules.columns, 1):
        as_said = box_name(f"@{number}")
        english = "first roll" if column.first_roll else column.order.value
        for words in (
            *(as_said, " ".join(as_said.split()[-2:]), f"in column {number}", f"column {number}"),
            *(column_name(column, rules), english),
        ):
            meanings[_column_key(words)].add(number)
    return {
        key: min(numbers)
        for key, numbers in meanings.items()
        if len(numbers) == 1 and key and not key.isdigit()
    }


def _column_key(words: str) -> str:
    return letters(words.replace("×", "x"))


def _quoted(line: str) -> str:
    """Short enough to listen to, however long its characters are when spelled out."""
    if run := re.search(r"(\W)\1{3}", line):
        line = line[: run.start() + 1] + "…"
    quote = ""
    for character in map(printable, line):
        if len(quote + character) > _LONGEST_QUOTE:
            return quote + "…"
        quote += character
    return quote
