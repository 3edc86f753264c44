"""Reads a typed line as a request: a command, a score, a box, or a player's name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.plain.holds import faces_named
from yatzy_tui.plain.words import Verb, joker_words, synonyms, verb_words, writing_words
from yatzy_tui.table.players import name_key
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import BOX_NAMES, box_letters, box_name, column_name
from yatzy_tui.text.characters import loose, loose_letters, printable
from yatzy_tui.text.language import _, pgettext
from yatzy_tui.text.play import listed

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_NUMBER = r"-?[0-9](?:[\s,;.–-]*[0-9])*"
_LONGEST_LINE = 200
_LONGEST_QUOTE = 40
_NEAR = 0.72  # two swapped letters in a word of four still count

_PAIRS = {"1": "pair", "2": "two_pairs", "3": "three_pairs"}
_SHELL_COMMANDS = ("history", "stats", "evening", "review", "practice")


class BadLine(Exception):
    """A line can't be obeyed. The error's text tells the player why."""


class NotUnderstood(BadLine):
    """The line is no command at all."""


# The full screen's keys work here too.
_KEYS = {"r": Verb.ROLL, "t": Verb.TIP, "u": Verb.UNDO, "q": Verb.QUIT}
_TAKE_TEXT = {
    *(Verb.STRIKE, Verb.CORRECT, Verb.ADD, Verb.AWAY, Verb.BACK),
    *(Verb.RENAME, Verb.LANGUAGE, Verb.PACE, Verb.SOUND, Verb.CARD, Verb.BRIEF),
}


class Request(NamedTuple):
    """What a line asks for. With no verb, it gives a box to write, dice, or both."""

    verb: Verb | None = None
    box: str | None = None
    dice: Dice = ()
    points: int | None = None
    rolls: int | None = None
    all_alike: bool | None = None
    text: str = ""  # what follows the verb, as typed


class TypedScore(NamedTuple):
    """A score as it was typed: any of a box, dice or points, rolls, and a joker or none."""

    box: str | None = None
    dice: Dice = ()
    points: int | None = None
    rolls: int | None = None
    all_alike: bool | None = None


def short_answer(line: str) -> Request | None:
    """Return the yes or no that a single letter means, in English or the game's language."""
    words = verb_words()
    for verb in Verb.NO, Verb.YES:
        english = verb.name.lower()
        if loose_letters(line) in (english[0], loose_letters(words[english])[0]):
            return Request(verb)
    return None


