"""The commands' words."""

import re
from enum import Enum, auto

from yatzy_tui.text.characters import loose
from yatzy_tui.text.language import pgettext


class Verb(Enum):
    """The name of each is also its English word."""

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
    HELP = auto()
    NEW = auto()
    RENAME = auto()
    LANGUAGE = auto()
    PACE = auto()
    QUIT = auto()
    YES = auto()
    NO = auto()


def verb_words() -> dict[str, str]:
    """Each verb in the game's language, by its English word."""
    # Translators: typed in plain mode. One word each, unlike each other and any box's name.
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
        "help": pgettext("command", "help"),
        "new": pgettext("command", "new"),
        "rename": pgettext("command", "rename"),
        "language": pgettext("command", "language"),
        "pace": pgettext("command", "pace"),
        "quit": pgettext("command", "quit"),
        "yes": pgettext("command", "yes"),
        "no": pgettext("command", "no"),
    }


def letters(words: str) -> str:
    return re.sub(r"[\W_]", "", loose(words))
