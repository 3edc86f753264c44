"""The headings and boxes that a spreadsheet may have, in all the game's languages at once."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache, lru_cache

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.records.export import CSV_HEADINGS
from yatzy_tui.text.boxes import BOX_NAMES
from yatzy_tui.text.card import column_headings
from yatzy_tui.text.characters import loose
from yatzy_tui.text.language import LANGUAGES, catalogue
from yatzy_tui.text.paper import pad_words
from yatzy_tui.text.synonyms import box_synonyms


class Field(StrEnum):
    """What a heading can stand for, other than a box. Its value is always understood."""

    GAME = auto()
    PLAYER = auto()
    DATE = auto()
    RULES = auto()
    FINISHED = auto()
    UNDATED = auto()
    SEAT = auto()
    BOX = auto()
    COLUMN = auto()
    SCORE = auto()
    SUM = auto()
    BONUS = auto()
    TOTAL = auto()
    EXTRA = auto()
    HEAD_START = auto()
    BOT = auto()
    USED_TIPS = auto()
    LEFT = auto()
    ENDED_EARLY = auto()
    WON = auto()  # also the place and the time of day, none of which is read


# The game's own words for these, which its catalogues translate.
_TRANSLATED = {
    Field.GAME: ["Game"],
    Field.PLAYER: ["Player", "Players", "Name"],
    Field.DATE: ["Date", "Started"],
    Field.RULES: ["Rules"],
    Field.BOX: ["Boxes"],
    Field.SUM: ["Sum"],
    Field.BONUS: ["Bonus"],
    Field.TOTAL: ["Total"],
    Field.EXTRA: ["Joker extra"],
    Field.HEAD_START: ["Head start"],
}
# Words from printed pads and family spreadsheets, which the game never says.
_OTHER_WORDS = {
    Field.GAME: "game id, game no, game number, match, omgång, parti, spel nr, spiel nr, jeu",
    Field.PLAYER: "player name, spelarnamn, spielerin, joueuse, prénom",
    Field.DATE: "day, played, dag, päivä, pvm, tag, jour",
    Field.RULES: "rule set, variant",
    Field.BOX: "category, ruta, felt, ruutu, feld, case, kategori, kategorie, catégorie",
    Field.COLUMN: "kolumn, kolonne, sarake, spalte, colonne",
    Field.SCORE: "points, pts, poäng, poeng, point, pisteet, punkte, result, resultat, tulos",
    Field.SUM: "upper, upper section, lower, lower section, oberer teil, unterer teil, s:a",
    Field.TOTAL: "grand total, total score, final score, totalt, totalsumma, slutsumma, totalsum,"
    " sluttsum, slutsum, loppusumma, kokonaispisteet, endsumme, gesamtsumme, gesamtpunktzahl,"
    " endergebnis, endstand, total général, score final",
    Field.EXTRA: "ekstra, lisä",
    Field.WON: "winner, place, rank, time, vinnare, plats, tid, vinner, plass, vinder, plads,"
    " voittaja, sija, aika, sieger, platz, uhrzeit, gagnant, rang, heure",
}
# What a pad prints after a box, as in "Yatzy (five alike)" and "Full house 25 p".
_HINT = re.compile(r"\(.*|\s[-+=:]? ?\d{2,3} ?(?:p[^\W\d]*\.?)?$", re.IGNORECASE)
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")


@lru_cache(maxsize=4096)
def key(label: str) -> str:
    """Return what all spellings of a label share, whatever their case, accents and punctuation."""
    return "".join(c for c in loose(label).replace("×", "x") if c.isalnum() or c in "↓↑↕") or label


def in_every_language(message: str, context: str = "") -> list[str]:
    """Return each of the game's translations of an English message."""
    catalogues = map(catalogue, LANGUAGES)
    return [c.pgettext(context, message) if context else c.gettext(message) for c in catalogues]


@lru_cache(maxsize=4096)
def field_of(label: str) -> Field | None:
    """Return what a heading stands for, or None if it is a box or is unknown."""
    bare = label.partition("(")[0]  # without a hint, as in "Bonus (63+)"
    return _fields().get(key(label)) or _fields().get(key(bare)) or _sum_or_bonus(bare)


def names_a_game(heading: str) -> bool:
    """Whether a heading is like "Game #2" or "2. Spiel"."""
    words = re.sub(r"\d", "", heading)
    return words != heading and field_of(words) is Field.GAME


