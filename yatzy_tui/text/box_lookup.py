"""The boxes' names in every language, for the rule files that use them in place of ids."""

from yatzy_tui.text.boxes import BOX_NAMES
from yatzy_tui.text.language import LANGUAGES, catalogue


def translated_box_names() -> list[tuple[str, str]]:
    """Each with its box's id."""
    return [
        (catalogue(code).gettext(name), box)
        for code in LANGUAGES
        for box, name in BOX_NAMES.items()
    ]
