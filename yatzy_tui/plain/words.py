"""The words that can be typed in plain mode: its commands, and their synonyms.

Synonyms are understood, but the game never says them.
"""

from collections.abc import Iterator
from enum import Enum, auto

from yatzy_tui.text.language import SOURCE_LANGUAGE, current_language, pgettext


class Verb(Enum):
    """A command of plain mode. Its name is also its English word."""

    ROLL = auto()
    HOLD = auto()
    STRIKE = auto()
    CARD = auto()
    DICE = auto()
    BOXES = auto()
    SCORE = auto()
    REPEAT = auto()
    BRIEF = auto()
    TAKE = auto()
    UNDO = auto()
    REDO = auto()
    CORRECT = auto()
    TIP = auto()
    CHANCES = auto()
    ADD = auto()
    AWAY = auto()
    BACK = auto()
    LAST_ROUND = auto()
    HELP = auto()
    RULES = auto()
    NEW = auto()
    RENAME = auto()
    LANGUAGE = auto()
    PACE = auto()
    SOUND = auto()
    SHARE = auto()
    QUIT = auto()
    YES = auto()
    NO = auto()


def verb_words() -> dict[str, str]:
    """Return each verb in the game's language, by its English word."""
    # Translators: typed in plain mode. As few words as in English, unlike each other and any
    # box's name.
    return {
        "roll": pgettext("command", "roll"),
        "hold": pgettext("command", "hold"),
        "strike": pgettext("command", "strike"),
        "card": pgettext("command", "card"),
        "dice": pgettext("command", "dice"),
        "boxes": pgettext("command", "boxes"),
        "score": pgettext("command", "score"),
        "repeat": pgettext("command", "repeat"),
        "brief": pgettext("command", "brief"),
        "take": pgettext("command", "take"),
        "undo": pgettext("command", "undo"),
        "redo": pgettext("command", "redo"),
        "correct": pgettext("command", "correct"),
        "tip": pgettext("command", "tip"),
        "chances": pgettext("command", "chances"),
        "add": pgettext("command", "add"),
        "away": pgettext("command", "away"),
        "back": pgettext("command", "back"),
        "last_round": pgettext("command", "last round"),
        "help": pgettext("command", "help"),
        "rules": pgettext("command", "rules"),
        "new": pgettext("command", "new"),
        "rename": pgettext("command", "rename"),
        "language": pgettext("command", "language"),
        "pace": pgettext("command", "pace"),
        "sound": pgettext("command", "sound"),
        "share": pgettext("command", "share"),
        "quit": pgettext("command", "quit"),
        "yes": pgettext("command", "yes"),
        "no": pgettext("command", "no"),
    }


def joker_words() -> dict[str, str]:
    """Return the words that say after a score whether a further Yatzy gave it."""
    # Translators: typed after a score, as in "40 large straight joker". One or two words.
    return {"joker": pgettext("command", "joker"), "no_joker": pgettext("command", "no joker")}


