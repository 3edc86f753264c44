"""The words that can be typed in plain mode: its commands, and their synonyms.

Synonyms are understood, but the game never says them.
"""

from collections.abc import Iterator
from enum import Enum, auto

from yatzy_tui.text.language import SOURCE_LANGUAGE, current_language, pgettext
from yatzy_tui.text.synonyms import box_synonyms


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


_SYNONYMS = {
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
    },
    "fr": {
        Verb.ROLL: "lance, relancer, jeter",
        Verb.HOLD: "garde, conserver",
        Verb.STRIKE: "barre, rayer",
        Verb.CARD: "feuille, grille",
        Verb.SCORE: "classement",
        Verb.TIP: "astuce, indice",
        Verb.QUIT: "quitte, sortir, arrêter, fin",
    },
    "sv": {
        Verb.ROLL: "slå, rulla",
        Verb.HOLD: "behåll, spara",
        Verb.SCORE: "poäng",
        Verb.TIP: "råd",
        Verb.QUIT: "avsluta, stopp",
    },
    "nb": {
        Verb.ROLL: "trill, rull",
        Verb.HOLD: "behold, spar",
        Verb.TIP: "råd",
        Verb.QUIT: "avslutt, stopp",
    },
    "da": {
        Verb.ROLL: "slå, rul",
        Verb.HOLD: "behold, gem",
        Verb.TIP: "råd",
        Verb.QUIT: "afslut",
    },
    "fi": {
        Verb.ROLL: "heitto",
        Verb.HOLD: "säästä, lukitse",
        Verb.TIP: "vinkki, neuvo",
        Verb.HELP: "apua",
        Verb.QUIT: "poistu, loppu",
    },
    "de": {
        Verb.ROLL: "werfen, wurf",
        Verb.HOLD: "behalten, behalte, halte",
        Verb.STRIKE: "streiche",
        Verb.CARD: "karte, block",
        Verb.UNDO: "rückgängig",
        Verb.TIP: "hinweis",
        Verb.QUIT: "beenden, schluss",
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
        for box, names in box_synonyms(language).items():
            yield from ((box, name) for name in names)


def writing_words() -> list[str]:
    """Return the words that may stand around a score, as in "write 28 in full house".

    None is a single letter, which would be a box.
    """
    return f"{_WRITING_WORDS[SOURCE_LANGUAGE]} {_WRITING_WORDS.get(current_language(), '')}".split()
