from string import Formatter

import polib
import pytest

from scripts.catalogues import TEMPLATE, template
from yatzy_tui.text.language import (
    CATALOGUES,
    LANGUAGES,
    SOURCE_LANGUAGE,
    locale_language,
    ngettext,
    use_language,
)

TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def fields(message):
    return {field for _, field, _, _ in Formatter().parse(message) if field is not None}


@pytest.fixture(scope="module")
def messages():
    return {key(entry) for entry in template()}


def test_the_template_is_up_to_date(messages):
    assert {key(entry) for entry in polib.pofile(str(TEMPLATE))} == messages


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated(code, messages):
    catalogue = polib.pofile(str(CATALOGUES / f"{code}.po"))
    assert messages - {key(entry) for entry in catalogue.translated_entries()} == set()


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_placeholders(code):
    for entry in polib.pofile(str(CATALOGUES / f"{code}.po")):
        expected = fields(entry.msgid) | fields(entry.msgid_plural)
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert all(fields(form) <= expected for form in forms), entry.msgid
        assert fields(forms[-1]) == expected, entry.msgid


def test_plurals_follow_each_languages_own_rule():
    def points(count):
        return ngettext("Scores {n} point.", "Scores {n} points.", count).format(n=count)

    assert [points(0), points(1)] == ["Scores 0 points.", "Scores 1 point."]
    use_language("fr")
    assert [points(0), points(2)] == ["Vaut 0 point.", "Vaut 2 points."]


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR@euro", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "fr_BE"}, "fr"),
        ({"LANG": "ja_JP.UTF-8", "LANGUAGE": "ja:fr"}, "fr"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(variables, code, monkeypatch):
    monkeypatch.delenv("LC_ALL")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_language() == code