class Vocabulary:
    """The words that mean something under one rule set, in English and the game's language."""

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
            self._learn(Verb[english.upper()], english.replace("_", " "), word)
        self._own_boxes = {box.id for box in rules.boxes if box.name or box.id not in BOX_NAMES}
        self._learn_names_in(rules)
        self._columns = _column_words(rules)
        for meaning, word in synonyms():
            if loose_letters(word) not in self._words:
                self._learn(meaning, word)
        self._jokers = {"joker": True, "nojoker": False, "extra": True, "noextra": False}
        self._jokers |= {loose_letters(said): key == "joker" for key, said in joker_words().items()}
        # Translators: the words for one roll and for several, as in "28 full house 2 rolls".
        rolls = "|".join(["rolls?", *pgettext("counted", "roll rolls").split()])
        self._rolls_said = re.compile(
            rf"(?:^|[\s,]+)(?:(?:in|en|på|mit)\s+)?([0-9]{{1,2}})\s*(?:{rolls})\b\.?", re.IGNORECASE
        )

    def parse(self, line: str) -> Request | None:
        """Return what a line asks for, or None if it isn't understood."""
        if line == "?":
            return Request(Verb.HELP)
        if len(line) > _LONGEST_LINE:
            return None
        first, _space, text = line.partition(" ")
        verb = self._words.get(loose_letters(first))
        if isinstance(verb, Verb) and verb in _TAKE_TEXT:
            # A family's box may begin with a command, as "Back door" does.
            own = self._parse_entry(line) if verb is not Verb.STRIKE else None
            if own and (own.box or "").partition("@")[0] in self._own_boxes:
                return own
            return (
                self._parse_strike(text)
                if verb is Verb.STRIKE and text
                else Request(verb, text=text)
            )
        for number, words in _readings(line):
            verb = self._words.get(loose_letters(words))
            if isinstance(verb, Verb) and (not number or verb is Verb.HOLD):
                return Request(verb, dice=_faces(number))
        return self._parse_entry(line) or self._parse_sentence(line)

    def parse_at(self, table: Table, line: str) -> Request | None:
        """Return what a line asks for at this table, whose dice tell what some words mean."""
        request = self.parse(line)
        if request is None and len(line) <= _LONGEST_LINE:
            return self._parse_hold(line, table.game.dice) or self._parse_pairs(line)
        if request and request.points and not table.wants_typed_dice:
            return request if _is_on_offer(request, table) else self._parse_pairs(line) or request
        return request

    def not_understood(self, line: str) -> NotUnderstood:
        """Return the error for a line that means nothing, with a guess at what was meant."""
        said = _("“{line}” is not a command or a box. Type {help} for the list.")
        said = said.format(line=_quoted(line), help=verb_words()["help"])
        if (typed := loose_letters(line)) in _SHELL_COMMANDS:
            elsewhere = _("Outside the game, run: {command}")
            said += " " + elsewhere.format(command=f"yatzy-tui {typed}")
        elif word := self._nearest(line):
            said += " " + _("Did you mean “{word}”?").format(word=word)
        return NotUnderstood(said)

    def _nearest(self, line: str) -> str | None:
        """Return the command or box that a line may be a misspelling of."""
        if len(line) > _LONGEST_LINE:
            return None
        first, _space, rest = line.partition(" ")
        for part in line, first, rest:
            typed = loose_letters(re.sub("[0-9]", "", part))
            if typed not in self._words:
                for near in get_close_matches(typed, self._spellings, 1, _NEAR):
                    return self._spellings[near]
        return None

    def box_named(self, words: str) -> str | None:
        """Return the box that the words name, or the cell, as in `full house 2` or `full_house@2`.

        The answer is "" for no words at all, and None for words that aren't a box.
        """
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
        meaning = self._words.get(loose_letters(words))
        return meaning if isinstance(meaning, str) else None

    def _column(self, words: str, is_marked: bool) -> int | None:
        """Return the column that the words name. A number too high for one counts only after @."""
        if number := re.fullmatch(r"([0-9]{1,3})[\s,;.:]*", words):
            is_column = is_marked or int(number[1]) <= len(self._rules.columns)
            return int(number[1]) if is_column else None
        return self._columns.get(_column_key(words))

    def parse_score(self, text: str) -> TypedScore | None:
        """Return the score in a text such as `28 full house 2 rolls`, or None if it has none."""
        rolls = self._rolls_said.search(text)
        text = self._rolls_said.sub(" ", text, count=1).strip(" ,")
        first, _space, rest = text.partition(" ")
        if self._words.get(loose_letters(first)) is Verb.STRIKE:
            text = f"0 {rest}".strip()
        score = (
            _read_score(text, self._rules, self.box_named) if text or not rolls else TypedScore()
        )
        score = score or self._parse_joker(text)  # second, since a family's box may be "Joker"
        return score._replace(rolls=int(rolls[1])) if score and rolls else score

    def _parse_joker(self, text: str) -> TypedScore | None:
        """Return the score in a text that ends in `joker` or `no joker`."""
        words = text.split()
        for length in 2, 1:
            rest, last = " ".join(words[:-length]).rstrip(","), " ".join(words[-length:])
            if (all_alike := self._joker_said(last)) is not None:
                score = _read_score(rest, self._rules, self.box_named) if rest else TypedScore()
                if score is None or (score.dice and all_alike != (len(set(score.dice)) == 1)):
                    return None
                return score._replace(all_alike=all_alike)
        return None

    def _joker_said(self, words: str) -> bool | None:
        return self._jokers.get(loose_letters(words))

    def joker_answered(self, line: str) -> bool | None:
        """Return whether a whole line says that it was a joker, or None if it is no answer."""
        request = short_answer(line) or self.parse(line)
        # "cancel" is a no elsewhere, but here a no writes the points.
        if request and request.verb in (Verb.YES, Verb.NO) and loose_letters(line) != "cancel":
            return request.verb is Verb.YES
        return self._joker_said(line)

    def parse_correction(self, text: str) -> tuple[str, TypedScore] | None:
        """Return a written box and its new score, from a text such as `threes: 12 chance`.

        The colon may be left out.
        """
        ends = [match.start() for match in re.finditer(":" if ":" in text else " ", text)]
        found = [
            (box, new)
            for end in reversed(ends)
            if (box := self.box_named(text[:end]))
            and (new := self.parse_score(text[end + 1 :].strip()))
        ]
        # In "chance 1 2 3 4 5" the 1 is a die, and not a column.
        return min(
            found, key=lambda read: len(read[1].dice) not in (0, self._rules.dice), default=None
        )

    def column_answered(self, line: str) -> int | None:
        """Return the number of the column that a whole line names, by number or by name."""
        return (
            self._column(line.removeprefix("@"), is_marked=False)
            if len(line) <= _LONGEST_LINE
            else None
        )

    def _parse_strike(self, text: str) -> Request | None:
        """Return the request to write a 0 in the box that the text names."""
        request = (
            self._parse_entry(text) or self._parse_sentence(text) or self._parse_entry(f"0 {text}")
        )
        is_a_box = request and request.box and not request.dice and not request.points
        return request._replace(points=0) if request and is_a_box else None

    def _parse_sentence(self, line: str) -> Request | None:
        """Return the request in a sentence such as `write 28 in full house`."""
        request = self._parse_entry(_unpadded(line))
        return request if request and request.box else None

    def _parse_hold(self, line: str, dice: Dice) -> Request | None:
        """Return the request in `hold the sixes`, or in `Sechser halten` with its verb last."""
        words = line.split()
        for verb, phrase in (words[:1], words[1:]), (words[-1:], words[:-1]):
            if self._words.get(loose_letters("".join(verb))) is Verb.HOLD:
                return Request(Verb.HOLD, dice=faces_named(" ".join(phrase), dice))
        return None

    def _parse_pairs(self, line: str) -> Request | None:
        """Return the request in `2 pair`, with its number read as a count and not as points."""
        found = re.fullmatch(r"([123])\W*([^\W\d]{2,})(.*)", _unpadded(line))
        if found is None or self._box(found[2]) != "pair":
            return None
        box = self.box_named(_PAIRS[found[1]] + found[3])
        return Request(box=box) if box else None

    def _parse_entry(self, line: str) -> Request | None:
        """Return the request in a score that may count its rolls, such as `22 chance 2 rolls`."""
        said = self.parse_score(line)
        if said is None or (said.rolls is not None and not said.box):
            return None
        if said.all_alike is not None and said.points is None and not said.dice:
            return None
        return Request(None, *said)

    def _learn_names_in(self, rules: RuleSet) -> None:
        """Learn these rules' own box names, unless they mean a command or another of the boxes."""
        for name_of in str, lambda box: box_name(box, rules):
            for box in rules.box_ids:
                word = name_of(box)
                meaning = self._words.get(loose_letters(word))
                if (
                    loose_letters(word)
                    and not isinstance(meaning, Verb)
                    and meaning not in self._boxes
                ):
                    self._learn(box, word)

    def _learn(self, meaning: Verb | str, *words: str) -> None:
        for word in words:
            for spelling in word, word.lower().translate(_SPELLED_OUT):
                self._words[loose_letters(spelling)] = meaning
            if isinstance(meaning, Verb) or meaning in self._boxes:
                self._spellings[loose_letters(word)] = word


