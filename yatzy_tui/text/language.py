"""The language in use, and gettext's functions for it."""

import gettext
import locale
import os
import re
from functools import cache
from pathlib import Path

LANGUAGES = {
    "en": "English",
    "fr": "Français",
    "sv": "Svenska",
    "nb": "Norsk",
    "da": "Dansk",
    "fi": "Suomi",
    "de": "Deutsch",
}
_ALSO_KNOWN_AS = {"no": "nb", "nn": "nb"}
_WINDOWS_NAMES = {
    "english": "en",
    "french": "fr",
    "swedish": "sv",
    "norwegian": "nb",
    "danish": "da",
    "finnish": "fi",
    "german": "de",
}
SOURCE_LANGUAGE = "en"
CATALOGUES = Path(__file__).with_name("locales")

_language = SOURCE_LANGUAGE


def use_language(code: str) -> None:
    """Translate every message from now on into this one of `LANGUAGES`."""
    global _language
    _language = code


def current_language() -> str:
    return _language


def language_of(tag: str) -> str | None:
    """Return the language that a tag such as `FR-ca` or `fr_BE.UTF-8` asks for, if we have it."""
    code = tag.strip().lower().replace("-", "_").split(".")[0].split("@")[0].split("_")[0]
    return code if code in LANGUAGES else _ALSO_KNOWN_AS.get(code)


def locale_language() -> str:
    """Return the first language of the user's locale that we have, in gettext's order."""
    tags = os.environ.get("LANGUAGE", "").split(":")
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    tags.append(next(filter(None, named), None) or _system_locale())
    return next(filter(None, map(language_of, tags)), SOURCE_LANGUAGE)


def _system_locale() -> str:
    # Windows sets no variables. Its names are like "Norwegian Bokmål_Norway.1252" or "nb-NO",
    # and `locale.getlocale` refuses some of them.
    name = locale.setlocale(locale.LC_CTYPE)
    return _WINDOWS_NAMES.get(re.split("[^a-z]", name.lower())[0], name)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """Return a language's translations, which are read from its .mo file on first use."""
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    # hatch_build.py compiles the .mo files when the package is built.
    with (CATALOGUES / f"{code}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def _(message: str) -> str:
    return catalogue(_language).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return catalogue(_language).ngettext(one, many, abs(count))  # points can be negative


def pgettext(context: str, message: str) -> str:
    return catalogue(_language).pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 - the name that extractors look for
    """Mark a message that is translated later, when the language is known."""
    return message
