import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import read_mo, write_mo

from hatch_build import read_catalogue
from scripts.catalogues import TEMPLATE, forms, is_translated, save, template
from yatzy_tui.text.language import (
    CATALOGUES,
    LANGUAGES,
    SOURCE_LANGUAGE,
    locale_language,
    ngettext,
    use_language,
)

TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]
HINT = "Run `python -m scripts.catalogues`."


def keys(messages):
    return {(message.context, forms(message.id)) for message in messages if message.id}


def contents(compiled):
    catalogue = read_mo(BytesIO(compiled))
    said = {(each.context, forms(each.id)): each.string for each in catalogue if each.id}
    return catalogue.plural_forms, said


def fields(message):
    return {field for _, field, _, _ in Formatter().parse(message) if field is not None}


@pytest.fixture(scope="module")
def messages():
    return keys(template())


@pytest.fixture(scope="module", params=TRANSLATED)
def catalogue(request):
    return read_catalogue(CATALOGUES / f"{request.param}.po")


def test_the_template_is_up_to_date(messages):
    assert keys(read_catalogue(TEMPLATE)) == messages, HINT


def test_every_message_is_translated(catalogue, messages):
    assert messages - keys(filter(is_translated, catalogue)) == set()


def test_translations_keep_their_placeholders(catalogue):
    for message in catalogue:
        if message.id:
            expected = set().union(*map(fields, forms(message.id)))
            translations = forms(message.string)
            assert all(fields(form) <= expected for form in translations), message.id
            assert fields(translations[-1]) == expected, message.id


def test_no_sentence_stands_in_another_languages_words():
    unrelated = [read_catalogue(CATALOGUES / f"{code}.po") for code in ("sv", "fi", "de", "fr")]
    for message in unrelated[0]:
        if message.id and len(re.findall(r"(?<![{\w])[a-z]{3,}", forms(message.id)[0])) >= 3:
            said = [forms(each.get(message.id, message.context).string) for each in unrelated]
            assert len(set(said)) == len(said), message.id


def test_the_compiled_catalogue_says_what_its_source_says(catalogue):
    compiled, fresh = CATALOGUES / f"{catalogue.locale}.mo", BytesIO()
    write_mo(fresh, catalogue)
    is_current = compiled.exists() and contents(compiled.read_bytes()) == contents(fresh.getvalue())
    assert is_current, f"{compiled.name} is missing, or older than its .po file. {HINT}"


def test_saving_keeps_the_header_and_a_translators_marks(tmp_path):
    written = (
        '# Swedish.\nmsgid ""\nmsgstr ""\n"Language: sv\\n"\n\n'
        '# Too long?\n#: a.py\n#, fuzzy\nmsgid "5% of games"\nmsgstr "5 % av spelen"\n'
    )
    path = tmp_path / "sv.po"
    path.write_text(written, encoding="utf-8")
    save(read_catalogue(path), path)
    assert path.read_text(encoding="utf-8") == written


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