# "2 pair" is not here, since with real dice it is 2 points in Pair.
_SYNONYMS: dict[str, dict[Verb | str, str]] = {
    "en": {
        Verb.ROLL: "throw, reroll, roll again, roll all",
        Verb.HOLD: "keep",
        Verb.STRIKE: "scratch, cross",
        Verb.CARD: "cards, scorecard, sheet",
        Verb.BOXES: "free, options",
        Verb.SCORE: "scores, standings, total, totals",
        Verb.REPEAT: "say again",
        Verb.TAKE: "take tip, take the tip, take it",
        Verb.UNDO: "take back, oops",
        Verb.TIP: "tips, hint, advice",
        Verb.CHANCES: "odds",
        Verb.HELP: "commands",
        Verb.NEW: "new game, rematch",
        Verb.QUIT: "exit, stop, bye",
        Verb.YES: "yeah, yep",
        Verb.NO: "nope, cancel",
        "ones": "aces",
        "pair": "one pair, 1 pair, a pair",
        "two_pairs": "two pair, 2 pairs",
        "three_pairs": "three pair, 3 pairs",
        "three_of_a_kind": "3 of a kind, 3 of kind, 3 kind, 3 alike, three alike, trips",
        "four_of_a_kind": "4 of a kind, 4 of kind, 4 kind, 4 alike, four alike, quads",
        "five_of_a_kind": "5 of a kind, 5 of kind, 5 kind, 5 alike, five alike",
        "small_straight": "little straight, low straight, short straight",
        "large_straight": "big straight, high straight, long straight",
        "full_house": "house",
        "yatzy": "yahtzee, yatzee, yahtzy, yazy",
    },
    "fr": {
        Verb.ROLL: "lance, relancer, jeter",
        Verb.HOLD: "garde, conserver",
        Verb.STRIKE: "barre, rayer",
        Verb.CARD: "feuille, grille",
        Verb.SCORE: "classement",
        Verb.TIP: "astuce, indice",
        Verb.QUIT: "quitte, sortir, arrêter, fin",
        "ones": "as, les as",
        "pair": "une paire, 1 paire",
        "two_pairs": "2 paires, deux paire, double paire",
        "three_pairs": "3 paires",
        "three_of_a_kind": "trois pareils, 3 pareils",
        "four_of_a_kind": "quatre pareils, 4 pareils",
        "five_of_a_kind": "5 pareils",
        "yatzy": "yams, yam",
    },
    "sv": {
        Verb.ROLL: "slå, rulla",
        Verb.HOLD: "behåll, spara",
        Verb.SCORE: "poäng",
        Verb.TIP: "råd",
        Verb.QUIT: "avsluta, stopp",
        "pair": "par, 1 par",
        "two_pairs": "2 par",
        "three_pairs": "3 par",
        "three_of_a_kind": "triss, tre lika, 3 lika",
        "four_of_a_kind": "fyra lika, 4 lika",
        "five_of_a_kind": "fem lika, 5 lika",
        "small_straight": "liten straight, lilla stegen",
        "large_straight": "stor straight, stora stegen",
    },
    "nb": {
        Verb.ROLL: "trill, rull",
        Verb.HOLD: "behold, spar",
        Verb.TIP: "råd",
        Verb.QUIT: "avslutt, stopp",
        "pair": "par, 1 par, et par",
        "two_pairs": "2 par",
        "three_pairs": "3 par",
        "three_of_a_kind": "3 like, tress",
        "four_of_a_kind": "4 like",
        "five_of_a_kind": "5 like",
        "full_house": "fullt hus",
    },
    "da": {
        Verb.ROLL: "slå, rul",
        Verb.HOLD: "behold, gem",
        Verb.TIP: "råd",
        Verb.QUIT: "afslut",
        "pair": "par, 1 par",
        "two_pairs": "2 par",
        "three_pairs": "3 par",
        "three_of_a_kind": "tre ens",
        "four_of_a_kind": "fire ens",
        "five_of_a_kind": "fem ens",
        "small_straight": "lav",
        "large_straight": "høj",
        "full_house": "fuldt hus",
    },
    "fi": {
        Verb.ROLL: "heitto",
        Verb.HOLD: "säästä, lukitse",
        Verb.TIP: "vinkki, neuvo",
        Verb.HELP: "apua",
        Verb.QUIT: "poistu, loppu",
        "pair": "yksi pari, 1 pari",
        "two_pairs": "2 paria",
        "three_pairs": "3 paria",
        "three_of_a_kind": "3 samaa, kolmoisluku",
        "four_of_a_kind": "4 samaa, neloisluku",
        "five_of_a_kind": "5 samaa",
        "large_straight": "suuri suora",
        "full_house": "mökki",
        "yatzy": "jatsi",
    },
    "de": {
        Verb.ROLL: "werfen, wurf",
        Verb.HOLD: "behalten, behalte, halte",
        Verb.STRIKE: "streiche",
        Verb.CARD: "karte, block",
        Verb.UNDO: "rückgängig",
        Verb.TIP: "hinweis",
        Verb.QUIT: "beenden, schluss",
        "ones": "einsen, einser",
        "pair": "paar, 1 paar",
        "two_pairs": "2 paare, zwei paar",
        "three_pairs": "3 paare, drei paar",
        "three_of_a_kind": "drilling, 3er pasch, 3 pasch, 3 gleiche, drei gleiche",
        "four_of_a_kind": "vierling, 4er pasch, 4 pasch, 4 gleiche, vier gleiche",
        "five_of_a_kind": "5er pasch, 5 pasch, 5 gleiche",
        "full_house": "volles haus",
        "yatzy": "kniffel",
    },
}
_WRITING_WORDS = {
    "en": "write put enter score take in into on for point points pts the",
    "fr": "écrire écris noter note marquer marque prendre dans en",
    "sv": "skriv sätt ta poäng på",
    "nb": "skriv sett ta poeng på",
    "da": "skriv sæt tag på",
    "fi": "kirjoita merkitse ota pistettä",
    "de": "schreibe schreiben eintragen notiere nimm nehmen bei die",
}


def synonyms() -> Iterator[tuple[Verb | str, str]]:
    """Yield each verb or box id with a synonym, in the game's language and then in English."""
    for language in current_language(), SOURCE_LANGUAGE:
        for meaning, words in _SYNONYMS.get(language, {}).items():
            for word in words.split(", "):
                yield meaning, word


def writing_words() -> list[str]:
    """Return the words that may stand around a score, as in "write 28 in full house".

    None is a single letter, which would be a box.
    """
    return f"{_WRITING_WORDS[SOURCE_LANGUAGE]} {_WRITING_WORDS.get(current_language(), '')}".split()