def _is_on_offer(request: Request, table: Table) -> bool:
    """Return whether a number and a box can be written as they stand, with the game's own dice.

    The number is what the dice score there, or on a card of several columns, a column.
    """
    options = table.game.options()
    is_right = options.get(str(request.box)) == request.points
    return is_right or f"{request.box}@{request.points}" in options


def _unpadded(line: str) -> str:
    """Return a line without the words that may stand around a score."""
    padding = set(map(loose_letters, writing_words()))
    return " ".join(word for word in line.split() if loose_letters(word) not in padding)


def _column_words(rules: RuleSet) -> dict[str, int]:
    """Return each column's number by the words for it, without those that two columns share."""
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
    return loose_letters(words.replace("×", "x"))


def _quoted(line: str) -> str:
    """Return a line made printable, and cut short enough to listen to."""
    if run := re.search(r"(\W)\1{3}", line):
        line = line[: run.start() + 1] + "…"
    quote = ""
    for character in map(printable, line):
        if len(quote + character) > _LONGEST_QUOTE:
            return quote + "…"
        quote += character
    return quote


def _readings(line: str) -> Iterator[tuple[str, str]]:
    """Yield each way to split a line into a number and words, whichever comes first."""
    yield "", line
    for at in range(len(line) + 1):
        before, after = line[:at], line[at:]
        if re.fullmatch(_NUMBER, before) and not after[:1].isdigit():
            yield before, after
        if re.fullmatch(_NUMBER + r"[\s,;.]*", after) and not before[-1:].isdigit():
            yield after, before


