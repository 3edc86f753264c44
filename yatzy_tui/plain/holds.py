"""Reads the dice to hold from words, as in `hold the sixes and a five`."""

import re
from typing import NamedTuple

from yatzy_tui.engine.moves import Dice
from yatzy_tui.text.characters import loose
from yatzy_tui.text.language import SOURCE_LANGUAGE, current_language


class _DiceWords(NamedTuple):
    """How one language speaks of dice. The first two have the words for each face, from 1 to 6."""

    numbers: str  # a count or one die, as both words are in "two six"
    plurals: str  # every die that shows the face, unless a count comes first
    plural_digit: str  # a pattern for a plural with a digit, such as "6s", without its accents
    every: str  # these stand only before a plural, since "all 5" doesn't mean a five
    joiners: str
    fillers: str


_WORDS = {
    "en": _DiceWords(
        numbers="one ace, two, three, four, five, six",
        plurals="ones aces, twos, threes, fours, fives, sixes",
        plural_digit="([1-6])['’]?s",
        every="all both",
        joiners="and",
        fillers="the a an my of",
    ),
    "fr": _DiceWords(
        numbers="un, deux, trois, quatre, cinq, six",
        plurals="as uns, , , , , ",
        plural_digit="[lm]es ([1-6]|un|deux|trois|quatre|cinq|six)(?! (?!et |[lm]es )\\w)",
        every="tous",
        joiners="et",
        fillers="le les l mon mes",
    ),
    "sv": _DiceWords(
        numbers="en ett etta ettan, två tvåa tvåan, tre trea trean, fyra fyran, "
        "fem femma femman, sex sexa sexan",
        plurals="ettor ettorna, tvåor tvåorna, treor treorna, fyror fyrorna, "
        "femmor femmorna, sexor sexorna",
        plural_digit="([1-6]):?or(?:na)?",
        every="alla båda",
        joiners="och",
        fillers="de mina min",
    ),
    "nb": _DiceWords(
        numbers="en ener eneren, to toer toeren, tre treer treeren, fire firer fireren, "
        "fem femmer femmeren, seks sekser sekseren",
        plurals="enere enerne, toere toerne, treere treerne, firere firerne, "
        "femmere femmerne, seksere sekserne",
        plural_digit="([1-6])['’-]?ern?e",
        every="alle begge",
        joiners="og",
        fillers="de mine min",
    ),
    "da": _DiceWords(
        numbers="en ener eneren etter etteren, to toer toeren, tre treer treeren, "
        "fire firer fireren, fem femmer femmeren, seks sekser sekseren",
        plurals="enere enerne ettere etterne, toere toerne, treere treerne, firere firerne, "
        "femmere femmerne, seksere sekserne",
        plural_digit="([1-6])['’-]?ern?e",
        every="alle begge",
        joiners="og",
        fillers="de mine min",
    ),
    "fi": _DiceWords(
        numbers="yksi ykkönen, kaksi kakkonen, kolme kolmonen, neljä nelonen, "
        "viisi viitonen vitonen, kuusi kuutonen kutonen",
        plurals="ykköset ykköstä, kakkoset kakkosta, kolmoset kolmosta, neloset nelosta, "
        "viitoset viitosta vitoset vitosta, kuutoset kuutosta kutoset kutosta",
        plural_digit="([1-6]):?(?:t|set)",
        every="kaikki molemmat",
        joiners="ja",
        fillers="",
    ),
    "de": _DiceWords(
        numbers="eins eine einen, zwei, drei, vier, fünf fuenf, sechs",
        plurals="einer einser einsen, zweier zweien, dreier dreien, vierer vieren, "
        "fünfer fünfen fuenfer fuenfen, sechser sechsen",
        plural_digit="([1-6])-?e[rn]",
        every="alle beide beiden",
        joiners="und",
        fillers="die den meine",
    ),
}

# A phrase is first spelled in signs: "all three 6s and a five" becomes "* n3 p6 , n5".
_DICE = re.compile(
    r"""
      (?:\*\s)? (?:[nd](?P<several>\d)\s)? p(?P<plural>\d)\s  # all sixes, two sixes, 2 sixes
    | n(?P<count>\d)\s [nd](?P<counted>\d)\s (?![nd])         # two six, but not two three four
    | (?!n\d\s[nd]) [nd](?P<single>\d)\s                      # six, 6
    | ,\s
    """,
    re.VERBOSE,
)


def faces_named(phrase: str, dice: Dice) -> Dice:
    """Return the faces that a phrase means among these dice, or none if it isn't about dice.

    A face that the dice lack is still returned, so that the table can say what is wrong.
    """
    signs, at = _in_signs(phrase), 0
    faces: list[int] = []
    while found := _DICE.match(signs, at):
        at = found.end()
        if face := int(found["plural"] or found["counted"] or found["single"] or 0):
            all_of_them = dice.count(face) if found["plural"] else 1
            faces += [face] * (int(found["several"] or found["count"] or 0) or all_of_them or 1)
    return tuple(faces) if at == len(signs) else ()


def _in_signs(phrase: str) -> str:
    """Spell a phrase for `_DICE`, with a space after each sign. An unknown word becomes "?"."""
    signs, text = {",": ", ", "+": ", ", "&": ", "}, loose(phrase)
    languages = _WORDS[SOURCE_LANGUAGE], _WORDS[current_language()]
    for words in languages:
        for sign, by_face in ("n", words.numbers), ("p", words.plurals):
            for face, spellings in enumerate(by_face.split(","), 1):
                signs |= dict.fromkeys(loose(spellings).split(), f"{sign}{face} ")
        for sign, spellings in ("* ", words.every), (", ", words.joiners), ("", words.fillers):
            signs |= dict.fromkeys(loose(spellings).split(), sign)
        # A star marks these as plurals: "6s" and "les six" become "*6" and "*six".
        text = re.sub(rf"\b{words.plural_digit}\b", r"*\1", text)
    signs |= {digit: f"d{digit} " for digit in "123456"}
    signs |= {f"*{word}": f"p{sign[1:]}" for word, sign in signs.items() if sign[:1] in ("n", "d")}
    return "".join(signs.get(word, "? ") for word in re.findall(r"\*?(?:\d|[^\W\d]+)|[,+&]", text))
