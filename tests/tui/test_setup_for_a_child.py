from dataclasses import replace

import pytest

from tests.tui.seat import sit
from tests.tui.test_setup import TO_THE_ROWS, draft_of, family
from yatzy_tui.config import SOUND
from yatzy_tui.engine import rule_set
from yatzy_tui.host.draft import Draft, sensible_head_start
from yatzy_tui.table.players import Animal, Chosen, Help, Level, Player
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import LANGUAGES, _, use_language


def head_starts(players):
    return [player.head_start for player in players]


async def test_a_head_start_is_typed_and_a_bad_one_is_refused():
    async with sit(draft_of("Ada", computers=1)) as seat:
        await seat.press(*TO_THE_ROWS, "down", "h", *"501", "enter")
        assert seat.says("Type a whole number from 0 to 500.")
        await seat.press("backspace", "0", "enter")
        assert seat.says("+500")
        assert "+" not in seat.lines_of("LineUp")[0]
        await seat.press("space", "tab", "enter")
        assert head_starts(seat.table.setup.players) == [0, 500]
        assert Chosen.HEAD_START in seat.table.setup.players[1].chosen


async def test_a_head_start_is_given_and_taken_away_with_the_mouse_alone():
    draft = draft_of("Ada", "[/b]")
    async with sit(draft, size=(40, 16)) as seat:
        for words in "More…", "Head start…", "● [/b]", "+50", "-10", "Set":
            await seat.click(words)
        assert head_starts(draft.players) == [0, 40]
        for words in "+40", "-50", "Set":
            await seat.click(words)
        assert head_starts(draft.players) == [0, 0]


async def test_a_head_start_takes_the_animals_room_before_it_cuts_a_name():
    draft = draft_of("Kristoffer")
    draft.set_head_start(0, 500)
    async with sit(draft) as seat:
        assert seat.lines_of("LineUp")[0].split()[:2] == ["Kristoffer", "+500"]


def test_known_players_bring_their_own_head_starts():
    known = [Player("Lo", 0, Animal.FOX, head_start=30), Player("", bot=Level.MEDIUM, head_start=5)]
    draft = draft_of("lo", "Bo", computers=1, known={each.key: each for each in known})
    assert head_starts(draft.players) == [30, 0, 5]
    draft.set_level(2, Level.PERFECT, bot_name)
    assert head_starts(draft.players) == [30, 0, 0]


async def test_the_suggestions_change_nothing_unasked_and_each_can_be_undone():
    draft = family()
    draft.rules = rule_set("maxi")
    draft.set_head_start(1, 7)

    def state():
        return draft.rules.id, head_starts(draft.players), SOUND.get()

    async with sit(draft) as seat:
        assert state() == ("maxi", [0, 7, 0, 0], "off")
        await seat.press("f5", "f6", "f7")
        assert state() == ("junior", [0, 20, 0, 0], "on")
        for words in "✓ Sound", "✓ Head start 20", "✓ Junior":
            await seat.click(words)
        assert state() == ("maxi", [0, 7, 0, 0], "off")
        await seat.press("enter")
        assert seat.game.players[1] == "Lo"


async def test_adults_get_no_suggestions_and_children_alone_no_head_start():
    draft = draft_of("Lo")
    async with sit(draft) as seat:
        await seat.press("f5", "f7")
        assert (seat.says("Junior"), draft.rules.id, SOUND.get()) == (False, "basic", "off")
        await seat.click("Child")
        await seat.press("f6")
        assert seat.says("○ Junior")
        assert (seat.says("Head start"), draft.players[0].head_start) == (False, 0)


def test_a_sensible_head_start_grows_with_the_card():
    junior, basic, triple = map(rule_set, ["junior", "basic", "triple"])
    tiny = replace(junior, boxes=junior.boxes[:1])
    points = list(map(sensible_head_start, [tiny, junior, basic, triple]))
    assert 0 < points[0] < points[1] < points[2] < points[3] <= 500


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_suggestions_fit_the_smallest_terminal(language):
    use_language(language)
    draft = Draft(rules=rule_set("triple"))
    draft.add("Ada")
    draft.set_help(draft.add("Lo"), Help.CHILD)
    async with sit(draft, size=(40, 16)) as seat:
        assert seat.says(f"F7 ○ {_('Sound')}")
        assert not seat.cut_off(), seat.text