def _faces(number: str) -> Dice:
    return tuple(map(int, re.findall("[0-9]", number)))


def _read_score(
    line: str, rules: RuleSet, box_named: Callable[[str], str | None]
) -> TypedScore | None:
    """Return the score that a line gives, or None. `box_named` is `Vocabulary.box_named`."""
    found, most_digits = [], _score_digits(rules)
    for number, words in _readings(line.replace("−", "-")):
        if (box := box_named(words)) is None or not (box or number):
            continue
        points = re.fullmatch(rf"(-?[0-9]{{1,{most_digits}}})[\s,;.]*", number)
        found.append(
            TypedScore(box or None, points=int(points[1]))
            if points
            else TypedScore(box or None, _faces(number))
        )
    # Some box names hold a digit, as in "66655 3 ens", so a line can split in two ways.
    return min(found, key=lambda said: len(said.dice) not in (0, rules.dice), default=None)


def _score_digits(rules: RuleSet) -> int:
    """Return how many digits a score can have. A longer number is read as dice."""
    most = max(
        box.on_first_roll(box.points or box.plus + max(FACES) * rules.dice) for box in rules.boxes
    )
    return 3 if most * max(column.times for column in rules.columns) < 1000 else 4


def split_name(text: str, names: Sequence[str]) -> tuple[int, str]:
    """Return the seat of the player whose name begins the text, and the rest of the text."""
    ends = [match.start() for match in re.finditer(r"[\s:,]|$", text)]
    for key in name_key, loose:
        seats = {key(name): seat for seat, name in reversed(list(enumerate(names)))}
        for end in reversed(ends):  # "Ann Marie" before "Ann"
            if end and key(text[:end]) in seats:
                return seats[key(text[:end])], text[end:].lstrip(" :,")
    raise _no_such_player(names)


def seat_of(name: str, names: Sequence[str]) -> int:
    """Return the seat of the player with this name, or raise `BadLine`."""
    seat, rest = split_name(name.strip(), names)
    if rest:
        raise _no_such_player(names)
    return seat


def _no_such_player(names: Sequence[str]) -> BadLine:
    said = _("Name one of the players: {valid}.")
    return BadLine(printable(said.format(valid=listed(names, most=12))))
