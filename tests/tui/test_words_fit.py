"""The table's words in every language, measured against the room that they get."""

import pytest
from rich.cells import cell_len
from textual.binding import Binding

from yatzy_tui.text.language import LANGUAGES, _, ngettext, pgettext, use_language
from yatzy_tui.text.preferences import chances, effects, language, pace, sorted_dice, theme
from yatzy_tui.tui.actions import ACTIONS, Place, bindings
from yatzy_tui.tui.keymap import hints, keys_of
from yatzy_tui.tui.widgets.key_bar import fitting

pytestmark = pytest.mark.parametrize("code", LANGUAGES)


@pytest.fixture(autouse=True)
def speaking(english, code):
    use_language(code)


def too_wide(texts, width):
    return [text for text in texts if cell_len(text) > width]


def test_the_words_around_the_dice():
    rolls = (ngettext("{n} roll left", "{n} rolls left", n).format(n=n) for n in (1, 30))
    assert not too_wide([*rolls, _("Round {round} of {rounds}").format(round=144, rounds=144)], 25)
    assert not too_wide([pgettext("die", "held")], 5)
    assert not too_wide([_("Roll"), _("Skip ahead"), _("Write {points}").format(points=100)], 16)


def test_the_menus_and_the_settings():
    keys = keys_of(Place.DICE)
    assert not too_wide(
        [f"{_(each.title)} {keys.get(each.id, '')}" for each in ACTIONS if each.menu], 32
    )
    settings = chances(), effects(), language(), pace(), sorted_dice(), theme()
    assert not too_wide(
        [f"{s.label} ‹ {name} ›" for s in settings for name in s.names.values()], 34
    )


def test_every_key_bar_has_all_its_hints_at_80_columns_and_a_way_on_at_40():
    for place in Place:
        own = bindings(place | Place.CARD if place in (Place.DICE, Place.PAD) else place)
        if place is Place.CHILD:  # the way back from the card shows only in place of the way there
            own = [binding for binding in own if binding.action != "close_card"]
        wanted = hints(Binding.make_bindings(own), lambda binding: binding.description)
        assert fitting(wanted, 80)[0] == wanted
        ways_on = [each for each in wanted if each.bindings[0].id in ("menu", "back")]
        assert all(each in fitting(wanted, 40)[0] for each in ways_on)
