import locale
import re

import pytest

from hatch_build import read_catalogue
from scripts.catalogues import forms
from yatzy_tui.text.language import CATALOGUES, language_of, locale_language


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("English_United States.1252", "en"),
        ("French_Canada.1252", "fr"),
        ("Swedish_Finland.1252", "sv"),
        ("Norwegian Bokmål_Norway.1252", "nb"),
        ("Norwegian (Bokmål)_Norway.1252", "nb"),
        ("Norwegian Nynorsk_Norway.utf8", "nb"),
        ("Norwegian-Nynorsk_Norway.1252", "nb"),
        ("Danish_Denmark.1252", "da"),
        ("Finnish_Finland.1252", "fi"),
        ("German_Switzerland.1252", "de"),
        ("nn-NO", "nb"),
        ("fr-FR", "fr"),
        ("Frisian_Netherlands.1252", "en"),
        ("C", "en"),
    ],
)
def test_windows_names_for_locales(name, code, monkeypatch):
    monkeypatch.delenv("LC_ALL")
    with monkeypatch.context() as patch:
        patch.setattr(locale, "setlocale", lambda category: name)
        assert locale_language() == code


def test_nynorsk_gets_norwegian():
    assert language_of("nn_NO.UTF-8") == "nb"


@pytest.mark.parametrize(
    ("code", "wording"),
    [
        ("fi", r"(voittaa|voiton) \{n\} pisteellä"),
        ("sv", r"vinner med \{n\}"),
        ("nb", r"vinner med \{n\}"),
        ("da", r"vinder med \{n\}"),
        ("fr", r"(?i)\b(vous|votre|vos|faites|(?!assez|chez)\w+ez)\b"),
    ],
    ids=["fi: wins by", "sv: wins by", "nb: wins by", "da: wins by", "fr: vous"],
)
def test_wording_to_avoid(code, wording):
    messages = read_catalogue(CATALOGUES / f"{code}.po")
    said = [form for message in messages if message.id for form in forms(message.string)]
    assert [form for form in said if re.search(wording, form)] == []
