"""Keys that stand for others: capitals, top rows without digits, and alphabets other than Latin."""

import os
import re
import unicodedata
from functools import cache
from typing import NamedTuple

from yatzy_tui import config

_DIGITS = "1234567890"
_LETTERS = "qwertyuiopasdfghjklzxcvbnm"


class Layout(NamedTuple):
    """Where a keyboard is used, and what it types in the places of digits and Latin letters."""

    locales: str  # languages and countries, with spaces between
    top_row: str = ""  # a space is a key that gives nothing of use
    letters: str = ""  # in the places of `_LETTERS`


# Where two disagree and the locale favours neither, the earlier wins.
LAYOUTS = {
    "french": Layout("fr br oc", "&é\"'(-è_çà"),
    "belgian": Layout("BE wa", "&é\"'(§è!çà"),
    "czech": Layout("cs CZ", "+ěščřžýáíé"),
    "slovak": Layout("sk SK", "+ľščťžýáíé"),
    "lithuanian": Layout("lt LT", "ąčęėįšųū„“"),
    "bepo": Layout("", '"«»()@+-/*'),
    "afnor": Layout("", "àéèê()‘’«»"),
    "lithuanian-standard": Layout("lt LT", "!-/;:,.=()"),
    "russian": Layout("ru kk ky", letters="йцукенгшщзфывапролдячсмить"),
    "ukrainian": Layout("uk", letters="йцукенгшщзфівапролдячсмить"),
    "belarusian": Layout("be", letters="йцукенгшўзфывапролдячсміть"),
    "serbian": Layout("sr", letters="љњертзуиопасдфгхјклжџцвбнм"),
    "macedonian": Layout("mk", letters="љњертѕуиопасдфгхјклзџцвбнм"),
    "bulgarian": Layout("bg", letters=",уеишщксдзьяаожгтнвюйъэфхп"),
    "mongolian": Layout("mn", letters="фцужэнгшүзйыбөахролячёсмит"),
    "greek": Layout("el", letters=";ςερτυθιοπασδφγηξκλζχψωβνμ"),
    "hebrew": Layout("he yi", letters="/'קראטוןםפשדגכעיחלךזסבהנמצ"),
    "arabic": Layout("ar", letters="ضصثقفغعهخحشسيبلاتنمئءؤر ىة"),
    "persian": Layout("fa", letters="ضصثقفغعهخحشسیبلاتنمظطزرذدپ"),
    "georgian": Layout("ka", letters="ქწერტყუიოპასდფგჰჯკლზხცვბნმ"),
    "thai": Layout("th", "ๅ/-ภถุึคตจ", "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"),
    "korean": Layout("ko", letters="ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"),
}
# A stray comma or semicolon on any other keyboard mustn't hold a die, or quit.
_ONLY_AT_HOME = frozenset(",.;:=/")


def meant_by(character: str, at_home: tuple[str, ...] = ()) -> str:
    """The digit or small Latin letter in this key's place. The layouts `at_home` come first."""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    small = character.lower()[0]
    return _meanings(at_home).get(small, small)


def likely_layouts() -> tuple[str, ...]:
    """The one named in the settings or by the desktop, then the locale's, by country first."""
    named = config.remembered("keyboard"), os.environ.get("XKB_DEFAULT_VARIANT", "").split("_")[0]
    likely = [name for name in named if name in LAYOUTS]
    for variable in "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG", "LANGUAGE":
        for part in reversed(re.split("[.@:]", os.environ.get(variable, ""))[0].split("_")):
            likely += [name for name, layout in LAYOUTS.items() if part in layout.locales.split()]
    return tuple(likely)


@cache
def _meanings(at_home: tuple[str, ...]) -> dict[str, str]:
    meanings: dict[str, str] = {}
    for name in *at_home, *LAYOUTS:
        layout = LAYOUTS[name]
        for row, meant_row in (layout.top_row, _DIGITS), (layout.letters, _LETTERS):
            for typed, meant in zip(row, meant_row, strict=bool(row)):
                if typed != " " and (name in at_home or typed not in _ONLY_AT_HOME):
                    meanings.setdefault(typed, meant)
    if "greek" in at_home:
        meanings.setdefault(":", "q")  # the capital of its semicolon
    return meanings