def _sum_or_bonus(label: str) -> Field | None:
    """Read a label such as "Total of upper section" word by word, since no two pads agree.

    Every word must be known, so that a family's own box, such as "Sum of odd", isn't taken for one.
    """
    words = _WORD_OR_NUMBER.findall(loose(label))
    yatzy = pad_words.YATZY.intersection(words)
    telling = [word for word in words if word not in yatzy | pad_words.FILLERS]
    numbers = {word for word in telling if word.isdigit()}
    others = [word for word in telling if word not in numbers]
    if yatzy:
        return Field.EXTRA if others and set(others) <= pad_words.FURTHER else None
    if not others or not set(others) <= pad_words.SUM | pad_words.BONUS:
        return None
    if others[0] in pad_words.BONUS:
        return Field.BONUS
    # "Total 2" is a pad's second sum, but "Total des 2" is its Twos.
    return Field.SUM if not numbers or (len(words) == 2 and numbers <= {"1", "2"}) else None


@cache
def _fields() -> dict[str, Field]:
    words = [(word, field) for field, own in _OTHER_WORDS.items() for word in own.split(", ")]
    for field, messages in _TRANSLATED.items():
        words += [(word, field) for message in messages for word in in_every_language(message)]
    return {key(word): field for word, field in [*words, *((f.value, f) for f in Field)]}


class Labels:
    """Tells which cell of one rule set's card a label names."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self._known: dict[tuple[str, str], str | Field | None] = {}
        # Later words win, so that a family may give one box the usual name of another.
        words = [(word, box.id) for box in rules.boxes for word in _usual_names(box, rules)]
        words += [(word, box.id) for box in rules.boxes for word in (box.id, f"box:{box.id}")]
        words += [(box.name, box.id) for box in rules.boxes if box.name]
        self._boxes = {key(word): box for word, box in words}
        self._columns = {key(word): at for word, at in _column_names(rules)}
        self.subtracting = [c.id for c in rules.cells if c.box.subtracts and not c.box.plus]

    def meaning(self, label: str, column: str = "") -> str | Field | None:
        """Return a cell's id or a field. A `column` is given where the label doesn't have it."""
        if (label, column) not in self._known:
            self._known[label, column] = self._look_up(label, column)
        return self._known[label, column]

    def box(self, label: str) -> str | None:
        """Return the id of the box that a label names, where it names no column."""
        return self._boxes.get(key(label)) or self._boxes.get(key(_HINT.sub("", label)))

    def column(self, heading: str) -> int | None:
        """Return the place of the column that a heading names."""
        return self._columns.get(key(heading))

    def _look_up(self, label: str, column: str) -> str | Field | None:
        rules = self.rules
        if label in CSV_HEADINGS:  # a family's box of that id is exported as `box:total`
            return field_of(label)
        if not column and label in rules.cell_ids:
            return label
        if column or len(rules.columns) == 1:
            ways = [(label, column or "1")]
        else:  # the label ends with its column, as in "ones@2"
            whole = key(label)
            ways = [(whole.removesuffix(end), end) for end in self._columns if whole.endswith(end)]
        for box_label, heading in ways:
            box, at = self.box(box_label), self.column(heading)
            if box is not None and at is not None:
                return rules.cells_of(box)[at].id
        return field_of(label)


def _usual_names(box: Box, rules: RuleSet) -> Iterator[str]:
    """Yield a built-in box's names in every language, and those that printed pads give it."""
    yield from pad_words.box_names(box.id)
    if box.id in BOX_NAMES:
        yield from in_every_language(BOX_NAMES[box.id])
        yield from (word for code in LANGUAGES for word in box_synonyms(code).get(box.id, ()))
    if box.id == "chance" and "minus" in rules.box_ids:
        yield from in_every_language("Plus")
    if box.face:
        yield from (name.format(box.face) for name in pad_words.FACE_NAMES)


def _column_names(rules: RuleSet) -> Iterator[tuple[str, int]]:
    """Yield each way to name a column, with its place. Numbers and own names come last, and win."""
    for at, (column, heading) in enumerate(zip(rules.columns, column_headings(rules), strict=True)):
        order = "first roll" if column.first_roll else column.order.replace("_", " ")
        words = [*in_every_language(order, "column"), f"×{column.times}", heading]
        yield from ((word, at) for word in words)
    for at, column in enumerate(rules.columns):
        phrases = in_every_language("{box} in column {n}")
        words = [phrase.format(box="", n=at + 1) for phrase in phrases]
        yield from ((word, at) for word in filter(None, [*words, str(at + 1), column.name]))
